import * as v from "valibot";
import { shortHash } from "../store/hash.ts";
import { readState } from "../store/read-file.ts";
import { privateFile } from "../store/state-files.ts";
import type { Store } from "../store/store.ts";
import { sweepTemporaries, writeState } from "../store/write-file.ts";

/** Starting git costs a third of a Node start, so its last answer is kept for as long as `basis` stays the same. */
export function keptAnswer(
  { project, paths, redact, frozen }: Store,
  name: "gitStatus" | "gitLog" | "gitCommits",
  basis: unknown[],
  ask: () => string | undefined,
): string | undefined {
  const file = privateFile(project, name);
  const key = shortHash(JSON.stringify([project.root, basis]), 10);
  const kept = readState(file, v.object({ key: v.literal(key), answer: v.string() }));
  const answer = kept?.answer ?? ask();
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
