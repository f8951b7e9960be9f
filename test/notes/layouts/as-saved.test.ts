import assert from "node:assert/strict";
import { test } from "node:test";
import { configure, filesOf, noteOf, notesOf, titlesFor, withFixture } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
const WAYS = {
  "CRLF and a BOM": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "UTF-16": utf16,
  "UTF-16, big end first": (text) => utf16(text).swap16(),
  "no-break spaces in headings": (text) => text.replace(/^(#+) /gm, "$1\u00a0"),
  "terminal colours": (text) => text.replace(/^(?:#|- ).*/gm, "\x1b[1m$&\x1b[0m"),
  "blank lines at the top": (text) => `\n\n${text}`,
  "spaces at line ends": (text) => text.replaceAll("\n", "  \n"),
  "capital keys and statuses": (text) =>
    text.replace(
      /^(\w+):|\*\*(?:Status|ID|Subject|Relation|Since)\b|\b(?:superseded|deprecated|candidate)\b(?=`?$)/gm,
      (word) => word.toUpperCase(),
    ),
  "star bullets": (text) => text.replace(/^( *)- /gm, "$1* "),
  "numbered bullets": (text) => text.replace(/^- (?=.*\n(?! ))/gm, "1. "),
  "other dashes in index lines": (text) => text.replace(/\.md\) — /g, ".md) - "),
  "full-width colons": (text) => text.replace(/^(\w+|- \*\*(?:Status|ID|Subject|Relation|Since|Rule)\*\*): /gm, "$1："),
  "other dates": (text) => text.replace(/^(date|invalidated|updated): (\d+)-(\d+)-(\d+)/gm, "$1: $2/$3/$4"),
};

function readingOf(box) {
  const facts = ({ title, description, kind, slot, date, subject, tags, truth }) =>
    JSON.stringify([title, description, kind, slot, date, subject, tags, truth.status]);
  return notesOf(box).map(facts).sort();
}

for (const [way, save] of Object.entries(WAYS)) {
  test(`files with ${way} give the same notes as clean ones`, () => {
    const box = new Sandbox({ git: false });
    const fixtures = ["corgispec", "wingman", "kon", "omgkit", "journal-tree", "claude-code-committed", "memory-bank"];
    const files = Object.assign({}, ...fixtures.map((fixture) => filesOf(box, fixture)));
    const clean = readingOf(box.writeAll(files));
    for (const [name, bytes] of Object.entries(files)) box.write(name, save(bytes.toString()));
    assert.ok(clean.length > 50);
    assert.deepEqual(readingOf(box), clean);
  });
}

test("tags may be a list, a line with commas, or hash words", () => {
  for (const tags of ["[a, b]", "a, b", "\n  - a\n  - b", '"#a #b"', "a，b"]) {
    const box = new Sandbox({ git: false }).writeAll({ "memory-bank/x.md": `---\ntags: ${tags}\n---\n# Tagged\n` });
    assert.deepEqual(noteOf(box, "Tagged").tags, ["a", "b"], tags);
  }
});

test("a validity date that has two readings is named, and not guessed", () => {
  const box = new Sandbox().writeAll({ "memory-bank/x.md": "---\nexpires: 01/02/2020\n---\n# Parking permit\n" });
  assert.match(box.run("search", "parking"), /expires "01\/02\/2020" is not a clear date/);
});

test("spaces and accents in a name do not part an entry from its index line", () => {
  const box = new Sandbox().writeAll({
    ".claude/memory/MEMORY.md": "* [Opening hours](caf%C3%A9%20(old).md) – closed on Mondays\n",
    [".claude/memory/café (old).md".normalize("NFD")]: "From nine.",
  });
  assert.equal(noteOf(box, "Opening hours").description, "closed on Mondays");
});

test("attachments and one bad file hide no other, and the bad one is named", () => {
  const box = withFixture("memory-bank").writeAll({
    "memory-bank/map.png": Buffer.from([0x89, 0x50, 0, 0]),
    "memory-bank/binary.md": Buffer.from([1, 2, 0, 0, 3]),
    "memory-bank/open.md": "---\ntitle: Never closed\n\nCairns mark the ford.",
  });
  assert.equal(titlesFor(box, "cairns").length, 1);
  assert.match(box.run("context"), /Write GPX/);
  assert.match(box.hook("session-start", { session_id: "x" }).stdout, /binary\.md is not text/);
});

test("settings with comments, trailing commas and a BOM turn a layout off", () => {
  const box = configure(withFixture("memory-bank"), {});
  box.write(".carryover.json", utf16('{\n  // not ours\n  "layouts": { "memory-bank": false, },\n}'));
  assert.deepEqual(notesOf(box), []);
});
