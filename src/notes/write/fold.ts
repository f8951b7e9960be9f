// Takes what branches have left into the lists. A list is written before an unfiled file goes, so a fold that was cut
// short leaves a true double, and is finished by the next one.
import { join } from "node:path";
import { statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import { readFile, removeFile, shownPath, updateFile, withProjectLock, type Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import { listOf, textOf } from "../../text/front-matter.ts";
import { linkedNames } from "../../text/links.ts";
import { withCatalogue, type Catalogue } from "../catalogue/catalogue.ts";
import { KEYS, nameIn } from "../catalogue/keys.ts";
import { EVERY_FILE, type Freshness } from "../catalogue/refresh.ts";
import { tombstonesOf } from "../catalogue/tombstones.ts";
import type { Note } from "../note.ts";
import { UNFILED_FOLDER, listedPath } from "../read/unfiled.ts";
import { hasEnded } from "../status.ts";
import { predecessorsOf } from "../truth.ts";
import { dropCopies, rewriteInPlace } from "./amend.ts";
import { backlogOf, forgottenPageTest, leftLineTest } from "./backlog.ts";
import { usesUnfiled, keepsOffLists } from "./branch.ts";
import { allCopiesOf, countingAmong } from "./copies.ts";
import { markEndedInListings, standsInForce, supersedeNote, takeOutOfForce } from "./end.ts";
import { capHot } from "./hot.ts";
import { kindNamed } from "./kinds.ts";
import {
  appendToLog,
  editPointers,
  labelFor,
  linkToNote,
  LISTED_FOLDERS,
  pointAt,
  syncFolder,
  wikiListings,
} from "./listings.ts";
import { isSafeToRewrite } from "./move-blocks.ts";
import { addToList } from "./project-notes.ts";
import { listShipped } from "./shipped.ts";
import { capIndex } from "./wiki-index.ts";

const PAGE_IN_LOG = /\/([^/\s]+)\.md$/gm;

/** True if a file changed. Off the default branch, and amid an unfinished merge, it does nothing. */
export function fold(given: Store, freshness: Freshness = EVERY_FILE): boolean {
  if (!given.initialised || given.changes?.isDryRun || keepsOffLists(given)) return false;
  const store = { ...given, changes: { paths: new Set<string>(), isDryRun: false } };
  withProjectLock(store, () => foldBacklog(store, freshness));
  for (const path of store.changes.paths) given.changes?.paths.add(path);
  return store.changes.paths.size > 0;
}

function foldBacklog(store: Store, freshness: Freshness): void {
  const { entries, pages, changed, forgotten } = withCatalogue(store, backlogOf, freshness);
  if (entries.length + pages.length + changed.length === 0 && !usesUnfiled(store) && tombstonesOf(store).size === 0)
    return;
  const lists = [...entries, ...forgotten].map((note) => listedPath(store, note));
  const isSound = (path: string): boolean => isSafeToRewrite(readFile(store, path) ?? "");
  if (![...new Set(lists), ...wikiListings(store)].every(isSound)) return;

  for (const note of forgotten) dropCopies(store, note);
  const hasErased = unlistGone(store) || forgotten.length > 0;
  // The catalogue keeps the old text of a file for a while.
  if (hasErased) removeFile(store, privateFile(store.project, "catalogues"));
  for (const page of changed) relist(store, page);
  const events = [...groupBy(entries, ({ id }) => id).values()].flatMap(([note]) => fileEntry(store, note as Note));
  // Git would take a folder that is gone for renamed, and move the files of open branches after it.
  if (entries.length > 0) updateFile(store, join(store.paths.memory, UNFILED_FOLDER, ".gitkeep"), (old) => old ?? "");
  const arrived = [...events.map(({ note }) => note), ...pages];
  if (arrived.length === 0) return;

  for (const note of arrived) endEntries(store, note, freshness);
  const saved = pages.filter(({ kind }) => kind !== "session");
  const all = [...events, ...saved.map((note) => ({ verb: "save", note }))];
  for (const { note, verb } of all) if (verb === "save") pointFromHot(store, note, freshness);
  appendToLog(
    store,
    all.map(({ verb, note }) => eventFor(store, verb, note)),
  );
  for (const { kind, title, path, description = "", date = store.today, fields } of pages) {
    const name = textOf(fields.source_change) ?? title;
    if (kind === "session") listShipped(store, { name, path, summary: description, date });
  }
  for (const folder of Object.keys(LISTED_FOLDERS)) syncFolder(store, folder);
  capHot(store);
  capIndex(store);
}

/** Says what it did to the list. */
function fileEntry(store: Store, note: Note): { verb: string; note: Note }[] {
  const copies = allCopiesOf(store, note);
  const [counting] = countingAmong(copies);
  const listed = copies.find(({ raw }) => !raw.unfiled);
  const isNews = counting?.raw.unfiled !== undefined;
  if (isNews && listed) rewriteInPlace(store, listed.seen, (_, index) => (index === 0 ? counting.lines : []));
  else if (isNews) addToList(store, counting.raw.unfiled?.list ?? "", counting.lines, counting.raw);
  for (const { raw } of copies) if (raw.unfiled) removeFile(store, raw.path);
  if (!isNews) return [];
  const change = hasEnded(counting.seen) ? "retire" : "edit";
  return [{ verb: listed ? change : "save", note: counting.seen }];
}

function reread(catalogue: Catalogue, { id }: Note): Note | undefined {
  return catalogue.find(KEYS.name(nameIn(id))).find((one) => one.id === id && one.layout === "project");
}

/** Marks what the note has replaced, and takes the note itself out of force if it has ended. */
function endEntries(store: Store, arrived: Note, freshness: Freshness): void {
  if (arrived.relations.updates.length === 0 && !hasEnded(arrived)) return;
  const read = (catalogue: Catalogue): { note?: Note; earlier: Note[] } => {
    const note = reread(catalogue, arrived);
    return { note, earlier: note ? predecessorsOf(catalogue, note) : [] };
  };
  const { note, earlier } = withCatalogue(store, read, freshness);
  if (!note) return;
  const isUnmarked = ({ layout, unclosed, relations }: Note): boolean =>
    layout === "project" && !unclosed && !relations.supersededBy.includes(note.id);
  for (const old of earlier.filter(isUnmarked)) supersedeNote(store, old, note.id);
  if (!hasEnded(note) || note.form === "page") return;
  if (standsInForce(store, note)) takeOutOfForce(store, note);
  markEndedInListings(store, note, "retired");
}

function pointFromHot(store: Store, note: Note, freshness: Freshness): void {
  const heading = kindNamed(note.kind).hot;
  if (!heading) return;
  const now = withCatalogue(store, (catalogue) => reread(catalogue, note), { ...freshness, files: 0 });
  if (now && !hasEnded(now)) pointAt(store, heading, linkToNote(store, now), now.date ?? store.today);
}

function eventFor(store: Store, verb: string, note: Note): string {
  const place = shownPath(store, listedPath(store, note));
  if (verb !== "save") return `${verb} ${note.kind} ${note.id} | ${place}`;
  return `save ${note.kind} ${[note.id, ...note.relations.updates].join(" replacing ")} | +${place}`;
}

function relist(store: Store, page: Note): void {
  const labels = listOf(page.fields.listed_as).map((title) => `|${labelFor(title)}]]`);
  const retitled = (line: string): string =>
    labels.reduce((text, label) => text.replace(label, () => `|${labelFor(page.title)}]]`), line);
  editPointers(store, page, wikiListings(store), retitled);
  if (hasEnded(page))
    markEndedInListings(store, page, page.relations.supersededBy.length > 0 ? "superseded" : "retired");
}

/** Drops the lines that still lead to what is gone. True if they had the title of something forgotten. */
function unlistGone(store: Store): boolean {
  const [isForgotten, isLeft] = [forgottenPageTest(store), leftLineTest(store)];
  const log = join(store.paths.wiki, "log.md");
  const withoutNames = (text = ""): string =>
    text.replace(PAGE_IN_LOG, (whole, name: string) => (isForgotten(name) ? "/(forgotten)" : whole));
  let hadTitle = statOf(log) !== undefined && updateFile(store, log, withoutNames);
  for (const path of wikiListings(store).filter((list) => list !== log && statOf(list))) {
    updateFile(store, path, (text = "") => {
      hadTitle ||= text.split("\n").some((line) => isLeft(line) && linkedNames(line).some(isForgotten));
      return text
        .split("\n")
        .filter((line) => !isLeft(line))
        .join("\n");
    });
  }
  return hadTitle;
}
