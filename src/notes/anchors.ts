// An anchor ties a note to code: `path` or a glob, `path#name`, or `path:10-24`. Saving adds `@FINGERPRINT` to the
// last, by which the lines are found wherever they have moved.
import { readdirSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import picomatch from "picomatch";
import { UsageError, quietly } from "../store/errors.ts";
import { findFingerprint, fingerprintOf } from "../store/fingerprint.ts";
import { pathWithin, realPath, staysInside } from "../store/paths.ts";
import { readText, statOf } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { nativePath, resolvePath } from "../store/windows-paths.ts";
import { unicodeEscape } from "../text/strings.ts";

export interface Anchor {
  /** From the project's top. */
  path: string;
  name?: string;
  lines?: [number, number];
  fingerprint?: string;
}

const FORM = /^(.*?)(?:(?::L?|#L)(\d{1,7})(?:[-–]L?(\d{1,7}))?(?:@([\w.]+))?|#(.+))?$/s;
const GLOB = /[*?{[]/;
const ADDRESS = /^\w+:\/\//;
const MOST_WILDCARDS = 8;
const LONGEST_NAME = 300;
/** A glob that is not decided after this many names raises no mark. */
const MOST_NAMES = 20_000;
const SOURCE_BYTES = 8 * 1024 * 1024;

export function parseAnchor(written: string): Anchor {
  const [, path = "", start, end, fingerprint, name] = FORM.exec(written.trim()) ?? [];
  const lines: Anchor["lines"] = start ? [Number(start), Number(end ?? start)] : undefined;
  return { path: posix.normalize(path.replaceAll("\\", "/")).replace(/(?<=.)\/$/, ""), name, lines, fingerprint };
}

/** Without its fingerprint. */
export function shownAnchor(written: string): string {
  return written.replace(/(:\d+(?:-\d+)?)@[\w.]+$/, "$1");
}

/** The file or folder that it names, or the folder that its glob starts in. */
export function anchorKeyOf(written: string): string {
  const parts = parseAnchor(written).path.split("/");
  const wild = parts.findIndex((part) => GLOB.test(part));
  return parts.slice(0, wild < 0 ? undefined : wild).join("/") || ".";
}

/** The keys of all anchors that may cover a file. */
export function anchorKeysFor(file: string): string[] {
  const parts = file.split("/");
  return [".", ...parts.map((_, index) => parts.slice(0, index + 1).join("/"))];
}

export function anchorCovers(written: string, file: string): boolean {
  const { path } = parseAnchor(written);
  return file === path || file.startsWith(`${path}/`) || (GLOB.test(path) && matcherOf(path)(file));
}

function matcherOf(glob: string): (path: string) => boolean {
  // Each wildcard multiplies the time that a match can take.
  const isTame =
    glob.length < 300 &&
    (glob.match(/\*+|\{/g)?.length ?? 0) <= MOST_WILDCARDS &&
    !/\*[^/]*\*[^/]*\*[^/]*\*/.test(glob.replaceAll("**", "*"));
  // picomatch hands these to its regex as they are. In a path they are letters, as in `app/(shop)/+page.ts`.
  const literal = glob.replace(/[()+|]/g, "\\$&");
  return isTame ? picomatch(literal, { dot: true, noextglob: true, basename: !glob.includes("/") }) : () => false;
}

/** What is wrong with an anchor, naming the place. Nothing if it holds. */
export function checkAnchor({ project: { root } }: Store, written: string): string | undefined {
  const { path, name, lines, fingerprint } = parseAnchor(written);
  const file = resolve(root, path);
  if (ADDRESS.test(written)) return undefined;
  if (!staysInside(root, file)) return `${path} is outside the project`;
  const stats = statOf(file);
  if (!stats && GLOB.test(path)) return hasMatch(root, path) ? undefined : `nothing matches ${path}`;
  if (!stats) return `${path} no longer exists`;
  if ((!name && !lines) || !stats.isFile() || stats.size > SOURCE_BYTES) return undefined;

  const text = readSource(file);
  if (text === undefined) return `${path} cannot be read`;
  if (name) return name.length <= LONGEST_NAME && occurs(name, text) ? undefined : `${name} is no longer in ${path}`;
  const isLongEnough = (): boolean => text.split("\n").length >= (lines?.[1] ?? 0);
  const holds = fingerprint ? findFingerprint(squeezed(text), fingerprint) : isLongEnough();
  return holds ? undefined : `${shownAnchor(written)} has changed`;
}

/** Source is only searched, so a stray byte in it does no harm. */
function readSource(file: string): string | undefined {
  return quietly(() => readText(file, SOURCE_BYTES, false));
}

/** As a whole word. `Class.method` is rarely written so in its own file, so there each part counts. */
function occurs(name: string, text: string): boolean {
  const isWord = (word: string): boolean =>
    new RegExp(`(?<![\\w$])${word.replace(/\W/g, unicodeEscape)}(?![\\w$])`).test(text);
  const withoutCall = name.replace(/\(\)$/, "");
  const parts = withoutCall.split(/\.|::|#/).filter(Boolean);
  return isWord(name) || (parts.length > 0 && parts.every(isWord));
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, "");
}

function hasMatch(root: string, glob: string): boolean {
  const matches = matcherOf(glob);
  const folders = [anchorKeyOf(glob)];
  let seen = 0;
  for (const folder of folders) {
    if (!statOf(join(root, folder))?.isDirectory() || !staysInside(root, join(root, folder))) continue;
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (matches(path) || ++seen > MOST_NAMES) return true;
      if (entry.isDirectory() && entry.name !== ".git" && entry.name !== "node_modules") folders.push(path);
    }
  }
  return false;
}

/** An anchor as it is stored, from one as it was typed in `cwd`. */
export function captureAnchor({ project: { root } }: Store, typed: string, cwd: string): string {
  // An anchor's own form would take the two slashes from the start of a share's path.
  const native = nativePath(typed);
  const { path: given, name, lines, fingerprint } = parseAnchor(native);
  const base = [realPath(cwd), root].find((folder) => statOf(resolve(folder, anchorKeyOf(typed)))) ?? root;
  const file = resolvePath(base, native.startsWith("\\\\") ? `/${given}` : given);
  const path = pathWithin(root, file) ?? pathWithin(root, realPath(file));
  if (typed.trim() === "" || ADDRESS.test(typed) || path === undefined || !staysInside(root, file)) {
    throw new UsageError(`The anchor "${typed}" is not in the project. Give a path below ${root}.`);
  }
  if (!lines) return `${path || "."}${name ? `#${name}` : ""}`;

  const [start, end] = lines;
  const range = `${path}:${start}${end === start ? "" : `-${end}`}`;
  if (fingerprint) return `${range}@${fingerprint}`;
  const all = statOf(file)?.isFile() ? readSource(file)?.replace(/\n$/, "").split("\n") : undefined;
  const saved = squeezed(all?.slice(start - 1, end).join("") ?? "");
  if (!all) throw new UsageError(`The anchor "${typed}" names lines of a file that cannot be read. Check the path.`);
  if (start < 1 || end > all.length || saved === "") {
    throw new UsageError(`The anchor "${typed}" names no text: ${path} has ${all.length} lines. Check the numbers.`);
  }
  return `${range}@${fingerprintOf(saved)}`;
}
