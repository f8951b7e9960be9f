// What each session did on each day. Its turns tell; of a session that has none, the journal does.
import { readAnswer } from "../handoff/answer/answer.ts";
import { hasOnlyWordsOf } from "../handoff/answer/only-words.ts";
import { openItemsOf } from "../handoff/record/items.ts";
import { readRecord, readRecords } from "../handoff/record/record-files.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { isSteering } from "../handoff/record/request.ts";
import { withCatalogue, type Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { EVERY_FILE } from "../notes/catalogue/refresh.ts";
import { TURN, type Note } from "../notes/note.ts";
import { sessionOfBlock } from "../notes/read/journal.ts";
import type { Store } from "../store/store.ts";
import { addToGroup } from "../text/collections.ts";
import { dayOf } from "../text/dates.ts";
import { clip, compareText, unique } from "../text/strings.ts";
import { hasEdited, isTurn, passagesOf, turnShelf, type TurnNote } from "./shelf.ts";
import { closingIn, type Deeds } from "./turn.ts";

export interface SessionSummary extends Pick<Deeds, "files" | "commits"> {
  id: string;
  day: string;
  /** When its first turn of the day began. */
  started?: string;
  host?: string;
  branch?: string;
  goal: string;
  /** In the agent's words. */
  outcome?: string;
  /** The request that the outcome answers, if that is not the goal. */
  outcomeOf?: string;
  /** The ids of its turns on that day. */
  turns: string[];
  /** What it left waiting or failing, and no one has closed. */
  open: string[];
}

/** The days are inclusive, and the file is from the project's top. */
export type Filters = Partial<Record<"since" | "until" | "file" | "branch", string>>;

const OUTCOME_LENGTH = 300;
const MOST_OPEN = 5;
const BARE_COMMAND = /^\/\S+$/;

/** A session's day. To sum it up takes much longer than to find it. */
export interface SessionDay extends Pick<SessionSummary, "id" | "day" | "started" | "host"> {
  turns: number;
  summary: () => SessionSummary;
}

export function latestFirst(left: Pick<SessionDay, "day" | "started">, right: typeof left): number {
  return compareText(right.day, left.day) || compareText(right.started ?? "", left.started ?? "");
}

/** At least the latest `most`, in no order. */
export function sessionsByDay(store: Store, filters: Filters, most: number): SessionSummary[] {
  const summaries = (catalogue: Catalogue): SessionSummary[] =>
    sessionDaysIn(catalogue, filters, most).map(({ summary }) => summary());
  return withCatalogue(store, summaries, EVERY_FILE, turnShelf(store));
}

export function sessionDaysIn(catalogue: Catalogue, filters: Filters, most: number): SessionDay[] {
  const { store } = catalogue;
  const current = readRecords(store);
  const withOpen = (told: Omit<SessionSummary, "open">): SessionSummary => {
    const record = current.find((one) => one.id === told.id && dayOf(one.updatedAt) === told.day);
    const items = record ? openItemsOf(record).filter(({ section }) => section !== "discoveries") : [];
    return { ...told, open: items.slice(0, MOST_OPEN).map(({ text }) => store.redact(text)) };
  };
  const { wanted, spoken } = turnsByDay(catalogue, filters, most);
  const blocks = catalogue.find(KEYS.kind("journal")).filter((block) => isWithin(block, filters));
  const unspoken = blocks.flatMap((block) => fromJournal(store, block, spoken, filters));
  const ofTurns = (ofDay: TurnNote[]): SessionDay => {
    const turns = ofDay.filter(({ turn }) => !filters.branch || turn.branch === filters.branch);
    const [{ date: day = "", turn }] = turns as [TurnNote];
    const summary = (): SessionSummary => withOpen(fromTurns(turns, filters));
    const started = new Date(turn.at).toISOString();
    return { id: turn.session, day, started, host: turn.host, turns: turns.length, summary };
  };
  return [...wanted.map(ofTurns), ...unspoken.map((told) => ({ ...told, turns: 0, summary: () => withOpen(told) }))];
}

function isWithin({ date = "" }: Note, { since = date, until = date }: Filters): boolean {
  return date >= since && date <= until;
}

/** `spoken` has the session and day of every group that was seen, wanted or not. */
function turnsByDay(
  catalogue: Catalogue,
  filters: Filters,
  most: number,
): { wanted: TurnNote[][]; spoken: Set<string> } {
  const { since = "", file, branch } = filters;
  const groups = new Map<string, TurnNote[]>();
  const wanted = new Set<string>();
  let day: string | undefined;
  for (const note of catalogue.newest(KEYS.kind(TURN.kind))) {
    if (!isTurn(note)) continue;
    // A day is always read to its end, so that no session is seen in part.
    if ((note.date ?? "") < since || (note.date !== day && wanted.size >= most)) break;
    day = note.date;
    const key = `${note.turn.session} ${day}`;
    addToGroup(groups, key, note);
    const fits = (!file || hasEdited(note, file)) && (!branch || note.turn.branch === branch);
    if (fits && isWithin(note, filters)) wanted.add(key);
  }
  return { wanted: [...wanted].map((key) => groups.get(key)?.reverse() ?? []), spoken: new Set(groups.keys()) };
}

function fromTurns(all: TurnNote[], { file }: Filters): Omit<SessionSummary, "open"> {
  const standing = all.filter(({ turn }) => !turn.takenBack);
  const [first, last] = [standing[0] ?? all[0], standing.at(-1) ?? all[0]] as [TurnNote, TurnNote];
  const answerOf = (note: TurnNote): string => closingIn({ passages: passagesOf(note) })?.text ?? "";
  const asked = standing.filter(({ title }) => !hasOnlyWordsOf(title, "steering", "chores"));
  const worded = asked.filter(({ title }) => !BARE_COMMAND.test(title));
  // A request that got no answer was mostly sent too soon, and typed again.
  const goal = worded.find((note) => note.anchors.length > 0 || answerOf(note)) ?? worded[0] ?? first;
  // After the work come the commit and the goodbye, whose answers say least.
  const work = standing.filter((note) => asked.includes(note) || isSteering(note.title));
  const fullest = standing.toSorted((left, right) => answerOf(right).length - answerOf(left).length)[0];
  const isEdit = (note: TurnNote): boolean => hasEdited(note, file || ".");
  const telling = work.findLast(isEdit) ?? standing.findLast(isEdit) ?? fullest;
  const request = telling && (asked.findLast(({ turn }) => turn.number <= telling.turn.number) ?? telling);
  const gist = telling && readAnswer(answerOf(telling)).gist;
  return {
    id: first.turn.session,
    day: first.date ?? "",
    started: new Date(first.turn.at).toISOString(),
    host: first.turn.host,
    branch: last.turn.branch,
    goal: goal.title,
    outcome: gist && clip(gist, OUTCOME_LENGTH),
    outcomeOf: gist && request?.title !== goal.title ? request?.title : undefined,
    turns: all.map(({ id }) => id),
    files: wantedFirst(unique(all.flatMap(({ anchors }) => anchors)), file),
    commits: all.flatMap(({ turn }) => turn.commits),
  };
}

/** A list of files may be cut short. */
function wantedFirst(files: string[], wanted?: string): string[] {
  return unique([...files.filter((file) => wanted && hasEdited({ anchors: [file] }, wanted)), ...files]);
}

function fromJournal(
  store: Store,
  block: Note,
  spoken: Set<string>,
  { file, branch }: Filters,
): Omit<SessionSummary, "open">[] {
  const { date: day = "", title, body } = block;
  const id = sessionOfBlock(block);
  if (!id || spoken.has(`${id} ${day}`)) return [];
  // A record is pruned long before its journal.
  const record: Partial<SessionRecord> = readRecord(store, id) ?? {};
  const isOfDay = ({ at }: { at: number }): boolean => dayOf(at) === day;
  const files = record.files?.filter(isOfDay).map(({ path }) => path) ?? [];
  const isEdited = !file || body.includes(`\`${file}\``) || hasEdited({ anchors: files }, file);
  if (!isEdited || (branch && record.branch !== branch)) return [];
  const began = record.days?.[day]?.[0];
  const started = began === undefined ? undefined : new Date(began).toISOString();
  const answered = record.requests?.findLast((request) => isOfDay(request) && request.answer);
  const [request, outcome] = [answered?.text, answered?.answer].map((text) => text && store.redact(text));
  const told = { goal: title, outcome, outcomeOf: request?.startsWith(title.replace(/…$/, "")) ? undefined : request };
  const commits =
    record.commits?.filter(isOfDay).map(({ sha, subject }) => ({ sha, subject: store.redact(subject) })) ?? [];
  return [{ id, day, started, host: record.host, branch: record.branch, ...told, turns: [], files, commits }];
}
