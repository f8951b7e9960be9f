import assert from "node:assert/strict";
import { test } from "node:test";
import { rulesOf } from "../../src/briefing/stated-rules.ts";
import { extractRules } from "../../src/upkeep/survey/rules.ts";
import { initialised } from "../support/notes.ts";
import type { Sandbox } from "../support/sandbox.ts";

const RULE = "Never deploy on a Friday";
const STATED = `# Notes\n\n- **Never** deploy on a\n  Friday.\n`;
const HOSTS = ["claude-code", "codex", "gemini", "opencode"];

function withRule(files: Record<string, string>) {
  const box = initialised();
  box.run("save", "constraint", RULE);
  return box.writeAll(files);
}

const start = (box: Sandbox, host: string) =>
  box.hook("session-start", { session_id: host, hook_event_name: "SessionStart", source: "startup" }, { host }).stdout;

const FILES: [string, Record<string, string>, loadedBy: string[]][] = [
  ["CLAUDE.md", { "CLAUDE.md": STATED }, ["claude-code", "opencode"]],
  ["AGENTS.md", { "AGENTS.md": STATED }, ["codex", "opencode"]],
  [
    "an import",
    { "CLAUDE.md": "@docs/a.md", "GEMINI.md": "@./docs/a.md", "AGENTS.md": "@docs/a.md", "docs/a.md": STATED },
    ["claude-code", "gemini"],
  ],
  [
    "a file that Gemini is set to read",
    {
      "AGENTS.md": STATED,
      "AGENTS.override.md": "Hi",
      ".gemini/settings.json": '{"context":{"fileName":["AGENTS.md"]}}',
    },
    ["gemini", "opencode"],
  ],
  ["the user's own files", { "~/.codex/AGENTS.md": STATED, "~/.gemini/GEMINI.md": STATED }, ["codex", "gemini"]],
  ["a rules folder", { ".claude/rules/a.md": STATED }, ["claude-code"]],
  ["the end of a long file", { "AGENTS.md": `${"Words.\n\n".repeat(5000)}${STATED}` }, ["opencode"]],
  [
    "places that are read later or never",
    {
      "src/CLAUDE.md": STATED,
      ".claude/rules/a.md": `---\npaths: src/**\n---\n${STATED}`,
      "CLAUDE.md": `<!--\n${STATED}-->`,
    },
    [],
  ],
];
for (const [name, files, loadedBy] of FILES) {
  test(`a rule in ${name} is briefed to all hosts but [${loadedBy}]`, () => {
    const box = withRule(files);
    assert.deepEqual(
      HOSTS.filter((host) => !start(box, host).includes(RULE)),
      loadedBy,
    );
  });
}

test("a rule is briefed again once the file no longer has it, or the note says more", () => {
  const box = withRule({ "CLAUDE.md": STATED });
  assert.doesNotMatch(start(box, "claude-code"), /Friday|Left out/);
  assert.doesNotMatch(
    box.hook("prompt", { session_id: "claude-code", prompt: "Deploy it on Friday" }).stdout,
    /Never deploy/,
  );
  box.write("CLAUDE.md", "# Notes\n");
  assert.match(start(box, "claude-code"), /Friday/);
  box.write("CLAUDE.md", STATED);
  box.run("edit", RULE, "--body", "Nor before a holiday.");
  assert.match(start(box, "claude-code"), /Friday/);
});

test("only the subagents that go without CLAUDE.md are told its rules", () => {
  const box = withRule({ "CLAUDE.md": STATED, ".claude/agents/a.md": "---\nname: lean\nomitClaudeMd: true\n---\nHi" });
  const isTold = (name: string) =>
    box.hook("subagent-start", { session_id: "one", agent_id: name, agent_type: name }).stdout.includes(RULE);
  assert.deepEqual(["general-purpose", "reviewer", "Explore", "lean"].filter(isTold), ["Explore", "lean"]);
});

test("words that say something else where they stand are not the rule", () => {
  const texts = [
    "Don't use tabs.",
    "Do not\nuse tabs.",
    "Use tabs in Makefiles.",
    "## Never\n\n- Use tabs",
    "Avoid:\n- Use tabs",
    "- ❌ Use tabs",
    "```\nUse tabs\n```",
  ];
  assert.deepEqual(
    texts.filter((text) => rulesOf(text)("Use tabs")),
    [],
  );
  assert.equal(rulesOf("Always:\n- Force push")("Never: Force push"), false);
  assert.equal(rulesOf("Be kind. Use tabs. Ask first.")("Use tabs"), true);
});

test("each rule that init takes from a file is found in it", () => {
  const text = [
    "## Never\n\n- Force push to `main`",
    "## Legacy API (v1 only)\n\n- You must keep the old names",
    "## Rules\n\nBefore a commit, always run:\n\n```sh\nnpm test # all\n```",
    `> **IMPORTANT:** Never log a [token](docs/a.md) ${"or one more long thing ".repeat(10)}at all.`,
  ].join("\n\n");
  const { constraints } = extractRules([{ text, isEntry: true }]);
  assert.equal(constraints.length, 4);
  assert.deepEqual(
    constraints.filter((rule) => !rulesOf(text)(rule)),
    [],
  );
});
