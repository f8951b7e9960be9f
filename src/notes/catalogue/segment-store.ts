// The catalogue on disk: a manifest that names its segments. Each manifest is a whole state, so writers need no lock;
// if two write at once, the loser's work is simply done again.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { BUILD } from "../../store/app.ts";
import { errorCode } from "../../store/errors.ts";
import { randomId, shortHash } from "../../store/hash.ts";
import { removePath } from "../../store/held-files.ts";
import { openTable, tableIn } from "../../store/key-table.ts";
import { claimPrivateFolder } from "../../store/private-folder.ts";
import { namesIn, readUtf8, statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import { writeAtomic } from "../../store/write-file.ts";
import { sumOf } from "../../text/collections.ts";
import type { ParsedFile, Shelf } from "./files.ts";
import { buildSegment, Segment, type SegmentInfo } from "./segment.ts";

interface Manifest {
  /** Of all that decides what a file parses to. */
  signature: string;
  segments: SegmentInfo[];
  /** Each folder's source and stamp. An empty stamp has it listed again. */
  folders: Record<string, [source: number, stamp: string]>;
}

/** Notes in a segment: few enough that merging one is quick, and enough that a search opens few. */
export const SEGMENT_NOTES = 1250;
/** Turns are long, and the words of a merged segment are indexed again: no more than one hook has time for. */
const MOST_MERGED = { notes: SEGMENT_NOTES, turns: 300 };
const ORPHAN_MS = 120_000;
/** Fewer notes than this are not worth making a private folder for. */
const WORTH_KEEPING = 50;

export class SegmentStore {
  segments: Segment[] = [];
  folders: Manifest["folders"] = {};
  readonly folder: string;
  private readonly signature: string;
  private saved = "";
  private retired: Segment[] = [];
  private isWritable: boolean;

  constructor(
    readonly store: Store,
    readonly shelf: Shelf,
    anew: boolean,
  ) {
    const places = shelf.sources.map((source) => ({ ...source, layout: source.layout.name, indexed: undefined }));
    this.signature = shortHash(JSON.stringify([BUILD, places, store.config.redact]), 10);
    const { root, mainRoot } = store.project;
    // Each worktree has notes of its own, and all have the same turns.
    const worktree = root === mainRoot ? "main" : shortHash(root, 8);
    this.folder = join(privateFile(store.project, "catalogues"), shelf.name === "notes" ? worktree : shelf.name);
    this.isWritable = !store.frozen;
    const manifest = anew ? undefined : this.readManifest();
    this.folders = manifest?.folders ?? {};
    for (const info of manifest?.segments ?? []) {
      const stem = join(this.folder, info.name);
      this.segments.push(new Segment(info, shelf.name, () => openTable(`${stem}.notes`), stem));
    }
  }

  get livingFiles(): number {
    return sumOf(this.segments, ({ info }) => info.files - info.dead.length);
  }

  private readManifest(): Manifest | undefined {
    const file = join(this.folder, "manifest");
    const text = statOf(file)?.isFile() ? (readUtf8(file, Infinity) ?? "") : "";
    const json = text.slice(text.indexOf("\n") + 1);
    if (!text.startsWith(`${shortHash(json, 8)}\n`)) return undefined;
    const manifest = JSON.parse(json) as Manifest;
    if (manifest.signature !== this.signature) return undefined;
    this.saved = json;
    return manifest;
  }

  /** Small segments are merged into the new one, so that their number grows with the logarithm of the changes. */
  add(files: ParsedFile[]): void {
    const sizeOf = ({ info, dead }: Segment): number => Math.max(info.notes - dead.size, info.files - info.dead.length);
    let size = sumOf(files, ({ notes }) => Math.max(1, notes.length));
    let batch = files;
    for (const segment of this.segments.toSorted((left, right) => sizeOf(left) - sizeOf(right))) {
      const own = sizeOf(segment);
      const isWasteful = segment.dead.size > own || segment.holdsErased;
      if (own > 0 && !isWasteful && (own > 2 * size || size + own > MOST_MERGED[this.shelf.name])) continue;
      size += own;
      batch = [...segment.parsedFiles(), ...batch];
      this.segments = this.segments.filter((other) => other !== segment);
      this.retired.push(segment);
    }
    if (batch.length === 0) return;

    const notes = batch.flatMap((file) => file.notes);
    const info: SegmentInfo = {
      name: randomId(8),
      files: batch.length,
      notes: notes.length,
      isHandoff: notes.every(({ kind }) => kind === "journal" || kind === "bridge"),
      hasProblems: batch.some(({ problem }) => problem),
      dead: [],
    };
    const [bytes, stem] = [buildSegment(batch), join(this.folder, info.name)];
    const isKept = this.write(`${stem}.notes`, bytes, info.notes);
    const open = isKept ? () => openTable(`${stem}.notes`) : () => tableIn(bytes);
    this.segments.push(new Segment(info, this.shelf.name, open, isKept ? stem : undefined));
  }

  save(): void {
    const { signature, segments, folders } = this;
    const json = JSON.stringify({ signature, segments: segments.map(({ info }) => info), folders } satisfies Manifest);
    if (json === this.saved || this.segments.some(({ stem }) => !stem)) return;
    if (!this.write(join(this.folder, "manifest"), `${shortHash(json, 8)}\n${json}`, 0)) return;
    if (this.retired.length > 0 || this.saved === "") this.sweep();
    this.saved = json;
  }

  /** A catalogue that cannot be kept still serves this call. */
  private write(path: string, data: string | Uint8Array, notes: number): boolean {
    if (!this.isWritable) return false;
    try {
      if (!statOf(this.folder)) {
        if (notes < WORTH_KEEPING && !statOf(this.store.project.privateDir)) return false;
        claimPrivateFolder(this.store.project, this.store.machine);
        mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      }
      writeAtomic(path, data, { mode: 0o600, rebuildable: true });
      return true;
    } catch (error) {
      if (!errorCode(error)) throw error;
      return (this.isWritable = false);
    }
  }

  /** A file that no manifest names yet may be another process's, unless it is old. */
  private sweep(): void {
    const isOf = (segments: Segment[], name: string): boolean =>
      segments.some(({ info }) => name.startsWith(`${info.name}.`));
    for (const name of namesIn(this.folder)) {
      if (name === "manifest" || name === "rotation" || isOf(this.segments, name)) continue;
      const path = join(this.folder, name);
      const isOrphan = (statOf(path)?.mtimeMs ?? 0) < Date.now() - ORPHAN_MS;
      if (isOf(this.retired, name) || isOrphan) removePath(path, { force: true, recursive: true });
    }
  }

  close(): void {
    for (const segment of [...this.segments, ...this.retired]) segment.close();
  }
}
