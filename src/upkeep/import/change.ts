// An archive's change under way, which must neither displace another one nor bring back a finished one.
import { featureChange, featureFile } from "../../notes/change.ts";
import type { Note } from "../../notes/note.ts";
import { decode } from "../../store/encoding.ts";
import { readFile, type Store } from "../../store/store.ts";
import { readPage, textOf } from "../../text/front-matter.ts";
import { openingLink } from "../../text/links.ts";
import { titleIn } from "../../text/markdown.ts";
import { isGarbled, withText } from "../export/areas.ts";
import type { ZipEntry } from "./zip.ts";

export const CHANGE_FILE = "memory/current-feature.md";

/** Why the archive's change stays out, if it does. A change is known by when it was started, or else by its title. */
export function reasonAgainstChange(store: Store, entries: ZipEntry[], notes: Note[]): string | undefined {
  const entry = entries.find(({ name }) => name === CHANGE_FILE);
  if (!entry || isGarbled(entry)) return undefined;
  const incoming = marksOf(decode(entry.bytes).text);
  const isItsPage = ({ fields }: Note): boolean =>
    !!fields.source_change && textOf(fields.started) === incoming.started;
  if (incoming.started && notes.some(isItsPage)) return "that change is archived here";

  const change = featureChange(store);
  if (!change) return undefined;
  const own = marksOf(readFile(store, featureFile(store)) ?? "");
  const isSame = own.title === incoming.title || (own.started !== undefined && own.started === incoming.started);
  return isSame ? undefined : `${change.name} is under way here; archive it and import again`;
}

function marksOf(text: string): { started?: string; title?: string } {
  const { fields, body } = readPage(text);
  return { started: textOf(fields.started), title: titleIn(body)?.trim() };
}

export function withoutChangePointer(entry: ZipEntry): ZipEntry {
  if (entry.name !== "wiki/hot.md" || isGarbled(entry)) return entry;
  const isPointer = (line: string): boolean =>
    line.startsWith("- ") && Boolean(openingLink(line.slice(2))?.target.endsWith("/current-feature"));
  const unpointed = (text: string): string => text.replace(/^.*\n/gm, (line) => (isPointer(line) ? "" : line));
  return { ...entry, bytes: withText(entry.name, entry.bytes, unpointed) };
}
