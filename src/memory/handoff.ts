import { addToHandoff, deferredEntries, handoffWithDeferred, type Added } from "../handoff/add-to-handoff.ts";
import { bridgePath } from "../handoff/paths.ts";
import { bridgeFor } from "../handoff/save-handoff.ts";
import { sessionOf } from "../hosts/hosts.ts";
import { TITLE_LENGTH } from "../notes/read/build-note.ts";
import { saveOrDefer } from "../notes/write/deferred-notes.ts";
import type { Saved } from "../notes/write/save.ts";
import { holdsSecret } from "../store/redact.ts";
import { readFile, type Store } from "../store/store.ts";
import { clip } from "../text/strings.ts";
import { sourceIn } from "./save.ts";

const REMARK_KINDS = ["done", "next", "pitfall", "discovery"] as const;

export interface HandoffRequest extends Partial<Record<(typeof REMARK_KINDS)[number] | "close", string[]>> {
  source?: string;
  conversation?: string;
}

export function handOff(
  store: Store,
  request: HandoffRequest,
): Added & { added: number; notes: Saved[]; redacted: boolean } {
  const remarks = REMARK_KINDS.flatMap((kind) => (request[kind] ?? []).map((text) => ({ kind, text })));
  const { close = [], conversation } = request;
  const added = addToHandoff(store, { remarks, close, conversation, session: sessionOf(store.machine.env) });
  const pitfalls = (request.pitfall ?? []).map(store.redact).map((text) => ({
    kind: "pitfall",
    title: clip(text, TITLE_LENGTH),
    body: text.length > TITLE_LENGTH ? text : undefined,
    source: request.source ?? sourceIn(store),
  }));
  const notes = pitfalls.length > 0 ? saveOrDefer(store, pitfalls) : [];
  return { ...added, added: remarks.length, notes, redacted: holdsSecret(remarks, store.redact) };
}

/** The bridge without its stamp. It has no text before the first session. */
export function currentBridge(store: Store): { path: string; text?: string } {
  const path = bridgePath(store);
  const whole =
    deferredEntries(store).length > 0 ? bridgeFor(store, handoffWithDeferred(store)).text : readFile(store, path);
  const text = whole?.replace(/^<!-- carryover .*\n/m, "");
  return { path, text: text && store.redact(text) };
}
