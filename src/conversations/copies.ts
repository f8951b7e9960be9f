// A fork's transcript opens with a copy of its parent's turns. One list of hashes tells which are kept already.
import { appendFileSync } from "node:fs";
import { shortHash } from "../store/hash.ts";
import { readUtf8 } from "../store/read-file.ts";
import { privateFile } from "../store/state-files.ts";
import type { Store } from "../store/store.ts";
import type { Addition } from "./gather.ts";
import { requestIn, type Turn } from "./turn.ts";

/** No model gives a whole answer of this many characters twice in the same way. Its opening line it may. */
const UNMISTAKABLE = 80;

/** By its time, and by its answer, since a host may give a copy the time of the fork. */
function keysOf(turn: Turn): string[] {
  const answer = turn.passages.flatMap(({ speaker, text }) => (speaker === "Agent" ? [text] : [])).join("\n");
  const marks = [turn.at, ...(answer.length >= UNMISTAKABLE ? [answer.slice(0, 1000)] : [])];
  return marks.map((mark) => shortHash(`${mark} ${requestIn(turn).slice(0, 1000)}`, 10));
}

/** For a conversation that has no turn yet. */
export function withoutCopies(store: Store, session: string, additions: Addition[]): Addition[] {
  const known = readUtf8(privateFile(store.project, "turnKeys"), Infinity) ?? "";
  const isOthers = (key: string): boolean => {
    const at = known.indexOf(`\n${key} `);
    return at >= 0 && !known.startsWith(session, at + key.length + 2);
  };
  const first = additions.findIndex((addition, index) => {
    if (!("turn" in addition)) return false;
    // The last turn is the fork's own, unless it has the very time of another.
    const keys = keysOf(addition.turn).slice(0, index === additions.length - 1 ? 1 : undefined);
    return !keys.some(isOthers);
  });
  return first < 0 ? [] : additions.slice(first);
}

export function rememberTurns(store: Store, session: string, additions: Addition[]): void {
  const keys = additions.flatMap((addition) => ("turn" in addition && !addition.goesOn ? keysOf(addition.turn) : []));
  const lines = keys.map((key) => `\n${key} ${session}`).join("");
  if (lines) appendFileSync(privateFile(store.project, "turnKeys"), lines, { mode: 0o600 });
}
