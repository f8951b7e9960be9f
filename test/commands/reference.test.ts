import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import glob from "fast-glob";
import { ROOT, Sandbox } from "../support/sandbox.ts";

const box = new Sandbox({ git: false });
const flat = (text: string) => text.replace(/\s+/g, " ").toLowerCase();

/** Each verb's words and its help. A group gives its own verbs. */
function verbsUnder(words: string[]): [string, string][] {
  const help = box.run(...words, "--help");
  const listed = help.match(/(?<=^ {2})(?!help |carryover )[a-z]+(?= {2})/gm);
  return listed ? listed.flatMap((verb) => verbsUnder([...words, verb])) : [[words.join(" "), help]];
}

test("docs/commands.md has each verb with the summary, flags and example of its --help; else run `npm run docs`", () => {
  const sections = readFileSync(join(ROOT, "docs/commands.md"), "utf8")
    .split(/^### `/m)
    .slice(1);
  const verbs = verbsUnder([]);
  assert.deepEqual(
    sections.map((text) => /^[a-z ]+/.exec(text)[0].trim()),
    verbs.map(([name]) => name),
  );
  verbs.forEach(([name, help], index) => {
    const own = help.split("Global Options:")[0].match(/(?<=^ {2})--[\w-]+(?: <\w+>)?/gm) ?? [];
    assert.deepEqual(sections[index].match(/(?<=^\| `)--[^`]+/gm) ?? [], own, name);
    for (const part of [help.split("\n\n")[1], help.split("Example:")[1]])
      assert.ok(flat(sections[index]).includes(flat(part).trim()), `${name}: ${part}`);
  });
});

test("--help groups the verbs, the daily ones first, and docs/commands.md has the same groups", () => {
  const groups = box.run("--help").split("\n\n").slice(3);
  const headings = groups.map((group) => group.split(":\n")[0]);
  assert.deepEqual(headings, ["Every day", "Notes and changes", "Upkeep", "Setting up"]);
  assert.match(groups[0], /^Every day:\n {2}search [^]*\n {2}save /);
  assert.match(groups[3], /^Setting up:\n {2}install /);
  assert.deepEqual(readFileSync(join(ROOT, "docs/commands.md"), "utf8").match(/(?<=^## ).*/gm), headings);
});

test("every link between the manual's pages leads to a page and a heading", () => {
  const anchorsOf = (file: string) =>
    (readFileSync(file, "utf8").match(/^#+ .*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of glob.sync(["README.md", "CONTRIBUTING.md", "docs/**/*.md"], { cwd: ROOT, absolute: true })) {
    const prose = readFileSync(page, "utf8").replace(/^```[^]*?^```|`[^`\n]*`/gm, "");
    for (const [, path, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)), `${page}: ${path}#${anchor}`);
    }
  }
});
