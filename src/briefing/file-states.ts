// What git says has become of a session's edits. Its silence proves nothing: a file that it does not list as changed
// may be ignored, stashed, behind a link or in another checkout.
import { dirname, join, resolve } from "node:path";
import type { FileState } from "../handoff/record/items.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { stampOf } from "../notes/catalogue/files.ts";
import { commitOf, headCommitOf, runGit, type Checkout } from "../store/git.ts";
import { expandHome, type Environment } from "../store/machine.ts";
import { pathWithin, realPath } from "../store/paths.ts";
import { checkoutAround } from "../store/project.ts";
import { statOf } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { groupBy } from "../text/collections.ts";
import { keptAnswer } from "./git-answers.ts";

interface EditedFile {
  /** As the record has it. */
  path: string;
  checkout: Checkout;
  /** From the top of that checkout, with its links followed. */
  name: string;
  /** When it was last edited. */
  at: number;
}

const MOST_CHECKOUTS = 4;
const STATUS = ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames", "--ignore-submodules=dirty"];
const LOG = ["log", "--no-show-signature", "--format=%x01%at", "--name-only", "--no-renames", "-z"];

/** By path. A file in no checkout, or in one that git refuses, is left out. */
export function fileStatesOf(store: Store, record: SessionRecord): Map<string, FileState> {
  const edited = record.files.flatMap((file) => editedFile(store, file) ?? []);
  const groups = [...groupBy(edited, ({ checkout }) => checkout.root).values()].slice(-MOST_CHECKOUTS);
  if (groups.length === 0) return new Map();
  const checkouts = [store.project.checkout, ...groups.map(([first]) => first?.checkout)];
  const stamps = edited.map(({ checkout, name }) => [name, stampOf(statOf(join(checkout.root, name)))]);
  const basis = [
    record.id,
    record.updatedAt,
    record.mergedFrom,
    checkouts.map((checkout) => checkout && versionOf(checkout)),
    stamps,
  ];
  const answer = keptAnswer(store, "gitStatus", basis, () => {
    const states = groups.flatMap((files) => statesAmong(store, files, record));
    return states.map(([path, state]) => `${state} ${path}`).join("\n") || undefined;
  });
  const lines = [...(answer ?? "").matchAll(/^(\w+) (.+)/gm)];
  return new Map(lines.map(([, state, path = ""]) => [path, state as FileState]));
}

function editedFile({ project, machine }: Store, { path, at }: SessionRecord["files"][number]): EditedFile | undefined {
  const real = realPath(path.startsWith("~/") ? expandHome(path, machine.home) : resolve(project.root, path));
  const checkout = checkoutAround(dirname(real), machine);
  const name = checkout && pathWithin(checkout.root, real);
  return name ? { path, checkout, name, at } : undefined;
}

function versionOf(checkout: Checkout): unknown[] {
  const files = [join(checkout.gitDir, "index"), join(checkout.root, ".gitignore")];
  return [headCommitOf(checkout), commitOf(checkout, "refs/stash"), files.map((file) => stampOf(statOf(file)))];
}

/** For the files of one checkout. */
function statesAmong(store: Store, files: EditedFile[], record: SessionRecord): [string, FileState][] {
  const { checkout } = files[0] as EditedFile;
  const { env } = store.machine;
  const names = files.map(({ name }) => name);
  const changed = statusOf(checkout, names, env)?.map((entry) => entry.slice("XY ".length));
  if (!changed) return [];

  const clean = names.filter((name) => !changed.includes(name));
  const since = `--max-age=${Math.floor(record.startedAt / 1000)}`;
  const loggedBy = (...args: string[]): Map<string, number> =>
    lastTimesIn((clean.length > 0 && runGit(checkout.root, [...LOG, since, ...args], env)) || "");
  const hasStash = commitOf(checkout, "refs/stash") !== undefined;
  const stashed = hasStash ? loggedBy("--walk-reflogs", "--first-parent", "-m", "refs/stash", "--") : undefined;
  const committed = awaitsSuperproject(store, checkout) ? undefined : loggedBy("-c", "HEAD", "--", ...clean);

  const stateOf = ({ name, at }: EditedFile): FileState => {
    if (changed.includes(name)) return "uncommitted";
    const [stashedAt = 0, committedAt = 0] = [stashed?.get(name), committed?.get(name)];
    const editedAt = Math.floor(at / 1000);
    if (stashedAt >= Math.max(editedAt, committedAt)) return "stashed";
    // A squash is dated when it is made, and may lack edits that were left in the branch's own worktree.
    const isLater = committedAt >= editedAt && !record.mergedFrom;
    return committedAt > 0 && (isLater || record.commits.some((own) => own.at >= at)) ? "committed" : "unknown";
  };
  return files.map((file) => [file.path, stateOf(file)]);
}

/** For each file in a log, when its latest commit was written, in seconds. */
function lastTimesIn(log: string): Map<string, number> {
  const times = new Map<string, number>();
  for (const [time, ...names] of log.split("\x01").map((commit) => commit.split(/[\0\n]/))) {
    for (const name of names) times.set(name, Math.max(times.get(name) ?? 0, Number(time)));
  }
  return times;
}

function statusOf({ root }: Checkout, names: string[], env: Environment): string[] | undefined {
  return runGit(root, [...STATUS, "--", ...names], env)?.split("\0");
}

/** A commit in a submodule is not the project's until the project has committed it too. */
function awaitsSuperproject({ project: { checkout }, machine }: Store, inner: Checkout): boolean {
  const folder = checkout && pathWithin(checkout.root, inner.root);
  if (!folder || inner.commonDir === checkout.commonDir) return false;
  return statusOf(checkout, [folder], machine.env)?.some((entry) => entry !== "" && !entry.startsWith("??")) ?? true;
}
