// Skills, agents, policies and plugins. Each copy is sealed with a comment that holds its fingerprint, which tells ours from someone
// else's, and one that the user has edited from one that may be replaced.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import glob from "fast-glob";
import type { Copy } from "../hosts/setup.ts";
import { appDir } from "../store/app.ts";
import { shortHash } from "../store/hash.ts";
import { removePath } from "../store/held-files.ts";
import type { Machine } from "../store/machine.ts";
import { ancestorsOf, assertInside, isInside, realPath } from "../store/paths.ts";
import { entryAt, namesIn, statOf } from "../store/read-file.ts";
import { writeAtomic } from "../store/write-file.ts";
import { unique } from "../text/strings.ts";
import { launcherPath } from "./hook-command.ts";
import { removeIfEmpty, type FileStep } from "./step.ts";

const SKILL_FILE = "SKILL.md";
const SEAL = /^(?:#|\/\/) Installed by Carryover \((\w+)\)\..*\n/m;

/** Files by relative path. A lone file has the path "". */
type Tree = Map<string, Buffer>;
type State = { is: "missing" | "foreign" | "edited" } | { is: "ours"; fingerprint: string };

/** Where the app's skills and agents go. */
export function copyPaths(copies: Copy[]): { source: string; path: string; isPlugin?: boolean }[] {
  return copies.flatMap(({ from, to, isPlugin }) =>
    namesIn(join(appDir(), from))
      .filter((name) => !name.startsWith("."))
      .map((name) => ({ source: join(appDir(), from, name), path: join(to, name), isPlugin }))
      .filter(({ source }) => entryAt(source)?.isFile() || entryAt(join(source, SKILL_FILE))),
  );
}

export function planCopies(machine: Machine, copies: Copy[]): FileStep[] {
  const targets = copyPaths(copies);
  const retired = planCopyRemoval(copies).filter((step) => !targets.some(({ path }) => path === step.path));
  const steps = targets.flatMap(({ source, path, isPlugin }): FileStep[] => {
    const tree = isPlugin ? withLauncher(machine, readTree(source)) : readTree(source);
    const state = stateOf(path);
    if (state.is === "foreign") return [{ action: "skip", path, detail: "it is someone else's" }];
    if (state.is === "edited") return [{ action: "skip", path, detail: "you edited it; delete it to get the new one" }];
    if (state.is === "ours" && state.fingerprint === fingerprintOf(tree)) return [];
    const apply = (): void => {
      if (state.is === "ours") remove(path);
      for (const [name, bytes] of sealed(tree, source.endsWith(".toml") ? "#" : "//")) {
        assertInside(realPath(path), join(path, name));
        writeAtomic(join(path, name), bytes, { mode: entryAt(join(source, name))?.mode, rebuildable: true });
      }
    };
    return [{ action: state.is === "ours" ? "update" : "create", path, detail: "", apply }];
  });
  return [...steps, ...retired];
}

export function planCopyRemoval(copies: Copy[]): FileStep[] {
  const present = unique(copies.flatMap(({ to }) => namesIn(to).map((name) => join(to, name))));
  return present.flatMap((path): FileStep[] => {
    const { is } = stateOf(path);
    if (is === "edited") return [{ action: "skip", path, detail: "you edited it" }];
    return is === "ours" ? [{ action: "remove", path, detail: "", apply: () => remove(path) }] : [];
  });
}

function withLauncher({ platform, carryoverHome }: Machine, tree: Tree): Tree {
  const launcher = JSON.stringify(launcherPath(platform, carryoverHome));
  const filled = (bytes: Buffer): Buffer => Buffer.from(bytes.toString().replace('"{{launcher}}"', () => launcher));
  return new Map([...tree].map(([name, bytes]) => [name, filled(bytes)]));
}

function stateOf(path: string): State {
  const entry = entryAt(path);
  if (!entry || (entry.isDirectory() && namesIn(path).every((name) => name.startsWith(".")))) return { is: "missing" };
  const main = entry.isDirectory() ? SKILL_FILE : "";
  const text = entryAt(join(path, main))?.isFile() ? readFileSync(join(path, main), "utf8") : "";
  const fingerprint = SEAL.exec(text)?.[1];
  if (!fingerprint) return { is: "foreign" };
  const unsealed = readTree(path).set(main, Buffer.from(text.replace(SEAL, "")));
  return fingerprintOf(unsealed) === fingerprint ? { is: "ours", fingerprint } : { is: "edited" };
}

/** In Markdown the seal closes the front matter, where the model never reads it. */
function sealed(tree: Tree, comment: string): Tree {
  const main = tree.has("") ? "" : SKILL_FILE;
  const text = tree.get(main)?.toString() ?? "";
  const seal = `Installed by Carryover (${fingerprintOf(tree)}). Once edited, it is no longer upgraded.\n`;
  const withSeal = text.startsWith("---\n") ? text.replace("\n---\n", `\n# ${seal}---\n`) : `${comment} ${seal}${text}`;
  return new Map(tree).set(main, Buffer.from(withSeal));
}

function remove(path: string): void {
  for (const name of readTree(path).keys()) {
    removePath(join(path, name));
    const folders = ancestorsOf(dirname(join(path, name))).filter((folder) => isInside(path, folder));
    folders.forEach(removeIfEmpty);
  }
}

/** Hidden files, which file browsers leave behind, do not count. Nor do the code caches that hooks write. */
export function readTree(path: string): Tree {
  const stats = statOf(path);
  if (stats?.isFile()) return new Map([["", readFileSync(path)]]);
  const options = { cwd: path, followSymbolicLinks: false, ignore: ["hooks/bundles/*.cache*"] };
  const names = stats?.isDirectory() ? glob.sync("**", options).sort() : [];
  return new Map(names.map((name) => [name, readFileSync(join(path, name))]));
}

function fingerprintOf(tree: Tree): string {
  return shortHash([...tree].map(([name, bytes]) => `${name}\0${bytes.toString("latin1")}`).join("\0"), 10);
}
