import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { zipSync } from "fflate";
import { save } from "../../src/memory/save.ts";
import { importMemory } from "../../src/upkeep/import.ts";
import { BadArchive, readZip } from "../../src/upkeep/import/zip.ts";
import { initialised, page } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { worked } from "../support/session.ts";

const text = (words: string) => Buffer.from(words);
const zipOf = (files) => Buffer.from(zipSync({ "wiki/first.md": text("# First\n"), ...files }));

test("export and import round-trip byte for byte, with or without init, and leave private notes out", () => {
  const box = initialised().writeAll({ "wiki/缓存.md": "\ufeff# A\r\n", "wiki/a.png": Buffer.of(0, 255, 1) });
  worked(box, "Fix the totals");
  for (const kind of ["constraint", "decision", "pitfall", "user"]) save(box.store(), { kind, title: `A ${kind}` });
  const { path, files } = box.json("export", "../all.zip");
  assert.deepEqual(
    files.filter((name) => !/^(?:memory|wiki)\//.test(name)),
    [],
  );
  for (const other of [new Sandbox(), initialised({ project: "other" })]) {
    other.run("import", path);
    for (const folder of ["memory", "wiki"]) assert.deepEqual(other.snapshot(folder), box.snapshot(folder));
    assert.doesNotMatch(other.git("status", "--porcelain", "-uall"), /journal/);
  }
  const other = new Sandbox();
  other.run("import", box.json("export", "../own.zip", "--private").path, "--private");
  assert.deepEqual(other.snapshot("~/.carryover/user/memory"), box.snapshot("~/.carryover/user/memory"));
});

test("the newer note wins, the loser is kept, lists are merged, and a second run changes nothing", () => {
  const [here, there] = [initialised(), initialised()];
  for (const [box, name, a, b] of [
    [here, "here", 1, 2],
    [there, "there", 2, 1],
  ] as const) {
    box.write("wiki/a.md", page({ updated: `2026-01-0${a}` }, "A", name));
    box.write("wiki/b.md", page({ updated: `2026-01-0${b}` }, "B", name));
    for (const kind of ["pitfall", "contract", "decision"])
      save(box.store(), { kind, title: `A ${kind} from ${name}` });
  }
  const zip = there.json("export", "../x.zip").path;
  const { files } = importMemory(here.store(), zip);
  const loserOf = (file) => fs.readFileSync(files.find(({ name }) => name === file).losers[0], "utf8");
  assert.match(here.read("wiki/a.md") + loserOf("wiki/a.md"), /\nthere[^]*\nhere/);
  assert.match(here.read("wiki/b.md") + loserOf("wiki/b.md"), /\nhere[^]*\nthere/);
  for (const file of ["memory/pitfalls", "wiki/architecture/implicit-contracts", "wiki/decisions/_index"])
    for (const origin of [/from here/, /from there/]) assert.match(here.read(`${file}.md`), origin);
  const after = here.snapshot();
  importMemory(here.store(), zip);
  assert.deepEqual(here.snapshot(), after);
});

test("imported text is redacted, and scripts are skipped", () => {
  const box = initialised();
  box.run(
    "import",
    box.write("../x.zip", zipOf({ "wiki/a.md": text("DB_PASSWORD=swordfish9"), "wiki/a.py": text("x") })),
  );
  assert.deepEqual([box.read("wiki/a.md"), box.exists("wiki/a.py")], ["DB_PASSWORD=[redacted]", false]);
});

test("a hostile archive is refused with its cause, and nothing changes", () => {
  const lying = zipOf({ "wiki/b.md": Buffer.alloc(3e6, "a") });
  lying.writeUInt32LE(10, lying.lastIndexOf("PK\x01\x02") + 24);
  const box = initialised();
  fs.symlinkSync(box.at("../outside").dir, box.path("wiki/out"));
  const before = box.snapshot();
  for (const [zip, cause] of [
    [zipOf({ "wiki/../../a.md": text("x") }), /leads out/],
    [zipOf({ "wiki\\..\\..\\a.md": text("x") }), /leads out/],
    [zipOf({ [box.path("~/a.md")]: text("x") }), /leads out/],
    [zipOf({ "wiki/out/a.md": text("x") }), /leads out/],
    [zipOf({ "wiki/a.md": [text("../x"), { os: 3, attrs: 0o120777 << 16 }] }), /is a link/],
    [zipOf({ "wiki/FIRST.md": text("x") }), /twice/],
    [zipOf({ "wiki/first.md/a.md": text("x") }), /twice/],
    [zipOf({ "wiki/b.md": Buffer.alloc(3e6) }), /over the limit/],
    [zipOf({ "carryover-export.json": text('{"version":99}') }), /newer Carryover/],
    [lying, /lies about/],
    [zipOf({}).subarray(0, 60), /cut short/],
  ]) {
    assert.throws(() => importMemory(box.store(), box.write("../x.zip", zip)), cause);
    assert.deepEqual(box.snapshot(), before);
  }
});

test("a zip with random damage is refused, or gives only its own contents", () => {
  const whole = zipOf({ "memory/b.md": text("word ".repeat(50)) });
  const originals = readZip(whole);
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const holds = (changes) => {
    const zip = Buffer.from(whole);
    for (const [at, byte] of changes) zip[at] = byte;
    try {
      return readZip(zip).every(({ name, bytes }) =>
        originals.some((one) => one.name === name && one.bytes.equals(bytes)),
      );
    } catch (error) {
      return error instanceof BadArchive;
    }
  };
  fc.assert(fc.property(damage, holds), { seed: 5, numRuns: 5000 });
});

test("an archive's change neither displaces another one, nor comes back once it is archived", () => {
  const [here, there] = [initialised(), initialised()];
  here.run("change", "start", "vouchers");
  there.run("change", "start", "refunds");
  const zip = there.json("export", "../x.zip").path;
  assert.match(here.run("import", zip), /skipped +memory\/current-feature\.md \(vouchers is under way/);
  assert.doesNotMatch(here.read("memory/current-feature.md") + here.read("wiki/hot.md"), /refunds/);

  there.run("change", "archive");
  assert.match(there.run("import", zip), /that change is archived here/);
  assert.doesNotMatch(there.run("context") + there.read("wiki/hot.md"), /Current change|current-feature/);
});

test("notes that were forgotten here are named before they come back", () => {
  const box = initialised();
  const ids = ["pitfall", "contract", "decision"].map((kind) => box.json("save", kind, `A wrong ${kind}`).id);
  const zip = box.json("export", "../x.zip").path;
  for (const id of ids) box.run("forget", id);
  const report = box.run("import", zip, "--dry-run");
  for (const id of ids) assert.ok(report.includes(`you had forgotten: ${id}`), report);
});

test("with only another tool's memory, export points to migrate", () => {
  const box = new Sandbox().writeAll({ "memory-bank/progress.md": "# Progress\n" });
  assert.match(box.cli(["export", "../x.zip"]).stderr, /carryover migrate/);
});
