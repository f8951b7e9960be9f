// The top of a README as its reader sees it: headings and paragraphs, whether written in Markdown or HTML.
import { marked } from "marked";
import { boundedMarkdown } from "./passages.ts";
import { unwrapped } from "./statements.ts";

export interface ReadmeBlock {
  /** 1 to 6 for a heading, 0 for a paragraph. */
  level: number;
  text: string;
  /** Mostly links, as a menu or an advertisement is. */
  isLinks: boolean;
}

const TOP_CHARACTERS = 30_000;
const NOT_PROSE = /<!--[\s\S]*?-->|<(pre|table|details|ul|ol|script|style|svg|sup)\b[\s\S]*?<\/\1>/gi;
const BLOCK_START = /(?=<\/?(?:h[1-6]|p|div|blockquote|hr|center|section)\b)/i;
const LINK = /<a\b[^<>]*>[\s\S]*?<\/a>/gi;
const EMOJI = /[\p{Extended_Pictographic}\ufe0f\u200d]|(?<!\w):[a-z_]{2,30}:(?!\w)/gu;
const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  mdash: "—",
  ndash: "–",
  rsquo: "’",
  middot: "·",
  bull: "•",
};

/** reStructuredText and AsciiDoc, as far as it takes to find a title and a first paragraph. */
const OTHER_MARKUP: readonly (readonly [RegExp, string])[] = [
  [/^\.\. .*(?:\n[ \t]+.*)*|^(?:\|[\w -]+\| ?)+$|^(?::[\w-]+: .*|image::?\S+\[.*)$/gm, ""],
  [/^([=*#~-])\1{2,}\n *(\S.*)\n\1{3,}$/gm, "# $2"],
  [/^= (?=\S)/gm, "# "],
  [/`([^`<\n]{1,200}?)(?: <[^>\n]{1,500}>)?`_{1,2}(?!\w)/g, "$1"],
];

export function readmeBlocks(readme: string): ReadmeBlock[] {
  let markdown = boundedMarkdown(readme, TOP_CHARACTERS);
  for (const [pattern, replacement] of OTHER_MARKUP) markdown = markdown.replace(pattern, replacement);
  const html = marked.parse(markdown, { async: false }).replace(NOT_PROSE, "<p>");
  return html.split(BLOCK_START).flatMap((block) => {
    const level = Number(/^<h([1-6])/i.exec(block)?.[1] ?? 0);
    const lines = block.split(/<br\s*\/?>/i).filter((line) => textOf(line) !== "");
    return lines.map((line, index) => {
      const text = textOf(line);
      const outsideLinks = textOf(line.replace(LINK, "")).replace(/[^\p{L}]/gu, "");
      return { level: index === 0 ? level : 0, text, isLinks: outsideLinks.length < 0.3 * text.length };
    });
  });
}

function textOf(html: string): string {
  const text = html
    .replace(/<\/?code>/g, "`")
    .replace(/<[^<>]*>/g, "")
    .replace(/&#(\d{1,5});/g, (_entity, code: string) => String.fromCodePoint(Number(code)))
    .replace(/&([a-z]+);/g, (_entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || " ")
    .replace(/!?\[!?\[[^[\]]*\]\S*|!\[[^[\]]*\]\S*|\[\^[\w-]{1,40}\]/g, "");
  return unwrapped(text.replace(EMOJI, ""));
}
