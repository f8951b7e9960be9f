import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { readFile, updateFile } from "../../src/store/store.ts";
import { sweepTemporaries } from "../../src/store/write-file.ts";
import { Sandbox } from "../support/sandbox.ts";
import { SECRETS, secretsIn } from "../support/secrets.ts";

const append = (box, file, added) => updateFile(box.store(), box.path(file), (text = "") => text + added);
const plainFolder = () => new Sandbox({ git: false });

const ENCODINGS = {
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  "UTF-16 from PowerShell": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

for (const [name, encode] of Object.entries(ENCODINGS)) {
  test(`a file in ${name} is read as text and written back in kind`, () => {
    const box = plainFolder().writeAll({ "a.md": encode("# Café\n\nx\n") });
    assert.equal(readFile(box.store(), box.path("a.md")), "# Café\n\nx\n");
    append(box, "a.md", "naïve\n");
    assert.deepEqual(fs.readFileSync(box.path("a.md")), encode("# Café\n\nx\nnaïve\n"));
  });
}

test("untouched lines keep their own endings", () => {
  const box = plainFolder().writeAll({ "a.md": "a\nIcon\r\r\nb\nc\nd\r\ne" });
  updateFile(box.store(), box.path("a.md"), (text) => text.replace("c\n", "x\ny\n"));
  assert.equal(box.read("a.md"), "a\nIcon\r\r\nb\nx\ny\nd\r\ne");
});

test("text that an old code page cannot hold is refused, and the file is unharmed", () => {
  const box = plainFolder().writeAll({ "a.md": Buffer.from("café\n", "latin1") });
  assert.throws(() => append(box, "a.md", "缓存"), /a\.md is not UTF-8.*Save it as UTF-8/);
  assert.equal(box.snapshot()["a.md"], "café\n");
});

test("a file keeps its mode, and a link stays a link", () => {
  const box = plainFolder().writeAll({ "docs/real.md": "a\n" });
  fs.chmodSync(box.path("docs/real.md"), 0o640);
  fs.symlinkSync("docs/real.md", box.path("link.md"));
  append(box, "link.md", "b\n");
  assert.deepEqual(box.snapshot(), { "docs/real.md": "a\nb\n" });
  assert.equal(fs.statSync(box.path("link.md")).mode & 0o777, 0o640);
});

test("nothing is read or written through a link that leads out, or into git's files", () => {
  const box = new Sandbox().writeAll({ "../outside/a.md": "theirs\n" });
  const links = { "file.md": "../outside/a.md", folder: "../outside", "gone.md": "../outside/new.md", git: ".git" };
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, box.path(link));
  for (const file of ["file.md", "folder/a.md", "folder/new/b.md", "gone.md", "git/config", "../outside/a.md"]) {
    assert.throws(() => append(box, file, "x"), /leads out/, file);
  }
  assert.throws(() => readFile(box.store(), box.path("file.md")), /leads out/);
  assert.deepEqual(box.snapshot("../outside"), { "a.md": "theirs\n" });
});

test("a path that climbs out of Carryover's home is refused", () => {
  const box = plainFolder();
  assert.throws(() => updateFile(box.store(), `${box.home}/.carryover/../.bashrc`, () => "x"), /leads out/);
});

test("a change that changes nothing does not touch the file", () => {
  const box = plainFolder().writeAll({ "a.md": "a\r\n" });
  const { ino } = fs.statSync(box.path("a.md"));
  assert.equal(append(box, "a.md", ""), false);
  assert.equal(fs.statSync(box.path("a.md")).ino, ino);
});

test("new text is redacted, and the user's own lines are not touched", () => {
  const own = "<private>mine</private>\n";
  const box = plainFolder().writeAll({ "a.md": own });
  append(box, "a.md", SECRETS.map(({ text }) => text).join("\n"));
  assert.deepEqual(secretsIn(box.read("a.md")), []);
  assert.ok(box.read("a.md").startsWith(own));
});

test("a private block is hidden whole even if the file already has one of its lines", () => {
  const box = plainFolder().writeAll({ "a.md": "---\n<private>\nmine\n</private>\n" });
  append(box, "a.md", "<private>\none\n---\ntwo\n</private>\nafter\n");
  assert.equal(box.read("a.md"), "---\n<private>\nmine\n</private>\n[redacted]\nafter\n");
});

test("an unclosed private tag does not swallow the user's lines below it", () => {
  const box = plainFolder().writeAll({ "a.md": "a\nb\n" });
  updateFile(box.store(), box.path("a.md"), () => "<private>x\na\nnew\nb\n");
  assert.equal(box.read("a.md"), "[redacted]\na\nnew\nb\n");
});

test("a pipe, a folder and a huge file are refused by name", () => {
  const box = plainFolder().writeAll({ "big.md": "x".repeat(3_000_000), "folder.md/a": "" });
  execFileSync("mkfifo", [box.path("pipe.md")]);
  assert.throws(() => append(box, "pipe.md", "x"), /pipe\.md is not a regular file/);
  assert.throws(() => append(box, "folder.md", "x"), /folder\.md is not a regular file/);
  assert.throws(() => append(box, "big.md", "x"), /big\.md is 2\.9 MB, over the limit/);
});

test("what a killed writer left is swept, and a living writer's file is not", () => {
  const living = `.carryover-${process.pid}.tmp`;
  const box = plainFolder().writeAll({ ".carryover-99999999.tmp": "", [living]: "" });
  sweepTemporaries(box.dir);
  assert.deepEqual(fs.readdirSync(box.dir), [living]);
});
