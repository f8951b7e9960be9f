// The lists that point at notes: each folder's _index.md, hot.md and log.md. Notes are written first, so whatever a
// crash leaves unlisted is listed by the next write. Off the default branch, the lists are left alone.
import { basename, dirname, join } from "node:path";
import { addToSection } from "../../store/add-to-section.ts";
import { quietly } from "../../store/errors.ts";
import { pathWithin } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { readFile, updateFile, type Store } from "../../store/store.ts";
import { CLOSING_DAY } from "../../text/dates.ts";
import { textOf, withFields } from "../../text/front-matter.ts";
import { isPointer, linkedNames, wikilink } from "../../text/links.ts";
import { BULLET, sectionsOf } from "../../text/markdown.ts";
import { clip, compareText, oneLine, caseless } from "../../text/strings.ts";
import { sessionsFolder } from "../change.ts";
import type { Note } from "../note.ts";
import { INDEX_FILE } from "../read/index-lines.ts";
import { loosePage } from "../read/page.ts";
import { listedPath } from "../read/unfiled.ts";
import { endingOf } from "../status.ts";
import { isOffLimits, keepsOffLists } from "./branch.ts";
import { blankListing } from "./move-blocks.ts";
import { blankFile } from "./project-notes.ts";
import { isNamedForId } from "./tombstone.ts";

/** The folders of the wiki that list their pages, and the heading that the list stands under. */
export const LISTED_FOLDERS: Record<string, string> = {
  decisions: "Decisions",
  patterns: "Patterns",
  research: "Topics",
  sessions: "Sessions",
  questions: "Questions",
};

/** A line for which it gives nothing goes. */
type LineEdit = (line: string, index: number) => string | undefined;

export const [INDEX, ARCHIVE] = ["_index.md", "_archive.md"];
const HOT_POINTERS = 5;
const WIKI_LISTS = ["hot.md", "hot-archive.md", "index.md"];

/** A page as a note, without the catalogue. Nothing if it cannot be read. */
export function readPageNote(store: Store, path: string): Note | undefined {
  const text = quietly(() => store.redact(readFile(store, path) ?? ""));
  return text?.trim() ? loosePage(path, text) : undefined;
}

/** A wikilink from the project's top. */
export function linkTo({ project }: Store, path: string, title: string, block?: string): string {
  const page = String(pathWithin(project.root, path)).replace(/\.md$/, "");
  return wikilink(block ? `${page}#^${block}` : page, labelFor(title));
}

export function labelFor(title: string): string {
  return clip(oneLine(title.replace(/[[\]|]/g, " ")), 80);
}

export function linkToNote(store: Store, note: Note): string {
  return linkTo(store, listedPath(store, note), note.title, note.form === "bullet" ? note.id : undefined);
}

/** Adds the link to where the older entries are, if the text lacks it. */
export function withOlderLink(store: Store, text: string, archive: string): string {
  const link = linkTo(store, archive, "Older entries");
  return text.includes(link.replace(/\|.*/, "")) ? text : addToSection(text, { heading: "Older" }, [`- ${link}`]);
}

const nameOf = (file: string): string => caseless(basename(file)).replace(/\.md$/, "");

/** The pages of a wiki folder that are in neither of its listings. */
export function unlistedPages(store: Store, folder: string): Note[] {
  const path = join(store.paths.wiki, folder);
  const pages = namesIn(path).filter((name) => /^[^._][^[\]|#]*\.md$/.test(name));
  if (pages.length === 0) return [];
  const listed = new Set([INDEX, ARCHIVE].flatMap((name) => linkedNames(readFile(store, join(path, name)) ?? "")));
  return pages
    .flatMap((name) => (!listed.has(nameOf(name)) && readPageNote(store, join(path, name))) || [])
    .filter(({ fields }) => textOf(fields.unlisted) !== "true")
    .sort((left, right) => left.order - right.order);
}

/** Lists what is unlisted, and moves what is over the folder's cap to its archive listing. Gives the pages listed. */
export function syncFolder(store: Store, folder: string): Note[] {
  if (keepsOffLists(store)) return [];
  const missing = unlistedPages(store, folder);
  const index = join(store.paths.wiki, folder, INDEX);
  const lines = missing.map(
    (note) => `- ${[linkTo(store, note.path, note.title), note.date ?? note.updated].filter(Boolean).join(" — ")}`,
  );
  const withLines = (text = blankFile(store, `wiki/${folder}/${INDEX}`)): string =>
    withUpdatedDate(store, addToSection(text, { heading: LISTED_FOLDERS[folder] ?? "Pages", matches: /./ }, lines));
  if (lines.length > 0) updateFile(store, index, withLines);
  const cap = { decisions: store.config.caps.decisions, patterns: store.config.caps.patterns }[folder];
  if (cap !== undefined && statOf(index)) archiveOverflow(store, folder, cap);
  return missing;
}

/** The lines of a folder's index that each stand for a page. */
export function listingLines(text: string): string[] {
  const isPage = (name: string): boolean => !name.startsWith("_");
  return text.split("\n").filter((line) => BULLET.test(line) && linkedNames(line).some(isPage));
}

function archiveOverflow(store: Store, folder: string, cap: number): void {
  const path = join(store.paths.wiki, folder);
  const listed = listingLines(readFile(store, join(path, INDEX)) ?? "");
  if (listed.length <= cap) return;

  const files = new Map(namesIn(path).map((name) => [nameOf(name), name]));
  const ranked = listed.map((line) => {
    const note = readPageNote(store, join(path, files.get(linkedNames(line)[0] ?? "") ?? ""));
    return { line, isPast: note !== undefined && endingOf(note, store.today) !== undefined, date: note?.date ?? "" };
  });
  ranked.sort((left, right) => Number(right.isPast) - Number(left.isPast) || compareText(left.date, right.date));
  const leaving = new Set(ranked.slice(0, listed.length - cap).map(({ line }) => line));

  const heading = LISTED_FOLDERS[folder] ?? "Pages";
  const purpose = "Pages that no longer fit in this folder's index. Search finds them as before.";
  updateFile(store, join(path, ARCHIVE), (text = blankListing(store, `Older ${heading}`, purpose)) => {
    const missing = [...leaving].filter((line) => !text.includes(`${line}\n`));
    return addToSection(text, { heading }, missing);
  });
  updateFile(store, join(path, INDEX), (text = "") => {
    const kept = withEachLine(text, (line) => (leaving.has(line) ? undefined : line));
    if (linkedNames(kept).includes(nameOf(ARCHIVE))) return kept;
    return `${kept.trimEnd()}\n\n## Older\n\n${linkTo(store, join(path, ARCHIVE), `Older ${heading}`)}\n`;
  });
}

/** Puts a note at the top of a section. Older pointers give way: their notes are listed elsewhere. */
export function pointAt(store: Store, heading: string, link: string, date: string, file = "hot.md"): void {
  if (keepsOffLists(store)) return;
  updateFile(store, join(store.paths.wiki, file), (old = blankFile(store, `wiki/${file}`)) => {
    if (old.includes(link)) return undefined;
    const text = addToSection(old, { heading, first: true }, [`- ${link} (${date})`]);
    const { start = 0, end = 0 } =
      sectionsOf(text.split("\n")).find((found) => found.heading.toLowerCase() === heading.toLowerCase()) ?? {};
    let pointers = 0;
    const unlessOld: LineEdit = (line, index) =>
      index >= start && index < end && isDatedPointer(line) && ++pointers > HOT_POINTERS ? undefined : line;
    return withUpdatedDate(store, withEachLine(text, unlessOld));
  });
}

function isDatedPointer(line: string): boolean {
  return line.startsWith("- ") && CLOSING_DAY.test(line) && isPointer(line.slice(2).replace(CLOSING_DAY, ""), /^$/);
}

function withEachLine(text: string, edit: LineEdit): string {
  const lines = text.split("\n").map(edit);
  return lines.filter((line) => line !== undefined).join("\n");
}

/** `events` read like `save decision d-k3x9q2 | +wiki/decisions/x.md`. */
export function appendToLog(store: Store, events: string[]): void {
  if (events.length === 0 || keepsOffLists(store)) return;
  updateFile(store, join(store.paths.wiki, "log.md"), (text = blankFile(store, "wiki/log.md")) => {
    const kept = text.replace(/^\((?:none|No entries) yet.*\)\n?/m, "").trimEnd();
    const gap = /^\d{4}-.*\|/.test(kept.slice(kept.lastIndexOf("\n") + 1)) ? "\n" : "\n\n";
    return `${kept}${gap}${events.map((event) => `${store.today} | ${event}`).join("\n")}\n`;
  });
}

export function withUpdatedDate({ today }: Store, text: string): string {
  return /^updated:/m.test(text.slice(0, 500)) ? withFields(text, { updated: today }) : text;
}

/** The files of the wiki that a change to a note of the project may write to. */
export function wikiListings({ paths }: Store): string[] {
  const ofFolders = Object.keys(LISTED_FOLDERS).flatMap((folder) => [join(folder, INDEX), join(folder, ARCHIVE)]);
  return [...WIKI_LISTS, "log.md", ...ofFolders].map((name) => join(paths.wiki, name));
}

/** The listings in a page's own folder. */
export function listingsBeside({ form, path }: Note): string[] {
  return form === "page" ? [INDEX, ARCHIVE, INDEX_FILE].map((name) => join(dirname(path), name)) : [];
}

/** Edits every line of a listing that points at a note. */
export function editPointers(store: Store, note: Note, files: string[], edit: LineEdit): void {
  const name = note.form === "page" ? nameOf(note.path) : note.id.toLowerCase();
  const edited: LineEdit = (line, index) =>
    BULLET.test(line) && linkedNames(line)[0] === name ? edit(line, index) : line;
  for (const file of files.filter((path) => statOf(path) && !isOffLimits(store, path)))
    updateFile(store, file, (text = "") => withEachLine(text, edited));
}

/** Takes a note that is gone out of every list that points at it. */
export function unlist(given: Store, note: Note): void {
  // No later fold could tell which lines led to a page that has no tombstone.
  const store = note.form === "page" && !isNamedForId(note) ? { ...given, foldsAnywhere: true } : given;
  const wiki = note.scope === "project" ? WIKI_LISTS.map((name) => join(store.paths.wiki, name)) : [];
  const sessions = namesIn(sessionsFolder(store)).filter((name) => name.endsWith(".md"));
  const pages = sessions.map((name) => join(sessionsFolder(store), name));
  editPointers(store, note, [...listingsBeside(note), ...wiki, ...pages], () => undefined);

  // A page's name is made of its title, so even the log must let go of it.
  const log = join(store.paths.wiki, "log.md");
  if (note.scope !== "project" || note.form !== "page" || !statOf(log) || keepsOffLists(store)) return;
  updateFile(store, log, (text) => text?.replaceAll(`/${basename(note.path)}`, "/(forgotten)"));
}
