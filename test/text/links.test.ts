import assert from "node:assert/strict";
import { test } from "node:test";
import {
  indexedFile,
  isPointer,
  linkedNames,
  linkedPaths,
  markdownLink,
  openingLink,
  referencesIn,
  wikilinksIn,
  withMovedLinks,
  withTopFolders,
} from "../../src/text/links.ts";
import { survivesRunsOf } from "../support/hostile-text.ts";

test("a wikilink has a target and may have a label", () => {
  const links = wikilinksIn("See [[wiki/a#Why|the reason]] and [[b]].");
  assert.deepEqual(links, [
    { target: "wiki/a#Why", label: "the reason", written: "[[wiki/a#Why|the reason]]" },
    { target: "b", label: undefined, written: "[[b]]" },
  ]);
});

test("a link names its page, or its block", () => {
  assert.deepEqual(linkedNames("[[wiki/A.md#Why|a]] [b](../b.md) [[pitfalls#^p-k3x9q2]]"), ["a", "b", "p-k3x9q2"]);
});

test("shell tests, arrays, citations and addresses lead to no path", () => {
  const prose = "[[ -f x ]] [[1, 2]] [[1]](https://a.example) [[wiki/a#b]] [c](my%20c.md)";
  assert.deepEqual(linkedPaths(prose), [
    { target: "wiki/a", isWikilink: true },
    { target: "my c.md", isWikilink: false },
  ]);
});

test("an index line that we write is read back", () => {
  const line = markdownLink("my note.md", "Use [brackets]");
  assert.equal(indexedFile(line), "my note.md");
  assert.equal(openingLink(line)?.label, "Use [brackets]");
});

test("attachments, anchors and inline code stay as they are when links move", () => {
  const renamed = withTopFolders("[[wiki/a]] [[wiki/b.png]] [[docs/c]]", new Map([["wiki", "kb"]]));
  assert.equal(renamed, "[[kb/a]] [[wiki/b.png]] [[docs/c]]");
  const moved = withMovedLinks("[a](a%20b.png) [b](#top) `[c](c.png)`", (path) => `../${path}`);
  assert.equal(moved, "[a](../a%20b.png) [b](#top) `[c](c.png)`");
});

test("no search for links crawls over a long run of one mark", () => {
  const searches = [wikilinksIn, linkedNames, linkedPaths, openingLink, indexedFile, referencesIn];
  const read = (text: string) => [isPointer(text, /^$/), ...searches.map((search) => search(text))];
  survivesRunsOf(["[", "[[a|", "](", "a"], read, 100_000);
});
