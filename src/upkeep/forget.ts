// The only code that deletes memory. What it erases also leaves the conversations, the records, the journal and the
// caches, and is noted so that no transcript brings it back. A dry run takes the same steps and writes nothing.
import { conversationsFolder } from "../conversations/files.ts";
import { parseTurnId } from "../conversations/turn.ts";
import { headlineOf } from "../handoff/record/headline.ts";
import { readRecord } from "../handoff/record/record-files.ts";
import { RECORD_ID } from "../handoff/record/schema.ts";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { updateForgotten } from "../notes/forgotten.ts";
import type { Note } from "../notes/note.ts";
import { sessionOfBlock } from "../notes/read/journal.ts";
import { listedPath, treePath } from "../notes/read/unfiled.ts";
import { hasEnded } from "../notes/status.ts";
import { findNote, predecessorsOf, truthOf } from "../notes/truth.ts";
import { assertOwnLayout } from "../notes/write/amend.ts";
import { keepsOffLists, listNameOf } from "../notes/write/branch.ts";
import { copiesIn } from "../notes/write/copies.ts";
import { labelFor, listingsBeside, wikiListings } from "../notes/write/listings.ts";
import { CarryoverError } from "../store/errors.ts";
import { otherProjects } from "../store/other-projects.ts";
import { readFile, assertDecodable, lockedUnlessDry, removeFile, shownPath, type Store } from "../store/store.ts";
import { unique, compareText } from "../text/strings.ts";
import { turnsOfSession } from "./forget/doomed-turns.ts";
import { eraseNote } from "./forget/note.ts";
import { eraseProject } from "./forget/project.ts";
import { eraseSession, eraseTurn, isInJournal, keepsSession } from "./forget/session.ts";
import { trackedOf } from "./forget/tracked.ts";
import { conversationsKeptAside, historyFiles, worktreeStores } from "./history-files.ts";
import { dropCatalogues } from "./revise-history.ts";
import { rememberErasedNote } from "./sync/forgetting.ts";

export interface Erased {
  what: "note" | "turn" | "session" | "conversations" | "project";
  id?: string;
  title: string;
  /** Every file and folder that is changed or removed. A note's own file is the first. */
  paths: string[];
  /** Git tracks a file that held it, so its history still has the text. */
  inGit: boolean;
  /** The ids of the notes that it had replaced, which stay past with nothing in their place. */
  unreplaced?: string[];
  /** The shared lists that keep its line, unserved, until the default branch folds them. */
  stillIn?: string[];
  dryRun: boolean;
}

type Subject = Pick<Erased, "what" | "id" | "title" | "unreplaced" | "stillIn"> & {
  path?: string;
  keptByGit?: string[];
};

export function forget(store: Store, reference: string, dryRun = false): Erased {
  return erasing(store, dryRun, (watched) => {
    const turn = parseTurnId(reference);
    if (turn) return forgetTurn(watched, reference, turn);
    const isSession = RECORD_ID.test(reference) && (keepsSession(store, reference) || isInJournal(store, reference));
    return (isSession ? forgetSession : forgetNote)(watched, reference);
  });
}

/** The local scope, the repository skills, the conversations and the handoff. What git tracks, and the user scope, stay. */
export function forgetProject(store: Store, dryRun = false): Erased {
  return erasing(store, dryRun, (watched) => {
    return { what: "project", title: store.project.name, keptByGit: eraseProject(watched) };
  });
}

/** Every kept turn of the project. The handoff and the notes stay. */
export function forgetConversations(store: Store, dryRun = false): Erased {
  return erasing(store, dryRun, (watched) => {
    updateForgotten(watched, (forgotten) => void (forgotten.conversations = store.machine.now().getTime()));
    for (const path of [conversationsFolder(store), ...conversationsKeptAside(store)]) removeFile(watched, path);
    dropCatalogues(watched);
    return { what: "conversations", title: store.project.name };
  });
}

function erasing(store: Store, dryRun: boolean, erase: (watched: Store) => Subject): Erased {
  const changes = { paths: new Set<string>(), isDryRun: dryRun };
  const { path, keptByGit, ...subject } = lockedUnlessDry(store, dryRun, () => erase({ ...store, changes }));
  const others = [...changes.paths].filter((other) => other !== path).sort(compareText);
  const paths = path ? [path, ...others] : others;
  return { ...subject, paths, inGit: (keptByGit ?? trackedOf(store, paths)).length > 0, dryRun };
}

function forgetNote(store: Store, reference: string): Subject {
  const { note, entries, earlier, later } = withCatalogue(store, (catalogue) => {
    const note = findNote(catalogue, reference);
    const isInPage = (other: Note): boolean => other !== note && other.path === note.path && !other.listing;
    const entries = note.form === "page" ? catalogue.all().filter(isInPage) : [];
    return { note, entries, earlier: predecessorsOf(catalogue, note), later: truthOf(catalogue, note).replacedBy };
  });
  const { id, title, path } = note;
  assertOwnLayout(store, note);
  const session = sessionOfBlock(note);
  if (session) return forgetSession(store, session);
  const held = entries.map((entry) => entry.id).join(", ");
  if (held)
    throw new CarryoverError(`${shownPath(store, path)} also holds ${held}. Forget those first, or edit the file.`);
  assertDecodable(store, [...listingsBeside(note), ...(note.scope === "project" ? wikiListings(store) : [])]);
  const unreplaced =
    later.length > 0 ? [] : earlier.filter((old) => hasEnded(old) || old.scope === note.scope).map((old) => old.id);
  const projects = decodable([store, ...(note.scope === "user" ? writableOthers(store) : [])]);
  rememberErasedNote(store, note);
  eraseNote(store, note, projects);
  const stillIn = store.changes?.isDryRun
    ? []
    : worktreeStores(store).flatMap((there) => listsHolding(there, note, listNameOf(store, listedPath(store, note))));
  return { what: "note", id, title, path, unreplaced, ...(stillIn.length > 0 && { stillIn }) };
}

function listsHolding(store: Store, note: Note, name?: string): string[] {
  if (note.scope !== "project" || !keepsOffLists(store)) return [];
  const holds = (path: string): boolean => copiesIn(store, { ...note, path }, readFile(store, path) ?? "").length > 0;
  const pointing = wikiListings(store).filter((path) => readFile(store, path)?.includes(`|${labelFor(note.title)}]]`));
  return unique([...(name ? [treePath(store, name)] : []).filter(holds), ...pointing]);
}

function forgetSession(store: Store, id: string): Subject {
  const record = readRecord(store, id);
  const title = record ? headlineOf(record, 200) : (turnsOfSession(store, id)[0]?.title ?? id);
  for (const project of projectsOf(store, id))
    lockedUnlessDry(project, project.changes?.isDryRun, () => eraseSession(project, id));
  return { what: "session", id, title };
}

function forgetTurn(store: Store, id: string, { session, number }: { session: string; number: number }): Subject {
  const turn = turnsOfSession(store, session).find((one) => one.number === number);
  if (!turn) throw new CarryoverError(`No turn has the id "${id}". \`carryover search\` and \`timeline\` show ids.`);
  for (const project of projectsOf(store, session))
    lockedUnlessDry(project, project.changes?.isDryRun, () => eraseTurn(project, session, turn.from));
  return { what: "turn", id, title: turn.title };
}

/** A session that changed several repositories is kept in each. This one is last, as it is where the id is looked up. */
function projectsOf(store: Store, session: string): Store[] {
  return decodable([...writableOthers(store).filter((other) => keepsSession(other, session)), store]);
}

function writableOthers(store: Store): Store[] {
  return otherProjects(store).flatMap((other) => (other.store.frozen ? [] : [other.store]));
}

/** Work on many files is better refused than left half done. */
function decodable(projects: Store[]): Store[] {
  for (const { store, path } of projects.flatMap(historyFiles)) assertDecodable(store, [path]);
  return projects;
}
