// Work that was taken back is no longer the session's.
import { says, worded } from "../../wording/phrases.ts";
import { sharesWords } from "../answer/claims.ts";
import { hasOnlyWordsOf } from "../answer/only-words.ts";
import { programOf, within, type Call } from "../checks/command-line.ts";
import type { RecordUpdate, SessionRecord } from "./record.ts";

/** Drops the files that a command restored or removed, of those edited since the session's last commit. */
export function applyReverts(calls: Call[], { record, locate }: RecordUpdate): void {
  const targets = calls.flatMap((call) => revertedBy(call).flatMap((path) => locate(within(call.folder, path)) ?? []));
  const committedAt = record.commits.at(-1)?.at ?? 0;
  const isReverted = (path: string): boolean =>
    targets.some((target) => target === "." || `${path}/`.startsWith(`${target}/`));
  if (targets.length > 0) record.files = record.files.filter(({ at, path }) => at <= committedAt || !isReverted(path));
}

function revertedBy(call: Call): string[] {
  const [, verb, ...rest] = call.words;
  const operands = (words: string[]): string[] => words.filter((word) => !word.startsWith("-"));
  if (programOf(call) === "rm") return operands(call.words.slice(1));
  const keepsFiles = rest.some((word) => /^(?:--staged|-S|--source.*|-[bBps])$/.test(word));
  if (programOf(call) !== "git" || keepsFiles) return [];
  const paths = operands(rest).filter((word) => word !== "HEAD");
  // `git checkout X -- a` and `git checkout X a` take the file from another commit.
  const isFromHead = rest.includes("--") ? rest.indexOf("--") <= Number(rest[0] === "HEAD") : paths.length === 1;
  return verb === "restore" || (verb === "checkout" && isFromHead) ? paths : [];
}

/** Once the agent has undone something on request, what its answer before had said of that is gone. Findings stay. */
export function dropUndone({ requests }: SessionRecord): void {
  const [earlier, latest] = [requests.slice(0, -1).findLast(({ edits }) => edits > 0), requests.at(-1)];
  if (!earlier || !latest || !says(latest.text, "undoing") || says(latest.text, "negation")) return;
  const object = latest.text.replace(worded`${"undoing"}`, "");
  const isAll = hasOnlyWordsOf(object, "steering", "chores");
  const isUndone = (text = ""): boolean => isAll || sharesWords(text, latest.text);
  earlier.points &&= earlier.points.filter(({ text, isFinding }) => isFinding ?? !isUndone(text));
  if (isUndone(earlier.answer)) earlier.answer = undefined;
  earlier.claims &&= earlier.claims.filter((text) => !isUndone(text));
}
