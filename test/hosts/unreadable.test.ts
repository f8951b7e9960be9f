import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { hooksOf, jsonLines, linesOf, recorded } from "./recorded.ts";

const STOP = { hook_event_name: "Stop", last_assistant_message: "It is fixed." };
const CODING = "claude-code/transcripts/a-coding.jsonl";

const inNewFormat = (text) => text.replace(/"type":"(user|assistant|event_msg|response_item)"/g, '"type":"$1_v2"');
const notice = (box) =>
  hooksOf(box, "claude-code", "", "next").call("session-start", { source: "startup" }).systemMessage;
const findings = (box) =>
  JSON.parse(box.cli(["doctor", "--json"]).stdout).checks.filter(({ name }) => name === "Transcripts");

for (const [host, file, writer] of [
  ["claude-code", CODING, "Claude Code 2.1.358"],
  ["codex", "codex/codex.jsonl", "Codex 0.177.3"],
  ["gemini", "gemini/chat-0.35.json", "Gemini CLI"],
]) {
  test(`work that ${host} writes in an unknown format is named by the next start, once, and by doctor`, () => {
    const box = new Sandbox();
    hooksOf(box, host, inNewFormat(recorded(box, file))).call("session-end");
    const said = `${writer} wrote a transcript that Carryover cannot read`;
    assert.ok(notice(box).includes(said));
    assert.doesNotMatch(notice(box), /cannot read/);
    assert.deepEqual(
      findings(box).map(({ status, detail }) => [status, detail.startsWith(said)]),
      [["fail", true]],
    );
  });
}

test("a turn's end shows that there was work, whatever the format; a session that is read again ends the alarm", () => {
  const box = new Sandbox();
  hooksOf(box, "claude-code", jsonLines([{ version: "3.0.1", turns: ["Fix it"] }])).call("stop", STOP);
  assert.match(notice(box), /Claude Code 3\.0\.1 wrote a transcript/);
  hooksOf(box, "claude-code", recorded(box, CODING), "two").call("stop", STOP);
  assert.deepEqual(findings(box), []);
});

test("an empty, an only opened and a cleared session raise no alarm, nor does a transcript that lags", () => {
  const box = new Sandbox();
  const lines = linesOf(recorded(box, CODING));
  const opening = lines.slice(
    0,
    lines.findIndex(({ type }) => type === "user"),
  );
  const cleared = { type: "user", message: { role: "user", content: "<command-name>/clear</command-name>" } };
  const sessions = [
    ["claude-code", ""],
    ["claude-code", jsonLines([...opening, cleared])],
    ["codex", jsonLines(linesOf(recorded(box, "codex/codex.jsonl")).slice(0, 1))],
    ["gemini", jsonLines(linesOf(recorded(box, "gemini/gemini.jsonl")).slice(0, 3))],
  ];
  sessions.forEach(([host, text], index) => hooksOf(box, host, text, `idle-${index}`).call("session-end"));
  hooksOf(box, "claude-code", "", "empty").call("stop", STOP);
  assert.doesNotMatch(notice(box), /cannot read/);

  const lagging = hooksOf(box, "claude-code", jsonLines([...opening, cleared]), "lagging");
  lagging.call("stop", STOP);
  lagging.append(...lines);
  assert.doesNotMatch(notice(box), /cannot read/);
  assert.deepEqual(findings(box), []);
});
