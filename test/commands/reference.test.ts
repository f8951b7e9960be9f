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
  const listed = help.split("\nCommands:\n")[1]?.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  return listed ? listed.flatMap((verb) => verbsUnder([...words, verb])) : [[words.join(" "), help]];
}

test("docs/commands.md has each verb with the summary, flags and example of its --help; else run `npm run docs`", () => {
  const sections = readFileSync(join(ROOT, "docs/commands.md"), "utf8").split(/^## `/m).slice(1);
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

test("every link between the manual's pages leads to a page and a heading", () => {
  const anchorsOf = (file: string) =>
    (readFileSync(file, "utf8").match(/^#+ .*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of glob.sync(["README.md", "docs/**/*.md"], { cwd: ROOT, absolute: true })) {
    const prose = readFileSync(page, "utf8").replace(/^```[^]*?^```|`[^`\n]*`/gm, "");
    for (const [, path, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)), `${page}: ${path}#${anchor}`);
    }
  }
});
