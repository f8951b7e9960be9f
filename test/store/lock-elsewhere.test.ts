// Writers that cannot ask after one another: in other PID namespaces, or on other machines.
import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readRecord, writeRecord } from "../../src/handoff/record/record-files.ts";
import { hostNamed } from "../../src/hosts/hosts.ts";
import { respond } from "../../src/lifecycle/run-hook.ts";
import { readFailures } from "../../src/store/failures.ts";
import { LEASE_MS, LockBusyError, withLock } from "../../src/store/lock.ts";
import { readUtf8 } from "../../src/store/read-file.ts";
import { privateFile } from "../../src/store/state-files.ts";
import { updateFile, withPrivateLock, withProjectLock } from "../../src/store/store.ts";
import { sweepTemporaries, writeAtomic } from "../../src/store/write-file.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, journalOf, Session, worked } from "../support/session.ts";
import { stopTheClock } from "../support/stopped-clock.ts";

/** No process here has this id. */
const STRANGER = "4194305-77-othermac-a1b2c3";
const HOUR_MS = 3_600_000;

function dated(path: string, ageMs: number) {
  const time = new Date(Date.now() - ageMs);
  fs.utimesSync(path, time, time);
  return path;
}

/** Gives the way to let go. */
function heldElsewhere(box: Sandbox) {
  const ticket = box.write(join(privateFile(box.store().project, "lock"), STRANGER), "");
  return () => fs.rmSync(ticket);
}

test("an owner elsewhere is waited for, though its id means nothing here", () => {
  const box = new Sandbox({ git: false }).writeAll({ [`lock/${STRANGER}`]: "" });
  const isNamed = (error) => error instanceof LockBusyError && /4194305 in another container/.test(error.message);
  assert.throws(() => withLock(box.path("lock"), 0, () => {}), isNamed);
  assert.deepEqual(fs.readdirSync(box.path("lock")), [STRANGER]);
});

test("a ticket from elsewhere lapses, and its temporary file goes with it", () => {
  const box = new Sandbox({ git: false }).writeAll({ [`wiki/.carryover-${STRANGER}.tmp`]: "half" });
  dated(box.write(`lock/${STRANGER}`, `${box.path("wiki")}\n`), 2 * LEASE_MS);
  withLock(box.path("lock"), 0, () => {});
  assert.deepEqual(box.snapshot(), {});
});

test("a ticket's age is told by the folder's clock, and not by this machine's", (t) => {
  const box = new Sandbox({ git: false }).writeAll({ [`lock/${STRANGER}`]: "" });
  const { now } = Date;
  t.mock.method(Date, "now", () => now() + HOUR_MS);
  assert.throws(() => withLock(box.path("lock"), 0, () => {}), LockBusyError);
});

const LONG_WORK = {
  "only reads": (box: Sandbox) => readUtf8(box.path("a.md")),
  "waits for another lock": (box: Sandbox) =>
    assert.throws(() => withLock(box.path("other"), 5, () => {}), LockBusyError),
};

for (const [index, [what, work]] of Object.entries(LONG_WORK).entries()) {
  test(`an owner renews its ticket while it ${what}`, (t) => {
    const box = new Sandbox({ git: false }).writeAll({ "a.md": "a\n", [`other/${STRANGER}`]: "" });
    t.after(stopTheClock());
    withLock(box.path("lock"), 0, () => {
      const ticket = dated(join(box.path("lock"), fs.readdirSync(box.path("lock"))[0]), HOUR_MS);
      const { now } = Date;
      t.mock.method(Date, "now", () => now() + (index + 2) * HOUR_MS);
      work(box);
      assert.ok(now() - fs.statSync(ticket).mtimeMs < HOUR_MS / 2);
    });
  });
}

test("an owner whose ticket was broken replaces no file", () => {
  const box = new Sandbox({ git: false }).writeAll({ "a.md": "theirs\n" });
  const late = () => {
    fs.rmSync(box.path("lock"), { recursive: true });
    writeAtomic(box.path("a.md"), "ours\n");
  };
  assert.throws(() => withLock(box.path("lock"), 0, late), /taken over/);
  assert.deepEqual(box.snapshot(), { "a.md": "theirs\n" });
});

test("the temporary file of a writer elsewhere is swept only once it is old", () => {
  const box = new Sandbox({ git: false });
  const file = box.write(`.carryover-${STRANGER}.tmp`, "");
  sweepTemporaries(box.dir);
  assert.ok(box.exists(file));
  dated(file, HOUR_MS);
  sweepTemporaries(box.dir);
  assert.ok(!box.exists(file));
});

test("a writer with another home folder is waited for in the work tree, where git ignores its ticket", () => {
  const box = new Sandbox();
  box.run("init");
  box.commitAll();
  withProjectLock(box.store(), () => assert.equal(box.git("status", "--porcelain"), ""));
  const before = box.snapshot();
  const ticket = box.write(`.carryover-lock-${STRANGER}.tmp`, "");
  assert.throws(() => withProjectLock({ ...box.store(), lockWaitMs: 0 }, () => {}), LockBusyError);
  dated(ticket, 2 * LEASE_MS);
  withProjectLock(box.store(), () => {});
  assert.deepEqual(box.snapshot(), before);
});

test("a command that queues in the work tree keeps no hook waiting", () => {
  const box = new Sandbox();
  box.run("init");
  box.write(`.carryover-lock-${STRANGER}.tmp`, "");
  const lock = privateFile(box.store().project, "lock");
  fs.rmSync(lock, { recursive: true });
  for (const locked of [withProjectLock, withPrivateLock])
    assert.throws(() => locked({ ...box.store(), lockWaitMs: 0 }, () => {}), LockBusyError);
  assert.ok(!box.exists(lock));
});

test("a hook that meets another writer reports nothing, and the next start does its work", () => {
  const box = new Sandbox();
  const resumed = worked(box, "Fix the parser").end();
  const release = heldElsewhere(box);
  resumed.prompt("Now fix the lexer").edit("lexer.ts").say("Fixed.").stop();
  assert.doesNotMatch(journalOf(box), /fix the lexer/);
  release();
  for (let other = 0; other < 9; other++) worked(box, `Other work ${other}`);
  briefing(box);
  assert.match(journalOf(box), /Now fix the lexer/);
  assert.deepEqual(readFailures(box.store().machine), []);
});

test("a session whose start met another writer is briefed, and recovered if it is killed", () => {
  const box = new Sandbox();
  worked(box, "Fix the parser");
  const [session, release] = [new Session(box), heldElsewhere(box)];
  assert.match(session.start().context, /Fix the parser/);
  release();
  session.prompt("Now fix the lexer").edit("lexer.ts");
  assert.match(briefing(box), /Now fix the lexer/);
});

test("a session in another container is not taken to have ended", () => {
  const box = new Sandbox();
  const [store, session] = [box.store(), worked(box, "Fix the parser")];
  writeRecord(store, { ...readRecord(store, session.id), process: { pid: 4194305, space: "othermac" } });
  briefing(box);
  session.prompt("Now fix the lexer").edit("lexer.ts");
  assert.match(briefing(box), /Now fix the lexer/);
});

const BY_HAND = {
  "added at the end": (file) => fs.appendFileSync(file, "- By hand\n"),
  "saved in place": (file) => fs.writeFileSync(file, "- By hand\n- Old\n"),
  "saved as a new file": (file) => {
    fs.writeFileSync(`${file}~`, "- By hand\n- Old\n");
    fs.renameSync(`${file}~`, file);
  },
};

for (const [how, edit] of Object.entries(BY_HAND)) {
  test(`a line ${how} during a write survives`, () => {
    const box = new Sandbox({ git: false }).writeAll({ "a.md": "- Old\n" });
    let calls = 0;
    updateFile(box.store(), box.path("a.md"), (text) => {
      if (calls++ === 0) edit(box.path("a.md"));
      return `${text}- Ours\n`;
    });
    assert.deepEqual(Object.keys(box.snapshot()), ["a.md"]);
    assert.deepEqual(box.read("a.md").trim().split("\n").sort(), ["- By hand", "- Old", "- Ours"]);
  });
}

test("a file that never stops growing is still written, and loses no line", () => {
  const box = new Sandbox({ git: false }).writeAll({ "a.md": "" });
  let calls = 0;
  updateFile(box.store(), box.path("a.md"), (text) => {
    fs.appendFileSync(box.path("a.md"), "- By hand\n");
    calls++;
    return `- Ours\n${text}`;
  });
  assert.equal(box.read("a.md"), `- Ours\n${"- By hand\n".repeat(calls)}`);
});

test("a hook waits a second in all, however often it asks for the lock", (t) => {
  const box = new Sandbox();
  heldElsewhere(box);
  t.after(stopTheClock());
  const handle = ({ store }) => {
    for (let asked = 0; asked < 3; asked++) assert.throws(() => withProjectLock(store, () => {}), LockBusyError);
    return { context: "asked thrice" };
  };
  const before = process.uptime();
  const printed = respond({ name: "session-start", handle }, hostNamed("claude-code"), box.store().machine, {
    cwd: box.dir,
  });
  assert.match(printed, /asked thrice/);
  assert.equal(Math.round(process.uptime() - before), 1);
});
