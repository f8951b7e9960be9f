// What a section of someone else's page says, as single lines and without its filler.
import { trailRole, type Topic } from "../notes/read/headings.ts";
import { blocksOf, BULLET, isFence, withoutMarkup, withoutOpeningMarks, type Block } from "../text/markdown.ts";
import { code, oneLine } from "../text/strings.ts";
import { cellsOf, insideRow, isTable } from "../text/tables.ts";
import { says } from "../wording/phrases.ts";
import { isBoilerplate, isPlaceholder } from "../wording/placeholders.ts";

export interface PagePoint {
  text: string;
  /** The words that introduce its list. */
  lead?: string;
}

const LONGEST = { point: 1200, lead: 80, codeLines: 3 };
/** Words that were taken back. They keep their marks where what follows is their answer, or a remark on them. */
const STRUCK = /~~(?=\S)[^~]*[^~.?？。\s]~~(?! *(?:[—–:：]|- ))(?: *(?:→|->))?/g;
const FOLDING_TAG = /<\/?(?:details|summary|br ?\/?)>/g;
/** A heading that says something by itself, as in "Status: nearly done". */
const STATEMENT = /^[^:：]{1,30}(?:: |：)\S/;

export function pagePointsIn(lines: string[], topic: Topic): PagePoint[] {
  const isReadingOrder = trailRole(topic.trail, ["readingOrder"]) !== undefined;
  const isTelling = (text: string): boolean => {
    const isMotto = topic.trail.length === 0 && text.startsWith(">") && !/\d{4}-\d\d/.test(text);
    const isFiller = isPlaceholder(text) || isBoilerplate(text);
    return !isMotto && !isFiller && !(isReadingOrder && says(text, "readingStep"));
  };
  let lead: string | undefined;
  return blocksOf(lines, topic).flatMap((block) => {
    const texts = textsOf(block);
    if (block.isBullet || isTable(block)) return texts.filter(isTelling).map((text) => ({ text, lead }));
    lead = isLead(block, lines) ? texts.pop()?.replace(/[:：]$/, "") : undefined;
    return texts.filter(isTelling).map((text) => ({ text: withoutOpeningMarks(text) }));
  });
}

/** For a section with nothing under its heading. */
export function statementIn({ heading, trail }: Topic): string | undefined {
  return trail.length > 0 && STATEMENT.test(heading) ? plain(heading) : undefined;
}

/** It ends in a colon, is all bold, or is underlined. */
function isLead({ lines: own, end }: Block, lines: string[]): boolean {
  const last = own.at(-1)?.trim() ?? "";
  const isMarked = /[:：]\**$|^\*\*[^*]+\*\*$/.test(last) || /^-{3,}\s*$/.test(lines[end] ?? "");
  const next = lines.slice(end, end + 3).find((line) => /[^\s-]/.test(line)) ?? "";
  const isFollowed = BULLET.test(next) || next.startsWith("|");
  return isMarked && isFollowed && last.length <= LONGEST.lead && (own.length === 1 || isLabelled(own));
}

function isLabelled(lines: string[]): boolean {
  return lines.every((line) => line.startsWith("**"));
}

function plain(text: string): string {
  return oneLine(withoutMarkup(text.slice(0, LONGEST.point)).replace(FOLDING_TAG, " ").replace(STRUCK, ""));
}

function textsOf(block: Block): string[] {
  const [first = "", ...rest] = block.lines;
  if (isTable(block))
    return rest
      .slice(1)
      .filter((row) => !cellsOf(row).every(isPlaceholder))
      .map((row) => insideRow(plain(row)));
  if (!block.isBullet && (isLabelled(block.lines) || block.lines.every((line) => STATEMENT.test(line))))
    return block.lines.map(plain);

  // A command or an error is worth its line. A diagram or a listing is lost on one.
  const [open, close] = [block.lines.findIndex(isFence), block.lines.findLastIndex(isFence)];
  const isListing = close - open - 1 > LONGEST.codeLines || /^\s*```mermaid/.test(first);
  const kept = block.lines.flatMap((line, index) => {
    if (index <= open || index >= close) return isFence(line) ? [] : line;
    if (isListing || isFence(line) || !line.trim()) return [];
    // Run together, two commands would read as one.
    return close - open > 2 ? code(line.trim()) : line;
  });
  const joined = kept.slice(0, 60).reduce((text, line) => {
    const item = line.replace(BULLET, "");
    if (item === line) return `${text} ${line}`;
    const gap = /[:：.。;]\**$|^$/.test(text.trimEnd()) ? " " : "; ";
    return isPlaceholder(item) ? text : text.trimEnd() + gap + item;
  }, "");
  return [plain(joined)];
}
