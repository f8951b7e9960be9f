// Stands in for node:path in the hooks. Node tidies a path letter by letter, which is slow in a fresh process, and a
// hook joins hundreds of paths that are tidy already.
import path from "node:path";

export const { basename, delimiter, dirname, isAbsolute, parse, posix, relative, sep, win32 } = path;

/** Not absolute, or with a name that is empty, `.` or `..`. */
const UNTIDY = /^(?!\/)|\/\.{0,2}(?:\/|$)/;

export function join(...parts: string[]): string {
  const joined = parts.join("/");
  return sep === "/" && parts[0] && !UNTIDY.test(joined) ? joined : path.join(...parts);
}

export function resolve(...parts: string[]): string {
  const joined = parts.join("/");
  return sep === "/" && parts[0] && !UNTIDY.test(joined) ? joined : path.resolve(...parts);
}
