import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { asksForWork, briefForPrompt } from "../../src/lifecycle/prompt.ts";
import { asksAboutPast } from "../../src/recall/intent.ts";
import { withIndex } from "../../src/recall/word-index.ts";
import { isAscii } from "../../src/text/strings.ts";
import { pitfalls, project } from "../support/notes-on-disk.ts";
import { FIXTURES } from "../support/sandbox.ts";
import { smallMemories } from "../support/small-memories.ts";

const UNRELATED = readFileSync(join(FIXTURES, "recall/unrelated.txt"), "utf8").trim().split("\n");
const MEMORIES = [...smallMemories("tuning"), ...smallMemories("held-out")];

function injected(notes, prompts): string[] {
  const unseen = { note: () => true, mark: () => true };
  return withIndex(project(pitfalls(...notes)).store(), (index) =>
    prompts.map((prompt) => (asksForWork({ prompt }) && briefForPrompt(index, prompt, unseen)?.text) || ""),
  );
}

const withoutTitles = (text: string): string => text.split("\n## May bear on it")[0];
const shareOf = (outcomes) => outcomes.filter(Boolean).length / outcomes.length;

for (const [size, memories] of Object.entries({
  "3 to 9": MEMORIES,
  "about 40": [{ notes: MEMORIES.flatMap(({ notes }) => notes), prompts: MEMORIES.flatMap(({ prompts }) => prompts) }],
})) {
  test(`of ${size} short notes the fitting one arrives, and none for an unrelated prompt`, () => {
    const outcomes = memories.flatMap(({ notes, prompts }) => {
      const asked = [...prompts, ...UNRELATED.map((text) => ({ text }))];
      const texts = injected(
        notes,
        asked.map(({ text }) => text),
      );
      return asked.map(({ note }, number) => ({ note, text: texts[number] }));
    });
    const [fitting, others] = [outcomes.filter(({ note }) => note), outcomes.filter(({ note }) => !note)];
    assert.ok(shareOf(fitting.map(({ note, text }) => withoutTitles(text).includes(note))) >= 0.9);
    // A note on the same matter in another language is no further one.
    const inLanguageOf = (note, text) => text.split("\n- ").filter((line, at) => at && isAscii(line) === isAscii(note));
    assert.ok(shareOf(fitting.map(({ note, text }) => inLanguageOf(note, withoutTitles(text)).length <= 1)) >= 0.85);
    assert.ok(shareOf(others.map(({ text }) => !text.includes("## For this prompt"))) >= 0.93);
    assert.ok(shareOf(others.map(({ text }) => text === "")) >= 0.85);
  });
}

test("pointing at earlier work lowers the bar, in English and in Chinese", () => {
  const notes = ["Dates in the CSV export are ISO 8601", "修改用户资料后必须清除缓存，否则页面显示旧数据", "Use pnpm"];
  const prompts = ["Add totals to the export", "Add totals to the export, consistent with the rest"];
  const chinese = ["导出时添加总数", "导出时添加总数，沿用上次的"];
  const areWhole = injected(notes, [...prompts, ...chinese]).map((text) => text.includes("## For this prompt"));
  assert.deepEqual(areWhole, [false, true, false, true]);
});

test("a question about the past is told from a task with the word before in it", () => {
  for (const text of ["what did we use before?", "Why did we switch to pnpm", "when did that change", "之前用的是什么"])
    assert.ok(asksAboutPast(text), text);
  for (const text of [
    "validate the input before saving",
    "how do I lint before a commit?",
    "the key used to sign tokens",
    "提交之前先运行测试",
    "添加历史记录页面",
  ])
    assert.ok(!asksAboutPast(text), text);
});

test("in a large memory, a word that every note has neither hides the fitting note nor brings others", () => {
  const notes = [...Array.from({ length: 400 }, (_, n) => `Deploy service${n}x by hand`), "Deploy Kafka by hand"];
  const [text] = injected(notes, ["Deploy Kafka"]);
  assert.deepEqual(text.match(/^- \w+ \w+/gm), ["- Deploy Kafka"]);
});
