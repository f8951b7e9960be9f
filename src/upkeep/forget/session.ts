import { join } from "node:path";
import { filesOfSession } from "../../conversations/files.ts";
import { findBlock } from "../../handoff/journal/place-block.ts";
import { readRecord } from "../../handoff/record/record-files.ts";
import { updateForgotten } from "../../notes/forgotten.ts";
import { privateFile } from "../../store/state-files.ts";
import { readFile, removeFile, type Store } from "../../store/store.ts";
import { conversationsKeptAside, historyFiles } from "../history-files.ts";
import { turnsOfSession } from "./doomed-turns.ts";
import { eraseTurns } from "./turns.ts";

export function keepsSession(store: Store, id: string): boolean {
  return readRecord(store, id) !== undefined || filesOfSession(store, id).length > 0;
}

/** A session's record is pruned long before its journal. */
export function isInJournal(store: Store, id: string): boolean {
  const days = historyFiles(store).filter(({ kind }) => kind === "journal");
  return days.some((day) => findBlock((readFile(day.store, day.path) ?? "").split("\n"), id));
}

export function eraseSession(store: Store, id: string): void {
  const turns = turnsOfSession(store, id);
  const times = [
    store.machine.now().getTime(),
    readRecord(store, id)?.updatedAt ?? 0,
    ...turns.map(({ until }) => until),
  ];
  updateForgotten(store, (forgotten) => void (forgotten.sessions[id] = Math.max(...times)));
  removeFile(store, join(privateFile(store.project, "injections"), id));
  for (const path of conversationsKeptAside(store, id)) removeFile(store, path);
  eraseTurns(store, turns, { session: id });
}

/** `from` is when the turn began. It may have another number in another project that shares it. */
export function eraseTurn(store: Store, session: string, from: number): void {
  const all = turnsOfSession(store, session);
  const doomed = all.filter((turn) => turn.from === from);
  const spared = all.flatMap((turn) => (doomed.includes(turn) ? [] : turn.words)).join("\n");
  if (doomed.length > 0) eraseTurns(store, doomed, { spared });
}
