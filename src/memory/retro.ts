// The evidence for a look back over many sessions. What of it deserves a note is for the agent and the user to judge.
import { allConversationFiles, readConversation, sessionOfFile } from "../conversations/files.ts";
import { madeAgain, type MadeAgain } from "../conversations/retro/made-again.ts";
import type { SessionTurn } from "../conversations/retro/occasion.ts";
import { returningErrors, type ReturningError } from "../conversations/retro/returning-errors.ts";
import { saidAgain, type SaidAgain } from "../conversations/retro/said-again.ts";
import { readAllRecords } from "../handoff/record/record-files.ts";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { noteJson, type NoteJson } from "../notes/present.ts";
import { truthOf } from "../notes/truth.ts";
import type { Store } from "../store/store.ts";
import { dayOf } from "../text/dates.ts";
import { sentencesOf } from "../text/sentences.ts";
import { oneLine, unique } from "../text/strings.ts";
import { NOTE_RULES } from "../upkeep/lint/note-rules.ts";
import { takeSnapshot, type MemorySnapshot } from "../upkeep/lint/snapshot.ts";
import { withWordsRevised } from "../upkeep/revise-history.ts";
import { periodOf } from "./days.ts";
import { finishTakingIn } from "./past-transcripts.ts";
import { validLimit } from "./search.ts";

export interface RetroOptions {
  since?: string;
  /** For each list. */
  limit?: number;
}

/** `rule` is lint's. */
type DoubtfulNote = NoteJson & { rule: string; message: string };

export interface Retro {
  /** How many conversations were read. */
  sessions: number;
  said: SaidAgain[];
  errors: ReturningError[];
  files: MadeAgain[];
  /** Whatever their age. */
  notes: DoubtfulNote[];
  /** The limit has left something out. */
  more: boolean;
}

export const RETRO_LIMIT = 8;
/** The findings of lint that are settled by merging or retiring a note. */
const DOUBTS = ["conflict", "near-duplicate", "broken-anchor", "expired"];
/** These quote what the user said, and do not make it hold. */
const WORKING_KINDS = ["bridge", "change"];

export function retroOf(store: Store, options: RetroOptions = {}): Retro {
  const limit = validLimit(options.limit, RETRO_LIMIT);
  const { since = "" } = periodOf(store, { since: options.since });
  finishTakingIn(store);
  const { noted, doubtful } = withCatalogue(store, (catalogue) => {
    const memory = takeSnapshot(catalogue);
    return { noted: settledSentences(memory), doubtful: doubtfulNotes(memory) };
  });
  const records = readAllRecords(store);
  const scripted = new Set(records.flatMap((record) => (record.scripted ? [record.id] : [])));
  const all = everyTurn(store);
  const turns = all.filter(({ at }) => dayOf(at) >= since);
  const typed = turns.filter(({ session }) => !scripted.has(session));

  let more = false;
  const first = <Item>(items: Iterable<Item>): Item[] => {
    const taken: Item[] = [];
    for (const item of items) if (taken.push(item) > limit) break;
    more ||= taken.length > limit;
    return taken.slice(0, limit);
  };
  return {
    sessions: unique(turns.map(({ session }) => session)).length,
    // A pattern may have been added to `redact` since these were kept.
    said: withWordsRevised(first(saidAgain(typed, [store.project.name, ...noted])), store.redact),
    errors: withWordsRevised(first(returningErrors(store, records, all, since)), store.redact),
    files: first(madeAgain(store, all, since)),
    notes: first(doubtful),
    more,
  };
}

/** The oldest first. */
function everyTurn(store: Store): SessionTurn[] {
  const sessions = store.config.conversations
    ? allConversationFiles(store).flatMap((file) => sessionOfFile(file) ?? [])
    : [];
  return unique(sessions)
    .flatMap((session) => readConversation(store, session).map((turn) => ({ ...turn, session })))
    .filter(({ takenBack }) => !takenBack)
    .sort((left, right) => left.at - right.at);
}

/** What is a note, waits to be one or was turned down need not be put to the user again. */
function settledSentences({ catalogue, notes }: MemorySnapshot): string[] {
  return notes
    .filter((note) => {
      const { standing, status } = truthOf(catalogue, note);
      return (
        !WORKING_KINDS.includes(note.kind) && (standing === "current" || ["candidate", "rejected"].includes(status))
      );
    })
    .flatMap(({ title, body }) => [title, ...body.split("\n").flatMap(sentencesOf)]);
}

function doubtfulNotes(memory: MemorySnapshot): DoubtfulNote[] {
  const { catalogue, store, notes } = memory;
  const byPlace = new Map(notes.map((note) => [`${note.path}:${note.lines[0]}`, note]));
  const rules = DOUBTS.flatMap((name) => NOTE_RULES.filter((rule) => rule.name === name));
  return rules.flatMap(({ name: rule, check }) =>
    check(memory).flatMap(({ path, line, message, fix }) => {
      const note = byPlace.get(`${path}:${line}`);
      return note && !fix ? [{ ...noteJson(catalogue, note), rule, message: oneLine(store.redact(message)) }] : [];
    }),
  );
}
