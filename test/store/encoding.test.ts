import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { zipSync } from "fflate";
import { encode } from "iconv-lite";
import { captureAnchor, checkAnchor } from "../../src/notes/anchors.ts";
import { readFile, updateFile } from "../../src/store/store.ts";
import { exportMemory } from "../../src/upkeep/export.ts";
import { importMemory } from "../../src/upkeep/import.ts";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

const GARBLED = Buffer.from("ab\0\0\xff\x01cd\x02", "latin1");
const append = (box, file, added) => updateFile(box.store(), box.path(file), (text = "") => text + added);

const CODE_PAGES = {
  cp1252: "# Prices\n\nIt costs 5 € – “cheap”, they say.\n",
  gbk: "# 缓存\n\n缓存在每次部署后清空。\n",
  big5: "# 快取\n\n快取在每次部署後清空。\n",
  cp932: "# キャッシュ\n\nデプロイの後で消えます。\n",
  cp949: "# 캐시\n\n배포 후에 지워집니다.\n",
};

for (const [codePage, text] of Object.entries(CODE_PAGES)) {
  test(`a file in ${codePage} is read as its author wrote it, and written back in kind`, () => {
    const box = new Sandbox({ git: false }).writeAll({ "a.md": encode(text, codePage) });
    assert.equal(readFile(box.store(), box.path("a.md")), text);
    append(box, "a.md", text);
    assert.deepEqual(fs.readFileSync(box.path("a.md")), encode(text + text, codePage));
  });
}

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
  assert.match(skipped[0].reason, /wiki\/bad\.md is not text/);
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
  assert.match(stdout, /session-bridge\.md is not text/);
  for (const file of bad) assert.deepEqual(fs.readFileSync(box.path(file)), GARBLED);
});
