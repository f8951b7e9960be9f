// What git knows of a line, and of the names that its file has had.
import { join } from "node:path";
import { UsageError } from "../store/errors.ts";
import { runGit } from "../store/git.ts";
import { readText } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { count, unique } from "../text/strings.ts";

export interface Commit {
  sha: string;
  /** When it was first written, which a rebase keeps. */
  at: number;
  subject: string;
  /** The file's name in it. */
  path: string;
}

export interface Blame {
  text: string;
  /** Nothing if the line is not committed. */
  commit?: Omit<Commit, "path">;
  /** When the file was last committed before that. */
  since: number;
}

const GIT_TIMEOUT_MS = 20_000;
const LARGEST_FILE = 64 * 1024 * 1024;

function git({ project, machine }: Store, ...args: string[]): string | undefined {
  return project.checkout && runGit(project.root, ["-c", "core.quotePath=false", ...args], machine.env, GIT_TIMEOUT_MS);
}

/** The commits that changed a file, the latest first, through its renames. */
export function commitsOf(store: Store, file: string): Commit[] {
  const log = git(store, "log", "--follow", "--no-show-signature", "--name-only", "--format=%x00%H %at %s", "--", file);
  return (log?.split("\0").slice(1) ?? []).map((entry) => {
    const [, sha = "", seconds, subject = "", path = file] = /^(\S+) (\d+) (.*)(?:\n+(.+))?/.exec(entry) ?? [];
    return { sha, at: Number(seconds) * 1000, subject, path };
  });
}

export function namesOf(file: string, commits: Commit[]): string[] {
  return unique([file, ...commits.map(({ path }) => path)]);
}

export function blame(store: Store, file: string, line: number, commits: Commit[]): Blame {
  const lines = readText(join(store.project.root, file), LARGEST_FILE, false)?.replace(/\n$/, "").split("\n");
  if (!lines) throw new UsageError(`${file} is not there, so it has no line ${line}. Leave the line out.`);
  const text = lines[line - 1];
  if (text === undefined) throw new UsageError(`${file} has ${count(lines.length, "line")}, and no line ${line}.`);
  const blamed = git(store, "blame", "--porcelain", "--no-textconv", "-w", "-L", `${line},${line}`, "--", file) ?? "";
  const commit = commitIn(blamed);
  const index = commits.findIndex(({ sha }) => sha === commit?.sha);
  // A merge that settled a conflict is not in the file's log.
  const before = commit && index < 0 ? commits.find(({ at }) => at < commit.at) : commits[index + 1];
  return { text, commit, since: before?.at ?? 0 };
}

/** Git gives a line that is not committed a hash of zeros. */
function commitIn(porcelain: string): Blame["commit"] {
  const field = (name: string): string => new RegExp(`^${name} (.*)`, "m").exec(porcelain)?.[1] ?? "";
  const [sha = ""] = porcelain.split(" ", 1);
  return /[^0]/.test(sha) ? { sha, at: Number(field("author-time")) * 1000, subject: field("summary") } : undefined;
}
