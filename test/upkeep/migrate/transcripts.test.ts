import assert from "node:assert/strict";
import { test } from "node:test";
import { readKnownErrors } from "../../../src/handoff/journal/known-errors.ts";
import { recordId } from "../../../src/handoff/record/record.ts";
import { claudeSlug } from "../../../src/notes/layouts/claude-code-folders.ts";
import { migrateTranscripts } from "../../../src/upkeep/migrate/transcripts.ts";
import { configure } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { briefing, journalOf, Session, worked } from "../../support/session.ts";

/** A session whose transcript lies where Claude Code keeps them. */
function kept(box, env = {}, folder = box.dir) {
  const session = new Session(box, env);
  session.transcript = box.path(`~/.claude/projects/${claudeSlug(folder)}/${session.sessionId}.jsonl`);
  return session;
}

/** One that no hook saw, some days ago. */
function past(box, goal, daysAgo, work = (session) => session.edit(`src/${daysAgo}.ts`), folder = box.dir) {
  const session = kept(box, {}, folder);
  session.time = Date.now() - daysAgo * 86_400_000;
  work(session.prompt(goal)).say("Done with it.");
  return session;
}

const migrated = (box, ...flags) => box.json("migrate", "--transcripts", ...flags);

test("past transcripts become the journal, the bridge and the known errors", () => {
  const box = new Sandbox();
  past(box, "Mend the importer", 90, (session) =>
    session.fails("npm test", "TypeError: rows is not iterable").edit("src/import.ts").passes("npm test", "3 passed"),
  );
  past(box.at("web"), "Add the dark theme", 2);
  assert.deepEqual([migrated(box, "--dry-run").recorded, journalOf(box)], [2, ""]);
  assert.equal(migrated(box).recorded, 2);
  assert.match(briefing(box), /## Last session.*\nGoal\n- "Add the dark theme"/);
  assert.match(box.run("search", "importer"), /Mend the importer/);
  assert.deepEqual(
    readKnownErrors(box.store()).map(({ files }) => files),
    [["src/import.ts"]],
  );
});

test("a run that is stopped goes on where it was, and a further one changes nothing", () => {
  const box = new Sandbox();
  for (let day = 1; day <= 12; day++) past(box, `Job number ${day}`, day);
  const stopAfterFive = (done) => assert.ok(done < 5, "stopped");
  assert.throws(() => migrateTranscripts({ ...box.store(), progress: stopAfterFive }, false), /stopped/);
  const { recorded, known } = migrated(box);
  assert.deepEqual([recorded, known], [7, 5]);
  const journal = journalOf(box);
  assert.equal(journal.match(/^## /gm).length, 12);
  assert.deepEqual([migrated(box).recorded, journalOf(box)], [0, journal]);
});

test("older sessions do not displace the handoff that hooks have kept", () => {
  const box = new Sandbox();
  worked(box, "Today's work");
  past(box, "Last year's work", 300);
  migrated(box);
  assert.match(briefing(box), /Goal\n- "Today's work"/);
});

test("a worktree's and a moved project's sessions are taken, and a namesake's are not", () => {
  const box = new Sandbox({ project: "a-b" });
  box.git("worktree", "add", "-q", "../side");
  past(box.at("../side"), "In the worktree", 1);
  past(box.at("../a/b").makeRepository(), "Another client's", 2);
  past(box.at("../a-b-old").makeRepository(), "A sibling's", 3);
  past(Object.assign(Object.create(box), { dir: "/gone/place" }), "Before the move", 4, (session) => session, box.dir);
  migrated(box);
  assert.deepEqual(journalOf(box).match(/(?<=^## \S+ ).*(?= \()/gm), ["Before the move", "In the worktree"]);
});

test("excluded, scripted, disabled and forgotten sessions stay out", () => {
  const box = configure(new Sandbox(), { exclude: ["**/secret"], scripted: false });
  past(box.at("secret"), "Excluded work", 1);
  kept(box).line("user", "Scripted work", { entrypoint: "sdk-cli" }).edit("a.ts");
  kept(box, { CARRYOVER_DISABLE: "1" }).prompt("Disabled work").edit("b.ts").say("Done.").stop();
  assert.doesNotMatch(briefing(box), /work"/);
  const forgotten = kept(box).prompt("Forgotten work").edit("c.ts").say("Done.").stop();
  box.run("forget", forgotten.id);
  past(box, "Ordinary job", 5);
  migrated(box);
  assert.match(journalOf(box), /Ordinary job/);
  assert.doesNotMatch(journalOf(box) + briefing(box), /(?:Excluded|Scripted|Disabled|Forgotten) work/);
});

test("a hook that is turned off writes only the session's id, once, and only if its transcript could be found", () => {
  const box = new Sandbox();
  new Session(box, { CARRYOVER_DISABLE: "1" }).prompt("Elsewhere").stop();
  assert.equal(box.exists("~/.carryover"), false);
  const session = kept(box, { CARRYOVER_DISABLE: "1" });
  session.start();
  session.prompt("Private").stop().end();
  assert.deepEqual(box.snapshot("~/.carryover"), {
    "disabled-sessions": `${recordId("claude-code", session.sessionId)}\n`,
  });
});

test("a first start recovers the latest session that did work, and no older one", () => {
  const box = new Sandbox();
  past(box, "Rework the parser", 3);
  // Its file is the newer one, as after a copy.
  past(box, "The oldest job", 9);
  past(box, "What is a monad?", 1, (session) => session);
  assert.match(briefing(box), /## Last session.*\nGoal\n- "Rework the parser"/);
  assert.doesNotMatch(journalOf(box), /oldest/);
  assert.equal(migrated(box).recorded, 1);
});

test("a first start does not take itself for a past session, and a later start looks for none", () => {
  const box = new Sandbox();
  const session = kept(box).prompt("My own prompt").edit("a.ts");
  session.start();
  assert.equal(journalOf(box).match(/^## /gm).length, 1);
  past(box, "Turned up later", 1);
  assert.doesNotMatch(briefing(box), /Turned up later/);
});

test("a subagent's file and a garbled one are passed over", () => {
  const box = new Sandbox();
  const { transcript } = past(box, "The real job", 2);
  box.write(transcript.replace(/[^/]+$/, "agent-1.jsonl"), box.read(transcript));
  box.write(transcript.replace(/[^/]+$/, "bad.jsonl"), "\0{null\nnull\n");
  const { recorded, passedOver, problems } = migrated(box);
  assert.deepEqual([recorded, passedOver, problems], [1, 1, []]);
});
