// The top of a README as its reader sees it: headings and paragraphs, whether written in Markdown or HTML.
import { Parser } from "htmlparser2";
import { marked } from "marked";
import { rejoined } from "../../wording/statements.ts";
import { boundedMarkdown } from "./passages.ts";

export interface ReadmeBlock {
  /** 1 to 6 for a heading, 0 for a paragraph. */
  level: number;
  text: string;
  /** Mostly links, as a menu or an advertisement is. */
  isLinks: boolean;
}

const TOP_CHARACTERS = 30_000;
const NOT_PROSE = ["pre", "table", "details", "ul", "ol", "script", "style", "svg", "sup"];
const BLOCK = /^(?:h([1-6])|p|div|blockquote|hr|center|section)$/;
/** Badges, images and footnotes whose definition lies beyond the part that is read. */
const LOOSE_REFERENCE = /!?\[!?\[[^[\]]*\]\S*|!\[[^[\]]*\]\S*|\[\^[\w-]{1,40}\]/g;
const EMOJI = /[\p{Extended_Pictographic}\ufe0f\u200d]|(?<!\w):[a-z_]{2,30}:(?!\w)/gu;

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
  return linesOf(marked.parse(markdown, { async: false })).flatMap(({ level, all, unlinked }) => {
    const text = proseIn(all);
    const isLinks = proseIn(unlinked).replace(/[^\p{L}]/gu, "").length < 0.3 * text.length;
    return text ? [{ level, text, isLinks }] : [];
  });
}

function linesOf(html: string): { level: number; all: string; unlinked: string }[] {
  let [line, hidden, isLink] = [{ level: 0, all: "", unlinked: "" }, 0, false];
  const lines = [line];
  const startLine = (level = 0): void => void lines.push((line = { level, all: "", unlinked: "" }));
  const ontext = (text: string): void => {
    if (hidden === 0) line.all += text;
    if (hidden === 0 && !isLink) line.unlinked += text;
  };
  const onTag = (name: string, opens: boolean): void => {
    if (NOT_PROSE.includes(name)) hidden += opens ? 1 : -1;
    if (name === "code") ontext("`");
    if (name === "a" || BLOCK.test(name)) isLink = opens && name === "a";
    if (name === "br" && proseIn(line.all)) startLine();
    if (BLOCK.test(name) || NOT_PROSE.includes(name)) startLine(opens ? Number(BLOCK.exec(name)?.[1] ?? 0) : 0);
  };
  const tags = { onopentagname: (name: string) => onTag(name, true), onclosetag: (name: string) => onTag(name, false) };
  new Parser({ ...tags, ontext, oncomment: () => startLine() }, { recognizeSelfClosing: true }).end(html);
  return lines;
}

function proseIn(text: string): string {
  return rejoined(text.replace(LOOSE_REFERENCE, "").replace(EMOJI, ""));
}
