// A hook needs few of the phrase lists, and has no time to translate them. In its bundle, src/wording/notation.ts and
// the languages are replaced by the results for the names that the bundle uses. So a language costs a hook little.
import type { Plugin } from "esbuild";
import * as english from "../src/wording/english.ts";
import { compileConcept, compileMeanings, compileWords, EDGE } from "../src/wording/notation.ts";

/** `code` is the bundle as it is built without any wording. */
export function compiledWording(code: string): Plugin {
  const standIn = <Name extends string>(compile: (name: Name) => unknown, lists: Record<Name, unknown>): string => {
    const used = (Object.keys(lists) as Name[]).filter((name) => code.includes(`"${name}"`));
    // Text that is parsed when it is asked for costs less to load than the objects in it.
    const cases = used.map(
      (name) => `case "${name}": return JSON.parse(${JSON.stringify(JSON.stringify(compile(name)))});`,
    );
    const missing = 'default: throw new Error("The hook was built without the wording " + name);';
    return `export function ${compile.name}(name) { switch (name) { ${cases.join("\n")} ${missing} } }`;
  };
  const contents = [
    `export const EDGE = ${JSON.stringify(EDGE)};`,
    standIn(compileConcept, english.phrases),
    standIn(compileMeanings, english.meanings),
    standIn(compileWords, english.words),
  ].join("\n");
  return {
    name: "compiled-wording",
    setup: (build) => build.onLoad({ filter: /wording[\\/]notation\.ts$/ }, () => ({ contents })),
  };
}
