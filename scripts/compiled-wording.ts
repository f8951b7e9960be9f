// A hook needs few of the phrase lists, and has no time to translate them. In its bundle, src/wording/notation.ts and
// the languages are replaced by the results for the names that the bundle uses. The bundle holds English, and what
// tells whether a short text may be in another language. The rest is in a file for each language, read when needed.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { LATIN } from "../src/wording/detect.ts";
import { LANGUAGES, type LanguageName } from "../src/wording/languages.ts";
import { compileConcept, compileMarkers, compileMeanings, compileWords, EDGE } from "../src/wording/notation.ts";
import * as english from "../src/wording/english.ts";

function tableOf<Name extends string>(lists: Record<Name, unknown>, compile: (name: Name) => unknown): object {
  return Object.fromEntries((Object.keys(lists) as Name[]).map((name) => [name, compile(name)]));
}

/** `folder` is that of the bundles. */
export function writeLanguages(folder: string): void {
  for (const language of (Object.keys(LANGUAGES) as LanguageName[]).filter((name) => name !== "english")) {
    const concepts = tableOf(english.phrases, (name) => compileConcept(name, language));
    const meanings = tableOf(english.meanings, (name) => compileMeanings(name, language));
    writeFileSync(join(folder, `${language}.json`), JSON.stringify({ concepts, meanings }));
  }
}

/** Text that is parsed when it is asked for costs less to load than the objects in it. */
function parsed(value: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}

/** `code` is the bundle as it is built without any wording. */
export function compiledWording(code: string): Plugin {
  const lookUp = <Name extends string>(lists: Record<Name, unknown>, compile: (name: Name) => unknown): string => {
    const used = (Object.keys(lists) as Name[]).filter((name) => code.includes(`"${name}"`));
    const cases = used.map((name) => `case "${name}": return ${parsed(compile(name))};`);
    const missing = 'default: throw new Error("The hook was built without the wording " + name);';
    return `function (name) { switch (name) { ${cases.join("\n")} ${missing} } }`;
  };
  const contents = `
    const LATIN = ${JSON.stringify(LATIN)};
    const files = {};
    const fileOf = (language) =>
      (files[language] ??= JSON.parse(require("node:fs").readFileSync(__dirname + "/bundles/" + language + ".json", "utf8")));
    const englishConcept = ${lookUp(english.phrases, (name) => compileConcept(name, "english"))};
    const latinCues = ${lookUp(english.phrases, (name) => LATIN.map((one) => compileConcept(name, one).cues))};
    const latinMeanings = ${lookUp(english.meanings, (name) => ["english" as const, ...LATIN].map((one) => compileMeanings(name, one)))};
    const known = {};
    export const EDGE = ${JSON.stringify(EDGE)};
    export const compileWords = ${lookUp(english.words, compileWords)};
    export const compileMarkers = () => ${parsed(compileMarkers())};
    export function compileMeanings(name, language) {
      const isInBundle = language === "english" || LATIN.includes(language);
      return isInBundle ? latinMeanings(name)[LATIN.indexOf(language) + 1] : fileOf(language).meanings[name];
    }
    export function compileConcept(name, language) {
      if (language === "english") return englishConcept(name);
      const whole = () => fileOf(language).concepts[name];
      if (!LATIN.includes(language)) return whole();
      const cues = (known[name] ??= latinCues(name))[LATIN.indexOf(language)];
      return { cues, get phrases() { return whole().phrases; }, get exceptions() { return whole().exceptions; } };
    }`;
  return {
    name: "compiled-wording",
    setup: (build) => build.onLoad({ filter: /wording[\\/]notation\.ts$/ }, () => ({ contents })),
  };
}
