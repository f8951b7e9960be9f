// The user's `exclude` setting. An entry is read as a shell or a .gitignore would read it, and errs towards excluding.
import { isAbsolute, join, relative, resolve } from "node:path";
import picomatch from "picomatch";
import { quietly } from "./errors.ts";
import type { Machine } from "./machine.ts";
import { ancestorsOf, isInside, realPath, withSlashes } from "./paths.ts";
import { entryAt, namesIn, statOf } from "./read-file.ts";
import { nativePath } from "./windows-paths.ts";

interface Exclusion {
  /** It starts with `!`, and takes folders out of the entries before it. */
  isException: boolean;
  /** With `~` and variables filled in, and forward slashes. */
  path: string;
  /** The path up to its first wildcard. Empty if it holds at any depth. */
  base: string;
  /** The rest, if any. */
  glob: string;
}

const VARIABLE = /\$\{(\w+)\}|\$(?:env:)?(\w+)|%(\w+)%/g;
const WILDCARD = /[*?{[]|[@+!]\(/;
/** A folder is excluded with all that is below it anyway. */
const EVERYTHING_BELOW = /(?<=.)(?:\/\*\*(?:\/\*)?)?\/*$/;
const PLAIN_PARENTHESES = /(?<![@+!?*])\(([^()|]*)\)/g;

/** Signs of an entry that cannot mean what its author thought. */
const MISTAKES: [sign: RegExp, reason: string][] = [
  [/^\.?$|^\.\.(?:\/|$)/, "names no folder by itself. Start it with / or ~/"],
  [/^~/, "starts with another user's ~. Write the whole path"],
  [/^[a-z+]{2,}:\/\/|^[\w.-]+@[\w.-]+:/i, "is an address. Name the folder that it is cloned into"],
  [
    /^\^|\$$|[^/]\.[*+](?:\/|$)|^\.\*.|\/\.\*.+\*|^[^(]*\|/,
    "looks like a regular expression. Write a folder, or a glob",
  ],
  [/^[^{]*[,;] ?[~/]/, 'holds several folders. Write them as a list, like ["~/a", "~/b"]'],
];

/** Tells whether the entries cover a path, as it is written or with its links followed. */
export function exclusionTest(entries: string[], machine: Machine): (path: string) => boolean {
  const tests = entries.map((entry) => exclusionOf(entry, machine)).map((one) => ({ ...one, covers: testOf(one) }));
  const isCovered = (path: string): boolean => tests.findLast(({ covers }) => covers(path))?.isException === false;
  return (path) => tests.length > 0 && (isCovered(path) || isCovered(realPath(path)));
}

/** Why an entry does not do what it was written for, if so. */
export function mistakeIn(entry: string, machine: Machine): string | undefined {
  const { path, base } = exclusionOf(entry, machine);
  if (isAbsolute(path) && statOf(path)) return undefined;
  const [unset] = path.match(VARIABLE) ?? [];
  if (unset) return `has the variable ${unset}, which is not set. Write the whole path`;
  const [, reason] = MISTAKES.find(([sign]) => sign.test(path)) ?? [];
  return (
    reason ?? (base && !statOf(base) ? `covers nothing, since there is no ${base}. Check its spelling` : undefined)
  );
}

function exclusionOf(entry: string, { env, home, platform }: Machine): Exclusion {
  const variables: Machine["env"] = { ...env, HOME: home, USERPROFILE: home };
  const valueOf = (name: string): string | undefined => variables[platform === "win32" ? name.toUpperCase() : name];
  const expanded = entry
    .trim()
    .replace(/^!/, "")
    .replace(/^~(?=$|[\\/])/, () => home)
    .replace(VARIABLE, (written, braced, bare, windows) => valueOf(braced ?? bare ?? windows) || written);
  const path = nativePath(expanded, platform)
    .replaceAll("\\", "/")
    .replace(/^\.\/(?=.)/, "")
    .replace(EVERYTHING_BELOW, "");
  const isException = entry.trim().startsWith("!");
  if (!isAbsolute(path)) return { isException, path, base: "", glob: path && `**/${path}` };
  // A name such as `[old]` is no wildcard where a folder has it.
  const existing = ancestorsOf(path).find(statOf) ?? "";
  const base = ancestorsOf(path).find((above) => !WILDCARD.test(above.slice(existing.length))) ?? path;
  return { isException, path, base, glob: path.slice(base.length).replace(/^\//, "") };
}

function testOf({ base, glob }: Exclusion): (path: string) => boolean {
  const isMatch = glob && picomatch(glob.replace(PLAIN_PARENTHESES, "\\($1\\)"), { dot: true, nocase: true });
  const fits = (rest: string): boolean =>
    !isMatch || ancestorsOf(withSlashes(rest)).some((above) => above !== "." && isMatch(above));
  if (!base) return (path) => glob !== "" && fits(path);

  // An agent reports the real path of its folder, while the user thinks of the link to it.
  const entries = (quietly(() => namesIn(base)) ?? []).map((name) => join(base, name));
  const links = entries.filter((entry) => entryAt(entry)?.isSymbolicLink());
  const starts = [
    { top: resolve(base), name: "" },
    ...[base, ...links].map((link) => ({ top: realPath(link), name: relative(base, link) })),
  ];
  return (path) =>
    starts.some(
      ({ top, name }) =>
        isInside(top.toLowerCase(), path.toLowerCase()) && fits(join(".", name, path.slice(top.length))),
    );
}
