// As in Codex's sandbox: the project and the temporary folder can be written, the home folder and .git cannot.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, skip, succeeds } from "../support/read-only-home.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, worked } from "../support/session.ts";

function initialised() {
  const box = new Sandbox();
  box.run("init");
  return box;
}

test("a project note can be saved and found, beside the private ones", { skip }, () => {
  const box = initialised();
  box.run("save", "project", "Cents are rounded half to even", "--scope", "local");
  box.run("search", "cents");
  const before = box.snapshot("~/");
  succeeds(box, "save", "decision", "Store amounts in cents");
  const titles = JSON.parse(succeeds(box, "search", "cents", "--json")).results.map(({ title }) => title);
  assert.deepEqual(titles.sort(), ["Cents are rounded half to even", "Store amounts in cents"]);
  assert.match(succeeds(box, "load", "store amounts in cents"), /Store amounts in cents/);
  assert.match(succeeds(box, "context"), /Store amounts in cents/);
  assert.deepEqual(box.snapshot("~/"), before);
  assert.match(box.run("search", "amounts"), /Store amounts in cents/);
});

test("what `handoff` adds and closes lasts through the next hooks", { skip }, () => {
  const box = initialised();
  const session = worked(box, "Move to cents", "Moved.\n\nNext steps:\n- Backfill the old refunds\n- Tell finance");
  succeeds(
    box,
    "handoff",
    "--next",
    "Drop the float column",
    "--discovery",
    "Rounding differs in SQL",
    "--close",
    "Backfill",
  );
  session.prompt("And the reports").edit("src/reports.ts").say("Done.").stop().end();
  const text = briefing(box);
  for (const kept of ["Drop the float column", "Rounding differs in SQL", "Tell finance"]) {
    assert.equal(text.split(kept).length, 2, `${kept} is once in:\n${text}`);
  }
  assert.doesNotMatch(text, /\] Backfill/);
});

test("`handoff` works before any hook has written the bridge", { skip }, () => {
  const box = initialised();
  succeeds(box, "handoff", "--next", "Drop the float column");
  assert.match(briefing(box), /Drop the float column/);
});

test("a change can be started and stepped, and the next hook puts it in the bridge", { skip }, () => {
  const box = initialised();
  succeeds(box, "change", "start", "refunds", "--step", "Add the column", "--step", "Backfill");
  succeeds(box, "change", "step");
  worked(box, "Move to cents");
  assert.match(box.read("memory/session-bridge.md"), /Change\*\*: refunds\n.*1\/2/);
});

test("`init` says to run it outside the sandbox, and that finishes it", { skip }, () => {
  const box = new Sandbox();
  const { exitCode, stderr } = cli(box, "init");
  assert.equal(exitCode, 1);
  assert.match(stderr, /read-only.*outside the sandbox/);
  box.run("init");
  worked(box, "Move to cents");
  assert.match(box.read("memory/session-bridge.md"), /Move to cents/);
});

test("`install` says which folder is read-only", { skip }, () => {
  assert.match(cli(new Sandbox(), "install").stderr, /home is read-only\. Make it writable/);
});
