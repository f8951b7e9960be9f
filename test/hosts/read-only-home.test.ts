// As in Codex's sandbox: the project and the temporary folder can be written, the home folder and .git cannot.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { execaSync } from "execa";
import { DIST, Sandbox } from "../support/sandbox.ts";
import { briefing, worked } from "../support/session.ts";

const READ_ONLY =
  'for folder in "$HOME" .git; do mount --bind "$folder" "$folder" && mount -o remount,bind,ro "$folder" || exit; done; exec "$@"';

function confined(box: Sandbox, ...argv: string[]) {
  return execaSync("unshare", ["-rm", "sh", "-c", READ_ONLY, "sh", ...argv], box.options({ input: "" }));
}

const skip = confined(new Sandbox(), "true").exitCode !== 0 && "this system gives no mount namespace";
const cli = (box: Sandbox, ...args: string[]) => confined(box, process.execPath, join(DIST, "cli.cjs"), ...args);

function succeeds(box: Sandbox, ...args: string[]) {
  const { exitCode, stdout, stderr } = cli(box, ...args);
  assert.deepEqual([exitCode, stderr], [0, ""], args.join(" "));
  return stdout;
}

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

test("what needs the home folder fails, changes nothing, and says what to do", { skip }, () => {
  const [ready, bare] = [initialised(), new Sandbox()];
  const calls = [
    [ready, "save", "user", "Prefers tabs", "--scope", "user"],
    [ready, "save", "project", "Staging is slow", "--scope", "local"],
    [bare, "save", "decision", "Store amounts in cents"],
    [bare, "handoff", "--next", "Drop the float column"],
  ];
  for (const [box, ...args] of calls) {
    const before = box.snapshot();
    const { exitCode, stderr } = cli(box, ...args);
    assert.equal(exitCode, 1, args.join(" "));
    assert.match(stderr, /read-only.*outside the sandbox/);
    assert.deepEqual(box.snapshot(), before, args.join(" "));
  }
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
