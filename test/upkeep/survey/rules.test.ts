import assert from "node:assert/strict";
import { test } from "node:test";
import { extractRules as extractFrom } from "../../../src/upkeep/survey/rules.ts";
import { survivesRunsOf } from "../../support/hostile-text.ts";

const extractRules = (texts) => extractFrom(texts.map((text) => ({ text, isEntry: true })));
const constraints = (...texts) => extractRules(texts).constraints;
const listed = (items) => items.map((item) => `- ${item}`).join("\n");

test("a rule is found however it is worded, and keeps its words", () => {
  const rules = [
    "Never push to main",
    "Don’t edit `vendor/`",
    "Do not add dependencies without asking",
    "No default exports",
    "Migrations must be reversible",
    "Type hints required for all functions",
    "ONLY use pnpm",
    "提交前必须运行测试",
    "禁止在循环里查询数据库",
    "本番データは必ずマスクする",
    "비밀 키 커밋 금지",
  ];
  assert.deepEqual(constraints(listed(rules)), rules);
});

test("a wrapped rule comes whole, without its markup", () => {
  const text = "- **Never** change a [migration](docs/m.md) that has\n  been released.\n- 所有金额必须\n  用整数保存。";
  assert.deepEqual(constraints(text), ["Never change a migration that has been released.", "所有金额必须用整数保存。"]);
});

test("rules written one to a line, without bullets, stay apart", () => {
  assert.deepEqual(constraints("## 规则\n不要删除测试\n回答必须使用中文\n\nNever force push\nAlways sign commits"), [
    "不要删除测试",
    "回答必须使用中文",
    "Never force push",
    "Always sign commits",
  ]);
});

test("an item takes the words above it that give it its meaning", () => {
  const text =
    "## Never\n\n- Commit to main\n\n## Git\n\n**Don't:**\n\n- Squash merges\n\nAlways run:\n\n```\nmake check\n```";
  assert.deepEqual(constraints(text), ["Never: Commit to main", "Never: Squash merges", "Always run: `make check`"]);
});

test("a pasted no-break space or colour code hides no rule", () => {
  assert.deepEqual(constraints("-\u00a0Never\u00a0rebase main\n- \x1b[1mAlways\x1b[0m sign tags"), [
    "Never rebase main",
    "Always sign tags",
  ]);
});

test("everything under a heading of hard rules binds", () => {
  assert.deepEqual(constraints("## Hard Constraints\n\n1. Money is kept in cents"), ["Money is kept in cents"]);
});

test("a rule comes with the sentence that it leans on", () => {
  const text = "`schema.sql` is generated. Never edit it by hand.";
  assert.deepEqual(constraints(text), [text]);
});

test("descriptions, reports, examples and comments are no rules", () => {
  const text = [
    listed([
      "The worker never returns",
      "No test runner is configured yet",
      "No API key required",
      "Caching is always enabled",
    ]),
    listed([
      'The error reads "you must log in"',
      "`must()` panics on an error",
      "You don't need Docker",
      "Must it be so?",
    ]),
    "```\n# never run this in CI\n```\n\n<!-- Never mind this -->",
    "## Known Issues\n\n- No offline mode",
    "## Status\n\n- ✅ Import\n- ❌ Export to PDF",
    "## Database\n\nKey constraints:\n\n- `email` has a unique index",
    "## Session Memory Protocol\n\n- Never skip the bridge",
  ];
  assert.deepEqual(extractRules([text.join("\n\n")]), { constraints: [], preferences: [] });
});

test("taste is a preference", () => {
  const taste = ["Two-space indent", "Prefer early returns", "Avoid long functions", "优先使用组合式函数"];
  assert.deepEqual(extractRules([`## Code Style\n\n${listed([...taste, "Never use `eval`"])}`]), {
    constraints: ["Never use `eval`"],
    preferences: taste,
  });
});

test("a rule in two files counts once, and two like rules count twice", () => {
  const rules = ["Never edit generated files", "Never edit migration files"];
  assert.deepEqual(constraints(listed(rules), "- Do not edit the generated files."), rules);
});

test("past the caps, the most stressed rules stay", () => {
  const many = (words) => Array.from({ length: 20 }, (_, index) => `${words} part${index}`);
  const found = extractRules([listed([...many("Never rename"), ...many("Prefer"), "NEVER drop a table"])]);
  assert.deepEqual([found.constraints.length, found.preferences.length], [15, 10]);
  assert.equal(found.constraints.at(-1), "NEVER drop a table");
});

test("hostile instructions are survived", () => {
  const pieces = ["[", "> ", "- ", "<!--\n", "never (\n", "- Never a\n", "a\n", "Never b. \n", " - a\n  - b\n", "> - "];
  survivesRunsOf(pieces, constraints);
});

test("a rule keeps the heading that limits it", () => {
  const { constraints } = extractRules([
    "# App\n\n## Legacy API (v1 only)\n- Must return XML.\n\n## Rules\n- Never log tokens.\n",
  ]);
  assert.deepEqual(constraints, ["Legacy API (v1 only): Must return XML.", "Never log tokens."]);
});
