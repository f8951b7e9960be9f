import assert from "node:assert/strict";
import { test } from "node:test";
import { configure, filesOf, noteOf, notesOf, titlesFor, withFixture } from "../../support/layouts.ts";
import { initialised } from "../../support/notes.ts";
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

test("a decision record's status is read wherever and however it is stated", () => {
  const records = {
    superseded: [
      "# Old\n\n## Status\n\n~~Accepted~~ Superseded by [2](new.md)",
      "# Old\n\n## Status\n\nAccepted\n\nSuperceded by [2](new.md)",
      "# Old\n\n> **Status:** Superseded by [2](new.md)",
      "---\nstatus: Accepted, superseded by new\n---\n# Old",
      "# Old\n\n## Status: Replaced by [2](new.md)",
    ],
    deprecated: [
      "# Old\n\n* Deciders: Ann, Bob\n* Status: deprecated",
      "# Old\n\n**Date:** 2024-01-01 | **Status:** Obsolete",
      "Old\n===\n\nStatus\n------\n\nDeprecated\n\nDecision\n--------\nLess.",
      "---\n  title: Old\n  status: deprecated\n---\nText",
    ],
    rejected: ["# Old\n\n| Field | Value |\n|---|---|\n| **Status** | Withdrawn |"],
    accepted: [
      "# Old\nStatus: Accepted (deprecated fields remain)",
      "# Old\nStatus: Accepted, partly superseded by the next",
      "# Old\nStatus: Accepted\n\n```md\n## Status\nRejected\n```",
    ],
  };
  const box = new Sandbox({ git: false }).writeAll({ "memory-bank/adr/new.md": "# New\n" });
  for (const [status, texts] of Object.entries(records)) {
    for (const text of texts) {
      const note = noteOf(box.writeAll({ "memory-bank/adr/old.md": text }), "Old");
      assert.equal(note.status, status, text);
      assert.equal(note.truth.replacedBy.length, Number(status === "superseded"), text);
    }
  }
});

test("the status of one part, or of the work, does not end the whole page", () => {
  const box = new Sandbox({ git: false }).writeAll({
    "memory-bank/decisionLog.md": "# Log\n## A\n### Status\nAccepted\n## B\n### Status\nRejected\n",
    "memory-bank/progress.md": "# Progress\n## Status\nDeprecated calls are half removed\n",
  });
  for (const title of ["Log", "Progress"]) assert.equal(noteOf(box, title).truth.standing, "current", title);
});

test("an entry keeps its id, date and end when words are typed after it", () => {
  const saved = "- Cache bug (source: ops, 2026-01-01; expires: 2026-02-01)";
  const box = initialised();
  for (const [line, title] of [
    [`${saved} ^p-aaaaaa\n  on staging too`, "Cache bug"],
    [`${saved} ^p-aaaaaa on staging (eu) too`, "Cache bug on staging (eu) too"],
    [`${saved}. ^p-aaaaaa`, "Cache bug."],
    [`${saved.replaceAll(/ (?=\(|2026-01)/g, "\u00a0")} ^p-aaaaaa`, "Cache bug"],
    [`${saved.replace("2026-01-01", "January 1, 2026")} ^p-aaaaaa`, "Cache bug"],
  ]) {
    const { id, date, truth } = noteOf(box.writeAll({ "memory/pitfalls.md": `## Active\n${line}\n` }), title);
    assert.deepEqual([id, date, truth.status], ["p-aaaaaa", "2026-01-01", "expired"], line);
  }
  box.write("memory/pitfalls.md", "## Active\n- It answers (status: 404) when slow\n");
  assert.equal(noteOf(box, "It answers (status: 404) when slow").status, undefined);
});

test("a layout's name may have capitals, and a misspelt one is named", () => {
  const box = configure(withFixture("memory-bank"), { layouts: { "Memory-Bank": false, wingmen: false } });
  assert.deepEqual(notesOf(box), []);
  for (const command of ["status", "lint"]) assert.match(box.run(command), /"wingmen", which is ignored.*wingman/);
});

test("a question under the heading Question is briefed by its words, and lint reads its status as the briefing does", () => {
  const box = initialised().writeAll({
    "wiki/questions/a.md": "---\nstatus: pending\n---\n## Question\nWhy cents?\n## Context\nTotals.\n",
    "wiki/questions/b.md": "# Who owns billing?\nStatus: Pending\n",
    "wiki/questions/c.md": "---\nstatus: Needs deep session\n---\n# Why the EU?\n",
  });
  for (const asked of [/- Why cents\?/, /- Who owns billing\?/]) assert.match(box.run("context"), asked);
  assert.doesNotMatch(box.run("lint"), / question: /);
});
