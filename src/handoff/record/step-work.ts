// Whether the work itself shows a step to be done, where the answer has no sentence that says so.
import { opensWith, says } from "../../wording/phrases.ts";
import type { Answer } from "../answer/answer.ts";
import { covers, distinctShareOf, isMaking } from "../answer/claims.ts";
import { filesNamedIn, withoutFileNames } from "../answer/named-files.ts";
import { pointsAsText } from "../answer/points.ts";
import { failedChecksOf, type SessionRecord, type Step } from "./record.ts";

/** Of the words that set a step apart. An answer tells of it in words of its own, so a few are enough. */
const LEAST_SHARE = 0.25;

/** `commits` are the subjects of this turn's. */
export function isShownByWork(step: Step, record: SessionRecord, answer: Answer, commits: string[]): boolean {
  const files = filesOf(step);
  if (files.length === 0 || answer.isPartial || !(step.isOrdered ?? step.from === "summary")) return false;
  if (opensWith(step.text, "committing")) return files.every((name) => commits.some((one) => one.includes(name)));

  const since = Math.max(step.at, record.requests.at(-1)?.at ?? 0);
  const isEdited = (name: string): boolean =>
    record.files.some(({ path, at }) => at >= since && `/${path}`.endsWith(`/${name}`));
  return files.every(isEdited) && (commits.length > 0 || isChecked(record)) && isOwnWork(step, record, answer);
}

function filesOf({ text, files = [] }: Step): string[] {
  const named = filesNamedIn(text);
  return named.length > 0 ? named : files;
}

function isChecked({ passes, failures, edits }: SessionRecord): boolean {
  return passes.at(-1)?.edits === edits && failedChecksOf({ failures }).length === 0;
}

/** The edits may have been for another step, or only prepare this one, as for "Apply `001.sql` in production". */
function isOwnWork(step: Step, { steps }: SessionRecord, { claims, points }: Answer): boolean {
  const others = steps.filter((other) => other !== step);
  const [task = "", ...otherTasks] = [step, ...others].map(({ text }) => withoutFileNames(text));
  const told = points.map(({ text }) => text);
  const tellsOfIt = (text: string): boolean => distinctShareOf(text, task, otherTasks) >= LEAST_SHARE;
  // In an answer that we cannot read, or that lists the step again, a reservation would go unseen.
  if (claims.length === 0 || told.some((text) => covers(text, step.text))) return false;
  if (told.some((text) => says(text, "negation") && tellsOfIt(text))) return false;
  const isShared = others.flatMap(filesOf).some((name) => filesOf(step).includes(name));
  return (isMaking(step.text) && !isShared) || tellsOfIt(pointsAsText(points));
}
