import { basename } from "node:path";
import type { SessionRecord } from "../../handoff/record/record.ts";
import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS, nameIn, noteNames } from "../../notes/catalogue/keys.ts";
import { FORGOTTEN, phraseOf, refuse, updateForgotten } from "../../notes/forgotten.ts";
import type { Note } from "../../notes/note.ts";
import { hasEnded } from "../../notes/status.ts";
import { predecessorsOf, truthOf } from "../../notes/truth.ts";
import { amendNote, isWritable, removeNote } from "../../notes/write/amend.ts";
import { supersedeNote } from "../../notes/write/end.ts";
import { fold } from "../../notes/write/fold.ts";
import { unlist } from "../../notes/write/listings.ts";
import { readText } from "../../store/read-file.ts";
import { homeFile, privateFile } from "../../store/state-files.ts";
import { removeFile, lockedUnlessDry, type Store } from "../../store/store.ts";
import { readPage, textOf } from "../../text/front-matter.ts";
import { quotationReplacer, wordCountOf } from "../../text/quotations.ts";
import { unique } from "../../text/strings.ts";
import { filesIn, worktreeStores } from "../history-files.ts";
import { dropCatalogues, reviseHistory } from "../revise-history.ts";
import { sentencesIn } from "./sentences.ts";

/** The turn in which an agent forgets a note mostly names it once more. */
const GRACE_MS = 10 * 60_000;
/** Each costs a pass over every older transcript that is read later. */
const MOST_FINGERPRINTS = 60;
/** What a body says in fewer words, such as a command or a path, is not the note's own. */
const FEWEST_WORDS = 4;
const NOTHING_LEFT = /^\W*\[forgotten\]\W*$/;

/** `projects` are those whose sessions may have been told it. */
export function eraseNote(store: Store, note: Note, projects: Store[]): void {
  const phrases = phrasesOf(note);
  const spellings = new Set<string>();
  const strike = quotationReplacer(phrases, (spelling) => {
    spellings.add(spelling);
    return FORGOTTEN;
  });
  refuse(store, [note.title, note.id], note.scope === "user");
  // The note goes last, so that a run which was cut short can be made again.
  for (const project of projects) {
    lockedUnlessDry(project, project.changes?.isDryRun, () => {
      removeLosers(project, note);
      reviseHistory(project, strike, withoutEmptyRemarks);
    });
  }
  const until = store.machine.now().getTime() + GRACE_MS;
  const hashed = unique([...spellings, ...phrases])
    .slice(0, MOST_FINGERPRINTS)
    .map((text) => phraseOf(text, until));
  updateForgotten(store, (all) => void all.phrases.push(...hashed), note.scope === "user" ? "user" : "project");
  const others = note.scope === "project" ? worktreeStores(store).slice(1) : [];
  for (const there of others) removeFrom(there, (catalogue) => copyIn(catalogue, note));
  removeFrom(store, (catalogue) => copyIn(catalogue, note) ?? note);
  if (isShared(note)) fold(store);
  for (const project of projects) lockedUnlessDry(project, project.changes?.isDryRun, () => dropCatalogues(project));
}

function phrasesOf(note: Note): string[] {
  const { id, title, body, description = "", form, path, fields } = note;
  const said = sentencesIn(`${description}\n${body}`).filter((sentence) => wordCountOf(sentence) >= FEWEST_WORDS);
  const names = [title, `${title} (${id})`, textOf(fields.quote) ?? "", form === "page" ? basename(path) : ""];
  return unique([...names, ...said].map((phrase) => phrase.trim().replace(/[.!。]$/, ""))).filter(Boolean);
}

function withoutEmptyRemarks(record: SessionRecord): SessionRecord {
  return { ...record, remarks: record.remarks.filter(({ text }) => !NOTHING_LEFT.test(text)) };
}

/** An import or a sync keeps the version of a page that lost. */
function removeLosers(store: Store, { id }: Note): void {
  const folders = [privateFile(store.project, "importConflicts"), homeFile(store.machine, "userConflicts")];
  for (const path of folders.flatMap((folder) => filesIn(folder, ".md")))
    if (textOf(readPage(readText(path, undefined, false) ?? "").fields.id) === id) removeFile(store, path);
}

function copyIn(catalogue: Catalogue, { id, title, layout }: Note): Note | undefined {
  const isCopy = (one: Note): boolean => one.id === id && one.title === title && one.layout === layout;
  return catalogue.find(KEYS.name(nameIn(id))).find((one) => !one.listing && isCopy(one));
}

function removeFrom(store: Store, find: (catalogue: Catalogue) => Note | undefined): void {
  const found = withCatalogue(store, (catalogue) => {
    const note = find(catalogue);
    return note && { note, earlier: predecessorsOf(catalogue, note), later: truthOf(catalogue, note).replacedBy };
  });
  if (!found) return;
  // What was superseded on a branch is not marked yet, and would hold again without its successor.
  const unmarked = found.earlier.filter((old) => [old, found.note].every(isShared) && !hasEnded(old));
  for (const old of unmarked) supersedeNote(store, old, (found.later[0] ?? found.note).id);
  closeChain(store, found.note, found.earlier, found.later);
  removeNote(store, found.note);
  unlist(store, found.note);
}

function isShared({ layout }: Note): boolean {
  return layout === "project";
}

/** What replaced a forgotten note now replaces what that one did. */
function closeChain(store: Store, gone: Note, earlier: Note[], later: Note[]): void {
  if (earlier.length === 0 || later.length === 0) return;
  const relinked = (references: string[], to: Note[]): string[] =>
    unique([...references.filter((one) => !noteNames(gone).includes(nameIn(one))), ...to.map(({ id }) => id)]);
  for (const note of later.filter(isWritable))
    amendNote(store, note, { updates: relinked(note.relations.updates, earlier) });
  for (const note of earlier.filter((one) => isWritable(one) && one.relations.supersededBy.length > 0))
    amendNote(store, note, { superseded_by: relinked(note.relations.supersededBy, later) });
}
