// The parts of instruction files that tell how the project is built, as they were written.
import { Lexer, type MarkedToken } from "marked";
import { withoutMarkup } from "../../text/markdown.ts";
import { comparable } from "../../text/strings.ts";
import { says } from "../../wording/phrases.ts";
import { boundedMarkdown } from "./passages.ts";
import { PROTOCOL_HEADING, type Instructions } from "./sources.ts";

export interface ArchitectureNotes {
  /** Of the instruction file. */
  path: string;
  /** Markdown, each with its heading. */
  sections: string[];
}

/** As in "- **Architecture:** a monorepo". */
const ITEM_LABEL = /^([^:：\n]{1,40})[:：]/;
/** A section that says less only points elsewhere. */
const ONLY_POINTS = /^[^\n]{0,120}\.md\b[^\n]{0,60}$/;

/** A section that two files share is taken from the first. */
export function architectureIn(files: Instructions[]): ArchitectureNotes[] {
  const seen = new Set<string>();
  const isNew = (section: string): boolean => seen.size < seen.add(comparable(section)).size;
  return files
    .map((file) => ({ path: file.path, sections: sectionsIn(file).filter(isNew) }))
    .filter(({ sections }) => sections.length > 0);
}

function sectionsIn({ text, isEntry }: Instructions): string[] {
  const tokens = new Lexer({ gfm: true }).blockTokens(boundedMarkdown(text)) as MarkedToken[];
  const title = isEntry ? tokens.find((token) => token.type === "heading" && token.depth === 1) : undefined;
  const found: { heading: string; parts: string[] }[] = [];
  let trail: { depth: number; text: string }[] = [];
  /** The depth of the heading whose section is being taken. */
  let taking: number | undefined;
  // The headings above a section say what it is the architecture of.
  const start = (...more: string[]): number =>
    found.push({ heading: [...trail.map((one) => one.text), ...more].join(": "), parts: [] });

  for (const token of tokens.filter((one) => one !== title)) {
    if (token.type === "heading") {
      if (token.depth <= (taking ?? 0) || PROTOCOL_HEADING.test(token.raw)) taking = undefined;
      trail = [...trail.filter(({ depth }) => depth < token.depth), token];
      if (taking !== undefined)
        found.at(-1)?.parts.push(`${"#".repeat(token.depth - taking + 2)} ${token.text}${/\n*$/.exec(token.raw)?.[0]}`);
      else if (says(token.text, "architectureHeading")) {
        taking = token.depth;
        start();
      }
    } else if (taking !== undefined) found.at(-1)?.parts.push(token.type === "hr" ? "" : token.raw);
    else if (token.type === "list")
      for (const item of token.items) {
        const label = ITEM_LABEL.exec(withoutMarkup(item.text))?.[1];
        if (label && says(label, "architectureHeading")) found[start(label) - 1]?.parts.push(item.raw);
      }
  }
  return found.flatMap(({ heading, parts }) => {
    const body = parts.join("").trim();
    return body === "" || ONLY_POINTS.test(body) ? [] : `## ${heading}\n\n${body}`;
  });
}
