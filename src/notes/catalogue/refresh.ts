// Finds the files that have changed, and parses them into the catalogue.
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeError } from "../../store/errors.ts";
import { LIMITS } from "../../store/limits.ts";
import { readUtf8, statOf } from "../../store/read-file.ts";
import { groupBy, sumOf } from "../../text/collections.ts";
import { isNoteFile, listFolder, parseFile, stampOf, type OpenSource, type ParsedFile } from "./files.ts";
import { SEGMENT_NOTES, type SegmentStore } from "./segment-store.ts";
import { FILES_PER_CHUNK, isVolatile, type FileRef, type Segment, type Unread } from "./segment.ts";

/** How hard to look for changes. Folders, the shared lists and every note that is read are always checked. */
export interface Freshness {
  /** How many further files to check, in rotation. */
  files: number;
  /** Whether to check the journal and the bridge, which change at every turn. */
  history: boolean;
  /** Parsing stops after this long, and goes on in the next call. */
  budgetMs: number;
}

export const EVERY_FILE: Freshness = { files: Infinity, history: true, budgetMs: Infinity };

/** The stamp of a folder that is not there. */
export const GONE = "gone";

type Refreshed = { complete: boolean; unread: Unread[] };

const SEGMENT_CHARACTERS = 6_000_000;
/** A folder changed this lately can change again without a new time. */
const CLOCK_TICK_MS = 20;

/** `complete` is false if time ran out before every changed file was parsed. */
export function refresh(segmentStore: SegmentStore, freshness: Freshness, suspect?: string): Refreshed {
  const { sources, isDeferred = () => false } = segmentStore.shelf;
  const deadline = process.uptime() + freshness.budgetMs / 1000;
  const unread: Unread[] = [];
  /** The source of each file to parse. */
  const pending = new Map<string, number>();
  const checked = new Set<string>();
  const renew = (segment: Segment, ref: FileRef): void => {
    segment.kill(ref);
    pending.set(ref[0], ref[2]);
  };
  const check = (segment: Segment, ref: FileRef): void => {
    const [path, stamp] = ref;
    if (checked.has(path) || (!freshness.history && (isVolatile(path) || isJournalFolder(dirname(path))))) return;
    checked.add(path);
    if (stampOf(statOf(path)) !== stamp) renew(segment, ref);
  };

  const known = segmentStore.folders;
  // A map's loop also reaches what is added on the way.
  const queue = new Map(Object.entries(known).map(([folder, [source]]) => [folder, source]));
  for (const [index, { root }] of sources.entries()) if (!queue.has(root)) queue.set(root, index);
  for (const [folder, index] of queue) {
    const source = sources[index] as OpenSource;
    if (!freshness.history && source.layout.writable && isJournalFolder(folder) && known[folder]) continue;
    const stats = statOf(folder);
    const isFile = folder === source.root && isNoteFile(folder, stats);
    const stamp = stats && (isFile || stats.isDirectory()) ? `${stats.ino}:${stats.ctimeMs}` : GONE;
    const isTrusted = freshness.files !== Infinity && folder !== (suspect && dirname(suspect));
    if (isTrusted && known[folder]?.[1] === stamp) continue;

    let listed = { files: [] as string[], folders: [] as string[] };
    known[folder] = [index, stats && Date.now() - stats.ctimeMs < CLOCK_TICK_MS ? "" : stamp];
    try {
      if (isFile) listed.files.push(folder);
      else if (stamp !== GONE) listed = listFolder(folder, source);
      else if (folder !== source.root) delete known[folder];
    } catch (error) {
      unread.push({ path: folder, message: describeError(error) });
      known[folder] = [index, ""];
    }
    // Every turn changes the handoff's folders, and listing them again costs less than saving their stamps.
    if (source.layout.writable && folder === source.root && (source.only || listed.files.some(isVolatile)))
      known[folder] = [index, ""];
    // A file that is a source of its own is not its folder's.
    const unknown = new Set(listed.files.filter((path) => isFile || !queue.has(path)));
    for (const segment of segmentStore.segments) {
      for (const ref of segment.files(`folder ${isFile ? dirname(folder) : folder}`)) {
        if (ref[2] !== index) continue;
        if (unknown.delete(ref[0])) check(segment, ref);
        else {
          segment.kill(ref);
          segment.holdsErased = segment.shelf === "turns";
        }
      }
    }
    for (const path of unknown) pending.set(path, index);
    for (const inner of listed.folders) if (!queue.has(inner)) queue.set(inner, index);
  }

  // A conversation is seldom edited in place, and each is checked when it is served.
  if (freshness.files !== Infinity && segmentStore.shelf.name === "notes") {
    for (const segment of segmentStore.segments) for (const ref of segment.files("watched")) check(segment, ref);
    const chunks = nextInRotation(segmentStore, freshness.files);
    for (const [segment, chunk] of chunks) for (const ref of segment.files(chunk)) check(segment, ref);
  }

  for (const [path, index] of [...pending]) {
    const { root, index: indexFile } = sources[index] as OpenSource;
    if (!indexFile || path !== join(root, indexFile)) continue;
    // Its entries take their titles and descriptions from it.
    for (const segment of segmentStore.segments) {
      for (const ref of segment.allFiles().filter(([, , source]) => source === index)) renew(segment, ref);
    }
  }

  const paths = inOrderOfNeed(
    [...pending.keys()].filter((path) => !isDeferred(path)),
    sources,
  );
  const over = paths.splice(Math.max(0, LIMITS.noteFiles - segmentStore.livingFiles));
  const message = `Memory has more than ${LIMITS.noteFiles} files, so ${over.length} are not read, such as ${over[0]}.`;
  if (over[0]) unread.push({ path: over[0], message });

  const saveWithout = (unparsed: string[]): void => {
    segmentStore.folders = { ...known };
    for (const path of [...unparsed, ...[...pending.keys()].filter(isDeferred)])
      segmentStore.folders[queue.has(path) ? path : dirname(path)] = [pending.get(path) ?? 0, ""];
    segmentStore.save();
  };
  const left = parseInto(segmentStore, paths, pending, deadline, saveWithout);
  saveWithout(left);
  return { complete: left.length === 0, unread };
}

function isJournalFolder(folder: string): boolean {
  return /[\\/]journal(?:[\\/]archive)?$/.test(folder);
}

/** Gives what there was no time for. It saves after each full segment, so a build that is killed goes on from there. */
function parseInto(
  into: SegmentStore,
  paths: string[],
  sourceOf: Map<string, number>,
  deadline: number,
  saveWithout: (unparsed: string[]) => void,
): string[] {
  const progress = paths.length > SEGMENT_NOTES ? into.store.progress : undefined;
  progress?.(0, paths.length, "files read");
  let [batch, notes, characters] = [[] as ParsedFile[], 0, 0];
  let done = 0;
  // Each call gets somewhere, however slow the machine.
  for (; done < paths.length && (done <= FILES_PER_CHUNK || process.uptime() <= deadline); done++) {
    const path = paths[done] as string;
    const parsed = parseFile(into.store, into.shelf.sources, sourceOf.get(path) ?? 0, path);
    if (!parsed) continue;
    batch.push(parsed);
    notes += Math.max(1, parsed.notes.length);
    characters += sumOf(parsed.notes, ({ body }) => body.length);
    if (notes < SEGMENT_NOTES && characters < SEGMENT_CHARACTERS) continue;
    into.add(batch);
    [batch, notes, characters] = [[], 0, 0];
    saveWithout(paths.slice(done + 1));
    progress?.(done + 1, paths.length, "files read");
  }
  progress?.(paths.length, paths.length, "files read");
  if (batch.length > 0 || into.segments.some(({ holdsErased }) => holdsErased)) into.add(batch);
  return paths.slice(done);
}

/** Small folders first, and of those a source's top, which holds the lists and the state; in each, the latest of dated names first. */
function inOrderOfNeed(paths: string[], sources: OpenSource[]): string[] {
  const tops = new Set(sources.map(({ root }) => root));
  const sizeOf = ([folder, { length }]: [string, string[]]): number =>
    tops.has(folder) && length <= FILES_PER_CHUNK ? 0 : length;
  const folders = [...groupBy(paths.sort().reverse(), dirname)];
  return folders.sort((left, right) => sizeOf(left) - sizeOf(right)).flatMap(([, files]) => files);
}

function nextInRotation(segmentStore: SegmentStore, files: number): (readonly [Segment, string])[] {
  if (files === 0) return [];
  const chunks = segmentStore.segments.flatMap((segment) => segment.chunks().map((key) => [segment, key] as const));
  if (segmentStore.livingFiles <= files) return chunks;
  const wanted = Math.ceil(files / FILES_PER_CHUNK);
  let start = Math.floor(Math.random() * chunks.length);
  try {
    const file = join(segmentStore.folder, "rotation");
    start = (parseInt(readUtf8(file) ?? "") || 0) % chunks.length;
    // Written over in place: cutting a file short first makes some file systems flush it.
    writeFileSync(file, String(start + wanted).padEnd(8), { flag: statOf(file) ? "r+" : "w" });
  } catch {
    // Where it cannot be kept, chance takes its place.
  }
  return [...chunks.slice(start), ...chunks.slice(0, start)].slice(0, wanted);
}
