// Every file in which Carryover has written down what sessions said, in any worktree of a project.
import { readdirSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { allConversationFiles } from "../conversations/files.ts";
import { treePaths } from "../handoff/paths.ts";
import { linkedWorktrees } from "../handoff/record/lanes.ts";
import { quietly } from "../store/errors.ts";
import { staysInside } from "../store/paths.ts";
import { findProject } from "../store/project.ts";
import { readText, statOf } from "../store/read-file.ts";
import { PRIVATE_FILES, privateFile } from "../store/state-files.ts";
import { storeOf, type Store } from "../store/store.ts";
import { unique } from "../text/strings.ts";

/** With the store through which it may be written. */
export interface HistoryFile {
  store: Store;
  path: string;
  /** A `page` is that of a finished change, or a version that lost in an import. */
  kind: "conversation" | "journal" | "bridge" | "page";
}

const DAY = /[\\/]\d{4}-\d\d-\d\d[^\\/]*\.md$/;
const CHANGE_PAGE = /^source_change: /m;

/** This worktree's store first. */
export function worktreeStores(store: Store): Store[] {
  const { project, machine, changes } = store;
  const roots = unique([project.mainRoot, ...linkedWorktrees(store).map(({ dotGit }) => dirname(dotGit))]);
  const others = roots.flatMap((root) => {
    const found = root !== project.root && statOf(root) ? quietly(() => findProject(root, machine)) : undefined;
    const other = found?.privateDir === project.privateDir && quietly(() => storeOf(found, machine));
    return other ? [{ ...other, changes }] : [];
  });
  return [store, ...others];
}

export function historyFiles(store: Store): HistoryFile[] {
  const inPrivate = (name: Parameters<typeof privateFile>[1]): string => privateFile(store.project, name);
  const ofWorktrees = filesIn(inPrivate("worktrees"), ".md");
  const all = [
    ...named(store, "conversation", allConversationFiles(store)),
    ...named(store, "journal", [...filesIn(inPrivate("journal"), ".md"), ...filesIn(inPrivate("journalCopy"), ".md")]),
    ...ofWorktrees.flatMap((path) => named(store, DAY.test(path) ? "journal" : "bridge", [path])),
    ...named(store, "bridge", [inPrivate("bridge"), inPrivate("bridgeCopy")]),
    ...named(store, "page", [...changePagesIn(store.paths.local), ...filesIn(inPrivate("importConflicts"), ".md")]),
    ...worktreeStores(store).flatMap(filesInTree),
  ];
  return all.filter(({ path }) => statOf(path)?.isFile());
}

/** A branch from before init has no settings, and still the handoff that git ignores. */
function filesInTree(store: Store): HistoryFile[] {
  const { root } = store.project;
  const { bridge, journal } = treePaths(store, root);
  const isOurs = ({ path }: HistoryFile): boolean =>
    staysInside(root, path) && (store.initialised || holds(path, /^<!-- carryover /m));
  const pages = store.initialised ? changePagesIn(store.paths.wiki) : [];
  const handoff = [...named(store, "bridge", [bridge]), ...named(store, "journal", filesIn(journal, ".md"))];
  return [...handoff, ...named(store, "page", pages)].filter(isOurs);
}

/** The versions that lost in an import or an `attach`: of one session's conversation, or of all. */
export function conversationsKeptAside({ project }: Store, session = "s-"): string[] {
  const folder = privateFile(project, "importConflicts");
  const isConversation = (path: string): boolean =>
    relative(folder, path).split(sep).includes(PRIVATE_FILES.conversations);
  return filesIn(folder, ".md").filter((path) => isConversation(path) && basename(path).startsWith(session));
}

function changePagesIn(folder: string): string[] {
  return filesIn(join(folder, "sessions"), ".md").filter((path) => holds(path, CHANGE_PAGE));
}

function holds(path: string, pattern: RegExp): boolean {
  return pattern.test(quietly(() => readText(path, undefined, false)) ?? "");
}

function named(store: Store, kind: HistoryFile["kind"], paths: string[]): HistoryFile[] {
  return paths.map((path) => ({ store, path, kind }));
}

export function filesIn(folder: string, ending: string): string[] {
  const names = statOf(folder)?.isDirectory() ? (readdirSync(folder, { recursive: true }) as string[]) : [];
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
}
