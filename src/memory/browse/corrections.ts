// What a person changes while browsing. Each is an operation of the command line, and tells what it did in one shape.
import { parseTurnId } from "../../conversations/turn.ts";
import { shownAnchor } from "../../notes/anchors.ts";
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import type { Note, Scope } from "../../notes/note.ts";
import { findNote } from "../../notes/truth.ts";
import { kindNamed } from "../../notes/write/kinds.ts";
import { moveNote } from "../../notes/write/move.ts";
import { reviewNote, type Edits } from "../../notes/write/review.ts";
import { settleConflict } from "../../notes/write/settle.ts";
import { MissingError } from "../../store/errors.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { forget } from "../../upkeep/forget.ts";
import { edit, type EditRequest } from "../edit.ts";
import { save, type SaveRequest } from "../save.ts";
import { keptTurns } from "../show-conversation.ts";
import { AT_A_GLANCE } from "./freshness.ts";
import type { Erasure, Written } from "./shapes.ts";

interface Done extends Omit<Written, "notices"> {
  notice?: string;
  warnings?: string[];
  redacted?: boolean;
  conflicts?: string[];
  similar?: { id: string; title: string }[];
  unreplaced?: string[];
}

export function createNote(store: Store, request: SaveRequest): Written {
  return written(save(store, { source: "user", ...request }));
}

/** The words may be the agent's, so the user is not named as their source. */
export function keepPassage(store: Store, turn: string, request: SaveRequest): Written {
  const { session = "", number } = parseTurnId(turn) ?? {};
  if (!keptTurns(store, session).some((kept) => kept.number === number))
    throw new MissingError(`No turn has the id "${turn}". It may have been forgotten.`);
  // A turn's id names a private conversation.
  const isShared = store.initialised && (request.scope ?? kindNamed(request.kind).scope) === "project";
  const source = isShared ? "a conversation" : turn;
  return createNote(store, { ...request, source });
}

export function supersede(store: Store, id: string, request: Partial<SaveRequest> & { title: string }): Written {
  const old = noteCalled(store, id);
  const { kind = old.kind, scope = old.scope } = request;
  return createNote(store, { ...request, kind, scope, supersedes: [old.id] });
}

export function revise(store: Store, id: string, request: EditRequest): Written {
  // An anchor that comes back as it was shown keeps its fingerprint, or a stale one would pass for sound.
  const { anchors } = noteCalled(store, id);
  const files = request.files?.map((typed) => anchors.find((anchor) => shownAnchor(anchor) === typed) ?? typed);
  return written(edit(store, id, { ...request, files }));
}

export function move(store: Store, id: string, scope: Scope): Written {
  return written(moveNote(store, id, scope));
}

export function decide(store: Store, id: string, decision: "accept" | "reject", edits?: Edits): Written {
  return written(reviewNote(store, id, decision, edits));
}

export function settle(store: Store, keep: string, text?: number): Written {
  const kept = text === undefined ? settleConflict(store, keep) : edit(store, keep, { keep: text });
  return written({ ...kept, outcome: "kept", warnings: [] });
}

/** A note, a turn or a session. */
export function erase(store: Store, reference: string, dryRun: boolean): Erasure {
  // A block of the journal stands for its session, and has an id that starts with the session's.
  const { length: keptBefore } = keptTurns(store, /^s-\w{6}/.exec(reference)?.[0] ?? "");
  const { what, id = reference, title, paths, inGit, unreplaced = [] } = forget(store, reference, dryRun);
  const turns = what === "session" ? keptBefore : Number(what === "turn");
  const shown = paths.map((path) => shownPath(store, path));
  return { what: what as Erasure["what"], id, title, paths: shown, turns, inGit, unreplaced };
}

function noteCalled(store: Store, id: string): Note {
  return withCatalogue(store, (catalogue) => findNote(catalogue, id), AT_A_GLANCE);
}

function written({ id, title, kind, scope, outcome, ...done }: Done): Written {
  const { notice, warnings = [], conflicts = [], similar = [], unreplaced = [] } = done;
  const notices = [
    ...(notice?.split("\n") ?? []),
    ...(done.redacted ? ["What looked like a secret was taken out."] : []),
    ...warnings.map((warning) => `An anchor does not hold: ${warning}.`),
    ...conflicts.map((other) => `It conflicts with ${other}, on the same subject.`),
    ...similar.map((other) => `It may repeat or contradict "${other.title}" (${other.id}).`),
    ...unreplaced.map((old) => `${old}, which it replaced, stays superseded for your team.`),
  ];
  return { id, title, kind, scope, outcome, notices };
}
