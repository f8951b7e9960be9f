// `import`: check everything, then write. A loser is put away before its file is replaced, and the same archive gives
// the same files, so a second run finishes one that was cut off.
import { utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { liftTombstone } from "../notes/write/tombstone.ts";
import { quietly, CarryoverError } from "../store/errors.ts";
import { LIMITS, megabytes } from "../store/limits.ts";
import { readBytes, statOf } from "../store/read-file.ts";
import { FORMAT_VERSION } from "../store/state-files.ts";
import { updateFile, withUserLock, lockedUnlessDry, type Store } from "../store/store.ts";
import { sweepTemporaries, writeAtomic } from "../store/write-file.ts";
import { withLinkFolder } from "../text/links.ts";
import { unique } from "../text/strings.ts";
import { CAPS } from "./caps.ts";
import { areasOf, isGarbled, MANIFEST, MANIFEST_SCHEMA, withText, type ZipManifest } from "./export/areas.ts";
import { planImport, type ImportStep } from "./import/plan.ts";
import { BadArchive, readZip, type ZipEntry } from "./import/zip.ts";
import { asInitialised, foldersOf } from "./init/folders.ts";
import { settingsEdits } from "./init/settings.ts";
import { takeSnapshot } from "./lint/snapshot.ts";

export interface ImportOptions {
  /** The archive's local and user scopes too, and its repository skills. */
  private?: boolean;
  dryRun?: boolean;
}

export interface Imported {
  files: (Pick<ImportStep, "name" | "outcome" | "path" | "remarks"> & { losers: string[] })[];
  /** The project had no memory, so its settings and git rules are written too. */
  setUp: boolean;
  dryRun: boolean;
}

export function importMemory(opened: Store, path: string, options: ImportOptions = {}): Imported {
  const { dryRun = false } = options;
  const { entries, folders } = readArchive(opened, path);
  const setUp = !opened.initialised && entries.some(({ name }) => /^(?:memory|wiki)\//.test(name));
  const store = setUp ? asInitialised(opened) : opened;
  const run = (): ImportStep[] => {
    const planned = planImport(store, relinked(store, entries, folders), options.private ?? false);
    if (!dryRun) carryOut(store, planned, setUp);
    return planned;
  };
  const steps = lockedUnlessDry(store, dryRun, options.private && !dryRun ? () => withUserLock(store, run) : run);
  const files = steps.map(({ name, outcome, path, remarks, losers }) => {
    return { name, outcome, path, remarks, losers: losers.map((loser) => loser.path) };
  });
  return { files, setUp, dryRun };
}

function readArchive(store: Store, path: string): { entries: ZipEntry[]; folders: ZipManifest["folders"] } {
  try {
    if ((statOf(path)?.size ?? 0) > LIMITS.archiveBytes)
      throw new BadArchive(`it is over ${megabytes(LIMITS.archiveBytes)}`);
    const zip = readBytes(path, LIMITS.archiveBytes);
    if (!zip) throw new CarryoverError(`${path} does not exist. Check the name.`);
    const all = readZip(zip);
    const areas = areasOf(store).map(({ name }) => `${name}/`);
    if (!all.some(({ name }) => areas.some((area) => name.startsWith(area))))
      throw new BadArchive(`it has none of the folders ${areas.join(", ")} at its top`);
    const { modified, folders } = manifestIn(all);
    const now = store.machine.now().getTime();
    const timeOf = (entry: ZipEntry): number => Math.max(0, Math.min(modified[entry.name] || entry.modified, now));
    const entries = all.filter(({ name }) => name !== MANIFEST).map((entry) => ({ ...entry, modified: timeOf(entry) }));
    return { entries, folders };
  } catch (error) {
    if (!(error instanceof BadArchive)) throw error;
    throw new CarryoverError(`${path} is refused, and nothing was changed: ${error.message}. Export it again.`);
  }
}

function manifestIn(entries: ZipEntry[]): ZipManifest {
  const text = entries.find(({ name }) => name === MANIFEST)?.bytes.toString() ?? "{}";
  const manifest = quietly(() => v.parse(MANIFEST_SCHEMA, JSON.parse(text)));
  if (!manifest) throw new BadArchive(`its ${MANIFEST} is not valid`);
  if (manifest.version > FORMAT_VERSION) throw new BadArchive("a newer Carryover made it, so upgrade this one");
  return manifest;
}

/** Links start with the name of their folder, which may be another here. */
function relinked({ config }: Store, entries: ZipEntry[], from: ZipManifest["folders"]): ZipEntry[] {
  const relink = (text: string): string =>
    withLinkFolder(withLinkFolder(text, from.memory, config.memoryDir), from.wiki, config.wikiDir);
  return entries.map((one) => (isGarbled(one) ? one : { ...one, bytes: withText(one.name, one.bytes, relink) }));
}

function carryOut(store: Store, steps: ImportStep[], setUp: boolean): void {
  // The git rules come first: they keep an imported journal out of the repository.
  for (const { file, change } of setUp ? settingsEdits(store, foldersOf(store), false).reverse() : [])
    updateFile(store, join(store.project.root, file), change);
  const paths = steps.flatMap(({ path, losers }) => [...(path ? [path] : []), ...losers.map((loser) => loser.path)]);
  for (const folder of unique(paths.map(dirname))) sweepTemporaries(folder);
  for (const { path, write, losers, revived = [] } of steps) {
    for (const loser of losers) writeAtomic(loser.path, loser.bytes, { mode: 0o600 });
    if (!path || !write) continue;
    for (const id of revived) liftTombstone(store, id);
    writeAtomic(path, write.bytes);
    if (write.modified) utimesSync(path, new Date(), new Date(write.modified));
  }
  // A plain restore stays as it was exported. Only two memories together can newly pass a cap.
  if (!steps.some(({ outcome }) => outcome === "merged" || outcome === "kept")) return;
  const memory = withCatalogue(store, takeSnapshot);
  for (const { read, setting } of CAPS)
    for (const { used, enforce } of read(memory)) if (used > store.config.caps[setting]) enforce?.();
}
