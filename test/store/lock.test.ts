import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { execa } from "execa";
import { LockBusyError, withLock } from "../../src/store/lock.ts";
import { withProjectLock } from "../../src/store/store.ts";
import { PATIENT, ROOT, Sandbox } from "../support/sandbox.ts";

/** Bundled once, since tsx would take seconds at each start. */
function program(box, body) {
  const contents = `
    import fs from "node:fs";
    import { withLock } from "./src/store/lock.ts";
    import { machineOf } from "./src/store/machine.ts";
    import { openStore, updateFile } from "./src/store/store.ts";
    ${body}`;
  const outfile = box.path("../program.cjs");
  buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    outfile,
  });
  return (args = [], place = box) =>
    execa(process.execPath, [outfile, ...args], place.options({ env: { NODE_OPTIONS: PATIENT } }));
}

test("20 writers at once, from two projects, lose nothing", async () => {
  const box = new Sandbox();
  const projects = [box, box.at("../other").makeRepository()];
  const start = program(
    box,
    `const store = openStore(".", machineOf(process.env));
     for (let turn = 0; turn < 3; turn++) for (const folder of [store.paths.memory, store.paths.user])
       updateFile(store, folder + "/list.md", (text = "") => text + process.argv[2] + "." + turn + "\\n");`,
  );
  const runs = await Promise.all(Array.from({ length: 20 }, (_, id) => start([String(id)], projects[id % 2])));
  assert.deepEqual(
    runs.filter(({ failed }) => failed),
    [],
  );
  const distinctLines = (text) => new Set(text.trim().split("\n")).size;
  for (const project of projects) assert.equal(distinctLines(project.read("memory/list.md")), 30);
  assert.equal(distinctLines(box.read("~/.carryover/user/memory/list.md")), 60);
});

test("a living owner is waited for and named; a killed one is not waited for", async () => {
  const box = new Sandbox({ git: false });
  const owner = program(
    box,
    `withLock("lock", 0, () => {
       fs.writeSync(1, "held");
       Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
     });`,
  )();
  await once(owner.stdout, "data");
  const isBusy = (error) => error instanceof LockBusyError && error.message.includes(`process ${owner.pid}`);
  try {
    assert.throws(() => withLock(box.path("lock"), 30, () => {}), isBusy);
  } finally {
    owner.kill("SIGKILL");
    await owner;
  }
  assert.equal(
    withLock(box.path("lock"), 0, () => "taken"),
    "taken",
  );
  assert.deepEqual(fs.readdirSync(box.path("lock")), []);
});

test("the temporary file of a writer that was killed goes with its lock", async () => {
  const box = new Sandbox();
  await program(
    box,
    `const store = openStore(".", machineOf(process.env));
     fs.renameSync = ((rename) => (from, to) =>
       to.endsWith(".md") ? process.kill(process.pid, "SIGKILL") : rename(from, to))(fs.renameSync);
     updateFile(store, store.paths.wiki + "/research/page.md", () => "Text");`,
  )();
  assert.match(Object.keys(box.snapshot("wiki")).join(), /\.tmp$/);
  withProjectLock(box.store(), () => {});
  assert.deepEqual(box.snapshot("wiki"), {});
});

test("an owner whose id now belongs to another process is dead", { skip: process.platform !== "linux" }, () => {
  const box = new Sandbox({ git: false }).writeAll({ [`lock/${process.ppid}-1`]: "", "lock/.DS_Store": "" });
  assert.equal(
    withLock(box.path("lock"), 0, () => "taken"),
    "taken",
  );
});

test("the lock can be nested, and is let go after a failure", () => {
  const folder = new Sandbox({ git: false }).path("lock");
  const nested = () => {
    withLock(folder, 0, () => {});
    assert.equal(fs.readdirSync(folder).length, 1);
    throw new Error("failed inside");
  };
  assert.throws(() => withLock(folder, 0, nested), /failed inside/);
  assert.deepEqual(fs.readdirSync(folder), []);
});
