import { spawnSync } from "node:child_process";
import { closeSync, readSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Environment } from "./machine.ts";
import { realPath } from "./paths.ts";
import { findProgram } from "./programs.ts";
import { namesIn, openRegular, readBytes, readUtf8, statOf } from "./read-file.ts";
import { readReftable } from "./reftable.ts";

export interface Checkout {
  /** The top of this worktree. */
  root: string;
  gitDir: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
}

const LARGE_GIT_FILE = 64 * 1024 * 1024;
/** The placeholder that a repository in the reftable format keeps in HEAD. */
const REFTABLE_HEAD = "ref: refs/heads/.invalid";

// What a hook asks at every turn is read from git's files: starting git costs 0.3 of a Node start.

/** The checkout whose top is exactly this folder. */
export function checkoutAt(root: string): Checkout | undefined {
  const dotGit = join(root, ".git");
  const stats = statOf(dotGit);
  if (!stats) return undefined;
  const pointer = stats.isFile() ? /^gitdir: (.+)/.exec(readUtf8(dotGit) ?? "")?.[1] : undefined;
  const gitDir = pointer ? resolve(root, pointer) : dotGit;
  if (!statOf(join(gitDir, "HEAD"))) return undefined;
  const common = pointer && readUtf8(join(gitDir, "commondir"))?.trim();
  return { root, gitDir, commonDir: realPath(resolve(gitDir, common || ".")) };
}

/** The main worktree, or the git folder itself for a bare repository or a submodule. */
export function mainFolderOf({ commonDir }: Checkout): string {
  return basename(commonDir).startsWith(".") ? dirname(commonDir) : commonDir;
}

function headOf({ gitDir }: Checkout): string {
  const head = readUtf8(join(gitDir, "HEAD"))?.trim() ?? "";
  return head === REFTABLE_HEAD ? (readReftable(gitDir, "HEAD") ?? "") : head;
}

/** What `HEAD` or a ref such as `refs/remotes/origin/HEAD` points at, if that is another ref. */
export function symbolicRef(checkout: Checkout, ref: string): string | undefined {
  const target = ref === "HEAD" ? headOf(checkout) : commitOf(checkout, ref);
  return /^ref: (.+)/.exec(target ?? "")?.[1];
}

/** During a rebase or a bisect, this is the branch that the work returns to. */
export function branchOf(checkout: Checkout): string {
  const branch = /^ref: refs\/heads\/(.+)/.exec(headOf(checkout))?.[1];
  if (branch) return branch;
  const origins = ["rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START"];
  const origin = origins.map((file) => readUtf8(join(checkout.gitDir, file))).find(Boolean);
  return origin?.trim().replace("refs/heads/", "") ?? "detached";
}

export function headCommitOf(checkout: Checkout): string | undefined {
  const head = headOf(checkout);
  return head.startsWith("ref: ") ? commitOf(checkout, head.slice("ref: ".length)) : head || undefined;
}

export function commitOf(checkout: Checkout, ref: string): string | undefined {
  if (statOf(join(checkout.commonDir, "reftable"))) return readReftable(checkout.commonDir, ref);
  const loose = statOf(join(checkout.commonDir, ref))?.isFile() && readUtf8(join(checkout.commonDir, ref))?.trim();
  if (loose) return loose;
  const packed = readUtf8(join(checkout.commonDir, "packed-refs"), LARGE_GIT_FILE) ?? "";
  const end = packed.indexOf(` ${ref}\n`);
  return end < 0 ? undefined : packed.slice(packed.lastIndexOf("\n", end) + 1, end);
}

/** The first line of the reflog: the clone or first commit, with its time. It tells one clone from another. */
export function firstReflogLine({ commonDir }: Checkout): string | undefined {
  const file = openRegular(join(commonDir, "logs", "HEAD"));
  if (!file) return undefined;
  const start = Buffer.alloc(512);
  const length = readSync(file.fd, start);
  closeSync(file.fd);
  return start.toString("utf8", 0, length).split("\n")[0] || undefined;
}

export function remoteOf({ commonDir }: Checkout): string | undefined {
  return /^[ \t]*url = (.+)/m.exec(readUtf8(join(commonDir, "config")) ?? "")?.[1];
}

/** Which of these paths (files, or folders with a closing slash) git tracks. */
export function trackedAmong(checkout: Checkout, paths: string[], env: Environment): string[] {
  const file = join(checkout.gitDir, "index");
  const index =
    (statOf(file)?.size ?? 0) <= LARGE_GIT_FILE ? (readBytes(file, LARGE_GIT_FILE) ?? Buffer.of()) : undefined;
  // Up to version 3, and unless it is split, the index spells out every path.
  const spelledOut = index && (index[7] ?? 0) < 4 && !namesIn(checkout.gitDir).some((n) => n.startsWith("sharedindex"));
  const suspects = spelledOut ? paths.filter((path) => index.includes(path)) : paths;
  if (suspects.length === 0) return [];
  const listed = runGit(checkout.root, ["ls-files", "-z", "--", ...suspects], env)?.split("\0");
  return suspects.filter((path) => !listed || listed.some((tracked) => tracked.startsWith(path)));
}

/** What git printed; nothing if it is missing, failed or was slow. It never takes the index lock. */
export function runGit(root: string, args: string[], env: Environment, timeout = 2000): string | undefined {
  const flags = ["--no-optional-locks", "--literal-pathspecs", "-c", "core.fsmonitor=false"];
  // Inherited from a git hook, these would point git at another repository.
  const ownEnv = { ...env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
  // Windows would look for it in the project first, where a clone can have put one.
  const git = process.platform === "win32" ? findProgram({ env, platform: "win32" }, "git.exe") : "git";
  if (!git) return undefined;
  const run = spawnSync(git, [...flags, ...args], {
    cwd: root,
    env: ownEnv,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
    timeout,
    maxBuffer: LARGE_GIT_FILE,
    windowsHide: true,
  });
  return run.status === 0 ? run.stdout : undefined;
}
