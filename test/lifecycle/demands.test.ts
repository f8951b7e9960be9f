// What the user forbade or required in a session outlasts its compaction.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TALK, UNCONFIRMED } from "../support/lessons.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, section, Session } from "../support/session.ts";

function afterCompaction(box, ...prompts) {
  const session = new Session(box).prompt("Move the exporter to streams").edit("src/exporter.ts").say("Moved.");
  for (const prompt of prompts) session.prompt(prompt).say("Understood.");
  return section(session.stop().start("compact").context, "The user said in this session");
}

for (const [language, [, ban, request, , leave]] of Object.entries(TALK)) {
  test(`${language}: a ban is said again after a compaction, with what may have lifted it`, () => {
    assert.equal(afterCompaction(new Sandbox(), ban, request, leave), `- "${ban}"\n- "${leave}"`);
  });
}

test("after a compaction, a demand is said once, even from the middle of a long prompt or only for now", () => {
  const filler = "The rows come from the ledger and go to the bank. ".repeat(10);
  const box = new Sandbox();
  const session = new Session(box).prompt(
    `${filler}Leave the CSV writer alone for now. Make sure the tests stay green. ${filler}`,
  );
  session
    .edit("src/a.ts")
    .say("Done.")
    .prompt("Never push without asking.")
    .say("Ok.")
    .prompt("Convert the reader")
    .say("Ok.")
    .stop();
  const { context } = session.start("compact");
  const said = ["Leave the CSV writer alone for now.", "Make sure the tests stay green.", "Never push without asking."];
  assert.equal(section(context, "The user said in this session"), said.map((text) => `- "${text}"`).join("\n"));
  assert.equal(section(context, UNCONFIRMED), "");
  assert.doesNotMatch(briefing(box), /said in this session/);
});

test("being told to keep out of a place is a demand", () => {
  const said = ["Hands off the migrations folder.", "Stay out of the billing code."];
  assert.equal(afterCompaction(new Sandbox(), ...said), said.map((text) => `- "${text}"`).join("\n"));
});

test("an early ban outlasts many later requirements", () => {
  const later = Array.from({ length: 40 }, (_, number) => `Column c${number}x must be indexed.`);
  assert.match(afterCompaction(new Sandbox(), "Do not push anything.", ...later), /^- "Do not push anything\."/);
});

test("a demand goes with its turn when that is forgotten", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Move the exporter").edit("a.ts").say("Moved.");
  session.prompt("Do not mention the Zanzibar deal.").say("Ok.").prompt("Convert the reader").say("Ok.").stop();
  box.run("forget", `${session.id}-t2`);
  assert.doesNotMatch(session.start("compact").context, /Zanzibar/);
});
