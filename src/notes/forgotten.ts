// What the user has erased or turned down, kept as hashes so that it cannot come back from a transcript.
import * as v from "valibot";
import { findFingerprint, fingerprintOf } from "../store/fingerprint.ts";
import { shortHash } from "../store/hash.ts";
import { readState, soundItems } from "../store/read-file.ts";
import { homeFile, privateFile } from "../store/state-files.ts";
import { changing, withUserLock, type Store } from "../store/store.ts";
import { writeAtomic } from "../store/write-file.ts";
import { isQuotation } from "../text/quotations.ts";
import { comparable, unique } from "../text/strings.ts";

/** `request` and `answer` are hashes of their openings, by which a fork's copy is known. */
const TURN = v.object({
  session: v.string(),
  from: v.number(),
  until: v.number(),
  request: v.string(),
  answer: v.optional(v.string()),
});

const TIMES = v.fallback(v.record(v.string(), v.fallback(v.number(), 0)), () => ({}));

/** It cannot be gathered again, so each part of a damaged one that is still sound counts. Times are epoch milliseconds. */
export const FORGOTTEN_SCHEMA = v.object({
  /** Of the texts that are never proposed again. */
  refused: soundItems(v.string()),
  /** The fingerprints of words that are struck from what transcripts say up to a time. */
  phrases: soundItems(v.tuple([v.string(), v.number()])),
  /** By record id: nothing that the session did up to that time is read again. */
  sessions: TIMES,
  /** By record id: what was written of the session up to that time may quote what has been erased. */
  revised: TIMES,
  /** By `privateNoteKey`: when a private note was erased. `sync` erases its copies on other machines. */
  notes: v.optional(TIMES),
  turns: v.optional(soundItems(TURN), () => []),
  /** As `sessions`, for every session of the project. */
  everything: v.fallback(v.optional(v.number()), undefined),
  /** The same for conversations alone. */
  conversations: v.fallback(v.optional(v.number()), undefined),
});

export type Forgotten = v.InferOutput<typeof FORGOTTEN_SCHEMA>;
export type ForgottenTurn = v.InferOutput<typeof TURN>;
type Owner = "project" | "user";

export const FORGOTTEN = "[forgotten]";

function fileOf({ project, machine }: Store, scope: Owner): string {
  return scope === "user" ? homeFile(machine, "userForgotten") : privateFile(project, "forgotten");
}

export function nothingForgotten(): Forgotten {
  return { refused: [], phrases: [], sessions: {}, revised: {}, turns: [] };
}

function readOwn(store: Store, scope: Owner): Forgotten {
  return readState(fileOf(store, scope), FORGOTTEN_SCHEMA) ?? nothingForgotten();
}

/** The project's, with the phrases of the user scope. */
export function readForgotten(store: Store): Forgotten {
  const own = readOwn(store, "project");
  return { ...own, phrases: [...own.phrases, ...readOwn(store, "user").phrases] };
}

export function updateForgotten(store: Store, change: (forgotten: Forgotten) => void, scope: Owner = "project"): void {
  const update = (): void => {
    const forgotten = readOwn(store, scope);
    change(forgotten);
    writeAtomic(fileOf(store, scope), JSON.stringify(forgotten), { mode: 0o600 });
  };
  changing(store, fileOf(store, scope), () => (scope === "user" ? withUserLock(store, update) : update()));
}

/** `revised` are the sessions that had any of the turns, each with the time of its latest event. */
export function rememberForgottenTurns(store: Store, turns: ForgottenTurn[], revised: [string, number][] = []): void {
  const now = store.machine.now().getTime();
  updateForgotten(store, (forgotten) => {
    // Parsing drops the other fields, such as a turn's words.
    forgotten.turns = [...forgotten.turns, ...turns.map((turn) => v.parse(TURN, turn))];
    for (const [id, latest] of revised) forgotten.revised[id] = Math.max(now, latest);
  });
}

const hashOf = (text: string): string => shortHash(comparable(text), 9);

/** Of its `id`, or else of its path in its scope. */
export function privateNoteKey(idOrName: string): string {
  return shortHash(`note ${idOrName}`, 10);
}

/** `everywhere` is for a text of the user scope. */
export function refuse(store: Store, texts: string[], everywhere: boolean): void {
  const add = (forgotten: Forgotten): void =>
    void (forgotten.refused = unique([...forgotten.refused, ...texts.map(hashOf)]));
  updateForgotten(store, add, everywhere ? "user" : "project");
}

export function isRefused(store: Store, text: string): boolean {
  return (["project", "user"] as const).some((scope) => readOwn(store, scope).refused.includes(hashOf(text)));
}

/** The time up to which a session is forgotten; 0 if it is not. */
export function forgottenUntil({ sessions, everything = 0 }: Forgotten, id: string): number {
  return Math.max(sessions[id] ?? 0, everything);
}

/** The same for its conversation, which can also be forgotten by itself. */
export function conversationForgottenUntil(forgotten: Forgotten, id: string): number {
  return Math.max(forgottenUntil(forgotten, id), forgotten.conversations ?? 0);
}

/** Letter case aside, and at the same length, which `toLowerCase` does not promise. */
function asciiLower(text: string): string {
  return text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

export function phraseOf(text: string, until: number): Forgotten["phrases"][number] {
  return [fingerprintOf(asciiLower(text)), until];
}

/** A text that was said at `at`, without the phrases that have been forgotten since. */
export function withoutForgotten({ phrases }: Forgotten, text: string, at: number): string {
  let rest = text;
  let lower: string | undefined;
  for (const [fingerprint] of phrases.filter(([, until]) => at <= until)) {
    for (let from = 0, found; (found = findFingerprint((lower ??= asciiLower(rest)), fingerprint, from));) {
      const [start, end] = found;
      from = start + 1;
      if (!isQuotation(rest, start, end)) continue;
      [rest, lower] = [rest.slice(0, start) + FORGOTTEN + rest.slice(end), undefined];
    }
  }
  return rest;
}
