// The only code that deletes memory. What it erases also leaves the records, the journal and the caches, and is noted
// so that no transcript brings it back.
import { handoffPathsOf } from "../handoff/paths.ts";
import { headlineOf } from "../handoff/record/headline.ts";
import { readRecord } from "../handoff/record/record-files.ts";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { updateForgotten } from "../notes/forgotten.ts";
import type { Note } from "../notes/note.ts";
import { hasEnded } from "../notes/status.ts";
import { findNote, predecessorsOf, truthOf } from "../notes/truth.ts";
import { assertOwnLayout } from "../notes/write/amend.ts";
import { listingsBeside, wikiListings } from "../notes/write/listings.ts";
import { CarryoverError } from "../store/errors.ts";
import { trackedAmong } from "../store/git.ts";
import { isInside, pathWithin } from "../store/paths.ts";
import { namesIn, statOf } from "../store/read-file.ts";
import { PRIVATE_FILES } from "../store/state-files.ts";
import { assertDecodable, shownPath, withProjectLock, lockedUnlessDry, type Store } from "../store/store.ts";
import { eraseNote } from "./forget/note.ts";
import { eraseSession, journalDaysOf } from "./forget/session.ts";
import { filesWithTraces } from "./forget/traces.ts";
import { rmSync } from "node:fs";
import { join } from "node:path";

export interface Erased {
  what: "note" | "session" | "project";
  id?: string;
  title: string;
  /** The files and folders that held it. */
  paths: string[];
  /** Git tracks one of them, so its history still has the text. */
  inGit: boolean;
  /** The ids of the notes that it had replaced, which stay past with nothing in their place. */
  unreplaced?: string[];
  dryRun: boolean;
}

/** These say whose folder it is and what must not come back. */
const KEPT = [PRIVATE_FILES.owner, PRIVATE_FILES.consent, PRIVATE_FILES.lock, PRIVATE_FILES.forgotten];

export function forget(store: Store, reference: string, dryRun = false): Erased {
  return lockedUnlessDry(store, dryRun, () => {
    assertDecodable(store, filesWithTraces(store));
    // A session's record is pruned long before its journal.
    const isInJournal = /^s-\w{6}$/.test(reference) && journalDaysOf(store, reference).length > 0;
    return (isInJournal || readRecord(store, reference) ? forgetSession : forgetNote)(store, reference, dryRun);
  });
}

function forgetNote(store: Store, reference: string, dryRun: boolean): Erased {
  const { note, entries, earlier, later } = withCatalogue(store, (catalogue) => {
    const note = findNote(catalogue, reference);
    const isInPage = (other: Note): boolean => other !== note && other.path === note.path && !other.listing;
    const entries = note.form === "page" ? catalogue.all().filter(isInPage) : [];
    return { note, entries, earlier: predecessorsOf(catalogue, note), later: truthOf(catalogue, note).replacedBy };
  });
  const { id, title, path } = note;
  assertOwnLayout(store, note);
  const session = note.kind === "journal" && /^s-\w{6}/.exec(id)?.[0];
  if (session) return forgetSession(store, session, dryRun);
  const held = entries.map((entry) => entry.id).join(", ");
  if (held)
    throw new CarryoverError(`${shownPath(store, path)} also holds ${held}. Forget those first, or edit the file.`);
  assertDecodable(store, [...listingsBeside(note), ...(note.scope === "project" ? wikiListings(store) : [])]);
  const unreplaced = later.length > 0 ? [] : earlier.filter(hasEnded).map((old) => old.id);
  const inGit = isTracked(store, path);
  if (!dryRun) eraseNote(store, note, earlier, later);
  return { what: "note", id, title, paths: [path], inGit, unreplaced, dryRun };
}

function forgetSession(store: Store, id: string, dryRun: boolean): Erased {
  const record = readRecord(store, id);
  const paths = journalDaysOf(store, id);
  const inGit = paths.some((day) => isTracked(store, day));
  if (!dryRun) eraseSession(store, id, record);
  return { what: "session", id, title: record ? headlineOf(record, 200) : id, paths, inGit, dryRun };
}

/** The local scope, the repository skills and the handoff. What the repository shares, and the user scope, stay. */
export function forgetProject(store: Store, dryRun = false): Erased {
  const { privateDir, name } = store.project;
  const { bridge, journal } = handoffPathsOf(store);
  const untracked = [bridge, journal].filter((path) => statOf(path) && !isTracked(store, path));
  const inRepository = untracked.filter((path) => !isInside(privateDir, path));
  const names = namesIn(privateDir).filter((entry) => !KEPT.includes(entry));
  const paths = [...names.map((entry) => join(privateDir, entry)), ...inRepository];
  if (!dryRun) {
    withProjectLock(store, () => {
      updateForgotten(store, (forgotten) => void (forgotten.everything = store.machine.now().getTime()));
      for (const path of paths) rmSync(path, { recursive: true, force: true });
    });
  }
  return { what: "project", title: name, paths, inGit: false, dryRun };
}

function isTracked({ project, machine }: Store, path: string): boolean {
  const file = pathWithin(project.root, path);
  return Boolean(file && project.checkout && trackedAmong(project.checkout, [file], machine.env).length > 0);
}
