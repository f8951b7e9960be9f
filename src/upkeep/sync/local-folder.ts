// One private folder's side of a sync: its files, and a ledger of the versions that they were when last seen.
import { utimesSync } from "node:fs";
import { hostname } from "node:os";
import { join, posix } from "node:path";
import * as v from "valibot";
import {
  FORGOTTEN_SCHEMA,
  nothingForgotten,
  privateNoteKey,
  readForgotten,
  type Forgotten,
} from "../../notes/forgotten.ts";
import { decode } from "../../store/encoding.ts";
import { CarryoverError, describeError, quietly } from "../../store/errors.ts";
import { shortHash } from "../../store/hash.ts";
import { removePath } from "../../store/held-files.ts";
import { assertInside, realPath } from "../../store/paths.ts";
import { entryAt, namesIn, readBytes, readState, readText, statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import { assertOurs, changing, type Store } from "../../store/store.ts";
import { writeAtomic } from "../../store/write-file.ts";
import { readPage, textOf } from "../../text/front-matter.ts";
import { limitFor } from "../import/zip.ts";
import type { Area } from "./areas/area.ts";
import { areaOf } from "./areas/areas.ts";
import { conversations } from "./areas/conversations.ts";
import { notes } from "./areas/notes.ts";
import type { Report } from "./report.ts";
import { advanced, blobOf, VERSION, type Version } from "./version.ts";

/** `seen` is the file's size, time and inode. Without it, this machine does not keep the file. */
const ENTRY = v.object({ ...VERSION.entries, id: v.optional(v.string()), seen: v.optional(v.string()) });

const LEDGER = v.object({
  /** On the remote. */
  folder: v.optional(v.string()),
  /** What has been erased from the files here to the end. */
  erased: v.optional(FORGOTTEN_SCHEMA, nothingForgotten),
  /** By area. Where one has changed, missing files were lost and not deleted. */
  marks: v.optional(v.record(v.string(), v.string()), () => ({})),
  entries: v.optional(v.record(v.string(), ENTRY), () => ({})),
});

type Entry = v.InferOutput<typeof ENTRY>;
type Ledger = v.InferOutput<typeof LEDGER>;

export function readLedger({ project }: Store): Ledger {
  return readState(privateFile(project, "syncLedger"), LEDGER) ?? v.parse(LEDGER, {});
}

export function forgottenAt({ notes = {}, everything = 0 }: Forgotten, key: string): number {
  return Math.max(notes[key] ?? 0, everything);
}

/** `name` with a mark of the key, for where another note has it. */
export function distinctName(name: string, key: string): string {
  const { dir, name: stem, ext } = posix.parse(name);
  return `${dir}/${stem}-${key.slice(0, 6)}${ext}`;
}

export class LocalFolder {
  readonly ledger: Ledger;
  /** Stands for it in clocks. A copy of the folder has another. */
  readonly writer: string;
  /** The areas that travel, each with its folder. */
  readonly folders: Map<Area, string>;
  /** By key. */
  readonly paths = new Map<string, string>();
  /** The names of files that cannot be read. They are neither sent nor replaced. */
  readonly blocked = new Set<string>();
  /** The paths that this run has written or removed, by name. */
  readonly changed = new Map<string, string>();
  private readonly packed = new Map<string, Buffer>();
  private readonly asRead: string;

  constructor(
    readonly store: Store,
    areas: Area[],
    readonly report: Report,
    readonly project?: string,
  ) {
    this.ledger = readLedger(store);
    this.asRead = JSON.stringify(this.ledger);
    this.writer = shortHash(`${hostname()} ${store.project.privateDir} ${inodeOf(store.project.privateDir)}`, 6);
    const folders = areas.map((area) => [area, area.folder(store)] as const);
    this.folders = new Map(folders.filter((pair): pair is [Area, string] => pair[1] !== undefined));
  }

  get now(): number {
    return this.store.machine.now().getTime();
  }

  /** Gives a new version to each file that has changed since the last look. */
  scan(): void {
    const forgotten = readForgotten(this.store);
    this.paths.clear();
    for (const [area, folder] of this.folders) {
      const isLost = this.ledger.marks[area.noun] !== this.markOf(area, folder);
      const known = Object.entries(this.ledger.entries).filter(([, { file }]) => file && area.holds(file.name));
      // Under another `conversationDays`, the remote's copy may have more to give.
      if (isLost && area === conversations) for (const [key] of known.splice(0)) delete this.ledger.entries[key];
      const keys = new Map(known.map(([key, { file }]) => [file?.name, key]));
      const files = [...area.files(this.store, folder)];
      // A known file keeps its key, whatever copies of it there are.
      files.sort(([left], [right]) => Number(keys.has(right)) - Number(keys.has(left)));
      for (const [name, path] of files) {
        try {
          this.look(area, name, path, keys.get(name), forgotten);
        } catch (error) {
          if (!this.blocked.has(name)) this.skip(name, describeError(error));
          this.blocked.add(name);
        }
      }
      for (const [key, { clock, at, born, file }] of known) {
        if (this.paths.has(key) || this.blocked.has(file?.name ?? "")) continue;
        if (isLost) delete this.ledger.entries[key];
        else if (!area.spreadsDeletion) this.ledger.entries[key] = { clock, at, born, file };
        else this.ledger.entries[key] = { clock: advanced(clock, this.writer, this.now), at };
      }
      this.ledger.marks[area.noun] = this.markOf(area, folder);
    }
  }

  /** As it travels. */
  read(key: string): Buffer | undefined {
    const [path, name = ""] = [this.paths.get(key), this.ledger.entries[key]?.file?.name];
    return path ? (this.packed.get(key) ?? this.pack(name, path)) : undefined;
  }

  /** Writes a version that came from the remote. False if nothing here changes. */
  take(key: string, version: Version, area: Area, bytes: Buffer): boolean {
    const [folder = "", old] = [this.folders.get(area), this.paths.get(key)];
    const name = this.freeName(key, area, version.file?.name ?? "");
    const path = old && name === this.ledger.entries[key]?.file?.name ? old : area.pathOf(this.store, folder, name);
    assertInside(realPath(folder), path);
    assertOurs(this.store, path);
    const text = area.unpack?.(this.store, bytes.toString(), readText(path));
    const data = area.unpack ? text !== undefined && Buffer.from(text) : bytes;
    const isNew = data && !readBytes(path, limitFor(name))?.equals(data);
    if (isNew) {
      this.change(name, path, () => {
        writeAtomic(path, data, { mode: 0o600 });
        utimesSync(path, new Date(this.now), new Date(Math.min(version.at, this.now)));
      });
    }
    if (old && old !== path) this.remove(key);
    if (data) this.paths.set(key, path);
    this.packed.delete(key);
    const file = { name, blob: blobOf(data && area === conversations ? data : bytes) };
    this.ledger.entries[key] = { ...version, file, id: fieldsOf(area, bytes).id, seen: signOf(path) };
    return Boolean(isNew);
  }

  remove(key: string): void {
    const [path, name = ""] = [this.paths.get(key), this.ledger.entries[key]?.file?.name];
    if (path) this.change(name, path, () => removePath(path, { force: true }));
    this.paths.delete(key);
  }

  /** Where nothing is served from. */
  keepAside(name: string, bytes: Buffer): void {
    const kept = join(privateFile(this.store.project, "importConflicts"), distinctName(name, blobOf(bytes)));
    changing(this.store, kept, () => writeAtomic(kept, bytes, { mode: 0o600 }));
    this.report.conflicts.push({ project: this.project, name, kept });
  }

  skip(name: string, reason: string): void {
    this.report.skipped.push({ project: this.project, name, reason });
  }

  save(): void {
    for (const [area, folder] of this.folders) this.ledger.marks[area.noun] = this.markOf(area, folder);
    const [path, text] = [privateFile(this.store.project, "syncLedger"), JSON.stringify(v.parse(LEDGER, this.ledger))];
    if (text !== this.asRead) changing(this.store, path, () => writeAtomic(path, text, { mode: 0o600 }));
  }

  private change(name: string, path: string, write: () => void): void {
    changing(this.store, path, write);
    this.changed.set(name, path);
  }

  private look(area: Area, name: string, path: string, knownKey: string | undefined, forgotten: Forgotten): void {
    const known = knownKey ? this.ledger.entries[knownKey] : undefined;
    const seen = signOf(path);
    if (knownKey && seen && known?.seen === seen) return void this.paths.set(knownKey, path);
    if (entryAt(path)?.isSymbolicLink()) throw new CarryoverError("It is a link. Replace it with a real file.");
    const bytes = this.pack(name, path);
    if (!bytes) return;

    const { id, saved } = fieldsOf(area, bytes);
    const byName = area === notes ? privateNoteKey(name.slice(name.indexOf("/") + 1)) : shortHash(name, 10);
    const usual = id && !this.paths.has(privateNoteKey(id)) ? privateNoteKey(id) : byName;
    const key = knownKey && known?.id === id ? knownKey : usual;
    const before: Entry | undefined = this.ledger.entries[key];
    const modified = Math.min(Math.round(statOf(path)?.mtimeMs ?? 0), this.now);
    const made = Math.max(saved ?? 0, before?.born ?? 0) || modified;
    // One that is here although it was forgotten has been brought back on purpose.
    const born = area.withoutForgotten ? undefined : Math.max(made, forgottenAt(forgotten, key));
    const file = { name, blob: blobOf(bytes) };
    const isSame = before?.file?.blob === file.blob && before.born === born;
    const clock = isSame ? before.clock : advanced(before?.clock, this.writer, this.now);
    const at = isSame ? before.at : Math.max(modified, (before?.at ?? 0) + 1);
    this.ledger.entries[key] = { clock, at, born, file, id, seen };
    this.paths.set(key, path);
    this.packed.set(key, bytes);
  }

  private pack(name: string, path: string): Buffer | undefined {
    const area = areaOf(name);
    if (!area) throw new CarryoverError("Its name would not do on every system. Rename it.");
    const bytes = readBytes(path, limitFor(name));
    return bytes && area.pack(this.store, name, bytes);
  }

  /** Two machines may each have given one name to another note. */
  private freeName(key: string, area: Area, wanted: string): string {
    const own = this.paths.has(key) ? this.ledger.entries[key]?.file?.name : undefined;
    const isTaken = (name: string): boolean =>
      name !== own && entryAt(area.pathOf(this.store, this.folders.get(area) ?? "", name)) !== undefined;
    if (!area.spreadsDeletion) return wanted;
    let name = wanted;
    while (isTaken(name)) name = distinctName(name, key);
    return name;
  }

  private markOf(area: Area, folder: string): string {
    const isWiped = area === notes && namesIn(folder).length === 0;
    return isWiped ? "" : `${inodeOf(folder)} ${area === conversations ? this.store.config.conversationDays : ""}`;
  }
}

function fieldsOf(area: Area, bytes: Buffer): { id?: string; saved?: number } {
  const text = area === notes ? quietly(() => decode(bytes).text) : undefined;
  const { fields } = readPage(text ?? "");
  return { id: textOf(fields.id), saved: Date.parse(textOf(fields.saved) ?? "") || undefined };
}

function signOf(path: string): string | undefined {
  const stats = entryAt(path);
  return stats && `${stats.size} ${stats.mtimeMs} ${stats.ino}`;
}

function inodeOf(folder: string): string {
  const stats = statOf(folder);
  return `${stats?.ino}:${stats?.birthtimeMs}`;
}
