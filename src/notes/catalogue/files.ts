// The sources of a store, the files in their folders, and what each file parses to.
import { join, sep } from "node:path";
import { readdirSync, type Stats } from "node:fs";
import { EncodingError } from "../../store/encoding.ts";
import { describeError, quietly } from "../../store/errors.ts";
import { LIMITS } from "../../store/limits.ts";
import { assertInside, isInside, realPath, staysInside } from "../../store/paths.ts";
import { readText, statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { count, withoutColours } from "../../text/strings.ts";
import type { Layout } from "../layouts/layout.ts";
import { layoutsOf, sourcesRead } from "../layouts/layouts.ts";
import { placeFinder } from "../layouts/places.ts";
import { projectTree } from "../layouts/project-tree.ts";
import type { Note } from "../note.ts";
import { withoutDoubles } from "../read/copies.ts";
import { indexLinesIn, type IndexLine } from "../read/index-lines.ts";
import { withPastMarked } from "../read/past-parts.ts";
import { nameWithin, type Source } from "../read/source.ts";
import { withMentions } from "../shell/mentions.ts";

export interface OpenSource extends Source {
  layout: Layout;
  /** The repository that it is in. No link may lead out of that. */
  within?: string;
  /** Its index, as it was when it was last read. */
  indexed?: { stamp: string; lines: Map<string, IndexLine> };
}

/** Sources that are catalogued together. Only those who open a shelf pay for it. */
export interface Shelf {
  name: "notes" | "turns";
  sources: OpenSource[];
  /** Files that change all the time, and that this caller has no use for. Another will parse them. */
  isDeferred?: (path: string) => boolean;
}

export interface ParsedFile {
  path: string;
  /** Changes whenever the file does. */
  stamp: string;
  /** Its source's position among the sources. */
  source: number;
  notes: Note[];
  /** Why it could not be read, or not all of it. */
  problem?: string;
}

const NOTE_FILE = /\.(?:md|markdown)$/i;
const BLOCK_START = /^[ \t]*(?:[-*+•|#]|\d{1,3}[.)])|\n\n(?=[^-*+•|#\d\n])/gm;
const STRAY_SHARE = 0.005;
const DEEPEST = 12;

export function sourcesOf(store: Store): OpenSource[] {
  const { project, paths } = store;
  const find = placeFinder(project.root);
  const own = withoutRepeats(
    layoutsOf(store).flatMap((layout) => sourcesRead(store, layout, find).map((source) => ({ ...source, layout }))),
  );
  // A linked worktree's ignored journal is kept in the main one.
  const tree = own.find(({ root, layout }) => root === paths.memory && layout.writable);
  const journal = join(project.mainRoot, store.config.memoryDir, "journal");
  const ours = own.find(({ variant }) => variant === "journal");
  const isApart = tree && ours && project.root !== project.mainRoot && !statOf(join(paths.memory, "journal"));
  if (isApart) own.push({ ...ours, root: journal, scope: tree.scope });
  return own.map((source) => confined(store, source));
}

/** Another tool's source is left out where an earlier one holds it, or where it is a link into any other. */
function withoutRepeats(sources: OpenSource[]): OpenSource[] {
  const reals = sources.map(({ root, layout }) => (layout.writable ? root : realPath(root)));
  return sources.filter(({ root, scope, layout }, index) => {
    const real = reals[index] ?? root;
    const isReadBy = (other: OpenSource, position: number): boolean => {
      if (position === index || other.only) return false;
      const isLinkInto = real !== root && isInside(other.root, real);
      return (
        isLinkInto ||
        (position < index && isInside(reals[position] ?? "", real) && (other.scope === scope || other.root === root))
      );
    };
    return layout.writable || !sources.some(isReadBy);
  });
}

export function confined({ machine, project }: Store, source: OpenSource): OpenSource {
  if (isInside(machine.carryoverHome, source.root)) return source;
  return { ...source, within: [project.root, project.mainRoot].find((root) => isInside(root, source.root)) };
}

export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.ino}:${stats.size}:${stats.ctimeMs}` : "";
}

/** For a source's root. */
export function isNoteFile(path: string, stats: Stats | undefined): boolean {
  return stats?.isFile() === true && NOTE_FILE.test(path);
}

/** The Markdown files and the folders directly in a folder. */
export function listFolder(folder: string, source: OpenSource): { files: string[]; folders: string[] } {
  const listed = { files: [] as string[], folders: [] as string[] };
  if (source.within && !staysInside(source.within, folder)) return listed;
  const isDeep = folder.slice(source.root.length).split(sep).length > DEEPEST;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const isHidden = entry.name.startsWith(".") && entry.name !== source.hidden;
    if (isHidden || (source.only && !source.only.includes(entry.name))) continue;
    const path = folder + sep + entry.name;
    const isLink = entry.isSymbolicLink();
    if (!(isLink ? statOf(path)?.isDirectory() : entry.isDirectory())) {
      if (NOTE_FILE.test(entry.name)) listed.files.push(path);
    } else if (!isDeep && entry.name !== "node_modules" && !(isLink && leadsBack(path, source)))
      listed.folders.push(path);
  }
  return listed;
}

/** Every Markdown file of a source, by name. */
export function filesUnder(source: OpenSource, list = listFolder, folder = source.root): string[] {
  const stats = statOf(folder);
  if (!stats?.isDirectory()) return isNoteFile(folder, stats) ? [folder] : [];
  const { files, folders } = list(folder, source);
  return [...files.sort(), ...folders.sort().flatMap((inner) => filesUnder(source, list, inner))];
}

/** A link into the source would read its notes twice, and one to a folder above it would never end. */
function leadsBack(link: string, { root, within }: OpenSource): boolean {
  const [target, top] = [realPath(link), realPath(root)];
  // Links among a repository's folders can multiply without limit, so there only a first link is followed.
  const isSecond = within !== undefined && !isInside(top, realPath(join(link, "..")));
  return isInside(top, target) || isInside(target, top) || isSecond;
}

export function parseFile(store: Store, sources: OpenSource[], index: number, path: string): ParsedFile | undefined {
  const source = sources[index] as OpenSource;
  const stats = statOf(path);
  if (!stats) return undefined;
  const parsed = { path, stamp: stampOf(stats), source: index };
  const skipped = (problem: string): ParsedFile => ({ ...parsed, notes: [], problem });
  try {
    const { text, problem } = readForgiving(source, path);
    if (text.length > LIMITS.noteBlocks && (text.match(BLOCK_START)?.length ?? 0) > LIMITS.noteBlocks)
      return skipped(`${path} has more than ${LIMITS.noteBlocks} items, so it is skipped. Split it.`);
    readIndex(store, source);
    const notes = notesIn(source, path, store.redact(withoutColours(text)), stats.mtimeMs);
    return { ...parsed, notes: withoutDoubles(notes).map(withMentions), problem };
  } catch (error) {
    const message = describeError(error);
    return skipped(message.includes(path) ? message : `${path} could not be read: ${message}`);
  }
}

function readConfined({ within }: OpenSource, path: string): string {
  if (within) assertInside(within, path);
  return readText(path) ?? "";
}

/** A stray byte spoils only itself. Many are another encoding, of which nothing is guessed. */
function readForgiving(source: OpenSource, path: string): { text: string; problem?: string } {
  try {
    return { text: readConfined(source, path) };
  } catch (error) {
    const text = error instanceof EncodingError ? (readText(path, undefined, false) ?? "") : "\0";
    const strays = text.split("\ufffd").length - 1;
    if (text.includes("\0") || strays > Math.max(1, text.length * STRAY_SHARE)) throw error;
    return {
      text,
      problem: `${path} is not UTF-8 throughout, so it lacks ${count(strays, "character")}. Save it as UTF-8.`,
    };
  }
}

function readIndex({ redact }: Store, source: OpenSource): void {
  const path = source.index && join(source.root, source.index);
  const stamp = path && stampOf(statOf(path));
  if (!path || !stamp || stamp === source.indexed?.stamp) return;
  // The index is a file of the source too, and its faults are reported as such.
  const lines = indexLinesIn(redact(withoutColours(quietly(() => readConfined(source, path)) ?? "")));
  source.indexed = { stamp, lines: new Map(lines.reverse().map((line) => [line.file, line])) };
}

/** For a file of memory/ or wiki/ that has this text. */
export function projectNotesIn(store: Store, path: string, text: string): Note[] {
  const source = projectTree.sources(store).find(({ root }) => isInside(root, path));
  return source ? notesIn({ ...source, layout: projectTree }, path, text) : [];
}

/** Doubled entries are among them. */
export function notesIn(source: OpenSource, path: string, text: string, modified = 0): Note[] {
  const name = nameWithin(source, path);
  const file = { source, layout: source.layout.name, path, name, text, modified, index: source.indexed?.lines };
  const notes =
    text.trim() === "" ? [] : withPastMarked(file, source.layout.read(file), source.layout.writable === true);
  return source.onRequest ? notes.map((note) => ({ ...note, slot: undefined, onRequest: true })) : notes;
}
