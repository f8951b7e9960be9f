// `memory/` and `wiki/` are common names for source code and for other tools' notes.
import { join } from "node:path";
import { CODE_FILE } from "../../notes/layouts/journal-tree.ts";
import { CarryoverError } from "../../store/errors.ts";
import { isCorgispecV4 } from "../../store/foreign-tree.ts";
import { staysInside } from "../../store/paths.ts";
import { hasSettings, PROJECT_FILE } from "../../store/project.ts";
import { entryAt, namesIn, statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { readSource } from "../survey/sources.ts";

export interface Folders {
  memory: string;
  wiki: string;
}

/** The folders in the project's settings; without settings, the usual names unless they are taken. */
export function chooseFolders(store: Store): { folders: Folders; notices: string[] } {
  const { root } = store.project;
  const usual = foldersOf(store);

  const textAt = (folder: string, file: string): string => readSource(store, join(root, folder, file), []) ?? "";
  const has = (folder: string, file: string): boolean => statOf(join(root, folder, file)) !== undefined;
  const isMemory = (folder: string): boolean =>
    has(folder, "session-bridge.md") || /^type: memory$/m.test(textAt(folder, "MEMORY.md"));
  const isWiki = (folder: string): boolean =>
    (has(folder, "hot.md") && isMemory(usual.memory)) ||
    ["hot.md", "index.md"].some((file) => /^type: wiki$/m.test(textAt(folder, file)));

  const isV4 = isCorgispecV4(root, store.config);
  const ownerOr = (other: string): string => (isV4 ? "belongs to corgispec v4" : other);

  if (hasSettings(root)) {
    const holdsCode = namesIn(join(root, usual.memory)).some((name) => CODE_FILE.test(name));
    if (!isV4 && (isMemory(usual.memory) || !holdsCode)) return { folders: usual, notices: [] };
    const cure = `Name other folders as "memoryDir" and "wikiDir" in ${join(root, PROJECT_FILE)}.`;
    throw new CarryoverError(`${usual.memory}/ ${ownerOr("holds source code")}, so nothing was written. ${cure}`);
  }

  const notices: string[] = [];
  const choose = (name: string, isOurs: (folder: string) => boolean): string => {
    if (!isV4 && isUsable(root, name, isOurs)) return name;
    let other = `agent-${name}`;
    for (let attempt = 2; !isUsable(root, other, isOurs); attempt++) other = `agent-${name}-${attempt}`;
    notices.push(`${name}/ ${ownerOr("holds something else")} and is left alone; ${other}/ is used instead.`);
    return other;
  };
  return { folders: { memory: choose(usual.memory, isMemory), wiki: choose(usual.wiki, isWiki) }, notices };
}

/** The store as it is once the project has its folders. */
export function asInitialised(store: Store): Store {
  if (store.initialised) return store;
  const { memory, wiki } = chooseFolders(store).folders;
  const paths = { ...store.paths, memory: join(store.project.root, memory), wiki: join(store.project.root, wiki) };
  return { ...store, initialised: true, paths, config: { ...store.config, memoryDir: memory, wikiDir: wiki } };
}

export function foldersOf({ config }: Store): Folders {
  return { memory: config.memoryDir, wiki: config.wikiDir };
}

function isUsable(root: string, folder: string, isOurs: (folder: string) => boolean): boolean {
  const path = join(root, folder);
  if (!entryAt(path)) return true;
  if (!statOf(path)?.isDirectory() || !staysInside(root, path)) return false;
  const names = namesIn(path).filter((name) => name === ".git" || !name.startsWith("."));
  if (names.some((name) => name === ".git" || CODE_FILE.test(name))) return false;
  return names.length === 0 || isOurs(folder);
}

/** A settings file alone, such as one written by hand to turn a layout off, makes no memory. */
export function hasTree({ initialised, paths }: Store): boolean {
  return initialised && [paths.memory, paths.wiki].some((folder) => statOf(folder));
}
