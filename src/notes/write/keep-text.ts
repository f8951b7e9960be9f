// Settles an id that a merge has left with several texts.
import { UsageError } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import { headingIn } from "../../text/markdown.ts";
import { clip } from "../../text/strings.ts";
import type { Note } from "../note.ts";
import { textVersionOf } from "../read/copies.ts";
import { labelIn } from "../read/fields.ts";
import { allCopiesOf, countingAmong, writeRevision, type Written } from "./copies.ts";
import { fold } from "./fold.ts";
import { HEADING_LENGTH } from "./project-notes.ts";

interface Choice extends Partial<Pick<Note, "title" | "body">> {
  keep?: number;
  retire?: boolean;
}

/** False if there was nothing to settle. */
export function keepOneText(store: Store, texts: Note[], choice: Choice): boolean {
  if (texts.length < 2 && choice.keep === undefined) return false;
  const kept = chosenText(texts, choice);
  const copies = countingAmong(allCopiesOf(store, kept));
  const copy = copies.find(({ seen }) => textVersionOf(seen) === textVersionOf(kept));
  if (!copy) return false;
  writeRevision(
    store,
    copy,
    wholeOf(copy, copies),
    copies.filter((other) => other !== copy),
  );
  fold(store);
  return true;
}

/** A doubled Rule line cuts an entry into pieces, which share all its other lines. */
function wholeOf(kept: Written, copies: Written[]): string[] {
  const followsOn = ({ raw }: Written, index: number): boolean =>
    index === 0 || (raw.path === kept.raw.path && raw.lines[0] === (copies[index - 1]?.raw.lines[1] ?? 0) + 1);
  if (kept.raw.form !== "fields" || !copies.every(followsOn)) return kept.lines;
  const keyOf = (line: string): string | undefined => labelIn(line)?.[0];
  const said = new Set(kept.lines.map(keyOf));
  const isNew = (line: string): boolean => keyOf(line) === undefined || said.size < said.add(keyOf(line)).size;
  const lines = copies.flatMap((copy) => (copy === kept ? copy.lines : copy.lines.filter(isNew)));
  const heading = lines.some(headingIn) ? [`### ${clip(kept.raw.title, HEADING_LENGTH)}`, ""] : [];
  return [...heading, ...lines.filter((line) => line.trim() && !headingIn(line))];
}

/** New words settle it too, if they leave nothing in which the texts differ undecided. */
function chosenText(texts: Note[], { keep, retire, ...words }: Choice): Note {
  const first = texts[0] as Note;
  if (texts.length < 2) throw new UsageError(`${first.id} has only one text. Leave out --keep.`);
  const parts = ["title", "body"] as const;
  const given = parts.filter((part) => words[part] !== undefined);
  const named = texts.filter((text) => given.length > 0 && given.every((part) => text[part] === words[part]));
  const isDecided = (part: (typeof parts)[number]): boolean =>
    given.includes(part) || texts.every((text) => text[part] === first[part]);
  const implied = named.length === 1 ? named[0] : (retire || (given.length > 0 && parts.every(isDecided))) && first;
  const kept = keep === undefined ? implied : texts[keep - 1];
  if (kept) return kept;
  throw new UsageError(
    `${first.id} has ${texts.length} texts, which \`carryover show ${first.id}\` numbers. Say which holds with --keep NUMBER.`,
  );
}
