import assert from "node:assert/strict";
import { test } from "node:test";
import { addToSection } from "../../src/store/add-to-section.ts";
import { blocksOf, sectionsOf, withoutMarkup } from "../../src/text/markdown.ts";
import { clip, oneLine, slugOf } from "../../src/text/strings.ts";
import { isPlaceholder } from "../../src/wording/placeholders.ts";
import { survivesRunsOf } from "../support/hostile-text.ts";

function blocks(text) {
  const lines = text.split("\n");
  return blocksOf(lines, { start: 0, end: lines.length }).map((block) => block.lines.join("\n"));
}

test("a heading in code, or a tag, starts no section", () => {
  const lines = "# A\n#tag\n````md\n```\n# code\n```\n````\n## B ##\n~~~\n# code\n~~~\n##\u3000C#".split("\n");
  assert.deepEqual(
    sectionsOf(lines).map(({ heading }) => heading),
    ["", "A", "B", "C#"],
  );
});

test("a bullet keeps its wrapped lines, nested lists and code", () => {
  const text = "Intro\n- one\nwrapped\n  - nested\n\n  ```\n  - code\n  ```\n* two\n\n---\n<!-- aside -->\n1) three";
  assert.deepEqual(blocks(text), ["Intro", "one\nwrapped\n- nested\n\n```\n- code\n```", "two", "three"]);
});

test("a comment of several lines is no entry", () => {
  assert.deepEqual(blocks("<!--\n- an example\n\nof the form\n-->\n- real\n\n<!-- never closed"), [
    "real",
    "<!-- never closed",
  ]);
});

test("placeholders are told from short entries", () => {
  const empty = [
    "- (none yet)",
    "**Stack**: TBD",
    "_None_",
    "(No pitfalls yet — they come)",
    "暂无",
    "- **Change**: none",
  ];
  assert.deepEqual(empty.filter(isPlaceholder), empty);
  assert.deepEqual(
    ["No mocks", "None of the jobs retry", "**Stack**: Go", "TODO list is stale"].filter(isPlaceholder),
    [],
  );
});

test("an addition replaces the placeholder, joins the list, or makes its section", () => {
  const add = (text, extra = {}) => addToSection(text, { heading: "Active", ...extra }, ["- new"]);
  assert.equal(add("## Active\n\n(none yet)\n\n## B\n"), "## Active\n\n- new\n\n## B\n");
  assert.equal(add("## active\n- old\n  more\n\n## B\n"), "## active\n- old\n  more\n- new\n\n## B\n");
  assert.equal(add("## Open\n- old\n", { matches: /open/i, first: true }), "## Open\n- new\n- old\n");
  assert.equal(add("# Title\n"), "# Title\n\n## Active\n\n- new\n");
});

test("an addition does not replace a remark that only starts like a placeholder", () => {
  const remark = "(Not for the mobile app: see its own list)";
  assert.ok(addToSection(`## Active\n\n${remark}\n`, { heading: "Active" }, ["- new"]).includes(remark));
});

test("markup is dropped, but not inside code", () => {
  assert.equal(withoutMarkup("**a** [b](c) [[d|e]] `**f** g[0](h) [[ -f i ]]`"), "a b e `**f** g[0](h) [[ -f i ]]`");
});

test("text on one line has no escapes or breaks, and is cut between characters", () => {
  assert.equal(oneLine("\x1b[31ma\x1b[0m\r\n# b\u2028c\0"), "a # b c");
  assert.equal(clip("ab😀😀", 4), "ab…");
  assert.equal(slugOf("../Fix: 缓存 / Café!"), "fix-缓存-café");
});

test("hostile text takes linear time", () => {
  survivesRunsOf([" ", "\n", "[", "[[a", "**a", "`", " #", "- a\n", "<!--\n", "-->", "(no ", "\x1b]"], (text) => {
    sectionsOf([`# ${text}`]);
    blocks(`- a\n${text}\n  b`);
    isPlaceholder(text);
    withoutMarkup(oneLine(text));
  });
});
