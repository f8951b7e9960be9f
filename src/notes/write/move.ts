// Moves a note to another scope. The copy is written first and the original goes last, so a move that was cut short
// leaves both, and is finished by running it again.
import { join } from "node:path";
import { CarryoverError, UsageError } from "../../store/errors.ts";
import { assertDecodable, shownPath, withProjectLock, type Store } from "../../store/store.ts";
import { isBarePointer } from "../../text/links.ts";
import { BULLET } from "../../text/markdown.ts";
import { withCatalogue, type Catalogue } from "../catalogue/catalogue.ts";
import { KEYS, nameIn } from "../catalogue/keys.ts";
import { isHistory, type Note, type Scope } from "../note.ts";
import { INDEX_FILE } from "../read/index-lines.ts";
import { hasEnded } from "../status.ts";
import { predecessorsOf } from "../truth.ts";
import { isWritable, removeNote } from "./amend.ts";
import { keepsOffLists } from "./branch.ts";
import { assertScope, prepare } from "./draft.ts";
import { findEditable } from "./edit.ts";
import { supersedeNote } from "./end.ts";
import { fold } from "./fold.ts";
import { isWorkingKind } from "./kinds.ts";
import { appendToLog, editPointers, linkToNote, listingsBeside, syncFolder, wikiListings } from "./listings.ts";
import { byNameAndId, draftFor } from "./moved-draft.ts";
import { pointersTo, referById, rewriteLinks } from "./pointers.ts";
import { syncPrivateIndex, writePrivateNote } from "./private-notes.ts";
import { writeProjectNote } from "./project-notes.ts";
import { saysAll } from "./twin.ts";

export interface Moved extends Pick<Note, "id" | "path" | "title" | "kind" | "scope"> {
  outcome: "moved" | "unchanged";
  from: Scope;
  /** The ids of the team's notes that it had replaced only for this user, and now replaces for all. */
  superseded: string[];
  /** The ids of the team's notes that stay superseded, by a note that the team no longer has. */
  unreplaced: string[];
}

export function moveNote(store: Store, reference: string, scope: Scope): Moved {
  assertScope(scope);
  if (scope === "project" && !store.initialised)
    throw new CarryoverError("This project has no memory of its own to move it to. Run `carryover init` first.");
  return withProjectLock(store, () => {
    const { note, copy, draft, pointers, earlier } = withCatalogue(store, (catalogue) => {
      const found = findMovable(catalogue, reference, scope);
      const { note: own } = found;
      const replaced = predecessorsOf(catalogue, own).filter(isWritable);
      const prepared = prepare(store, draftFor(catalogue, own, scope));
      return { ...found, draft: prepared, pointers: pointersTo(catalogue, own), earlier: replaced };
    });
    const told = ({ id, path, title, kind }: Note): Omit<Moved, "outcome" | "superseded" | "unreplaced"> => ({
      id,
      path,
      title,
      kind,
      scope,
      from: note.scope,
    });
    if (note.scope === scope) return { ...told(note), outcome: "unchanged", superseded: [], unreplaced: [] };
    if (copy && !(copy.title === draft.title && saysAll(copy, draft.body))) {
      const places = [note, copy].map(({ path }) => shownPath(store, path)).join(" and ");
      throw new CarryoverError(`${note.id} is in both ${places}, and the two differ. Delete the one that is wrong.`);
    }
    const isShared = scope === "project" || note.scope === "project";
    const index = scope === "project" ? [] : [join(store.paths[scope], INDEX_FILE)];
    assertDecodable(store, [...listingsBeside(note), ...index, ...(isShared ? wikiListings(store) : [])]);

    const path = copy?.path ?? (scope === "project" ? writeProjectNote : writePrivateNote)(store, draft);
    const place = draft.spec.place;
    const arrived = (catalogue: Catalogue): Note | undefined =>
      catalogue.find(KEYS.name(nameIn(note.id))).find((one) => one.path === path);
    const { unfiled } = withCatalogue(store, arrived) ?? {};
    const moved = { ...note, path, unfiled, scope, kind: draft.kind, title: draft.title, form: place?.form ?? "page" };
    if (scope !== "project") syncPrivateIndex(store, store.paths[scope]);
    else if (place?.form === "page") syncFolder(store, place.folder);

    unlistBare(store, note);
    referById(store, pointers, note.id, () => true);
    rewriteLinks(store, pointers, (link) =>
      scope === "project" ? linkToNote(store, { ...moved, title: link.label ?? moved.title }) : byNameAndId(link, note),
    );
    const ended = earlier.filter((old) => old.scope === scope && !hasEnded(old));
    if (scope !== "project" || !keepsOffLists(store)) for (const old of ended) supersedeNote(store, old, note.id);
    const left = note.scope === "project" ? earlier.filter((old) => old.scope === "project") : [];
    for (const old of left) if (!hasEnded(old)) supersedeNote(store, old, note.id);
    removeNote(store, note);

    const file = scope === "project" ? `+${shownPath(store, path)}` : `-${shownPath(store, note.path)}`;
    if (isShared) appendToLog(store, [`move ${draft.kind} ${note.id} | ${file}`]);
    if (isShared) fold(store);
    const ids = (notes: Note[]): string[] => notes.map(({ id }) => id);
    return { ...told(moved), outcome: "moved", superseded: ids(ended), unreplaced: ids(left) };
  });
}

/** `copy` is what an earlier move has left in the new scope. */
function findMovable(catalogue: Catalogue, reference: string, scope: Scope): { note: Note; copy?: Note } {
  const named = findEditable(catalogue, reference);
  if (named.status === "candidate")
    throw new UsageError(
      `${named.id} is only a candidate. Use \`carryover review ${named.id} --accept --scope ${scope}\`.`,
    );
  if (isHistory(named) || isWorkingKind(named.kind))
    throw new CarryoverError(
      `${named.id} is part of ${shownPath(catalogue.store, named.path)}, and has no place elsewhere.`,
    );
  const copies = catalogue.find(KEYS.name(nameIn(named.id))).filter((one) => one.id === named.id && isWritable(one));
  const note = named.scope === scope ? (copies.find((one) => one.scope !== scope) ?? named) : named;
  return { note, copy: copies.find((one) => one.scope === scope && one !== note) };
}

/** A line that says more than where the note is stays, with its link rewritten. */
function unlistBare(store: Store, note: Note): void {
  editPointers(store, note, listingsBeside(note), () => undefined);
  const isBare = (line: string): boolean => isBarePointer(line.replace(BULLET, ""));
  if (note.scope === "project")
    editPointers(store, note, wikiListings(store), (line) => (isBare(line) ? undefined : line));
}
