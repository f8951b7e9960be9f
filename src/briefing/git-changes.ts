// What git says has happened since a session last worked.
import { join } from "node:path";
import * as v from "valibot";
import { listFiles } from "../handoff/record/items.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { stampOf } from "../notes/catalogue/files.ts";
import { headCommitOf, runGit } from "../store/git.ts";
import { shortHash } from "../store/hash.ts";
import { readState, statOf } from "../store/read-file.ts";
import { privateFile } from "../store/state-files.ts";
import type { Store } from "../store/store.ts";
import { sweepTemporaries, writeState } from "../store/write-file.ts";
import { quoted, clip, count, oneLine } from "../text/strings.ts";

const MOST_COMMITS = 100;
const COMMIT_ID = /^[0-9a-f]{40,64}$/;

function pathsOf({ files }: SessionRecord): string[] {
  return files.map(({ path }) => path).filter((path) => !/^(?:[/~]|[A-Za-z]:)/.test(path));
}

/** Starting git costs a third of a Node start, so its last answer is kept for as long as `basis` stays the same. */
function askGit(store: Store, name: "gitStatus" | "gitLog", args: string[], basis: unknown[]): string | undefined {
  const { project, machine, paths, redact, frozen } = store;
  const file = privateFile(project, name);
  const key = shortHash(JSON.stringify([project.root, args, basis]), 10);
  const kept = readState(file, v.object({ key: v.literal(key), answer: v.string() }));
  const answer = kept?.answer ?? runGit(project.root, args, machine.env);
  try {
    if (kept || frozen) return answer;
    // This write takes no lock, so no one else clears up after one that was killed.
    sweepTemporaries(paths.state);
    if (answer !== undefined && redact(answer) === answer) writeState(file, { key, answer });
  } catch {
    // Then git is asked again next time.
  }
  return answer;
}

/** Which of its files differ from HEAD. Nothing where git cannot say. */
export function uncommittedOf(store: Store, record: SessionRecord): Set<string> | undefined {
  const { checkout, root } = store.project;
  const paths = pathsOf(record);
  if (!checkout || paths.length === 0) return undefined;
  const args = ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames", "--", ...paths];
  const files = [join(checkout.gitDir, "index"), ...[".gitignore", ...paths].map((path) => join(root, path))];
  const basis = [headCommitOf(checkout), files.map((file) => stampOf(statOf(file)))];
  const entries = askGit(store, "gitStatus", args, basis)?.split("\0");
  return entries && new Set(entries.map((entry) => entry.slice("XY ".length)));
}

export interface Commit {
  id: string;
  subject: string;
  files: string[];
}

/** The commits since a session's HEAD, if that has moved. */
export function commitsSince(store: Store, { head = "" }: SessionRecord): Commit[] | undefined {
  const now = store.project.checkout && headCommitOf(store.project.checkout);
  if (!now || now === head || !COMMIT_ID.test(head)) return undefined;
  const args = ["-c", "core.quotePath=false", "log", "--no-show-signature", "--format=%x00%H%n%s", "--name-only"];
  const log = askGit(store, "gitLog", [...args, `-${MOST_COMMITS}`, `${head}..HEAD`, "--"], [now]) ?? "";
  const entries = log.split("\0").map((entry) => entry.split("\n"));
  return entries.slice(1).map(([id = "", subject = "", ...files]) => ({ id, subject, files }));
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
