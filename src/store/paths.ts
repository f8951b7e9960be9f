import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { CarryoverError } from "./errors.ts";
import { entryAt } from "./read-file.ts";

const MAX_LINKS = 16;
/** A path that is not absolute, or has a name that is empty, `.` or `..`. */
const NOT_PLAIN = /^(?!\/)|\/\.{0,2}(?:\/|$)/;

export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Where a path leads once every symlink is followed. The end of it need not exist. */
export function realPath(path: string, linksFollowed = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    if (parent === path) return path;
    const here = join(realPath(parent, linksFollowed), basename(path));
    if (linksFollowed >= MAX_LINKS || !entryAt(here)?.isSymbolicLink()) return here;
    return realPath(resolve(dirname(here), readlinkSync(here)), linksFollowed + 1);
  }
}

/** Whether `path` stays within `folder` (a real path) through every symlink, and out of git's own files. */
export function staysInside(folder: string, path: string): boolean {
  const real = realPath(path);
  return isInside(folder, real) && !real.slice(folder.length).toLowerCase().split(sep).includes(".git");
}

export function assertInside(folder: string, path: string): void {
  if (!staysInside(folder, path)) {
    throw new CarryoverError(`${path} leads out of ${folder}, so it is left alone. Replace the link with a real file.`);
  }
}

export function withSlashes(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

/** The path from `folder`, with forward slashes; nothing if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  // `relative` is slow in a fresh process, and most paths are plain.
  if (sep === "/" && !NOT_PLAIN.test(folder) && !NOT_PLAIN.test(path))
    return isInside(folder, path) ? path.slice(folder.length + 1) : undefined;
  const from = relative(folder, path);
  return from === ".." || from.startsWith(`..${sep}`) || isAbsolute(from) ? undefined : withSlashes(from);
}

/** The folder, then each one above it. */
export function ancestorsOf(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}
