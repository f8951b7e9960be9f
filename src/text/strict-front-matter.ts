// Front matter as Obsidian, GitHub and site generators read it. No hook imports this.
import matter from "gray-matter";
import { parseDocument, visit } from "yaml";
import { clip, oneLine } from "./strings.ts";

export interface FrontMatterFault {
  line: number;
  /** The cause and the cure. */
  message: string;
}

/** gray-matter and yaml both take quadratic time on some texts. */
const MAX_CHARACTERS = 20_000;
const NOT_YAML = "Other tools reject this front matter, or run it as code. Write YAML under a bare ---.";
const CURE = "Write each key once, as `key: value`, with the value in double quotes.";

/** Why other tools reject a page's front matter, if they do. One that is never closed is for `readPage` to report. */
export function frontMatterFault(page: string): FrontMatterFault | undefined {
  const head = page.slice(0, MAX_CHARACTERS);
  if (!head.includes("\n---")) return undefined;
  let faults: FrontMatterFault[] = [];
  const yaml = (source: string): object => (faults = faultsInYaml(source));
  const javascript = (): never => {
    throw new Error("Front matter is never run.");
  };
  try {
    // `js` and every other spelling lead to the engine `javascript`. With options, gray-matter keeps no cache.
    matter(head, { engines: { yaml, javascript } });
    return faults[0];
  } catch {
    return { line: 1, message: NOT_YAML };
  }
}

/** The source starts at the end of the opening line, so its lines are the page's. */
function faultsInYaml(source: string): FrontMatterFault[] {
  const document = parseDocument(source, { prettyErrors: false, logLevel: "error" });
  const faults = [...document.errors, ...document.warnings].map(({ pos, message }) => ({ at: pos[0], message }));
  visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document)) faults.push({ at: alias.range?.[0] ?? 0, message: "A value starts with *" });
    },
  });
  return faults.slice(0, 1).map(({ at, message }) => ({
    line: source.slice(0, at).split("\n").length,
    message: `Other tools reject this front matter (${clip(oneLine(message.replace(/; please use .*/, "")), 100)}). ${CURE}`,
  }));
}
