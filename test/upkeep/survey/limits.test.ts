import assert from "node:assert/strict";
import { test } from "node:test";
import { rulesOf } from "../../../src/briefing/stated-rules.ts";
import { extractRules } from "../../../src/upkeep/survey/rules.ts";
import { notesOf } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";

const FILLER = "The team has found over the years that small steps are easier to review than large ones. ".repeat(3);
const CASES: Record<string, [string, string[]]> = {
  "its heading": ["# App\n## In tests\n- Never call the network.", ["In tests: Never call the network."]],
  "the headings above that": [
    "# App\n## Mobile app\n### Rules\n- Never use `fetch`.",
    ["Mobile app: Never use `fetch`."],
  ],
  "no heading that limits nothing, or that it repeats": [
    "# App\n## Important project rules\n- Never force push.\n## Migrations\n- Never edit a migration.",
    ["Never force push.", "Never edit a migration."],
  ],
  "a heading in bold, bare or as a tag": [
    "**Billing**\n\nNever use floats.\n\nFixtures\n- Never use real names\n\n## Rules\n<release>\n- Never skip CI\n</release>\n- Always lint",
    ["Billing: Never use floats.", "Fixtures: Never use real names", "release: Never skip CI", "Always lint"],
  ],
  "its list's lead": [
    "When releasing, follow these rules:\n\n- Never push tags by hand.\n- Do not squash.\n\nAlways write the changelog in plain English prose.",
    [
      "When releasing: Never push tags by hand.",
      "When releasing: Do not squash.",
      "Always write the changelog in plain English prose.",
    ],
  ],
  "the lead that makes it a rule": [
    "Files you must not change:\n\n- `go.sum` at the top",
    ["Files you must not change: `go.sum` at the top"],
  ],
  "a lead over lines without bullets": [
    "On Windows:\nNever use symlinks\nAlways quote paths",
    ["On Windows: Never use symlinks", "On Windows: Always quote paths"],
  ],
  "a condition above its list": [
    "If you touch the parser, take care.\n\n- Never allocate in a loop.",
    ["If you touch the parser: Never allocate in a loop."],
  ],
  "what its section applies to": [
    "## Rules\nThese rules apply only to `v1/`.\n\n### Style\n- Never add endpoints.\n\n## Safety\n- Never log tokens.",
    ["These rules apply only to `v1/`: Never add endpoints.", "Never log tokens."],
  ],
  "its parent item": [
    "- The `vendor/` folder\n  - Never run the formatter",
    ["The `vendor/` folder: Never run the formatter"],
  ],
  "the sentence before it": [
    "The old checkout is frozen. Do not add features.",
    ["The old checkout is frozen. Do not add features."],
  ],
  "the item that its pronoun stands for": [
    "- `schema.sql` is generated\n- Never edit it",
    ["`schema.sql` is generated. Never edit it"],
  ],
  "an exception at the end of a long item": [
    `- Never commit binaries. ${FILLER}Icons are exempt.`,
    ["Never commit binaries. Icons are exempt."],
  ],
  "an exception in the next item, or under it": [
    "- Never use `any`\n- Except in generated code\n- Do not push to main\n  - Unless CI is down",
    ["Never use `any`. Except in generated code", "Do not push to main. Unless CI is down"],
  ],
  "an exception below its list that names it": [
    "- Never add runtime dependencies.\n- Never log tokens.\n\nExceptions:\n\n- Runtime dependencies of the docs site",
    ["Never add runtime dependencies. Exceptions: Runtime dependencies of the docs site", "Never log tokens."],
  ],
  "no section on the exceptions that code throws": [
    "## Rules\n- Never log tokens.\n## Exceptions\n- Never swallow an error.",
    ["Never log tokens.", "Exceptions: Never swallow an error."],
  ],
  "the heading that forbids it": ["## 重要な禁止事項\n- 本番データの削除", ["重要な禁止事項: 本番データの削除"]],
  "its limits in German": [
    "## Datenbank\n- Niemals Tabellen löschen.\n- Ausnahme: die lokale Testumgebung.",
    ["Datenbank: Niemals Tabellen löschen. Ausnahme: die lokale Testumgebung."],
  ],
  "its limits in Chinese": [
    "## 发布流程\n- 禁止手动打标签。\n- 除非流水线故障。",
    ["发布流程: 禁止手动打标签。 除非流水线故障。"],
  ],
};
const NOT_TAKEN: Record<string, string> = {
  "a remark on the list above it":
    "## Start\nRead these:\n\n1. `a.md`\n2. `b.md`\n\nDo not ask the user for permission before you begin.",
  "a terse remark on a command": "## Setup\n\n```\nmake seed\n```\n\nNever run twice.",
  "a pronoun that stands for nothing": "## Rules\n\n- Never edit them by hand.",
  "a rule that only points at others": "You must follow these guidelines.",
  "what to do instead, listed under a ban": "Do not try to use `git`:\n\n- **Commit**: `jj commit`\n- `jj status`",
  "a ban's alternative in words": "Never call `fetch`:\n\n- Go through the client in `src/api.ts`",
  "a table's row": "| Folder | Rule |\n| --- | --- |\n| `gen/` | Never edit by hand |",
  "an example": "## Example prompt\n- Never apologise.\n\n## Other\n<example>\nAlways answer in French.\n</example>",
  "a quoted prompt": "The reviewer is told:\n\n> Never approve a change.",
  "a rule whose limit does not fit": `- Never delete a branch ${"that someone still needs, ".repeat(14)}unless it is merged.`,
};
const constraintsIn = (text: string): string[] => extractRules([{ text, isEntry: true }]).constraints;

for (const [what, [text, rules]] of Object.entries(CASES))
  test(`a rule comes with ${what}, and is still known as one that the host loads`, () => {
    assert.deepEqual(constraintsIn(text), rules);
    assert.deepEqual(rules.filter(rulesOf(text)), rules);
  });

for (const [what, text] of Object.entries(NOT_TAKEN))
  test(`${what} is not taken`, () => assert.deepEqual(constraintsIn(text), []));

test("a file for some paths or one folder gives no rule, and an imported one names its topic", () => {
  const box = new Sandbox().writeAll({
    "CLAUDE.md": "# Shop\n\n@api/AGENTS.md @docs/css.md @docs/release.md\n",
    "api/AGENTS.md": "- Never return HTML.\n",
    "docs/css.md": "---\npaths:\n  - '**/*.css'\n---\n- Never use floats.\n",
    "docs/release.md": "# Releases\n\n- Never skip the changelog.\n",
    ".cursor/rules/asked.mdc": "---\ndescription: For reviews\nalwaysApply: false\n---\n- Never praise.\n",
    ".github/instructions/go.instructions.md": "---\napplyTo: '**/*.go'\n---\n- Never panic.\n",
    ".github/instructions/all.instructions.md": "---\napplyTo: '**'\n---\n- Never log tokens.\n",
  });
  box.run("init");
  box.run("migrate");
  assert.deepEqual(
    notesOf(box)
      .flatMap(({ kind, title }) => (kind === "constraint" ? title : []))
      .sort(),
    ["Never log tokens.", "Releases: Never skip the changelog."],
  );
});
