import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { captureAnchor, checkAnchor } from "../../src/notes/anchors.ts";
import { readFile, updateFile } from "../../src/store/store.ts";
import { exportMemory } from "../../src/upkeep/export.ts";
import { importMemory } from "../../src/upkeep/import.ts";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { bridgeOf, Session } from "../support/session.ts";

const GARBLED = Buffer.from("ab\0\0\xff\x01cd\x02", "latin1");
const append = (box, file, added) => updateFile(box.store(), box.path(file), (text = "") => text + added);

const UNREADABLE = {
  "Latin-1": [Buffer.from("# Café\n", "latin1"), /a\.md is not UTF-8.*Save it as UTF-8/],
  GBK: [Buffer.from("2320bbbab4e60a", "hex"), /a\.md is not UTF-8.*Save it as UTF-8/],
  "UTF-16 without a BOM": [Buffer.from("# Cafe\n", "utf16le"), /a\.md .*UTF-16 without a BOM.*Save it as UTF-8/],
};

for (const [name, [bytes, message]] of Object.entries(UNREADABLE)) {
  test(`a file in ${name} is not guessed at: it is named with the cure, and never rewritten`, () => {
    const box = new Sandbox({ git: false }).writeAll({ "a.md": bytes });
    assert.throws(() => readFile(box.store(), box.path("a.md")), message);
    assert.throws(() => append(box, "a.md", "x\n"), message);
    assert.deepEqual(fs.readFileSync(box.path("a.md")), bytes);
  });
}

test("a list in an old code page is named by the start, lint and save, and the other notes are served", () => {
  const box = initialised();
  box.run("save", "constraint", "Money is integer cents");
  const bytes = Buffer.from("# Pitfalls\n\n## Active\n\n- The café API is slow\n", "latin1");
  box.write("memory/pitfalls.md", bytes);
  const { context, notice } = new Session(box).start();
  assert.match(context, /Money is integer cents/);
  for (const told of [notice, box.cli(["lint", "--fix"]).stdout, box.cli(["save", "pitfall", "Another"]).stderr])
    assert.match(told, /pitfalls\.md is not UTF-8.*Save it as UTF-8/);
  assert.deepEqual(fs.readFileSync(box.path("memory/pitfalls.md")), bytes);
});

test("a bad byte in the private bridge costs no briefing, and the user is told", () => {
  const box = new Sandbox();
  new Session(box).prompt("Make refunds idempotent").edit("a.ts").say("Done.").stop();
  const bytes = Buffer.concat([fs.readFileSync(bridgeOf(box)), Buffer.from("- café\n", "latin1")]);
  box.write(bridgeOf(box), bytes);
  new Session(box).prompt("Round on the total").edit("b.ts").say("Done.").stop();
  const { context, notice } = new Session(box).start();
  assert.match(context, /Round on the total/);
  assert.match(notice, /session-bridge\.md is not UTF-8/);
  assert.deepEqual(fs.readFileSync(bridgeOf(box)), bytes);
});

test("the empty file that PowerShell makes is added to as UTF-16", () => {
  const box = new Sandbox({ git: false }).writeAll({ "a.md": Buffer.from("\ufeff", "utf16le") });
  append(box, "a.md", "x\n");
  assert.deepEqual(fs.readFileSync(box.path("a.md")), Buffer.from("\ufeffx\n", "utf16le"));
});

test("a file that does not decode whole is never rewritten, and the message has the cure", () => {
  const cutShort = Buffer.from("\ufeff# A page that was cut short\n", "utf16le").subarray(0, -1);
  for (const bytes of [GARBLED, cutShort]) {
    const box = new Sandbox({ git: false }).writeAll({ "a.md": bytes });
    assert.throws(() => append(box, "a.md", "x\n"), /a\.md is not .*Save it as UTF-8/);
    assert.deepEqual(fs.readFileSync(box.path("a.md")), bytes);
  }
});

test("export and import pass over a file that does not decode, and name it", () => {
  const box = initialised().writeAll({ "wiki/bad.md": GARBLED });
  const { skipped } = exportMemory(box.store(), box.path("../out.zip"));
  assert.match(skipped[0].reason, /wiki\/bad\.md is not UTF-8/);
  box.write("../in.zip", Buffer.from(zipSync({ "wiki/hot.md": GARBLED, "wiki/good.md": Buffer.from("# Good\n") })));
  const { files } = importMemory(box.store(), box.path("../in.zip"));
  assert.deepEqual(
    files.map(({ outcome }) => outcome),
    ["skipped", "added"],
  );
});

test("a stray byte in a source file breaks none of its anchors", () => {
  const source = "export function total() {\n  return 1 + 2 + 3;\n}\n";
  for (const stray of ["// Jos\xe9\n", "// don\x92t\n", "\0\x01\xff\x02\n"]) {
    const box = new Sandbox({ git: false }).writeAll({ "a.ts": source });
    const anchors = ["a.ts#total", "a.ts:2"].map((anchor) => captureAnchor(box.store(), anchor, box.path(".")));
    box.write("a.ts", Buffer.from(source + stray, "latin1"));
    for (const anchor of anchors) assert.equal(checkAnchor(box.store(), anchor), undefined);
  }
});

test("beside a bridge and git files that do not decode, the handoff is kept and the user is told", () => {
  const bad = ["memory/session-bridge.md", ".gitignore", ".git/packed-refs"];
  const box = initialised().writeAll(Object.fromEntries(bad.map((file) => [file, GARBLED])));
  new Session(box).prompt("Make refunds idempotent").edit("a.ts").say("Done.").stop();
  const { stdout } = box.hook("session-start", { session_id: "next" });
  assert.match(stdout, /Make refunds idempotent/);
  assert.match(stdout, /session-bridge\.md is not UTF-8/);
  for (const file of bad) assert.deepEqual(fs.readFileSync(box.path(file)), GARBLED);
});

const spoil = (path) => (fs.appendFileSync(path, Buffer.from("\n- Ask Ren\xe9\n", "latin1")), fs.readFileSync(path));
const work = (box, prompt) => new Session(box).prompt(prompt).edit("a.ts").say("Done.").stop();

test("a bad byte in the private journal does not stop the handoff", () => {
  const box = new Sandbox();
  work(box, "Make refunds idempotent");
  const day = join(dirname(bridgeOf(box)), "journal", `${box.store().today}.md`);
  const bytes = spoil(day);
  work(box, "Round on the total");
  assert.match(box.read(bridgeOf(box)), /Round on the total/);
  assert.match(box.run("search", "round total", "--history"), /Round on the total/);
  assert.deepEqual(fs.readFileSync(day), bytes);
});

test("init keeps a private bridge that does not decode, and takes it in once it is mended", () => {
  const box = new Sandbox();
  work(box, "Make refunds idempotent");
  const bridge = bridgeOf(box);
  const bytes = spoil(bridge);
  assert.match(box.cli(["init"]).stderr, /session-bridge\.md is not UTF-8/);
  assert.deepEqual(fs.readFileSync(bridge), bytes);
  fs.writeFileSync(bridge, bytes.toString("utf8").replace("\ufffd", "é"));
  work(box, "Round on the total");
  assert.deepEqual(box.read("memory/session-bridge.md").match(/Ask Ren./g), ["Ask René"]);
});

for (const file of ["memory/session-bridge.md", "wiki/hot.md", "wiki/log.md", "memory/journal/2020-01-01.md"]) {
  test(`forget does nothing by halves while ${file} does not decode`, () => {
    const box = initialised();
    const { id, path } = JSON.parse(box.run("save", "decision", "Zebras own the ledger", "--json"));
    work(box, "Remind me why zebras own the ledger");
    const whole = box.exists(file) ? box.read(file) : "";
    spoil(box.path(file));
    for (const flags of [["--dry-run"], []]) assert.match(box.cli(["forget", id, ...flags]).stderr, /is not UTF-8/);
    assert.ok(box.exists(path));
    box.write(file, whole);
    box.run("forget", id);
    assert.doesNotMatch(box.read("memory/session-bridge.md") + box.run("context"), /zebras/i);
  });
}

test("save writes no note that it could not list", () => {
  const box = initialised();
  spoil(box.path("wiki/hot.md"));
  assert.match(box.cli(["save", "decision", "Zebras own the ledger"]).stderr, /hot\.md is not UTF-8/);
  assert.doesNotMatch(box.run("list"), /Zebras/);
});

test("settings that do not decode send no note to the usual folders", () => {
  const settings = Buffer.from('// caf\xe9\n{"memoryDir": "notes/m", "wikiDir": "notes/w"}', "latin1");
  const box = new Sandbox().writeAll({ ".carryover.json": settings });
  assert.match(box.cli(["save", "decision", "Zebras own the ledger"]).stderr, /not UTF-8.*nothing is written/);
  assert.ok(!box.exists("wiki"));
});

test("lint fails on a secret in a file that does not decode", () => {
  const box = initialised().writeAll({ "wiki/ci.md": `# CI\n\nUse ghp_${"a1".repeat(18)}\n` });
  const bytes = spoil(box.path("wiki/ci.md"));
  const { exitCode, stdout } = box.cli(["lint", "--fix"]);
  assert.equal(exitCode, 1);
  assert.match(stdout, /looks like a secret/);
  assert.deepEqual(fs.readFileSync(box.path("wiki/ci.md")), bytes);
});

test("show and load name the file of a constraint that cannot be read", () => {
  const box = initialised();
  const { id } = JSON.parse(box.run("save", "constraint", "Money is integer cents", "--json"));
  fs.appendFileSync(box.path("memory/MEMORY.md"), Buffer.alloc(40, 0xe9));
  assert.match(box.cli(["show", id]).stderr, /MEMORY\.md is not UTF-8/);
  assert.match(box.run("load", "add refunds"), /MEMORY\.md is not UTF-8/);
});

test("an OpenSpec change gets no page until all of it decodes", () => {
  const [old, open] = ["openspec/changes/archive/2020-01-01-refunds", "openspec/changes/invoices"];
  const proposal = "## Why\n\nRefunds were paid twice.\n";
  const box = initialised().writeAll({ [`${old}/proposal.md`]: proposal, [`${open}/tasks.md`]: "- [x] Plan\n" });
  for (const file of [`${old}/proposal.md`, `${open}/tasks.md`]) spoil(box.path(file));
  assert.match(box.run("migrate", "--from", "openspec"), /proposal\.md is not UTF-8/);
  assert.match(box.cli(["change", "archive", "invoices"]).stderr, /tasks\.md is not UTF-8/);
  box.write(`${old}/proposal.md`, proposal);
  box.run("migrate", "--from", "openspec");
  assert.match(box.read("wiki/sessions/refunds.md"), /paid twice/);
});
