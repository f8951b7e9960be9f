import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { takeInPast } from "../../src/sessions/keep-conversations.ts";
import { privateFile } from "../../src/store/state-files.ts";
import { ORJSON, pastSession, recalledFor, triedOrjson, withSettings, wordsOf } from "../support/conversations.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

const NOTICE = /now keeps the words of your conversations.*"conversations": false/;
const tried = (box, daysAgo = 2) => pastSession(box, daysAgo).prompt(ORJSON.request).say(ORJSON.answer);
const holds = (box, words) => Object.values(box.snapshot("~/.carryover")).some((text) => text.includes(words));

test("the first start takes past transcripts in, says so once, and they outlive their deletion", () => {
  const box = new Sandbox();
  const past = tried(box, 9);
  pastSession(box, 1).prompt("Colour the table").edit("cli.py").say("Done.");
  assert.match(new Session(box).start().notice, NOTICE);
  assert.doesNotMatch(new Session(box).start().notice, NOTICE);
  fs.rmSync(past.transcript);
  assert.match(recalledFor(new Session(box), "swap json for orjson in the transcript parser"), /lone surrogates/);
});

test("an upgrade says once that conversations are kept, and a first install with no past says nothing", () => {
  const [fresh, upgraded] = [new Sandbox(), new Sandbox().writeAll({ "~/.carryover/hosts-seen/claude-code": "" })];
  const notices = [fresh, fresh, upgraded, upgraded].map((box) => NOTICE.test(new Session(box).start().notice));
  assert.deepEqual(notices, [false, false, true, false]);
});

test("sessions that have a record but no conversation gain one", () => {
  const box = new Sandbox();
  const past = tried(box).stop().end();
  for (const name of ["conversations", "readings", "turnKeys", "caughtUp", "pastTranscripts"])
    fs.rmSync(privateFile(box.store().project, name), { recursive: true, force: true });
  new Session(box).start();
  assert.equal(wordsOf(past).length, 1);
});

test("a hook that runs out of time takes the newest first, and a search finishes the work with a progress bar", () => {
  const box = new Sandbox();
  const sessions = [3, 1, 2].map((days) => pastSession(box, days).prompt(`Task of ${days} days ago`).say("Done."));
  for (const { transcript, time } of sessions) fs.utimesSync(transcript, new Date(time), new Date(time));
  takeInPast(box.store(), { isLate: () => true, report: assert.fail });
  assert.deepEqual(
    sessions.map((session) => wordsOf(session).length),
    [0, 1, 0],
  );
  const steps = [];
  takeInPast({ ...box.store(), progress: (done, total) => steps.push(`${done}/${total}`) }, { report: assert.fail });
  assert.deepEqual(steps, ["0/2", "1/2", "2/2"]);
  pastSession(box, 4).prompt("Task of long ago").say("Done.");
  assert.equal(box.json("search", "task", "--kind", "turn").results.length, 4);
});

test("disabled, forgotten and other projects' sessions stay out", () => {
  const box = new Sandbox();
  const disabled = pastSession(box).prompt("Disabled zeppelin").say("Ok.");
  disabled.env = { CARRYOVER_DISABLE: "1" };
  disabled.stop();
  const forgotten = pastSession(box).prompt("Forgotten zeppelin").say("Ok.").stop().end();
  box.run("forget", forgotten.id);
  pastSession(box.at("../app-two").makeRepository()).prompt("Foreign zeppelin").say("Ok.");
  pastSession(box).prompt("Own zeppelin").say("Ok.");
  assert.deepEqual(
    box.json("search", "zeppelin").results.map(({ title }) => title),
    ["Own zeppelin"],
  );
});

test("with conversations off none is kept, taken in or served, and status says what is left", () => {
  const box = new Sandbox();
  const before = triedOrjson(box);
  assert.match(box.run("status"), /conversations +1 session, 1 KB\n/);
  withSettings(box, { conversations: false });
  const [past, own] = [tried(box), new Session(box).prompt("Add totals").say("Added.").stop()];
  assert.deepEqual(box.json("search", "orjson totals", "--kind", "turn").results, []);
  assert.deepEqual([past, own].map(wordsOf), [[], []]);
  assert.match(box.cli(["show", `${before.id}-t1`]).stderr, /"conversations": false/);
  assert.match(box.run("status"), /off; still on disk from before: 1 session/);
});

test("forget --conversations erases them for good, and later turns are kept again", () => {
  const box = new Sandbox();
  const past = pastSession(box).prompt("Old zeppelin").think("An aside on zeppelins.").say("Ok.");
  box.run("search", "zeppelin");
  assert.match(box.run("forget", "--conversations", "--dry-run"), /^Would forget the conversations of app\./);
  assert.ok(holds(box, "An aside"));
  box.run("forget", "--conversations");
  fs.rmSync(privateFile(box.store().project, "readings"), { recursive: true });
  past.time = Date.now() + 1000;
  assert.deepEqual(wordsOf(past.prompt("New zeppelin").say("Ok.").stop()), [["User: New zeppelin", "Agent: Ok."]]);
  assert.ok(!holds(box, "An aside"));
});

test("a repository cannot turn conversations on, and a mistyped setting keeps none", () => {
  const box = withSettings(new Sandbox(), { conversations: false }).writeAll({
    ".carryover.json": '{"conversations":true}',
  });
  assert.deepEqual(wordsOf(triedOrjson(box)), []);
  const mistyped = withSettings(new Sandbox(), { conversations: "no" });
  assert.match(triedOrjson(mistyped).start().notice, /"conversations" must be true or false/);
  assert.ok(!holds(mistyped, "surrogates"));
});

test("conversationDays takes older turns out of the files and the index, and keeps them out", () => {
  const box = new Sandbox();
  const [old, resumed] = [
    pastSession(box, 40).prompt("Old zeppelin").say("Ok."),
    pastSession(box, 35).prompt("Early zeppelin").say("Ok."),
  ];
  resumed.time = Date.now() - 1000;
  resumed.prompt("Late zeppelin").say("Ok.");
  const titles = () => box.json("search", "zeppelin", "--kind", "turn").results.map(({ title }) => title);
  assert.equal(titles().length, 3);
  withSettings(box, { conversationDays: 30 });
  pastSession(box, 50).prompt("Oldest zeppelin").say("Ok.");
  assert.deepEqual(titles(), ["Late zeppelin"]);
  assert.deepEqual(wordsOf(old), []);
  for (const words of ["Old zeppelin", "Early zeppelin", "Oldest zeppelin"]) assert.ok(!holds(box, words), words);
});

test("conversations are exported only on request, and come back by import", () => {
  const [box, other] = [new Sandbox(), new Sandbox()];
  triedOrjson(box);
  const namesIn = (...flags) =>
    box.json("export", "../all.zip", "--force", ...flags).files.filter((name) => name.startsWith("conversations/"));
  assert.deepEqual([namesIn("--private", "--history").length, namesIn("--conversations").length], [0, 1]);
  other.run("import", box.path("../all.zip"), "--private");
  assert.match(other.run("search", "orjson"), /lone surrogates/);
});
