// kon's public and repository scopes, and its repository skills.
import { basename, join } from "node:path";
import * as v from "valibot";
import { identityOf } from "../../store/identity.ts";
import { expandHome } from "../../store/machine.ts";
import { isInside, realPath } from "../../store/paths.ts";
import { checkoutAround } from "../../store/project.ts";
import { namesIn, readState, statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { unique } from "../../text/strings.ts";
import { readFreeTree } from "../read/free-tree.ts";
import { INDEX_FILE, isIndexFile } from "../read/index-lines.ts";
import type { Source } from "../read/source.ts";
import { existing, type Layout } from "./layout.ts";
import { schemaWarnings } from "./private-scopes.ts";

export const kon: Layout = {
  name: "kon",
  title: "kon",
  sources: (store) => scopesOf(store).filter(hasIndex),
  skills: (store) => repositoryFolders(store).map((folder) => join(folder, "skills")),
  read: (file) =>
    readFreeTree(file).map((note) => (isIndexFile(file.name) ? note : { ...note, warnings: schemaWarnings(note) })),
  problems: (store) => [
    ...scopesOf(store)
      .filter((source) => !hasIndex(source) && namesIn(source.root).some((name) => !isIndexFile(name)))
      .map(({ root }) => `${root} is skipped, as kon skips it: its ${INDEX_FILE} is missing or empty. Add one.`),
    ...namesakeFolders(store).flatMap((folder) => {
      const owner = otherOwnerOf(store, folder);
      return owner ? `${folder} is not read: it was made for ${owner}, and kon tells folders only by their name.` : [];
    }),
  ],
};

/** kon's name for the repository in a folder. */
export function konName(folder: string): string {
  const name = basename(folder).replace(/[^A-Za-z0-9_-]+/g, "-");
  return name.replace(/^-+|(?<!-)-+$/g, "") || "project";
}

function dataFolder({ machine: { env, home } }: Store): string {
  return env.KON_DATA_DIR ? expandHome(env.KON_DATA_DIR, home) : join(home, ".kon");
}

/** kon gives each worktree its own memory. Here they are one project, so a worktree has the main one's too. */
function namesakeFolders(store: Store): string[] {
  const names = unique([store.project.root, store.project.mainRoot].map(konName));
  return names.map((name) => join(dataFolder(store), "projects", name));
}

function repositoryFolders(store: Store): string[] {
  return namesakeFolders(store).filter((folder) => !otherOwnerOf(store, folder));
}

function scopesOf(store: Store): Source[] {
  const root = join(dataFolder(store), "public", "memory");
  const [older] = existing([{ root: join(store.machine.home, ".config", "kon", "memory"), scope: "user" }]);
  // kon copies the older public folder into the new one, so only what it has not copied is read there.
  const left = older && namesIn(older.root).filter((name) => !statOf(join(root, name)));
  const local = (top: string): Source => ({ root: join(top, "memory"), scope: "local", variant: basename(top) });
  return existing([
    ...repositoryFolders(store).map(local),
    { root, scope: "user" },
    ...(older && left?.length ? [{ ...older, only: left, variant: "older" }] : []),
  ]).map((source) => ({ ...source, index: INDEX_FILE }));
}

function hasIndex({ root }: Source): boolean {
  return Boolean(statOf(join(root, INDEX_FILE))?.size);
}

/** The project that kon made this folder for, unless that is this one, another clone of it, or gone. */
function otherOwnerOf({ project, machine }: Store, folder: string): string | undefined {
  const meta = readState(join(folder, "meta.json"), v.object({ project_path: v.string() }));
  const owner = meta?.project_path && realPath(meta.project_path);
  if (!owner || !statOf(owner) || [project.root, project.mainRoot].some((root) => isInside(root, owner)))
    return undefined;
  const theirs = identityOf({ mainRoot: owner, checkout: checkoutAround(owner, machine) }, machine).marks;
  const me = identityOf(project, machine);
  return theirs.inode === me.marks.inode || me.hasRemoteOf(theirs) ? undefined : owner;
}
