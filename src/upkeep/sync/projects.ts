// Which folder of the remote belongs to which private folder.
import { basename, join } from "node:path";
import { shortHash } from "../../store/hash.ts";
import { identityOf, isSameProject, OWNER, type Owner } from "../../store/identity.ts";
import type { Machine } from "../../store/machine.ts";
import { otherProjects, storeOfFolder } from "../../store/other-projects.ts";
import { pathWithin } from "../../store/paths.ts";
import { knownProjects } from "../../store/private-folder.ts";
import { readState, statOf } from "../../store/read-file.ts";
import { homeFile, privateFile } from "../../store/state-files.ts";
import { isExcluded, type Store } from "../../store/store.ts";
import { writeState } from "../../store/write-file.ts";
import { groupBy } from "../../text/collections.ts";
import { slugOf } from "../../text/strings.ts";
import { readLedger } from "./local-folder.ts";
import type { Marks, Remote } from "./remote.ts";

export interface Clone {
  store: Store;
  marks: Marks;
  isExcluded: boolean;
  /** It has a private folder. */
  isKnown: boolean;
}

/** Every project of this machine, with the one that the command runs in. */
export function clonesOf(here: Store): Clone[] {
  const owners = new Map(knownProjects(here.machine).map(({ folder, owner }) => [folder, owner]));
  return [{ store: here, path: here.project.root }, ...otherProjects(here)].map(({ store, path }) => {
    const owner = owners.get(store.project.privateDir);
    const isKnown = statOf(store.project.privateDir) !== undefined;
    return { store, marks: marksOf(store, owner), isExcluded: isExcluded(store, path), isKnown };
  });
}

function marksOf({ project, machine }: Store, owner?: Owner): Marks {
  const { checkout, name, mainRoot } = project;
  const identity = checkout && identityOf(project, machine);
  const origin = identity ? identity.marks.origin : owner?.origin;
  const firstCommit = owner?.firstCommit || identity?.firstCommit() || undefined;
  if (origin ?? firstCommit) {
    // What a shallow clone takes for the first commit is only the first that it has.
    const isShallow = origin && checkout && statOf(join(checkout.commonDir, "shallow"));
    return { name, origin, firstCommit: isShallow ? undefined : firstCommit };
  }
  const path = owner?.path ?? mainRoot;
  return { name, place: shortHash(pathWithin(machine.home, path) ?? path, 10) };
}

/** Each clone that syncs with its folder on the remote, and the folders that no clone here belongs to. */
export function paired(clones: Clone[], remote: Remote): { pairs: [Store, string][]; unclaimed: string[] } {
  const onRemote = remote.projectFolders();
  const [folders, claimed] = [new Set(onRemote), new Set<string>()];
  const pairs = clones.flatMap((clone): [Store, string][] => {
    const { store, marks } = clone;
    const remembered = readLedger(store).folder ?? "";
    const isMine = (folder: string): boolean =>
      marksToMatch(remote.listOf(folder).clones, marks).some((one) => isKin(one, clone, clones));
    const found = folders.has(remembered) ? remembered : [...folders].find(isMine);
    if (found) claimed.add(found);
    if (clone.isExcluded || !(found ?? clone.isKnown)) return [];
    const folder = found ?? newFolderFor(marks, folders);
    const known = remote.listOf(folder).clones;
    if (!known.some((one) => JSON.stringify(one) === JSON.stringify(marks))) known.push(marks);
    folders.add(folder);
    return [[store, folder]];
  });
  return { pairs, unclaimed: onRemote.filter((folder) => !claimed.has(folder)) };
}

/** The remote that a project was given last. A clone that still has an earlier one is listed again when it is renamed. */
function latestOrigin(known: Marks[]): Marks["origin"] {
  const origins = known.flatMap(({ origin }) => origin ?? []);
  return [...groupBy(origins, ({ path }) => path).values()].at(-1)?.at(-1);
}

/** A project that has moved to another remote, as a template's copy does, is no longer known by its earlier ones. */
function marksToMatch(known: Marks[], newcomer: Marks): Marks[] {
  const latest = newcomer.origin && latestOrigin(known);
  return latest ? known.filter(({ origin }) => origin?.path === latest.path) : known;
}

function newFolderFor(marks: Marks, taken: Set<string>): string {
  const usual = `projects/${portableName(marks.name)}-${shortHash(JSON.stringify(marks), 8)}`;
  let folder = usual;
  for (let number = 2; taken.has(folder); number++) folder = `${usual}-${number}`;
  return folder;
}

function isKin(known: Marks, { marks }: Clone, clones: Clone[]): boolean {
  if (marks.place) return known.place === marks.place;
  // With no remote to go by, two names on one machine are two projects that began alike.
  const hasNamesake = clones.some((other) => other.marks.name === known.name && isSameProject(other.marks, known));
  return isSameProject(known, marks) && (Boolean(marks.origin) || marks.name === known.name || !hasNamesake);
}

function portableName(name: string): string {
  return (
    slugOf(name)
      .replace(/[^\w-]/g, "")
      .slice(0, 40) || "project"
  );
}

/** A private folder for a project that is not cloned here yet, so that its first session is briefed. */
export function awaitingClone(machine: Machine, remote: Remote, folder: string, isDryRun: boolean): Store | undefined {
  const { clones } = remote.listOf(folder);
  const latest = latestOrigin(clones);
  const marks =
    clones.find(({ origin }) => origin && origin === latest) ?? clones.find(({ firstCommit }) => firstCommit);
  const privateDir = join(homeFile(machine, "projects"), basename(folder));
  if (!marks || statOf(privateFile({ privateDir }, "owner"))) return undefined;
  const name = basename(marks.name).replace(/^\.*$/, "project");
  const firstCommit = marks.firstCommit ?? clones.find((one) => one.firstCommit)?.firstCommit;
  const path = join(privateDir, "not-cloned", name);
  const owner: Owner = { path, inode: "", git: true, origin: marks.origin, firstCommit, awaitsClone: true };
  if (!isDryRun) writeState(privateFile({ privateDir }, "owner"), owner);
  return storeOfFolder(privateDir, name, machine);
}

/** A private folder that still waits for its clone waits for one of the project's latest remote. */
export function followLatestOrigin({ project }: Store, remote: Remote, folder: string): void {
  const path = privateFile(project, "owner");
  const [owner, origin] = [readState(path, OWNER), latestOrigin(remote.listOf(folder).clones)];
  if (owner?.awaitsClone && origin && origin.path !== owner.origin?.path) writeState(path, { ...owner, origin });
}
