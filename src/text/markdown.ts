// The outline of a Markdown text by line, which is what reading entries and editing in place both need.
import { LINK_MARKUP } from "./links.ts";

/** The index of a first line, and the index just past the last. */
export type Span = Record<"start" | "end", number>;

/** A heading, and the lines after it up to the next. The text before the first heading has level 0. */
export interface Section extends Span {
  heading: string;
  level: number;
}

export interface TaskItem {
  text: string;
  done: boolean;
  line: number;
}

/** A bullet with everything nested under it, or a paragraph, table or code block. */
export interface Block extends Span {
  isBullet: boolean;
  /** Without the bullet's mark and indentation. */
  lines: string[];
}

const HEADING = /^ {0,3}(#{1,6})[ \t\u3000\u00a0]+(.*)$/s;
const FENCE = /^\s*(`{3,}|~{3,})(.*)$/s;
export const BULLET = /^(\s*)(?:[-*+•]|\d{1,3}[.)])(?:[ \t\u3000\u00a0]+|$)/;
export const UNDERLINE = /^(?:-{3,}|={3,})\s*$/;
const HEADING_WORDS = /^(?![\s>|<`=-]|.*: |.*[.:,;。：]\s*$).{1,80}$/;
const RULE = /^ {0,3}(?:-{3,}|\*{3,}|_{3,})\s*$/;
/** Any one mark makes a box, as in OpenSpec, where all but `x` are open. A link with a short label is no box. */
const TASK = /^\s*(?:[-*+]|\d+[.)])\s*\[(?:\s+\]|\s*(?:([^\s\]])\s*)?\](?![([]))\s*(.*)/;
/** It skips inline code first. Group 1 is the text that stays. */
const BOLD = /`[^`\n]{1,300}`|\*\*(?=\S)([^*\n]{1,500})\*\*/g;

export function isFence(line: string): boolean {
  return FENCE.test(line);
}

export function opensCodeOrTable(line: string): boolean {
  return line.startsWith("```") || line.startsWith("|");
}

/** For each line, whether it belongs to a fenced code block. */
export function fencedLines(lines: readonly string[]): boolean[] {
  let open: string | undefined;
  return lines.map((line) => {
    const [, fence, rest = ""] = FENCE.exec(line) ?? [];
    if (open === undefined) {
      open = fence && !rest.includes("`") ? fence : undefined;
      return open !== undefined;
    }
    if (fence?.startsWith(open) && !rest.trim()) open = undefined;
    return true;
  });
}

/** The same for a file that is added to, where a fence that was never closed must not swallow all that follows. */
export function closedFences(lines: readonly string[]): boolean[] {
  const fenced = fencedLines([...lines, ""]);
  return fenced.pop() ? fenced.fill(false, fenced.lastIndexOf(false) + 1) : fenced;
}

/** For each line, whether it is part of a comment that stands by itself and is closed. */
function commentedLines(lines: readonly string[], fenced: boolean[]): boolean[] {
  const commented = lines.map(() => false);
  let open: number | undefined;
  lines.forEach((line, index) => {
    if (!fenced[index] && line.trimStart().startsWith("<!--")) open ??= index;
    if (open === undefined || !line.includes("-->")) return;
    if (line.trimEnd().endsWith("-->")) commented.fill(true, open, index + 1);
    open = undefined;
  });
  return commented;
}

export function headingIn(line: string): Pick<Section, "heading" | "level"> | undefined {
  const [, marks, words = ""] = HEADING.exec(line) ?? [];
  return marks ? { heading: words.trim().replace(/ #+$/, ""), level: marks.length } : undefined;
}

/** A sentence or a `key: value` over a rule was not meant as a heading. The underline is its section's first line. */
function underlinedHeadingAt(
  lines: readonly string[],
  index: number,
  isInConflict: boolean,
): Pick<Section, "heading" | "level"> | undefined {
  const [line = "", under = ""] = [lines[index], lines[index + 1]];
  if (!UNDERLINE.test(under) || lines[index - 1]?.trim() || !HEADING_WORDS.test(line) || BULLET.test(line))
    return undefined;
  if (isInConflict && isMergeMarker(under)) return undefined;
  return { heading: line.trim(), level: under.startsWith("=") ? 1 : 2 };
}

export function sectionsOf(lines: readonly string[], from = 0): Section[] {
  const fenced = closedFences(lines);
  const isInConflict = lines.some((line) => line.startsWith("<<<<<<<"));
  let current: Section = { heading: "", level: 0, start: from, end: lines.length };
  const sections = [current];
  for (let index = from; index < lines.length; index++) {
    const found = !fenced[index] && (headingIn(lines[index] ?? "") ?? underlinedHeadingAt(lines, index, isInConflict));
    if (!found) continue;
    current.end = index;
    current = { heading: found.heading, level: found.level, start: index + 1, end: lines.length };
    sections.push(current);
  }
  return sections;
}

/** The headings of these levels, each with all that stands under it up to the next of them. */
export function chaptersOf(sections: Section[], ...levels: number[]): Section[] {
  const chapters: Section[] = [];
  for (const section of sections) {
    const open = chapters.at(-1);
    if (levels.includes(section.level)) chapters.push({ ...section });
    else if (open) open.end = section.end;
  }
  return chapters;
}

export function blocksOf(lines: readonly string[], { start, end }: Span): Block[] {
  const own = lines.slice(start, end);
  const fenced = closedFences(own);
  const commented = commentedLines(own, fenced);
  const blocks: Block[] = [];
  let indent = 0;
  own.forEach((line, offset) => {
    const index = start + offset;
    const last = blocks.at(-1);
    const inFence = fenced[offset] && fenced[offset - 1];
    if (
      commented[offset] ||
      (offset === 0 && start > 0 && UNDERLINE.test(line)) ||
      (!inFence && (!line.trim() || RULE.test(line)))
    )
      return;

    const bullet = inFence ? null : BULLET.exec(line);
    const isNested = last?.isBullet && line.search(/\S/) > indent;
    if (last && (inFence || isNested || (!bullet && last.end === index))) {
      for (let gap = last.end - start; gap < offset; gap++) if (!commented[gap]) last.lines.push(own[gap] ?? "");
      last.lines.push(last.isBullet ? line.replace(/^(?: {1,2}|\t)/, "") : line);
      last.end = index + 1;
    } else {
      indent = bullet?.[1]?.length ?? 0;
      blocks.push({ isBullet: bullet !== null, lines: [line.slice(bullet?.[0].length)], start: index, end: index + 1 });
    }
  });
  return blocks;
}

/** The items with a box, each with the index of its line. */
export function tasksIn(lines: readonly string[], { start, end }: Span = { start: 0, end: lines.length }): TaskItem[] {
  return lines.slice(start, end).flatMap((line, offset) => {
    const [task, mark = "", words = ""] = TASK.exec(line) ?? [];
    return task ? { text: withoutMarkup(words), done: mark.toLowerCase() === "x", line: start + offset } : [];
  });
}

/** With its heading. */
export function sectionText(lines: readonly string[], { start, end }: Span): string {
  const own = lines.slice(start - 1, end);
  return own.join("\n").trimEnd();
}

export function titleIn(text: string): string | undefined {
  return /^# (.*)/m.exec(text)?.[1];
}

export function withoutHeadings(text: string): string {
  return text.replace(/^#.*/gm, "");
}

/** So that a text can stand under a third-level heading of ours. */
export function withLowerHeadings(text: string): string {
  return text.replace(/^#{1,3} /gm, "#### ");
}

/** For words that are to stand under heading marks of ours. */
export const withoutHeadingMarks = (words: string): string => words.replace(/^#+/, "");

/** Without the marks that would make a line a heading or a quote. */
export function withoutOpeningMarks(line: string): string {
  return line.replace(/^[#>]+ ?/, "");
}

/** Whether a line opens, parts or closes a merge conflict. */
export function isMergeMarker(line: string): boolean {
  return /^(?:<{7}|={7}|>{7})(?: |$)/.test(line);
}

export function hasMergeConflict(text: string): boolean {
  return /^<{7} /m.test(text);
}

/** Without emphasis and link syntax. Inline code keeps its backticks, and all that is between them. */
export function withoutMarkup(text: string): string {
  const strip = (marked: string, markup: RegExp): string =>
    marked.replace(markup, (whole, inner?: string) => inner ?? whole);
  return [...LINK_MARKUP, BOLD].reduce(strip, text);
}
