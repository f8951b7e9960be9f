import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { zipSync } from "fflate";
import matter from "gray-matter";
import { KINDS } from "../../src/notes/write/kinds.ts";
import { saveNotes } from "../../src/notes/write/save.ts";
import { readPage, withFields } from "../../src/text/front-matter.ts";
import { frontMatterFault } from "../../src/text/strict-front-matter.ts";
import { initProject } from "../../src/upkeep/init.ts";
import { survivesRunsOf } from "../support/hostile-text.ts";
import { withFixture } from "../support/layouts.ts";
import { initialised } from "../support/notes.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

const SIGNS = "\"'\\#:,[]{}|>&*!%@`?=<~- \n\t\u2028\u0085\u00a0\u1680\u3000：a1é缓".split("");
const WORDS = ["---", "[[a]]", "null", "no", "0b1", "0o7", "1e3", "1_0", "12:30", ".inf", "!!js/function "];
const hostile = fc.oneof(fc.string({ unit: fc.constantFrom(...SIGNS, ...WORDS) }), fc.string({ unit: "binary" }));

/** As gray-matter reads it with its own YAML library. Days and `pinned: true` are bare on purpose. */
function assertReadAlike(text: string) {
  assert.equal(frontMatterFault(text), undefined, text);
  const asText = (key, value) => {
    if (value instanceof Date) return value.toISOString().slice(0, 10);
    return key === "pinned" ? String(value) : value;
  };
  const theirs = Object.entries(matter(text, {}).data).map(([key, value]) => [key, asText(key, value)]);
  assert.deepEqual(Object.fromEntries(theirs), readPage(text).fields, text);
}

function assertAllReadAlike(box: Sandbox, ...folders: string[]) {
  const files = folders.flatMap((folder) => Object.entries(box.snapshot(folder)));
  const pages = files.filter(([name]) => name.endsWith(".md"));
  assert.ok(pages.length > 10);
  for (const [, bytes] of pages) assertReadAlike(Buffer.from(bytes, "latin1").toString());
}

test("what other tools reject is reported at its line, with the cure", () => {
  const rejected = ["title: Fix: x", "globs: *.ts", "by: @me", "a: 2", 'b: "x" and y', "b: [x", "b: !odd x"];
  for (const line of rejected) {
    const page = `---\na: 1\n${line}\n---\nBody\n`;
    assert.throws(() => matter(page, {}), line);
    assert.match(frontMatterFault(page).message, /Other tools reject .* double quotes/, line);
    if (line !== "b: [x") assert.equal(frontMatterFault(page).line, 3, line);
  }
});

test("what other tools accept is not reported", () => {
  const pages = ["# A\n\n---\n\na: b: c\n", "---\n---\n", "---\n# no keys\n---\n", "---\na: &x 1\nb: *x\n---\n", ""];
  for (const page of [...pages, '---json\n{"a": 1}\n---\n']) assert.equal(frontMatterFault(page), undefined, page);
});

test("front matter is never run, however its language is spelt", () => {
  const box = initialised();
  const code = `{ a: process.binding && require("fs").writeFileSync(${JSON.stringify(box.path("ran"))}, "") }`;
  const languages = ["js", "JS", "Js", " js ", "javascript", "JavaScript", "\tjavascript", "coffee", "cson"];
  const pages = languages.map((language) => `---${language}\n${code}\n---\n# Page\n`);
  for (const page of pages) assert.match(frontMatterFault(page).message, /run it as code/);

  const named = (folder) => pages.map((page, index) => [`wiki/${folder}/${index}.md`, Buffer.from(page)]);
  box.writeAll(Object.fromEntries(named("own")));
  box.write("../in.zip", Buffer.from(zipSync(Object.fromEntries(named("theirs")))));
  assert.match(box.run("import", box.path("../in.zip")), /line 1: .* run it as code/);
  assert.match(box.cli(["lint"]).stdout, /wiki\/own\/0\.md:1 warning invalid-yaml/);
  assert.ok(!box.exists("ran"));

  matter(pages[0], {});
  assert.ok(box.exists("ran"), "gray-matter as it comes does run it");
});

test("lint checks another tool's pages too", () => {
  const box = withFixture("memory-bank").writeAll({ "memory-bank/x.md": "---\nid: x\ntitle: Fix: x\n---\n" });
  assert.match(box.cli(["lint"]).stdout, /memory-bank\/x\.md:3 warning invalid-yaml/);
});

test("hostile front matter is survived", () => {
  survivesRunsOf(["[", "\n", "a: 1\n", "- ", "*a "], (text) => frontMatterFault(`---\n${text.slice(0, 19_000)}\n---`));
  survivesRunsOf(["\n", "a: 1\n"], (text) => frontMatterFault(`---\n${text}\n---`));
});

test("no hook carries gray-matter", () => {
  const bundles = `${process.env.CARRYOVER_DIST ?? `${ROOT}/dist`}/hooks/bundles`;
  for (const name of fs.readdirSync(bundles).filter((file) => file.endsWith(".js")))
    assert.ok(!fs.readFileSync(`${bundles}/${name}`, "utf8").includes("gray-matter"), name);
});

test("any value that we write is read the same by other tools", () => {
  const value = fc.oneof(hostile, fc.array(hostile, { maxLength: 4 }));
  const property = fc.property(value, (title) => {
    const text = withFields("Body\n", { title, kind: "x" });
    assertReadAlike(text);
    assert.deepEqual(readPage(text).fields.title, title);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("all that init, save, change and the hooks write is read the same by other tools", () => {
  const box = new Sandbox({ project: "a: [b] #c" });
  initProject(box.store());
  const texts = fc.sample(hostile, { seed: 2, numRuns: 400 });
  const next = () => `${texts.pop()} x${texts.length}`;
  for (const { name: kind } of KINDS) {
    for (let round = 0; round < 3; round++) {
      const fields = { description: next(), subject: next(), tags: [next(), next()], domain: "pay", body: "Why." };
      saveNotes(box.store(), [{ kind, title: next(), ...fields }]);
    }
  }
  box.run("change", "start", "Fix: *all* #1");
  new Session(box).prompt("Fix: the [cache] #7").edit("a.ts").say("Done: all of it.").stop();
  assertAllReadAlike(box, ".", "~/.carryover");
  box.run("change", "archive", "--force");
  assertAllReadAlike(box, ".", "~/.carryover");
});

for (const layout of ["memory-bank", "omgkit", "wingman", "claude-code-committed"]) {
  test(`what migrate writes for ${layout} passes`, () => {
    const box = withFixture(layout);
    const before = box.snapshot();
    box.run("migrate");
    const written = Object.keys(box.snapshot()).filter((name) => name.endsWith(".md") && !(name in before));
    assert.ok(written.length > 0);
    for (const name of written) assert.equal(frontMatterFault(box.read(name)), undefined, name);
  });
}
