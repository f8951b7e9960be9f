// Private memory whose project is gone, and may have been this one. Only the user can tell.
import { basename } from "node:path";
import { identityOf, type Owner, type Repository } from "./identity.ts";
import type { Machine } from "./machine.ts";
import { knownProjects } from "./private-folder.ts";
import { namesIn, statOf } from "./read-file.ts";
import { privateFile } from "./state-files.ts";

export interface Stranded {
  /** Of the private folder. */
  name: string;
  /** Where its project was. */
  path: string;
}

const MEMORY_FOLDERS = ["notes", "skills", "conversations", "journal", "journalCopy"] as const;

export function strandedFor(project: Repository & { privateDir: string }, machine: Machine): Stranded[] {
  const known = knownProjects(machine);
  const own = known.find(({ folder }) => folder === project.privateDir)?.owner;
  const me = identityOf(project, machine);
  const isGone = (owner: Owner): boolean =>
    !owner.awaitsClone &&
    [owner, ...(owner.former ?? [])].every(({ path }) => path === project.mainRoot || !statOf(path));
  const holdsMemory = (privateDir: string): boolean =>
    MEMORY_FOLDERS.some((name) => namesIn(privateFile({ privateDir }, name)).length > 0);
  const isRelated = (owner: Owner): boolean => {
    if (me.hasRemoteOf(owner)) return true;
    if (!owner.firstCommit) return basename(owner.path) === basename(project.mainRoot);
    return owner.firstCommit === (own?.firstCommit ?? me.firstCommit());
  };
  return known
    .filter(({ folder, owner }) => owner !== own && isGone(owner) && holdsMemory(folder) && isRelated(owner))
    .map(({ folder, owner }) => ({ name: basename(folder), path: owner.path }));
}

export function strandedNotices(project: Repository & { privateDir: string }, machine: Machine): string[] {
  return strandedFor(project, machine).map(
    ({ name, path }) =>
      `If the earlier ${path} was this project, \`carryover attach ${name}\` brings its private memory here.`,
  );
}
