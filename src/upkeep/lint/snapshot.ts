// All that the rules look at: every note, and every file as it is written.
import type { Catalogue } from "../../notes/catalogue/catalogue.ts";
import { filesUnder, listFolder, sourcesOf, type OpenSource } from "../../notes/catalogue/files.ts";
import type { Note } from "../../notes/note.ts";
import { backlogOf, type Backlog } from "../../notes/write/backlog.ts";
import { isSafeToRewrite } from "../../notes/write/move-blocks.ts";
import { quietly } from "../../store/errors.ts";
import { pathWithin, staysInside } from "../../store/paths.ts";
import { readText } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { readPage, type Fields } from "../../text/front-matter.ts";

export interface MemoryFile {
  path: string;
  /** `memory/NAME` or `wiki/NAME` for a file of the project's tree, whatever the folders are called; else empty. */
  name: string;
  /** Not redacted. */
  text: string;
  fields: Fields;
  source: OpenSource;
  /** It is ours, and parses. */
  fixable: boolean;
}

export interface MemorySnapshot {
  store: Store;
  catalogue: Catalogue;
  /** Without listings. */
  notes: Note[];
  files: MemoryFile[];
  /** The files of memory/ and wiki/, by name. */
  tree: Map<string, MemoryFile>;
  backlog: Backlog;
}

export function takeSnapshot(catalogue: Catalogue): MemorySnapshot {
  const { store } = catalogue;
  const unread = new Set(catalogue.unread().map(({ path }) => path));
  const found = sourcesOf(store).flatMap((source) => filesOf(source, unread));
  const files = [...new Map(found.toReversed().map((file) => [file.path, file])).values()].reverse();
  // Beside a tree of our own, corgispec's is checked as any other tool's memory is.
  const isTree = ({ name, source }: MemoryFile): boolean =>
    name !== "" && Boolean(source.layout.writable) === store.initialised;
  const notes = catalogue.all().filter(({ listing }) => !listing);
  return {
    store,
    catalogue,
    notes,
    files,
    tree: new Map(files.filter(isTree).map((file) => [file.name, file])),
    backlog: backlogOf(catalogue),
  };
}

/** Whether the file came from a branch. It counts as listed. */
export function awaitsFold({ backlog }: MemorySnapshot, path: string): boolean {
  return [backlog.pages, backlog.entries].some((notes) => notes.some((note) => note.path === path));
}

/** A file with a bad byte may still hold a secret. The catalogue names it, and whatever cannot be read at all. */
function filesOf(source: OpenSource, unread: Set<string>): MemoryFile[] {
  const isTree = ["project", "corgispec"].includes(source.layout.name);
  const paths = filesUnder(source, (folder) => quietly(() => listFolder(folder, source)) ?? { files: [], folders: [] });
  return paths.flatMap((path) => {
    if (source.within && !staysInside(source.within, path)) return [];
    const text = quietly(() => readText(path, undefined, false));
    if (text === undefined) return [];
    const name = isTree ? `${source.variant}/${pathWithin(source.root, path)}` : "";
    const fixable = source.layout.writable === true && !unread.has(path) && isSafeToRewrite(text);
    return { path, name, text, fields: readPage(text).fields, source, fixable };
  });
}

/** The pages in the folders of the wiki, without the listings. */
export function wikiPages({ tree }: MemorySnapshot): (MemoryFile & { folder: string })[] {
  return [...tree.values()].flatMap((file) => {
    const folder = /^wiki\/([^/]+)\//.exec(file.name)?.[1];
    return folder && !isListing(file) ? [{ ...file, folder }] : [];
  });
}

export function isListing({ name }: MemoryFile): boolean {
  return /\/_(?:index|archive)\.md$/.test(name);
}

/** From 1. */
export function lineOf({ text }: MemoryFile, start: RegExp): number {
  return text.split("\n").findIndex((line) => start.test(line)) + 1 || 1;
}
