// What the skills tell an agent to run must exist.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import glob from "fast-glob";
import { SECTIONS } from "../../src/commands/commands.ts";
import { ROOT, Sandbox } from "../support/sandbox.ts";

const PAGES = glob.sync(["skills/*/SKILL.md", "templates/protocol.md", "templates/agents/*.md"], { cwd: ROOT });
const SHELL_BLOCK = /```sh\n([^]*?)```/g;
const VERBS = Object.values(SECTIONS)
  .flat()
  .map(({ usage, flags = [] }) => ({
    name: usage.replace(/ [<[].*/, ""),
    flags: ["--help", ...flags.map((flag) => flag.flags.split(" ")[0])],
  }));

const wordsOf = (line: string): string[] => line.match(/"[^"]*"|\S+/g) ?? [];
const flagsIn = (line: string): string[] => wordsOf(line).filter((word) => word.startsWith("--"));
const verbOf = (line: string) => VERBS.find(({ name }) => `${line} `.startsWith(`carryover ${name} `));

for (const page of PAGES) {
  const text = readFileSync(join(ROOT, page), "utf8");
  const examples = [...text.matchAll(SHELL_BLOCK)].map(([, block]) => block.replaceAll("\\\n", "").trim());
  const spans = [...text.replace(SHELL_BLOCK, "").matchAll(/`([^`]+)`/g)].map(([, span]) => span);

  test(`${page} names only real verbs and their own flags`, () => {
    const lines = [...examples, ...spans].filter((line) => line.startsWith("carryover "));
    assert.ok(lines.length > 0);
    for (const line of lines) {
      assert.ok(verbOf(line), line);
      for (const flag of flagsIn(line)) assert.ok(verbOf(line).flags.includes(flag), `${flag} in ${line}`);
    }
    const ofPage = lines.flatMap((line) => verbOf(line).flags);
    const alone = spans.filter((span) => span.startsWith("--")).flatMap(flagsIn);
    for (const flag of alone) assert.ok(ofPage.includes(flag), flag);
  });

  if (examples.length === 0) continue;
  test(`the examples of ${page} run, and each save says when it matters`, () => {
    const box = new Sandbox();
    if (text.includes("change archive")) box.run("change", "start", "refunds");
    for (const line of examples) {
      box.run(
        ...wordsOf(line)
          .slice(1)
          .map((word) => word.replaceAll('"', "")),
      );
      if (verbOf(line).name === "save") assert.ok(flagsIn(line).includes("--when"), line);
    }
  });
}
