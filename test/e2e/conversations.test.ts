import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { readConversation } from "../../src/conversations/files.ts";
import { ORJSON } from "../support/conversations.ts";
import { Sandbox } from "../support/sandbox.ts";
import { installed, session } from "./support/agent.ts";
import { call, claudeCode, UNATTENDED } from "./support/claude-code.ts";
import { codex } from "./support/codex.ts";
import { copilot } from "./support/copilot.ts";
import { gemini } from "./support/gemini.ts";
import { opencode } from "./support/opencode.ts";

const SWAP = "swap json for orjson in the transcript parser";

test("a dead end reaches the model, unasked, several sessions later, after its transcript was deleted", async () => {
  const box = await installed(claudeCode);
  const writing = (file: string, answer: string) => ({
    turn: [call("Write", { file_path: box.path(file), content: "1\n" }), { text: answer }],
    args: UNATTENDED,
  });
  await session(claudeCode, box, ORJSON.request, writing("parser.py", ORJSON.answer));
  rmSync(box.path("~/.claude/projects"), { recursive: true });
  for (const name of ["quiet", "colour", "version"])
    await session(claudeCode, box, `Add a ${name} flag to the command`, writing(`${name}.py`, "Added it."));

  assert.doesNotMatch((await session(claudeCode, box, "Sort the help text")).opening, /surrogates/);
  const { opening } = await session(claudeCode, box, SWAP);
  assert.match(opening, /Said in earlier sessions\n- "Loading is slow.*\n {2}Agent: ".*orjson rejects lone surrogates/);
});

for (const agent of [codex, gemini, opencode, copilot]) {
  test(`${agent.host}: each turn is kept once, and without the briefing that it was given`, async () => {
    const box = await installed(agent, { box: new Sandbox() });
    await session(agent, box, ORJSON.request, { turn: [{ text: ORJSON.answer }] });
    await session(agent, box, "And the exporter?", { turn: [{ text: "It stays as it is." }], resume: true });
    const ids = box.json("timeline").days.flatMap(({ sessions }) => sessions.map(({ id }) => id));
    const passages = ids.flatMap((id) => readConversation(box.store(), id).flatMap((turn) => turn.passages));
    assert.deepEqual(
      passages.map(({ text }) => text),
      [ORJSON.request, ORJSON.answer, "And the exporter?", "It stays as it is."],
    );
  });
}
