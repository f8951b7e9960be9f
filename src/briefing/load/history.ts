// History that no one asked for comes only when leaving it out risks a wrong reading, or work done twice.
import { wingman } from "../../notes/layouts/wingman.ts";
import { isHistory, newestFirst, type Note } from "../../notes/note.ts";
import { resolveAll, notesLinkedFrom, notesNamedIn } from "../../notes/truth.ts";
import { questionsRule, isRisky } from "../../recall/intent.ts";
import { ROLE } from "../../recall/postings.ts";
import type { Threshold, Task } from "../../recall/task.ts";
import { listOf, textOf } from "../../text/front-matter.ts";
import { unique } from "../../text/strings.ts";

/** The share of an event's title that a task must have. */
const PLAINLY_ABOUT = 0.8;

/** In the order of look-up: what the chosen notes cite, what matches, what the registry's history columns list. */
export function historyFor(task: Task, chosen: Note[], rows: Note[], bar: Threshold, isAsked: boolean): Note[] {
  const isAtRisk = isRisky(task.text);
  // A Wingman tree's own rules allow its history only on a sign of risk.
  const isFree = ({ layout }: Note): boolean => isAtRisk || (isAsked && layout !== wingman.name);
  const questions = questionsRule(task.text);
  const cited = isAtRisk || isAsked || questions ? eventsNamedBy(task, chosen) : [];
  const matching = isAtRisk || isAsked ? task.fitting(ROLE.history, bar).map(({ note }) => note) : [];
  const found = [...cited.filter((note) => questions || isFree(note)), ...matching.filter(isFree)];
  if (isAtRisk) {
    const lists = rows.flatMap((row) => listsOf(task, row));
    return unique([...found, ...eventsNamedBy(task, lists).sort(newestFirst)]);
  }

  // An event that the hot context names is worth reading only if the task is plainly about it.
  const hot = chosen.filter(({ slot }) => slot === "hot");
  return unique([
    ...found,
    ...eventsNamedBy(task, hot).filter(({ title }) => task.similarityTo(title) >= PLAINLY_ABOUT),
  ]);
}

function eventsNamedBy({ index: { catalogue } }: Task, notes: Note[]): Note[] {
  return notes.flatMap((note) => notesLinkedFrom(catalogue, note)).filter((note) => isHistory(note) && !note.listing);
}

function listsOf({ index: { catalogue } }: Task, row: Note): Note[] {
  const topics = listOf(row.fields.history_topics).map((topic) => topic.replace(/^`?([\w-]+)`?$/, "topics/$1"));
  const index = textOf(row.fields.history_domain_index) ?? "";
  return [...resolveAll(catalogue, topics, row), ...notesNamedIn(catalogue, index, row)];
}
