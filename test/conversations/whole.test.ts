// No turn or edit is lost on the way in, and none outstays its time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readConversation } from "../../src/conversations/files.ts";
import { keepConversation } from "../../src/conversations/keep.ts";
import { hostNamed } from "../../src/hosts/hosts.ts";
import { range } from "../../src/text/collections.ts";
import { pastSession, withSettings, wordsOf } from "../support/conversations.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

test("sessions that open with the same request and the same first words are no copies", () => {
  const box = new Sandbox();
  const opening = "I will start by looking at the status and the diff, to see which changes there are to review.";
  const sessions = ["The lock is never released.", "The query lacks an index."].map((finding, index) =>
    pastSession(box, 2 + index)
      .prompt("Review this")
      .say(opening)
      .say(finding)
      .prompt("Fix it")
      .say("Fixed."),
  );
  box.run("timeline");
  assert.deepEqual(
    sessions.map((session) => wordsOf(session).length),
    [2, 2],
  );
});

test("a subagent's edit is kept with its turn when the hook's time runs out before that turn", () => {
  const session = new Session(new Sandbox());
  for (const n of range(90)) session.prompt(`Step ${n}`).say("The cache is filled again on every start. ".repeat(700));
  const { box, id, transcript } = session;
  const file = transcript.replace(".jsonl", "/subagents/agent-1.jsonl");
  session.prompt("Delegate").tool("Write", { file_path: box.path("sub.ts") }, "ok", { file, isSidechain: true });
  session.say("Delegated.");
  const speaking = { id, host: "claude-code", format: hostNamed("claude-code").transcript, transcript };
  while (!keepConversation(box.store(), speaking, () => true));
  assert.deepEqual(readConversation(box.store(), id).at(-1).files, ["sub.ts"]);
});

test("conversationDays also erases the turns of a project that is never opened again", () => {
  const box = new Sandbox();
  pastSession(box, 40).prompt("Old zeppelin").say("Ok.");
  assert.match(box.run("search", "zeppelin"), /Old zeppelin/);
  withSettings(box, { conversationDays: 30 }).write("../other/a.txt", "");
  box.git("init", "-q", "../other");
  box.at("../other").run("timeline");
  assert.ok(!Object.values(box.snapshot("~/.carryover")).some((text) => text.includes("zeppelin")));
});

test("an export of conversations has the past ones that no hook has taken in yet", () => {
  const box = new Sandbox();
  pastSession(box).prompt("Colour the table").say("Done.");
  assert.equal(box.json("export", "../all.zip", "--conversations").files.length, 1);
});
