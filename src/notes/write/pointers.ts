// What other notes and listings say that leads to a note, for when its title or its place changes.
import { updateFile, type Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import { listOf } from "../../text/front-matter.ts";
import { markdownLinksIn, wikilinksIn, type Link } from "../../text/links.ts";
import type { Catalogue } from "../catalogue/catalogue.ts";
import { nameIn, noteNames } from "../catalogue/keys.ts";
import type { Note } from "../note.ts";
import { RELATION_KEYS } from "../read/relations.ts";
import { resolve } from "../truth.ts";
import { amendNote, isWritable, rewriteNote } from "./amend.ts";
import { isOffLimits } from "./branch.ts";
import type { Changes } from "./draft.ts";

export interface Pointer {
  from: Note;
  /** Those of its relations that mean the note. */
  references: string[];
  links: Link[];
}

/** These are rendered from the session records, and tell a line that differs for an edit by hand. */
const RENDERED = ["journal", "bridge"];
/** `Status: Superseded by X` and `Relation: updates X` name a note too. */
const NAMING_KEYS = [...Object.values(RELATION_KEYS).flat(), "status", "relation", "relations"];

export function linksIn({ title, body }: Pick<Note, "title" | "body">): Link[] {
  return [title, body].flatMap((text) => [...wikilinksIn(text), ...markdownLinksIn(text)]);
}

export function pointersTo(catalogue: Catalogue, note: Note): Pointer[] {
  const names = noteNames(note);
  const others = catalogue.all().filter((one) => one !== note && isWritable(one) && !RENDERED.includes(one.kind));
  return others.flatMap((from) => {
    const means = (written: string): boolean =>
      names.includes(nameIn(written)) && resolve(catalogue, written, from)?.id === note.id;
    const references = Object.values(from.relations).flat().filter(means);
    const links = linksIn(from).filter(({ written }) => means(written));
    return references.length + links.length > 0 && !from.unclosed ? [{ from, references, links }] : [];
  });
}

/** Names the note by its id in each relation that `breaks` otherwise. */
export function referById(store: Store, pointers: Pointer[], id: string, breaks: (name: string) => boolean): void {
  for (const { from, references } of pointers) {
    const byId = (value: string): string =>
      references.filter((one) => breaks(nameIn(one))).reduce((text, one) => text.replace(one, id), value);
    const changes: Changes = {};
    for (const key of NAMING_KEYS) {
      const value = from.fields[key];
      const changed = typeof value === "string" ? byId(value) : listOf(value).map(byId);
      if (value !== undefined && String(changed) !== String(value)) changes[key] = changed;
    }
    if (Object.keys(changes).length > 0) amendNote(store, from, changes);
  }
}

export function rewriteLinks(store: Store, pointers: Pointer[], rewritten: (link: Link, from: Note) => string): void {
  for (const [path, own] of groupBy(pointers, ({ from }) => from.path)) {
    const changes = new Map(own.flatMap(({ from, links }) => links.map((one) => [one.written, rewritten(one, from)])));
    const relinked = (text = ""): string => [...changes].reduce((all, [old, now]) => all.split(old).join(now), text);
    const entries = own.map(({ from }) => from).filter(({ form, listing }) => form !== "page" && !listing);
    if (!isOffLimits(store, path) && !entries[0]?.unfiled) updateFile(store, path, relinked);
    else for (const entry of entries) rewriteNote(store, entry, ({ lines }) => lines.map(relinked));
  }
}
