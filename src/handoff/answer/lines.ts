// An agent's Markdown as lines of plain words.
import { BULLET, fencedLines, withoutMarkup } from "../../text/markdown.ts";
import { oneLine, plainText } from "../../text/strings.ts";
import { cellsOf } from "../../text/tables.ts";
import { opensWith, worded } from "../../wording/phrases.ts";

export interface Line {
  /** An item that is marked as done starts with `[x]`, and one that is marked as open with `[ ]`. */
  text: string;
  kind: "heading" | "bullet" | "prose";
  indent: number;
  numbered: boolean;
  beforeCode: boolean;
}

const EMOJI = /(?:[\u2600-\u27bf\u2b50]|\ufe0f|\u200d|[\ud83c-\ud83e][\udc00-\udfff])+ ?/g;

const OPEN_MARK = /^(?:⏳|🚧|⬜|🔲|☐)/;

export function linesOf(markdown: string): Line[] {
  const written = plainText(markdown).split("\n");
  const fenced = fencedLines(written);
  const cheer = new RegExp(worded`${"cheer"}\s*`, "g");
  return written.flatMap((whole, index): Line[] => {
    const raw = whole.trimStart().startsWith("|") ? rowAsItem(whole) : whole;
    if (fenced[index] || /^\s*(?:[-*_=]{3,}\s*$|<\/?\w+>\s*$)/.test(raw)) return [];
    const bullet = BULLET.exec(raw);
    const marked = raw.slice(bullet?.[0].length, 2000).trimStart();
    const boxed = bullet ? marked.replace(/^(?:✅|✓|✔)/, "[x]").replace(OPEN_MARK, "[ ]") : marked;
    const content = boxed.replace(EMOJI, "").trim();
    const isHeading = /^#{1,6} /.test(content) || (!bullet && /^\*\*[^*]+\*\*[:：]?$/.test(content));
    const text = oneLine(withoutMarkup(content.replace(/^(?:#{1,6}|>) /, "")).replace(cheer, ""));
    const beforeCode = /^\s*(?:```|\|)/.test(written[index + 1] || (written[index + 2] ?? ""));
    const kind = isHeading ? "heading" : (bullet && "bullet") || "prose";
    return text ? [{ text, kind, indent: raw.search(/\S/), numbered: /\d/.test(bullet?.[0] ?? ""), beforeCode }] : [];
  });
}

/** Of a table, only the rows whose status is open say something. */
function rowAsItem(row: string): string {
  const cells = cellsOf(row.slice(0, 2000));
  const isOpen = (cell: string): boolean =>
    OPEN_MARK.test(cell) || opensWith(cell.replace(/^(?:❌ ?)?\**/, ""), "openStatus");
  const name = cells.find((cell) => !/^\d*$/.test(cell) && !isOpen(cell));
  return name && cells.some(isOpen) ? `- [ ] ${name}` : "";
}
