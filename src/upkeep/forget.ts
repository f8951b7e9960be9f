// The only code that deletes memory. What it erases also leaves the records, the journal and the caches, and is noted
// so that no transcript brings it back.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findBlock } from "../handoff/journal/journal.ts";
import { readKnownErrors, writeKnownErrors } from "../handoff/journal/known-errors.ts";
import { handoffPathsOf, privateHandoffPaths } from "../handoff/paths.ts";
import { readHandoff } from "../handoff/read-handoff.ts";
import { pastRecordIds, readRecord, removeRecord, retireRecord, writeRecord } from "../handoff/record/record-files.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { headlineOf } from "../handoff/record/request.ts";
import { saveHandoff } from "../handoff/save-handoff.ts";
import { withCatalogue, type Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS, nameIn, namesOf } from "../notes/catalogue/keys.ts";
import { sessionsFolder } from "../notes/change.ts";
import { folded, FORGOTTEN, phraseOf, refuse, updateForgotten } from "../notes/forgotten.ts";
import type { Note } from "../notes/note.ts";
import { hasEnded } from "../notes/status.ts";
import { findNote, predecessorsOf, truthOf } from "../notes/truth.ts";
import { amendNote, assertWritable, isWritable, removeNote } from "../notes/write/amend.ts";
import { unlist } from "../notes/write/unlist.ts";
import { forgetInjections } from "../sessions/injections.ts";
import { CarryoverError } from "../store/errors.ts";
import { trackedAmong } from "../store/git.ts";
import { isInside, pathWithin } from "../store/paths.ts";
import { namesIn, statOf } from "../store/read-file.ts";
import { redactAll } from "../store/redact.ts";
import { homeFile, privateFile, PRIVATE_FILES } from "../store/state-files.ts";
import { readFile, shownPath, updateFile, withProjectLock, type Store } from "../store/store.ts";
import { textOf } from "../text/front-matter.ts";
import { unique } from "../text/strings.ts";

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

interface Placed {
  note: Note;
  /** The other notes in a page's file. */
  entries: Note[];
  /** Its neighbours in a chain of supersession. */
  earlier: Note[];
  later: Note[];
}

/** A shorter phrase occurs by chance. */
const SHORTEST_PHRASE = 8;
/** A phrase that was cut to fit a line is known by this much of its start. */
const SHORTEST_CUT = 24;
/** The turn in which an agent forgets a note mostly names it once more. */
const GRACE_MS = 10 * 60_000;
/** These say whose folder it is and what must not come back. */
const KEPT = [PRIVATE_FILES.owner, PRIVATE_FILES.consent, PRIVATE_FILES.lock, PRIVATE_FILES.forgotten];

export function forget(store: Store, reference: string, dryRun = false): Erased {
  const run = (): Erased => {
    const record = readRecord(store, reference);
    // A session's record is pruned long before its journal.
    const isInJournal =
      /^s-\w{6}$/.test(reference) && journalFiles(store).some((file) => hasBlockOf(store, file, reference));
    if (record || isInJournal) return forgetSession(store, reference, record, dryRun);
    const placed = withCatalogue(store, (catalogue) => placedIn(catalogue, findNote(catalogue, reference)));
    return forgetNote(store, placed, dryRun);
  };
  return dryRun ? run() : withProjectLock(store, run);
}

function placedIn(catalogue: Catalogue, note: Note): Placed {
  const isInPage = (other: Note): boolean => other !== note && other.path === note.path && !other.listing;
  return {
    note,
    entries: note.form === "page" ? catalogue.all().filter(isInPage) : [],
    earlier: predecessorsOf(catalogue, note),
    later: truthOf(catalogue, note).replacedBy,
  };
}

function forgetNote(store: Store, { note, entries, earlier, later }: Placed, dryRun: boolean): Erased {
  assertWritable(store, note);
  const session = note.kind === "journal" && /^s-\w{6}/.exec(note.id)?.[0];
  if (session) return forgetSession(store, session, readRecord(store, session), dryRun);
  if (entries.length > 0) {
    throw new CarryoverError(
      `${shownPath(store, note.path)} also holds ${entries.map(({ id }) => id).join(", ")}. Forget those first, or edit the file.`,
    );
  }
  const erased: Erased = {
    what: "note",
    id: note.id,
    title: note.title,
    paths: [note.path],
    inGit: isTracked(store, note.path),
    unreplaced: later.length > 0 ? [] : earlier.filter(hasEnded).map(({ id }) => id),
    dryRun,
  };
  if (dryRun) return erased;

  const texts = [
    textOf(note.fields.quote) ?? "",
    note.title,
    ...note.body
      .split("\n")
      .filter((line) => !line.startsWith("#"))
      .slice(0, 10),
  ];
  const phrases = unique(
    texts.map((text) => text.trim().replace(/[.!。]$/, "")).filter((text) => text.length >= SHORTEST_PHRASE),
  );
  refuse(store, [note.title, note.id], note.scope === "user");
  const until = store.machine.now().getTime() + GRACE_MS;
  updateForgotten(
    store,
    (forgotten) => void forgotten.phrases.push(...phrases.map((phrase) => phraseOf(phrase, until))),
  );
  closeChain(store, note, earlier, later);
  removeNote(store, note);
  unlist(store, note);
  strike(store, phrases);
  dropCatalogues(store, note.scope === "user");
  return erased;
}

/** What replaced a forgotten note now replaces what that one did. */
function closeChain(store: Store, gone: Note, earlier: Note[], later: Note[]): void {
  if (earlier.length === 0 || later.length === 0) return;
  const relinked = (references: string[], to: Note[]): string[] =>
    unique([...references.filter((one) => !namesOf(gone).includes(nameIn(one))), ...to.map(({ id }) => id)]);
  for (const note of later.filter(isWritable))
    amendNote(store, note, { updates: relinked(note.relations.updates, earlier) });
  for (const note of earlier.filter((one) => isWritable(one) && one.relations.supersededBy.length > 0))
    amendNote(store, note, { superseded_by: relinked(note.relations.supersededBy, later) });
}

function forgetSession(store: Store, id: string, record: SessionRecord | undefined, dryRun: boolean): Erased {
  const days = journalFiles(store).filter((file) => hasBlockOf(store, file, id));
  const title = record ? headlineOf(record, 200) : id;
  const erased: Erased = {
    what: "session",
    id,
    title,
    paths: days,
    inGit: days.some((day) => isTracked(store, day)),
    dryRun,
  };
  if (dryRun) return erased;

  const until = Math.max(store.machine.now().getTime(), record?.updatedAt ?? 0);
  updateForgotten(store, (forgotten) => void (forgotten.sessions[id] = until));
  removeRecord(store, id);
  forgetInjections(store, id);
  writeKnownErrors(
    store,
    readKnownErrors(store).filter(({ session }) => session !== id),
  );
  for (const day of days) {
    updateFile(store, day, (text = "") => {
      const lines = text.split("\n");
      const [start = 0, end = 0] = findBlock(lines, id) ?? [];
      return `${lines
        .toSpliced(start, end - start)
        .join("\n")
        .trimEnd()}\n`;
    });
  }
  for (const page of markdownIn(sessionsFolder(store)))
    updateFile(store, page, (text) => text?.replace(new RegExp(`^- [\\d-]+: Session ${id},.*\\n`, "m"), ""));
  const candidates = withCatalogue(store, (catalogue) => catalogue.find(KEYS.candidate));
  for (const candidate of candidates.filter(({ source }) => source?.includes(id))) removeNote(store, candidate);
  // Sessions that took up its work quote its goal.
  strike(store, [], (other) => {
    if (other.follows?.id !== id) return;
    other.follows = undefined;
    for (const request of other.requests)
      if (request.refersTo === "handoff") request.refersTo = request.about = undefined;
  });
  dropCatalogues(store, false);
  return erased;
}

/** The local scope, the repository skills and the handoff. What the repository shares, and the user scope, stay. */
export function forgetProject(store: Store, dryRun = false): Erased {
  const { privateDir, name } = store.project;
  const { bridge, journal } = handoffPathsOf(store);
  const inRepository = [bridge, journal].filter(
    (path) => !isInside(privateDir, path) && statOf(path) && !isTracked(store, path),
  );
  const paths = [
    ...namesIn(privateDir)
      .filter((entry) => !KEPT.includes(entry))
      .map((entry) => join(privateDir, entry)),
    ...inRepository,
  ];
  if (!dryRun) {
    withProjectLock(store, () => {
      updateForgotten(store, (forgotten) => void (forgotten.everything = store.machine.now().getTime()));
      for (const path of paths) rmSync(path, { recursive: true, force: true });
    });
  }
  return { what: "project", title: name, paths, inGit: false, dryRun };
}

/** Strikes phrases from all that the handoff has gathered, and renders the bridge again. */
function strike(store: Store, phrases: string[], alter: (record: SessionRecord) => void = () => {}): void {
  const struck = (text: string): string => phrases.reduce(withoutPhrase, text);
  const cleaned = (record: SessionRecord): SessionRecord => {
    const { id, host, branch, worktree, transcript, place } = record;
    alter(record);
    const remarks = record.remarks.filter(({ text }) => !/^\[forgotten\]\W?$/.test(struck(text)));
    return { ...redactAll({ ...record, remarks }, struck), id, host, branch, worktree, transcript, place };
  };
  // A change's page quotes its sessions, and an import keeps the versions that lost.
  const copies = [sessionsFolder(store), privateFile(store.project, "importConflicts")].flatMap(markdownIn);
  for (const file of phrases.length > 0 ? [...journalFiles(store), ...copies] : [])
    updateFile(store, file, (text) => text && struck(text));
  for (const record of pastRecordIds(store).flatMap((id) => readRecord(store, id) ?? [])) {
    const before = JSON.stringify(record);
    const after = cleaned(record);
    if (JSON.stringify(after) === before) continue;
    writeRecord(store, after);
    retireRecord(store, after.id);
  }
  if (phrases.length > 0 && readKnownErrors(store).length > 0)
    writeKnownErrors(store, redactAll(readKnownErrors(store), struck));
  const handoff = readHandoff(store);
  handoff.records = handoff.records.map(cleaned);
  handoff.hand = redactAll(handoff.hand, struck);
  saveHandoff(store, handoff);
  // The bridges of other worktrees are rendered again when a session next runs there.
  const others = privateFile(store.project, "worktrees");
  for (const bridge of namesIn(others).map((worktree) => join(others, worktree, "session-bridge.md"))) {
    updateFile(store, bridge, (text) =>
      text
        ?.split("\n")
        .filter((line) => struck(line) === line)
        .join("\n"),
    );
  }
}

function withoutPhrase(text: string, phrase: string): string {
  const [haystack, needle] = [folded(text), folded(phrase)];
  for (let at = -1; (at = haystack.indexOf(needle.slice(0, SHORTEST_CUT), at + 1)) >= 0;) {
    let length = 0;
    while (length < needle.length && haystack[at + length] === needle[length]) length++;
    if (length === needle.length || text[at + length] === "…")
      return text.slice(0, at) + FORGOTTEN + withoutPhrase(text.slice(at + length), phrase);
  }
  return text;
}

function journalFiles(store: Store): string[] {
  return unique([handoffPathsOf(store).journal, privateHandoffPaths(store).journal]).flatMap(markdownIn);
}

function markdownIn(folder: string): string[] {
  const names = statOf(folder)?.isDirectory() ? (readdirSync(folder, { recursive: true }) as string[]) : [];
  return names.filter((name) => name.endsWith(".md")).map((name) => join(folder, name));
}

function hasBlockOf(store: Store, file: string, id: string): boolean {
  return findBlock((readFile(store, file) ?? "").split("\n"), id) !== undefined;
}

/** Every project's catalogue has a copy of the user scope. */
function dropCatalogues(store: Store, everywhere: boolean): void {
  const projects = homeFile(store.machine, "projects");
  const folders = everywhere ? namesIn(projects).map((name) => join(projects, name)) : [store.project.privateDir];
  for (const privateDir of folders) rmSync(privateFile({ privateDir }, "catalogues"), { recursive: true, force: true });
}

function isTracked({ project, machine }: Store, path: string): boolean {
  const file = pathWithin(project.root, path);
  return Boolean(file && project.checkout && trackedAmong(project.checkout, [file], machine.env).length > 0);
}
