import { join } from "node:path";
import glob from "fast-glob";
import { zipSync, type Zippable } from "fflate";
import { sourcesOf } from "../notes/catalogue/files.ts";
import { CarryoverError, describeError, UsageError } from "../store/errors.ts";
import { LIMITS, megabytes } from "../store/limits.ts";
import { readBytes, statOf } from "../store/read-file.ts";
import { FORMAT_VERSION } from "../store/state-files.ts";
import { assertOurs, type Store } from "../store/store.ts";
import { writeAtomic } from "../store/write-file.ts";
import { sumOf } from "../text/collections.ts";
import { daysBetween, parseDay } from "../text/dates.ts";
import { areasOf, CONVERSATIONS, isCarried, MANIFEST, withText, type Area, type ZipManifest } from "./export/areas.ts";
import { limitFor } from "./import/zip.ts";

export interface ExportOptions {
  /** The local and user scopes too, with the repository skills. */
  private?: boolean;
  /** The whole journal, not only its recent days. */
  history?: boolean;
  conversations?: boolean;
  force?: boolean;
  dryRun?: boolean;
}

export interface Exported {
  path: string;
  /** As they are named in the zip. */
  files: string[];
  redacted: string[];
  skipped: { name: string; reason: string }[];
  dryRun: boolean;
}

export function exportMemory(store: Store, path: string, options: ExportOptions = {}): Exported {
  if (!/\.zip$/i.test(path)) throw new UsageError(`${path} does not end in .zip. Name it like memory.zip.`);
  if (statOf(path) && !options.force) throw new CarryoverError(`${path} exists. Choose another name, or add --force.`);
  const result: Exported = { path, files: [], redacted: [], skipped: [], dryRun: options.dryRun ?? false };
  const [entries, modified]: [Record<string, Buffer>, ZipManifest["modified"]] = [{}, {}];

  const isWanted = ({ name, isPrivate }: Area): boolean | undefined => {
    if (name === CONVERSATIONS) return options.conversations;
    return isPrivate ? options.private : store.initialised;
  };
  for (const area of areasOf(store).filter(isWanted)) {
    assertOurs(store, area.root);
    const found = glob.sync("**", { cwd: area.root, onlyFiles: false, followSymbolicLinks: false }).sort();
    for (const inner of found) {
      const [name, file] = [`${area.name}/${inner}`, join(area.root, inner)];
      if (statOf(file)?.isDirectory() || (!options.history && isOldDay(store, name))) continue;
      try {
        if (!isCarried(name)) throw new CarryoverError("It is neither a note nor an attachment.");
        assertOurs(store, file);
        const bytes = readBytes(file, limitFor(name));
        if (!bytes) continue;
        entries[name] = withText(name, bytes, store.redact);
        modified[name] = Math.round(statOf(file)?.mtimeMs ?? 0);
        if (entries[name] !== bytes) result.redacted.push(name);
      } catch (error) {
        result.skipped.push({ name, reason: describeError(error) });
      }
    }
  }
  result.files = Object.keys(entries);
  if (result.files.length === 0) {
    const usual = options.private ? "Save a note first" : "Add --private for the local and user scopes";
    const hasOthers = sourcesOf(store).some(({ layout, scope }) => !layout.writable && scope === "project");
    const cure = hasOthers ? "Another tool's memory is not packed: `carryover migrate` takes it in first" : usual;
    const what = options.private ? "memory" : "shared memory";
    throw new CarryoverError(`${store.project.root} has no ${what} to export. ${cure}.`);
  }
  const size = sumOf(Object.values(entries), ({ length }) => length);
  if (size > LIMITS.archiveBytes)
    throw new CarryoverError(`The memory is ${megabytes(size)}, more than import takes. Move large attachments away.`);
  if (!result.dryRun) writeAtomic(path, zipOf(store, entries, modified), { mode: 0o600 });
  return result;
}

function isOldDay({ today, config }: Store, name: string): boolean {
  const day = parseDay(/^(?:memory\/)?journal\/(?:archive\/)?([\d-]{10})/.exec(name)?.[1] ?? "");
  return day !== undefined && daysBetween(day, today) > config.caps.journalDays;
}

function zipOf({ project, config, machine }: Store, entries: Zippable, modified: ZipManifest["modified"]): Uint8Array {
  const manifest: ZipManifest & { project: string; exported: string } = {
    version: FORMAT_VERSION,
    project: project.name,
    exported: machine.now().toISOString(),
    folders: { memory: config.memoryDir, wiki: config.wikiDir },
    modified,
  };
  return zipSync({ [MANIFEST]: Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`), ...entries });
}
