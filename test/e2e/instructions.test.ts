import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { installed, session } from "./support/agent.ts";
import { claudeCode } from "./support/claude-code.ts";
import { codex } from "./support/codex.ts";
import { copilot } from "./support/copilot.ts";
import { gemini } from "./support/gemini.ts";
import { opencode } from "./support/opencode.ts";
import { briefingsIn } from "./support/work.ts";

const RULES = {
  "CLAUDE.md": "Never feed the zebra",
  "AGENTS.md": "Never wake the yak",
  "GEMINI.md": "Never tease the wolf",
  "docs/more.md": "Never ride the llama",
  ".github/copilot-instructions.md": "Never race the hare",
  ".github/instructions/all.instructions.md": "Never pat the lynx",
  ".claude/rules/one.md": "Never chase the emu",
};

for (const agent of [claudeCode, codex, gemini, opencode, copilot]) {
  test(`${agent.host} hears each rule once, from its own files or from the briefing`, async () => {
    const box = new Sandbox();
    for (const [file, rule] of Object.entries(RULES)) {
      box.write(file, `- ${rule}\n${file.includes("/") ? "" : "\n@./docs/more.md\n"}`);
      box.run("save", "constraint", rule);
    }
    const { opening } = await session(agent, await installed(agent, { box }), "Hello", { turn: [{ text: "Hello." }] });
    // Copilot by itself repeats an import for each file that names it.
    const repeated = agent === copilot && RULES["docs/more.md"];
    for (const rule of Object.values(RULES))
      assert.equal(opening.split(rule).length - 1, rule === repeated ? 2 : 1, rule);
    if (repeated)
      assert.deepEqual(
        briefingsIn(opening).map((text) => text.includes(repeated)),
        [false],
      );
  });
}
