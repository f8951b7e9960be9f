import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, journalOf, section, Session, worked } from "../support/session.ts";

const goal = (box: Sandbox) => section(briefing(box), "Goal");
const waiting = (box: Sandbox) => briefing(box).match(/(?<=^- \[w\w{3}\] ).*/gm) ?? [];

function tick(session: Session) {
  return session.line("user", "is it green?", { isMeta: true }).passes("gh run list").say("Still green.").stop();
}

test("a start in a package leads with that package's work, however many sessions came since", () => {
  const box = new Sandbox().writeAll({ "services/tax/go.mod": "", "apps/web/package.json": "{}" });
  worked(box.at("services/tax"), "Round per invoice");
  for (let later = 1; later <= 9; later++) worked(box.at("apps/web"), `Restyle page ${later}`);
  assert.equal(goal(box.at("services/tax/src")), '- "Round per invoice"');
  assert.equal(goal(box), '- "Restyle page 9"');
  assert.equal(goal(box.at("docs")), '- "Restyle page 9"');
});

test("a session at the top belongs to the package that it edited", () => {
  const box = new Sandbox().writeAll({ "crates/core/Cargo.toml": "" });
  new Session(box).prompt("Free the arena").edit("crates/core/lib.rs").say("Freed.").stop();
  worked(box, "Write the readme");
  assert.equal(goal(box.at("crates/core")), '- "Free the arena"');
});

test("polling makes no session the latest", () => {
  const box = new Sandbox();
  const older = worked(box, "Ship the release");
  worked(box, "Stream the export");
  const watcher = new Session(box).prompt("Watch the deploy").say("Scheduled.");
  for (let poll = 0; poll < 12; poll++) [older, watcher].forEach(tick);
  const waiter = new Session(box).prompt("Wait for the build");
  for (let poll = 0; poll < 12; poll++) waiter.passes("sleep 60; gh run view");
  waiter.say("It is green.").stop();
  assert.equal(goal(box), '- "Stream the export"');
});

test("a fork goes on from its parent, and only its own turns are journalled", () => {
  const box = new Sandbox();
  const parent = worked(box, "Retry the uploads", "Begun. Next: cap the delay");
  const fork = new Session(box);
  copyFileSync(parent.transcript, fork.transcript);
  fork.stop();
  assert.match(briefing(box), new RegExp(`show ${parent.id}`));
  fork.prompt("Log every attempt").edit("log.ts").say("Logged.").stop();
  assert.deepEqual(journalOf(box).match(/(?<=^## \S+ ).*(?= \()|(?<=^- ")[^"]+/gm), [
    ...["Retry the uploads", "Retry the uploads"],
    ...["Log every attempt", "Log every attempt"],
  ]);
  assert.deepEqual(waiting(box), ["cap the delay"]);
  assert.doesNotMatch(briefing(box), /Other work|Still open/);

  parent.prompt("Add jitter as well").edit("jitter.ts").say("Added.").stop();
  assert.match(section(briefing(box), "Other work"), /Log every attempt/);
});

test("an item that is restated waits once, and closes once", () => {
  const box = new Sandbox();
  worked(box, "Build the importer", "Begun.\n\nNext steps:\n- Handle empty rows\n- Test step 1");
  worked(box, "Tune the importer", "Faster.\n\nRemaining:\n- Empty rows still need handling\n- Test step 2");
  assert.deepEqual(waiting(box), ["Empty rows still need handling", "Test step 2", "Test step 1"]);
  box.run("handoff", "--close", "still need handling");
  assert.deepEqual(waiting(box), ["Test step 2", "Test step 1"]);
});

test("what is added on a new branch comes beside the handoff that the branch began with", () => {
  const box = new Sandbox();
  worked(box, "Add a progress bar", "Begun. Next: wrap the loop").end();
  box.git("switch", "-qc", "feat/bar");
  box.run("handoff", "--next", "Pick a stream");
  box.run("handoff", "--next", "Ask about colours");
  assert.equal(goal(box), '- "Add a progress bar"');
  assert.deepEqual(waiting(box), ["wrap the loop", "Pick a stream", "Ask about colours"]);
});
