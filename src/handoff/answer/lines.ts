// An agent's Markdown as lines of plain words, each with what it stands under.
import { BULLET, fencedLines, withoutMarkup } from "../../text/markdown.ts";
import { code, oneLine, plainText } from "../../text/strings.ts";
import { cellsOf } from "../../text/tables.ts";
import { opensWith, worded } from "../../wording/phrases.ts";

export interface Line {
  /** An item that is marked as done starts with `[x]`, and one that is marked as open with `[ ]`. */
  text: string;
  kind: "heading" | "bullet" | "prose" | "row";
  /** Of a heading. */
  level: number;
  indent: number;
  numbered: boolean;
  beforeCode: boolean;
  /** The code that follows it, if that is a single short line. */
  snippet?: string;
  /** The outermost first: its headings, then the words that lead in to its list, its parent items or its table's head. */
  under: string[];
}

type Leader = { text: string; depth: number };

const EMOJI = /(?:[\u2600-\u27bf\u2b50]|\ufe0f|\u200d|[\ud83c-\ud83e][\udc00-\udfff])+ ?/g;
const OPEN_MARK = /^(?:⏳|🚧|⬜|🔲|☐)/;
const RULE_OR_TAG = /^\s*(?:[-*_=]{3,}\s*$|<\/?\w+>\s*$)/;
const TABLE_RULE = /^\s*\|[-:| ]+$/;
/** Bold words on a line of their own, perhaps with a file's name after them. */
const BOLD_HEADING = /^\*\*[^*]+\*\*(?: \([^()]*\))?[:：]?$/;
/** `**2. Rewrite the handler** to match` is the next of the headings `**1. …**`, though its sentence goes on. */
const BOLD_NUMBER = /^\*\*\d{1,2}\. [^*]+\*\*[^.]{0,80}[:：]$/;
const ONE_LINE_OF_CODE = /^\s*```.*\n(.{1,120})\n\s*```/;
/** Codex ends an answer with lines such as `::git-push{branch="x"}`, which are for its app. */
const DIRECTIVE = /^::[\w-]+\{.*\}$/;
const CLOSED_LINE = /^\s*[#|]|(?:[.:!?。：！？]\**| {2})$/;
const OPENS_BLOCK = /^\s*(?:[-*+] |\d+[.)] |[#|>]|::|\*\*|$)/;
const LEAST_MARGIN = 55;
export const LEADS_ON = /[:：]$/;
/** Below the six levels of Markdown's headings. An item's indent is added to its depth. */
const DEPTH = { bold: 7, leadIn: 8, item: 9 };

export function linesOf(markdown: string): Line[] {
  const written = unwrapped(plainText(markdown).split("\n"));
  const fenced = fencedLines(written);
  const cheer = worded`${"cheer"}\s*`.regexFor(markdown, "g");
  let leaders: Leader[] = [];
  return written.flatMap((whole, index): Line[] => {
    if (fenced[index] || RULE_OR_TAG.test(whole) || TABLE_RULE.test(whole) || DIRECTIVE.test(whole)) return [];
    const isRow = whole.trimStart().startsWith("|");
    const raw = isRow ? rowAsText(whole) : whole;
    const bullet = BULLET.exec(raw);
    const marked = raw.slice(bullet?.[0].length, 2000).trimStart();
    const boxed = bullet ? marked.replace(/^(?:✅|✓|✔)/, "[x]").replace(OPEN_MARK, "[ ]") : marked;
    const content = boxed.replace(EMOJI, "").trim();
    const isBold = !bullet && (BOLD_HEADING.test(content) || BOLD_NUMBER.test(content));
    const level = /^#{1,6}(?= )/.exec(content)?.[0].length ?? (isBold ? DEPTH.bold : 0);
    const text = oneLine(withoutMarkup(content.replace(/^(?:#{1,6}|>) /, "")).replace(cheer, ""));
    if (!text) return [];

    const kind = (level > 0 && "heading") || (bullet && "bullet") || (isRow ? "row" : "prose");
    const indent = raw.search(/\S/);
    const isTableHead = isRow && TABLE_RULE.test(written[index + 1] ?? "");
    // A paragraph ends a list, and what a bold line had opened for that list.
    const isAfterList = leaders.some(({ depth }) => depth >= DEPTH.item);
    const paragraphDepth = isAfterList ? DEPTH.bold : DEPTH.leadIn;
    const isParagraph = kind === "prose" && indent === 0;
    const depth = level || (isParagraph ? paragraphDepth : DEPTH.item + indent + Number(isRow && !isTableHead));
    leaders = leaders.filter((leader) => leader.depth < depth);
    const under = leaders.map((leader) => leader.text);
    if (!isParagraph || LEADS_ON.test(text)) leaders.push({ text, depth: isParagraph ? DEPTH.leadIn : depth });
    if (isTableHead) return [];

    const following = written.slice(index + 1, index + 5).join("\n");
    const beforeCode = /^\s*(?:```|\|)/.test(following);
    const snippet = ONE_LINE_OF_CODE.exec(following)?.[1]?.trim();
    const numbered = /\d/.test(bullet?.[0] ?? "");
    return [{ text, kind, level, indent, numbered, beforeCode, snippet: snippet && code(snippet), under }];
  });
}

/** Joins what was wrapped in mid-sentence: at a margin, or as a list whose items end in commas. */
function unwrapped(lines: string[]): string[] {
  const fenced = fencedLines(lines);
  const joined: string[] = [];
  lines.forEach((line, index) => {
    const previous = fenced[index] || fenced[index - 1] ? "" : (lines[index - 1] ?? "");
    const isOpen = previous.trim() !== "" && !CLOSED_LINE.test(previous);
    const isWrapped = isOpen && previous.length >= LEAST_MARGIN && line.trim() !== "" && !OPENS_BLOCK.test(line);
    const goesOn = isOpen && previous.endsWith(",") && BULLET.test(previous) && BULLET.test(line);
    if (isWrapped || goesOn) joined[joined.length - 1] += ` ${line.replace(BULLET, "").trim()}`;
    else joined.push(line);
  });
  return joined;
}

/** A row whose status is open reads as an open item. */
function rowAsText(row: string): string {
  // The head of a column of numbers would make a heading of the row.
  const cells = cellsOf(row.slice(0, 2000)).filter((cell) => cell && cell !== "#");
  const isOpen = (cell: string): boolean =>
    OPEN_MARK.test(cell) || opensWith(cell.replace(/^(?:❌ ?)?\**/, ""), "openStatus");
  const name = cells.find((cell) => !/^\d*$/.test(cell) && !isOpen(cell));
  return name && cells.some(isOpen)
    ? `- [ ] ${name}`
    : cells
        .join(" / ")
        .replace(/✅|✓|✔/g, "[x]")
        .replace(/❌|✗/g, "[ ]");
}
