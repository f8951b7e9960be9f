// What git says has happened since a session last worked.
import { listFiles } from "../handoff/record/items.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { headCommitOf, runGit } from "../store/git.ts";
import type { Store } from "../store/store.ts";
import { quoted, clip, count, oneLine } from "../text/strings.ts";
import { keptAnswer } from "./git-answers.ts";

const MOST_COMMITS = 100;
const LOG = ["-c", "core.quotePath=false", "log", "--no-show-signature", "--format=%x00%H%n%s", "--name-only"];
const COMMIT_ID = /^[0-9a-f]{40,64}$/;

function pathsOf({ files }: SessionRecord): string[] {
  return files.map(({ path }) => path).filter((path) => !/^(?:[/~]|[A-Za-z]:)/.test(path));
}

export interface Commit {
  id: string;
  subject: string;
}

/** The latest commits of HEAD, each with the time at which it was committed. */
export function latestCommits(store: Store): (Commit & { at: number })[] {
  const { project, machine } = store;
  const args = ["log", "--no-show-signature", "--format=%H %ct %s", `-${MOST_COMMITS}`, "HEAD", "--"];
  const head = project.checkout && headCommitOf(project.checkout);
  const log = head && keptAnswer(store, "gitCommits", [head], () => runGit(project.root, args, machine.env));
  const entries = [...(log ?? "").matchAll(/^(\w+) (\d+) (.*)/gm)];
  return entries.map(([, id = "", seconds, subject = ""]) => ({ id, subject, at: Number(seconds) * 1000 }));
}

/** The commits since a session's HEAD, if that has moved and git can tell how. None if that commit is gone. */
function commitsSince(store: Store, { head = "" }: SessionRecord): (Commit & { files: string[] })[] | undefined {
  const now = store.project.checkout && headCommitOf(store.project.checkout);
  if (!now || now === head || !COMMIT_ID.test(head)) return undefined;
  const git = (...args: string[]): string | undefined => runGit(store.project.root, args, store.machine.env);
  const log = keptAnswer(store, "gitLog", [head, now], () => {
    const listed = git(...LOG, `-${MOST_COMMITS}`, `${head}..HEAD`, "--");
    return listed ?? (git("rev-list", "--ignore-missing", "--no-walk", head, "--") === "" ? "" : undefined);
  });
  const entries = log?.split("\0").map((entry) => entry.split("\n"));
  return entries?.slice(1).map(([id = "", subject = "", ...files]) => ({ id, subject, files }));
}

/** How far HEAD has moved, the session's own commits aside. */
export function movementSince(store: Store, record: SessionRecord): string | undefined {
  const since = commitsSince(store, record);
  if (!since) return undefined;
  if (since.length === 0) return "Since then: HEAD has moved, and may not hold that session's work.";
  const isOwn = ({ id, subject }: Commit): boolean =>
    record.commits.some((own) => (own.sha ? id.startsWith(own.sha) : subject.endsWith(own.subject)));
  const others = since.filter((commit) => !isOwn(commit));
  if (others.length === 0) return undefined;

  const amount = others.length < MOST_COMMITS ? count(others.length, "commit") : `${MOST_COMMITS} or more commits`;
  const latest = quoted(clip(oneLine(store.redact(others[0]?.subject ?? "")), 80));
  const paths = pathsOf(record);
  const touched = paths.filter((path) => others.some(({ files }) => files.includes(path)));
  const overlap = touched.length > 0 ? listFiles(touched, 5) : "none of these files";
  return `Since then: ${amount} (${others.length > 1 ? "last: " : ""}${latest})${paths.length > 0 ? `, touching ${overlap}` : ""}.`;
}
