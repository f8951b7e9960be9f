// Ties a project to its folder under $CARRYOVER_HOME/projects without writing in the project. The folder's
// project.json says whose it is, by marks that survive a move and differ between two clones.
import { chmodSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { firstReflogLine, remoteOf, type Checkout } from "./git.ts";
import { shortHash } from "./hash.ts";
import type { Machine } from "./machine.ts";
import { namesIn, readState, statOf } from "./read-file.ts";
import { homeFile, privateFile } from "./state-files.ts";
import { writeState } from "./write-file.ts";

interface Repository {
  mainRoot: string;
  checkout?: Checkout;
}

const OWNER = v.object({
  path: v.string(),
  /** Of the git folder, else of the project's. It survives a move within one disk. */
  inode: v.string(),
  git: v.optional(v.boolean()),
  /** A hash of the reflog's first line. It survives a move to another disk. */
  birth: v.optional(v.string()),
  /** A hash of the remote's address. It survives cloning again into the same place. */
  remote: v.optional(v.string()),
});

type Owner = v.InferOutput<typeof OWNER>;

function defaultPrivateFolder(mainRoot: string, machine: Machine, distinction = ""): string {
  const name = basename(mainRoot)
    .replace(/[^\w.\u00c0-\ud7ff-]+/g, "-")
    .replace(/^[.-]+/, "");
  const id = shortHash(mainRoot + distinction, 8);
  return join(homeFile(machine, "projects"), `${name.slice(0, 40) || "project"}-${id}`);
}

export function findPrivateFolder(repository: Repository, machine: Machine): string {
  const me = ownerOf(repository);
  const usual = defaultPrivateFolder(repository.mainRoot, machine);
  const usualOwner = readOwner(usual);
  if (usualOwner && usualOwner.path === me.path && isSameRepository(usualOwner, me)) return usual;
  if (!usualOwner && statOf(usual)) return usual;

  const known = knownProjects(machine);
  const found =
    known.find(({ owner }) => owner.inode === me.inode && (owner.path === me.path || !me.inode.endsWith(":0"))) ??
    known.find(({ owner }) => owner.path === me.path && isSameRepository(owner, me)) ??
    known.find(({ owner }) => me.birth && owner.birth === me.birth && !statOf(owner.path));
  return found?.folder ?? (usualOwner ? defaultPrivateFolder(repository.mainRoot, machine, me.inode) : usual);
}

/** The first of these folders without git that has private memory, from here or from where it was moved. */
export function firstWithPrivateFolder(folders: string[], machine: Machine): string | undefined {
  const unmoved = folders.find((folder) => statOf(defaultPrivateFolder(folder, machine)));
  if (unmoved) return unmoved;
  const inodes = new Set(knownProjects(machine).map(({ owner }) => owner.inode));
  return folders.find((mainRoot) => {
    const { inode } = ownerOf({ mainRoot });
    return !inode.endsWith(":0") && inodes.has(inode);
  });
}

function knownProjects(machine: Machine): { folder: string; owner: Owner }[] {
  const projects = homeFile(machine, "projects");
  return namesIn(projects).flatMap((name) => {
    const owner = readOwner(join(projects, name));
    return owner ? [{ folder: join(projects, name), owner }] : [];
  });
}

/** Makes the folder, readable by its owner only, and brings project.json up to date. */
export function claimPrivateFolder(repository: Repository & { privateDir: string }, machine: Machine): void {
  const me = ownerOf(repository);
  if (JSON.stringify(readOwner(repository.privateDir)) === JSON.stringify(me)) return;
  mkdirSync(repository.privateDir, { recursive: true, mode: 0o700 });
  chmodSync(machine.carryoverHome, 0o700);
  writeState(privateFile(repository, "owner"), me);
}

/** For two owners of one path. A folder that has since been put under git is the same project. */
function isSameRepository(known: Owner, me: Owner): boolean {
  if (!known.git || !me.git || known.inode === me.inode) return true;
  return (
    (me.birth !== undefined && known.birth === me.birth) || (me.remote !== undefined && known.remote === me.remote)
  );
}

function readOwner(privateDir: string): Owner | undefined {
  return readState(privateFile({ privateDir }, "owner"), OWNER);
}

function ownerOf({ mainRoot, checkout }: Repository): Owner {
  const stats = statOf(checkout?.commonDir ?? mainRoot);
  const hashed = (text: string | undefined): string | undefined => text && shortHash(text, 10);
  return {
    path: mainRoot,
    // An inode's number is reused after a deletion; with its birth time it is not.
    inode: `${stats?.ino ?? mainRoot}:${stats?.birthtimeMs ?? 0}`,
    git: checkout !== undefined,
    birth: hashed(checkout && firstReflogLine(checkout)),
    remote: hashed(checkout && remoteOf(checkout)),
  };
}
