import { readFileSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";
import { shortHash } from "../store/hash.ts";
import { statOf } from "../store/read-file.ts";

/** Files by relative path. A lone file has the path "". */
export type Tree = Map<string, Buffer>;

/** Hidden files, which file browsers leave behind, do not count. Nor do the code caches that hooks write. */
export function readTree(path: string): Tree {
  const stats = statOf(path);
  if (stats?.isFile()) return new Map([["", readFileSync(path)]]);
  const names = stats?.isDirectory()
    ? glob.sync("**", { cwd: path, followSymbolicLinks: false, ignore: ["hooks/bundles/*.cache*"] }).sort()
    : [];
  return new Map(names.map((name) => [name, readFileSync(join(path, name))]));
}

export function fingerprintOf(tree: Tree): string {
  return shortHash([...tree].map(([name, bytes]) => `${name}\0${bytes.toString("latin1")}`).join("\0"), 10);
}
