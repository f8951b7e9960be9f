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
}

const MOST_CHECKOUTS = 4;
const STATUS = ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames", "--ignore-submodules=dirty"];
const NAMES_IN_LOG = ["log", "--no-show-signature", "--format=", "--name-only", "--no-renames", "-z"];

/** By path. A file of which git can say nothing is left out. */
export function fileStatesOf(store: Store, record: SessionRecord): Map<string, FileState> {
  const edited = record.files.flatMap(({ path }) => editedFile(store, path) ?? []);
  const groups = [...groupBy(edited, ({ checkout }) => checkout.root).values()].slice(-MOST_CHECKOUTS);
  if (groups.length === 0) return new Map();
  const checkouts = [store.project.checkout, ...groups.map(([first]) => first?.checkout)];
  const stamps = edited.map(({ checkout, name }) => [name, stampOf(statOf(join(checkout.root, name)))]);
  const basis = [record.id, checkouts.map((checkout) => checkout && versionOf(checkout)), stamps];
  const answer = keptAnswer(store, "gitStatus", basis, () => {
    const states = groups.flatMap((files) => statesAmong(store, files, record.startedAt));
    return states.map(([path, state]) => `${state} ${path}`).join("\n") || undefined;
  });
  const lines = [...(answer ?? "").matchAll(/^(\w+) (.+)/gm)];
  return new Map(lines.map(([, state, path = ""]) => [path, state as FileState]));
}

function editedFile({ project, machine }: Store, path: string): EditedFile | undefined {
  const real = realPath(path.startsWith("~/") ? expandHome(path, machine.home) : resolve(project.root, path));
  const checkout = checkoutAround(dirname(real), machine);
  const name = checkout && pathWithin(checkout.root, real);
  return name ? { path, checkout, name } : undefined;
}

function versionOf(checkout: Checkout): unknown[] {
  const files = [join(checkout.gitDir, "index"), join(checkout.root, ".gitignore")];
  return [headCommitOf(checkout), commitOf(checkout, "refs/stash"), files.map((file) => stampOf(statOf(file)))];
}

/** For the files of one checkout. */
function statesAmong(store: Store, files: EditedFile[], startedAt: number): [string, FileState][] {
  const { checkout } = files[0] as EditedFile;
  const { env } = store.machine;
  const names = files.map(({ name }) => name);
  const changed = statusOf(checkout, names, env)?.map((entry) => entry.slice("XY ".length));
  if (!changed) return [];

  const clean = names.filter((name) => !changed.includes(name));
  const since = `--max-age=${Math.floor(startedAt / 1000)}`;
  const loggedBy = (...args: string[]): string[] =>
    (clean.length > 0 && runGit(checkout.root, [...NAMES_IN_LOG, since, ...args], env)?.split("\0")) || [];
  const hasStash = commitOf(checkout, "refs/stash") !== undefined;
  const evidence: [FileState, string[]][] = [
    ["uncommitted", changed],
    ["stashed", hasStash ? loggedBy("--walk-reflogs", "--first-parent", "-m", "refs/stash", "--") : []],
    ["committed", awaitsSuperproject(store, checkout) ? [] : loggedBy("-c", "HEAD", "--", ...clean)],
  ];
  return files.flatMap(({ path, name }): [string, FileState][] => {
    const [state] = evidence.find(([, listed]) => listed.includes(name)) ?? [];
    return state ? [[path, state]] : [];
  });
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
