// The page in sessions/ that a finished change leaves.
import { headlineOf } from "../../handoff/record/headline.ts";
import { listFiles } from "../../handoff/record/items.ts";
import type { SessionRecord } from "../../handoff/record/record.ts";
import { familyOf } from "../../notes/kind-families.ts";
import type { Note } from "../../notes/note.ts";
import { linkToNote } from "../../notes/write/listings.ts";
import { fromNoteTemplate } from "../../notes/write/template.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { CLOSING_DAY, dayOf } from "../../text/dates.ts";
import { withFields } from "../../text/front-matter.ts";
import { unlinked } from "../../text/links.ts";
import { clip, code, compareText, count, oneLine, quoted, unique, joined } from "../../text/strings.ts";
import type { ChangeHistory } from "./history.ts";

export interface Ending {
  outcome?: string;
  /** The items that it took out of the bridge. */
  cleared: string[];
}

const MOST_FILES = 30;
const MOST_COMMITS = 5;

export function sessionPage(store: Store, history: ChangeHistory, ending: Ending): string {
  const { change, notes, sessions } = history;
  const linked = (wanted: (note: Note) => boolean): string[] =>
    notes.filter(wanted).map((note) => lineFor(store, note));
  const said = sessions.flatMap(({ decisions }) => decisions.map(({ text }) => `Agent said: ${quoted(text)}`));
  const files = unique(sessions.flatMap((record) => record.files.map(({ path }) => path)));
  const references = [
    ...linked(({ kind }) => kind !== "decision" && familyOf(kind) !== "pitfall"),
    ...(change.source === "openspec" ? [`OpenSpec change: ${code(shownPath(store, change.path))}`] : []),
    ...(files.length > 0 ? [`Edited: ${listFiles(files, MOST_FILES)}`] : []),
  ];
  const sections = fromNoteTemplate("session", {
    overview: history.overview || "(none recorded)",
    timeline: bullets(timelineOf(history, store.today).map(unlinked)),
    decisions: bullets([...linked(({ kind }) => kind === "decision"), ...unique(said).map(unlinked)]),
    pitfalls: bullets(linked(({ kind }) => familyOf(kind) === "pitfall")),
    outcome: bullets(outcomeOf(history, ending).map(unlinked)),
    references: bullets(references),
  });

  const summary = recapOf(history, ending);
  const kind = store.initialised
    ? { type: "wiki" }
    : { name: change.name, description: summary || change.name, type: "project", kind: "session" };
  const page = `${joined([`# ${change.name}`, sections, history.carried], "\n\n")}\n`;
  const archived = { created: store.today, source_change: change.name, status: "archived", started: history.started };
  return withFields(page, { ...kind, ...archived });
}

/** A line on how it turned out, or else on what it was for. */
export function recapOf({ change, overview }: ChangeHistory, { outcome }: Ending): string {
  const open = change.tasks.filter(({ done }) => !done).length;
  const gist = clip(unlinked(oneLine(outcome ?? overview.split("\n\n")[0] ?? "")), 140);
  return joined([open > 0 && `Closed with ${count(open, "step")} open.`, gist], " ");
}

function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n") || "(none recorded)";
}

function lineFor(store: Store, note: Note): string {
  if (note.scope !== "project") return `${unlinked(note.title)} (${note.id})`;
  return linkToNote(store, note);
}

function timelineOf({ change, firstDay, sessions }: ChangeHistory, today: string): string[] {
  const steps = change.tasks.flatMap(({ text }) => {
    const day = CLOSING_DAY.exec(text)?.[1];
    return day ? [{ day, text: `Finished: ${text.replace(CLOSING_DAY, "")}` }] : [];
  });
  const worked = sessions.map((record) => {
    const day = dayOf(record.startedAt);
    return { day: change.source === "feature" && day < firstDay ? firstDay : day, text: workOf(record) };
  });
  const events = [{ day: firstDay, text: "Started" }, ...worked, ...steps, { day: today, text: "Archived" }];
  return events.sort((left, right) => compareText(left.day, right.day)).map(({ day, text }) => `${day}: ${text}`);
}

function workOf(record: SessionRecord): string {
  const commits = record.commits.slice(-MOST_COMMITS).map(({ subject }) => `committed ${quoted(subject)}`);
  const done = record.remarks.filter(({ kind }) => kind === "done").map(({ text }) => text);
  const edited = record.files.length > 0 ? [`edited ${count(record.files.length, "file")}`] : [];
  return [`Session ${record.id}, ${quoted(headlineOf(record, 100))}`, ...edited, ...commits, ...done].join("; ");
}

function outcomeOf({ change: { tasks }, sessions }: ChangeHistory, { outcome, cleared }: Ending): string[] {
  const open = tasks.filter(({ done }) => !done);
  const answer = sessions.flatMap(({ requests }) => requests).findLast((request) => request.answer)?.answer;
  const lines = [
    outcome ?? (answer && `Agent said last: ${quoted(answer)}`),
    tasks.length > 0 && `${tasks.length - open.length} of ${count(tasks.length, "step")} done.`,
    ...open.map(({ text }) => `Not done: ${text}`),
    ...cleared.map((item) => `From the bridge, ${item}`),
  ];
  return lines.filter((line) => typeof line === "string");
}
