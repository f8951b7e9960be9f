// Windows has many spellings of one path, and each host and shell has its own.
import { resolve, win32 } from "node:path";
import { realPath } from "./paths.ts";

/** `\\?\` and `\\.\` only turn off Windows' own checks. */
const DEVICE_PREFIX = /^\\\\[?.]\\(?:(?<share>UNC\\)|(?=[a-z]:))/i;
/** `c:\` as anyone writes it, `/c:/` as in a URI, and `/c/` as in Git Bash, with Cygwin's and WSL's folder before it. */
const DRIVE = /^(?:\\?(?<named>[a-z]):|(?:\\cygdrive|\\mnt)?\\(?<mounted>[a-z]))(?:\\|$)/i;

/** The one spelling of an absolute path, whatever is on disk: `C:\a\b` or `\\server\share\a`. Nothing for another path. */
function windowsSpelling(written: string): string | undefined {
  const path = written.replaceAll("/", "\\").replace(DEVICE_PREFIX, (_prefix, share?: string) => (share ? "\\\\" : ""));
  const { named, mounted } = DRIVE.exec(path)?.groups ?? {};
  const drive = (named ?? mounted)?.toUpperCase();
  if (drive) return win32.resolve(path.replace(DRIVE, `${drive}:\\`));
  return path.startsWith("\\\\") ? win32.resolve(path) : undefined;
}

/** A path from outside, in the form that the rest of the code compares. A relative one is left to `resolvePath`. */
export function nativePath(written: string, platform = process.platform): string {
  const path = platform === "win32" ? windowsSpelling(written) : undefined;
  if (!path) return written;
  // Only the case is taken from the disk: a link keeps its own name, as on any other system.
  const real = realPath(path);
  return real.toLowerCase() === path.toLowerCase() ? real : path;
}

/** `resolve`, for a path that a person, an agent or a host has written. */
export function resolvePath(base: string, written: string): string {
  return nativePath(resolve(base, nativePath(written)));
}

/** As it stands in Git Bash's PATH, where a drive's colon would part it in two. */
export function gitBashPath(path: string): string {
  return path.replace(/^([a-z]):/i, (_drive, letter: string) => `/${letter.toLowerCase()}`).replaceAll("\\", "/");
}
