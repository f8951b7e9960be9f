import assert from "node:assert/strict";
import { test } from "node:test";
import fs from "node:fs";
import glob from "fast-glob";
import * as english from "../../src/wording/english.ts";
import { LANGUAGES } from "../../src/wording/languages.ts";
import { contains, isJust, isListed, meaningOf, opensWith, says, worded } from "../../src/wording/phrases.ts";
import { ROOT } from "../support/sandbox.ts";

const NOTATION = [
  ["a phrase is whole words, in any letter case", "carryOn", ["Please GO ON now"], ["cargo on deck", "go online"]],
  ["a script without spaces needs none", "carryOn", ["请继续吧", "ok继续"], ["继 续"]],
  ["(a|b) is one of them", "stoppingShort", ["stopping here", "stopped there"], ["stop here"]],
  ["[a] may be left out", "pointing", ["the error", "the errors"], ["the errored job"]],
  ["* is any letters", "negation", ["it doesn't", "preparing it"], ["it does"]],
  ["# is a digit", "stoppingShort", ["step 2 is in"], ["step # is in"]],
  ["… stays in one sentence", "meaning", ["what does `open` mean"], ["what now? I mean it"]],
  ["{n} is up to n characters", "notRequiring", ["if a change requires it"], ["if a much larger change requires it"]],
  ["^ is the start", "ensuring", ["Ensure it builds"], ["we ensure it builds"]],
  ["!a is an exception", "binding", ["you must test", "a must-have that must work"], ["a must-have"]],
  ["a full stop is only that", "unfinished", ["Two tests remain."], ["Two tests remain!"]],
];

for (const [name, concept, matching, others] of NOTATION) {
  test(name, () => {
    assert.deepEqual(
      [...matching, ...others].filter((text) => says(text, concept)),
      matching,
    );
  });
}

test("a phrase can be asked for inside a word, at the start, or as the whole text", () => {
  const fits = (text) => [contains, says, opensWith, isJust].map((holds) => holds(text, "article"));
  assert.deepEqual(fits("other"), [true, false, false, false]);
  assert.deepEqual(fits("in the end"), [true, true, false, false]);
  assert.deepEqual(fits("The end"), [true, true, true, false]);
  assert.deepEqual(fits("the"), [true, true, true, true]);
});

test("a frame takes the phrases of every language, and adds no group", () => {
  const stepIn = (text) => worded`^${"stepsLabel"}[:：] ?(.+)`.exec(text)?.[1];
  assert.deepEqual(["Next step: ship", "下一步：发布", "Nextcloud: up"].map(stepIn), ["ship", "发布", undefined]);
});

test("a text has the meaning of the list that holds all of it", () => {
  const leads = ["Things to avoid", "You must not", "严禁", "Never mind that"].map((text) => meaningOf(text, "leads"));
  assert.deepEqual(leads, ["Avoid: ", "Never: ", "禁止：", undefined]);
});

test("every word of a list is found, wherever its line ends, and no part of one", () => {
  for (const { words = {} } of Object.values(LANGUAGES)) {
    for (const [list, text] of Object.entries(words)) {
      assert.deepEqual(
        text.split(/\s+/).filter((word) => !isListed(word, list)),
        [],
      );
    }
  }
  assert.ok(!isListed("brows", "trade"));
});

/** The shortest text that a phrase stands for. */
function exampleOf(phrase) {
  let text = phrase;
  while (text !== (text = text.replace(/\[[^[\]]*\]/g, "").replace(/\(([^()|]*)[^()]*\)/g, "$1")));
  return text
    .replace(/[$^]/g, "")
    .replaceAll("*", "x")
    .replaceAll("#", "1")
    .replace(/…|\{\d+\}/g, "-");
}

test("every phrase of every language matches its own example, so none is mistyped or hidden by its cue", () => {
  const unmatched: string[] = [];
  for (const { phrases } of Object.values(LANGUAGES)) {
    for (const [concept, entry] of Object.entries(phrases)) {
      assert.ok(concept in english.phrases, `${concept} is no concept`);
      const lists = [entry].flat().filter((one) => typeof one === "string");
      const examples = lists
        .flatMap((list) => list.split(/,\s+/))
        .filter((one) => !one.startsWith("!"))
        .map(exampleOf);
      unmatched.push(...examples.filter((text) => !says(text, concept)).map((text) => `${concept}: ${text}`));
    }
  }
  assert.deepEqual(unmatched, []);
});

test("every concept is used, and no Chinese, Japanese or Korean wording stands outside src/wording", () => {
  const files = glob.sync("src/**/*.ts", {
    cwd: ROOT,
    ignore: ["src/wording/{english/*,*chinese,japanese,korean}.ts"],
  });
  const codeOf = (file) => fs.readFileSync(`${ROOT}/${file}`, "utf8").replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, "");
  const code = files.map(codeOf).join("\n");
  assert.deepEqual(
    Object.keys(english.phrases).filter((concept) => !code.includes(`"${concept}"`)),
    [],
  );
  // These know what a tool prints, how dates and terms are written and what a character costs, and no wording.
  const scripted = files.filter((file) => /[\u3041-\u30fa\u4e00-\u9fff\uac00-\ud7af]/.test(codeOf(file)));
  assert.deepEqual(scripted.sort(), [
    "src/handoff/checks/runners/dotnet.ts",
    "src/recall/named-days.ts",
    "src/text/dates.ts",
    "src/text/glossary.ts",
    "src/text/tokens.ts",
  ]);
});
