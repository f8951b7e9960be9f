import assert from "node:assert/strict";
import { test } from "node:test";
import { initialised } from "../../support/notes.ts";
import { Sandbox } from "../../support/sandbox.ts";

const briefed = (lines: string) =>
  new Sandbox().writeAll({ "HANDOFF.md": `# Handoff\n\n## Next\n${lines}\n` }).run("context");

test("an answer or a remark is briefed with the struck words that it is about", () => {
  const lines = [
    "- ~~Keep the oars?~~ Yes, both.",
    "- ~~Sell the dinghy~~ — too few buyers",
    "- ~~Oak~~ → Ash for the mast",
  ];
  const text = briefed(lines.join("\n"));
  assert.ok(text.includes(`${lines[0]}\n${lines[1]}\n- Ash for the mast\n`), text);
});

test("an item is past also where it is nested, or struck across two lines", () => {
  const text = briefed(
    "- Ports\n  - ~~Moor at Hull~~\n  - [OBSOLETE] Moor at Dover\n  - Moor at Leith\n- ~~Tar the\n  keel~~ ✅",
  );
  assert.match(text, /^- Ports; Moor at Leith$/m);
  assert.doesNotMatch(text, /Hull|Dover|keel|✅/);
});

test("two commands of a block are not briefed as one", () => {
  assert.match(briefed("- Run:\n  ```\n  make sails\n  make ropes\n  ```"), /Run: `make sails` `make ropes`/);
});

test("what is struck or archived in a page of our own is never served as true", () => {
  const page = "# Hull care\n\n- ~~Tar the keel~~\n- Paint the keel\n\n## Archive\n\nSell the dinghy.\n";
  const box = initialised().writeAll({ "wiki/decisions/hull.md": page });
  const snippetFor = (query: string) => box.json("search", query).results[0].snippet;
  assert.equal(snippetFor("keel"), "Paint the keel");
  assert.match(snippetFor("dinghy"), /^No longer holds: .*Sell the dinghy/);
  for (const text of [box.run("context"), box.run("load", "hull care: paint the keel")]) {
    assert.match(text, /Paint the keel/);
    assert.doesNotMatch(text, /Tar|dinghy/);
  }
  assert.match(box.run("show", "Hull care"), /Tar the keel[^]*dinghy/);
});
