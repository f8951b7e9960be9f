// Git treats a journal that it ignores as litter. So the private folder has a copy, which follows every edit, and from
// which a missing day comes back.
import { utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { quietly } from "../../store/errors.ts";
import { runGit } from "../../store/git.ts";
import { removePath } from "../../store/held-files.ts";
import { isInside } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { readConsent, readFile, updateFile, type Store } from "../../store/store.ts";

const ARCHIVE = "archive";

export function keepJournalCopy(store: Store, journal: string, copy: string): void {
  if (isInside(store.project.privateDir, journal)) return;
  const [archive, archiveCopy] = [join(journal, ARCHIVE), join(copy, ARCHIVE)];
  const days = pagesIn(journal);
  const kept = pagesIn(copy);
  // The archive grows without end, so it is compared once a day, and when a file in it was replaced.
  if (String(days) !== String(kept) || !isInStep(archive, archiveCopy)) {
    const archived = pagesIn(archive);
    bringInStep(store, archive, archiveCopy);
    markInStep(archive, archiveCopy);
    const moved = kept.filter((name) => !days.includes(name) && archived.includes(name));
    for (const name of moved) if (statOf(join(archiveCopy, name))) removePath(join(copy, name));
  }
  bringInStep(store, journal, copy);
}

export function pagesIn(folder: string): string[] {
  return namesIn(folder).filter((name) => name.endsWith(".md"));
}

/** A copy is given the time of its file. */
export function isInStep(path: string, copy: string): boolean {
  return Math.abs((statOf(path)?.mtimeMs ?? 0) - (statOf(copy)?.mtimeMs ?? 0)) < 1;
}

function markInStep(path: string, copy: string, stats = statOf(path)): void {
  if (stats && statOf(copy)) utimesSync(copy, stats.atimeMs / 1000, stats.mtimeMs / 1000);
}

function bringInStep(store: Store, folder: string, copy: string): void {
  const present = new Set(pagesIn(folder));
  for (const name of present) {
    const [page, pageCopy] = [join(folder, name), join(copy, name)];
    if (isInStep(page, pageCopy)) continue;
    const asRead = statOf(page);
    if (copyPage(store, page, pageCopy)) markInStep(page, pageCopy, asRead);
  }

  const missing = pagesIn(copy).filter((name) => !present.has(name));
  const committed = missing.length > 0 ? committedIn(store, folder) : undefined;
  for (const name of committed ? missing : []) {
    const [page, pageCopy] = [join(folder, name), join(copy, name)];
    if (committed?.includes(name)) removePath(pageCopy);
    else if (copyPage(store, pageCopy, page)) markInStep(page, pageCopy);
  }
}

/** The days of a shared journal that git keeps. One that is missing here is another branch's. Nothing if git cannot say. */
function committedIn(store: Store, folder: string): string[] | undefined {
  const { project, machine } = store;
  if (!project.checkout || !readConsent(store)?.share) return [];
  const log = runGit(project.root, ["log", "--all", "--format=", "--name-only", "-z", "--", folder], machine.env);
  return log?.split("\0").map((file) => basename(file));
}

/** A page that cannot be read or written must not stop the handoff. It is tried again at the next turn. */
function copyPage(store: Store, from: string, to: string): boolean {
  const text = quietly(() => readFile(store, from));
  return text !== undefined && quietly(() => updateFile(store, to, () => text, { rebuildable: true })) !== undefined;
}
