// Moves entries out of a list that is over its cap. They are written to their new place first, so a crash can leave
// an entry in both places and never in neither.
import { addToSection } from "../../store/add-to-section.ts";
import { fromTemplate } from "../../store/app.ts";
import { updateFile, type Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import { readPage } from "../../text/front-matter.ts";
import { blocksOf, hasMergeConflict, sectionsOf, type Section, type Span } from "../../text/markdown.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { pastEndMark } from "../read/bullet.ts";

/** A block of a list as it is written, and where it stands. */
export interface ListEntry extends Span {
  section: Section;
  text: string;
}

export interface Destination {
  path: string;
  /** The title and the first line of the file, if it has to be made. */
  name: string;
  purpose?: string;
}

/** A file in the middle of a merge, or with open front matter, is never rewritten. */
export function isSafeToRewrite(text: string): boolean {
  return !readPage(text).broken && !hasMergeConflict(text);
}

/** Without placeholders, and without the quote under the title that explains the file. */
export function listEntries(text: string): ListEntry[] {
  const lines = text.split("\n");
  return sectionsOf(lines, readPage(text).bodyLine).flatMap((section) =>
    blocksOf(lines, section).flatMap(({ lines: own, start, end: last }) => {
      if (isPlaceholder(own.join(" ")) || (section.level <= 1 && own[0]?.startsWith(">"))) return [];
      const end = pastEndMark(lines, last);
      return { section, start, end, text: lines.slice(start, end).join("\n") };
    }),
  );
}

/** A section that loses its last entry goes too, unless others stand under it. */
export function withoutEntries(text: string, leaving: ListEntry[]): string {
  const lines: (string | undefined)[] = text.split("\n");
  for (const { start, end } of leaving) {
    const isSetApart = lines[start - 1] === "" && lines[end] === "" && end < lines.length - 1;
    lines.fill(undefined, start - Number(isSetApart), end);
  }
  for (const { level, start, end } of new Set(leaving.map(({ section }) => section))) {
    const isParent = lines[end]?.startsWith("#".repeat(level + 1));
    const isEmpty = lines.slice(start, end).every((line) => !line?.trim());
    if (level > 1 && isEmpty && !isParent) lines.fill(undefined, start - 1, end);
  }
  const kept = lines.filter((line) => line !== undefined);
  return `${kept.join("\n").trimEnd()}\n`;
}

export function blankListing({ today }: Store, name: string, purpose = "The pages of this folder."): string {
  return fromTemplate("notes/listing.md", { today, name, purpose });
}

/** Each goes under the heading that it had, unless `heading` is given. One that is there already is not added again. */
export function copyEntries(store: Store, to: Destination, entries: ListEntry[], heading?: string): void {
  updateFile(store, to.path, (old = blankListing(store, to.name, to.purpose)) => {
    const missing = entries.filter((entry) => !`${old}\n`.includes(`\n${entry.text}\n`));
    const groups = groupBy(missing, ({ section }) => heading ?? (section.level > 1 ? section.heading : "Other"));
    const spaced = ({ text }: ListEntry): string[] => (/^\s*[-*+] /.test(text) ? [text] : ["", text, ""]);
    return [...groups].reduce((text, [title, own]) => addToSection(text, { heading: title }, own.flatMap(spaced)), old);
  });
}
