// Moves the private memory of a project that is gone into this one's.
import { mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import glob from "fast-glob";
import { readBridge } from "../handoff/bridge/read-bridge.ts";
import { readForgotten, updateForgotten } from "../notes/forgotten.ts";
import { CarryoverError, UsageError } from "../store/errors.ts";
import { removePath, renamePath } from "../store/held-files.ts";
import { knownProjects } from "../store/private-folder.ts";
import { readText, statOf } from "../store/read-file.ts";
import { privateFile, PRIVATE_FILES } from "../store/state-files.ts";
import { lockedUnlessDry, updateFile, type Store } from "../store/store.ts";
import { strandedFor, type Stranded } from "../store/stranded.ts";
import { isList, mergeLists } from "./import/merge.ts";
import { allForgotten } from "./sync/forgetting.ts";

export interface Attached extends Stranded {
  files: number;
  /** Where the other version is kept of each file that both had. */
  conflicts: string[];
}

/** What is gathered again, or holds only for the folder that is gone. */
const LEFT_BEHIND = [
  "owner",
  "consent",
  "forgotten",
  "lock",
  "recallLock",
  "injections",
  "sessionCount",
  "catalogues",
  "gitStatus",
  "gitLog",
  "gitCommits",
  "bridgeStamp",
  "turnKeys",
  "caughtUp",
  "pastTranscripts",
] as const;

const LIST_FOLDERS = {
  [PRIVATE_FILES.notes]: "local",
  [PRIVATE_FILES.journal]: "journal",
  [PRIVATE_FILES.journalCopy]: "journal",
};

export function attachable({ project, machine }: Store): Stranded[] {
  return strandedFor(project, machine);
}

/** `wanted` is the name or the path of a private folder. A run that is stopped can be run again. */
export function attach(store: Store, wanted: string, dryRun: boolean): Attached {
  const { project, machine } = store;
  const name = basename(wanted);
  const found = knownProjects(machine).find(({ folder }) => basename(folder) === name);
  if (!found) throw new UsageError(`There is no private folder "${name}". Run \`carryover attach\` to see them.`);
  const { folder, owner } = found;
  if (folder === project.privateDir) throw new CarryoverError(`${name} is this project's private folder already.`);
  if (owner.path !== project.mainRoot && statOf(owner.path))
    throw new CarryoverError(
      `${name} belongs to ${owner.path}, which still exists. Use \`carryover export --private\` there.`,
    );

  const ignore = LEFT_BEHIND.flatMap((entry) => [PRIVATE_FILES[entry], `${PRIVATE_FILES[entry]}/**`]);
  const files = glob
    .sync("**", { cwd: folder, ignore, dot: true, onlyFiles: false, markDirectories: true, followSymbolicLinks: false })
    .filter((file) => !file.endsWith("/") && !isRenderedAgain(join(folder, file)));
  return lockedUnlessDry(store, dryRun, () => {
    const shared = files.filter((file) => statOf(join(project.privateDir, file)));
    const lists = shared.filter((file) => isList(listNameOf(file)));
    const asideOf = (file: string): string => join(privateFile(project, "importConflicts"), name, file);
    const conflicts = shared.filter((file) => !lists.includes(file));
    if (!dryRun) {
      takeForgotten(store, folder);
      for (const file of files) {
        const from = join(folder, file);
        const to = conflicts.includes(file) ? asideOf(file) : join(project.privateDir, file);
        mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
        if (!lists.includes(file)) renamePath(from, to);
        else updateFile(store, to, (text = "") => mergeLists(listNameOf(file), text, readText(from) ?? ""));
      }
      removePath(folder, { recursive: true });
    }
    return { name, path: owner.path, files: files.length, conflicts: conflicts.map(asideOf) };
  });
}

/** A bridge is made from the records, apart from what was written into it by hand. */
function isRenderedAgain(path: string): boolean {
  return basename(path) === basename(PRIVATE_FILES.bridge) && readBridge(readText(path) ?? "").hand.length === 0;
}

/** As it is named in an archive. */
function listNameOf(file: string): string {
  const [entry = "", name = ""] = Object.entries(LIST_FOLDERS).find(([folder]) => file.startsWith(`${folder}/`)) ?? [];
  return name + file.slice(entry.length);
}

/** What was erased there must not come back here from a transcript. */
function takeForgotten(store: Store, privateDir: string): void {
  if (!statOf(privateFile({ privateDir }, "forgotten"))) return;
  const theirs = readForgotten({ ...store, project: { ...store.project, privateDir } });
  updateForgotten(store, (ours) => void Object.assign(ours, allForgotten(ours, theirs)));
}
