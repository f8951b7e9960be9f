// Ties a project to its folder under $CARRYOVER_HOME/projects without writing in the project. The folder's
// project.json says whose it is, by marks that survive a move and differ between two clones.
import { chmodSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { shortHash } from "./hash.ts";
import {
  identityOf,
  isSameClone,
  isSameProject,
  OWNER,
  type Identity,
  type Owner,
  type Repository,
} from "./identity.ts";
import type { Machine } from "./machine.ts";
import { namesIn, readState, statOf } from "./read-file.ts";
import { homeFile, privateFile } from "./state-files.ts";
import { writeState } from "./write-file.ts";

const MOST_FORMER = 8;

function defaultPrivateFolder(mainRoot: string, machine: Machine, distinction = ""): string {
  const name = basename(mainRoot)
    .replace(/[^\w.\u00c0-\ud7ff-]+/g, "-")
    .replace(/^[.-]+/, "");
  const id = shortHash(mainRoot + distinction, 8);
  return join(homeFile(machine, "projects"), `${name.slice(0, 40) || "project"}-${id}`);
}

/** Ways in which a private folder is a repository's, the surest first. */
const CLAIMS: ((known: Owner, me: Identity) => boolean)[] = [
  (known, { marks }) => isSameClone(known, marks),
  isInItsPlace,
  ({ former = [] }, { marks }) => former.some((clone) => isSameClone(clone, marks)),
  (known, me) => (known.former ?? []).some(({ path }) => path === me.marks.path) && me.hasRemoteOf(known),
  (known, { marks }) => marks.birth !== undefined && known.birth === marks.birth && !statOf(known.path),
  // Under another name, a clone of the same remote may be a new project that starts from a template.
  (known, me) => basename(known.path) === basename(me.marks.path) && !statOf(known.path) && me.hasRemoteOf(known),
  isAwaited,
];

export function findPrivateFolder(repository: Repository, machine: Machine): string {
  const me = identityOf(repository, machine);
  const usual = defaultPrivateFolder(repository.mainRoot, machine);
  const usualOwner = readOwner(usual);
  if (usualOwner ? isInItsPlace(usualOwner, me) : statOf(usual)) return usual;

  const known = knownProjects(machine);
  for (const isClaimed of CLAIMS) {
    const found = known.find(({ owner }) => isClaimed(owner, me));
    if (found) return found.folder;
  }
  return usualOwner ? defaultPrivateFolder(repository.mainRoot, machine, me.marks.inode) : usual;
}

/** A folder that has since been put under git is the same project, and so is a clone that was made again. */
function isInItsPlace(known: Owner, me: Identity): boolean {
  const { path, git, inode, birth } = me.marks;
  if (known.path !== path) return false;
  return !known.git || !git || known.inode === inode || (birth && known.birth === birth) || me.hasRemoteOf(known);
}

function isAwaited(known: Owner, { marks, firstCommit, hasRemoteOf }: Identity): boolean {
  if (!known.awaitsClone) return false;
  // Remotes are compared without starting git.
  if (known.origin && marks.origin) return hasRemoteOf(known);
  const me = { name: basename(marks.path), origin: marks.origin, firstCommit: firstCommit() };
  return isSameProject({ ...known, name: basename(known.path) }, me);
}

/** The first of these folders without git that has private memory, from here or from where it was moved. */
export function firstWithPrivateFolder(folders: string[], machine: Machine): string | undefined {
  const unmoved = folders.find((folder) => statOf(defaultPrivateFolder(folder, machine)));
  if (unmoved) return unmoved;
  const inodes = new Set(knownProjects(machine).map(({ owner }) => owner.inode));
  return folders.find((mainRoot) => {
    const { inode } = identityOf({ mainRoot }, machine).marks;
    return !inode.endsWith(":0") && inodes.has(inode);
  });
}

export function knownProjects(machine: Machine): { folder: string; owner: Owner }[] {
  const projects = homeFile(machine, "projects");
  return namesIn(projects).flatMap((name) => {
    const owner = readOwner(join(projects, name));
    return owner ? [{ folder: join(projects, name), owner }] : [];
  });
}

/** Makes the folder, readable by its owner only, and brings project.json up to date. */
export function claimPrivateFolder(repository: Repository & { privateDir: string }, machine: Machine): void {
  // A project whose own folder is gone must still be known by that, in case it turns up elsewhere.
  if (repository.mainRoot === repository.privateDir) return;
  const [known, { marks, firstCommit }] = [readOwner(repository.privateDir), identityOf(repository, machine)];
  const former = (known && !known.awaitsClone ? [...(known.former ?? []), known] : [])
    .filter(({ path, inode }) => path !== marks.path || inode !== marks.inode)
    .map(({ path, inode }) => ({ path, inode }))
    .slice(-MOST_FORMER);
  const me: Owner = { ...marks, firstCommit: known?.firstCommit ?? firstCommit(), former };
  if (JSON.stringify(known) === JSON.stringify(me)) return;
  mkdirSync(repository.privateDir, { recursive: true, mode: 0o700 });
  chmodSync(machine.carryoverHome, 0o700);
  writeState(privateFile(repository, "owner"), me);
}

function readOwner(privateDir: string): Owner | undefined {
  return readState(privateFile({ privateDir }, "owner"), OWNER);
}
