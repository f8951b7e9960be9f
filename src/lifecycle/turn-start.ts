// For a host that has no event for some starts: it is briefed with a prompt whenever it lacks the briefing.
import { basename } from "node:path";
import { readNewEvents } from "../handoff/record/read-transcript.ts";
import { readRecord } from "../handoff/record/record-files.ts";
import { newRecord } from "../handoff/record/record.ts";
import type { Reply, StartSource } from "../hosts/host.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { isEmptied, marksInjectedInto } from "../sessions/injections.ts";
import { recordTurn } from "../sessions/record-turn.ts";
import { hasPid } from "../store/processes.ts";
import { answerPrompt } from "./prompt.ts";
import type { Hook } from "./run-hook.ts";
import { startSession } from "./session-start.ts";

/** In characters, on average over a text. */
const LONGEST_TOKEN = 5;

export const turnStartHook: Hook = { name: "turn-start", handle: startTurn };

/** One hook does both, so that recall knows what the briefing has just given. */
function startTurn(call: HookCall): Reply {
  const { store, host, input } = call;
  // Where only this payload tells the prompt, it is recorded last, so that it is not recalled for itself.
  const isTold = input.events.some(({ type }) => type === "prompt");
  const source = sourceOf(call);
  const start = source && startSession({ ...call, input: { ...input, source, events: isTold ? [] : input.events } });
  const contexts = [start?.context];
  const room = (host.longestContext ?? Infinity) - (start?.context?.length ?? 0);
  try {
    if (!start || room > store.config.budget.promptTokens * LONGEST_TOKEN) contexts.push(answerPrompt(call).context);
  } catch (error) {
    call.report(error);
  }
  try {
    if (isTold) recordTurn(call);
  } catch (error) {
    call.report(error);
  }
  return { ...start, context: contexts.filter(Boolean).join("\n\n") };
}

/** The kind of start that this prompt stands for, if any. */
function sourceOf({ store, host, input, id }: HookCall): StartSource | undefined {
  if (!id || input.agent) return undefined;
  if (isEmptied(store, id)) return "compact";
  if (host.briefsAtStart === "all") return undefined;
  const record = readRecord(store, id) ?? newRecord(id, host.name, 0);
  record.transcript = input.transcriptPath ?? record.transcript;
  readNewEvents(store, record, host.transcript);
  const briefing = host.briefingIn?.(record.cursors[basename(record.transcript ?? "")]?.memo ?? {});

  if (briefing === "compacted") return "compact";
  if (briefing === "undone") return "startup";
  // What we noted ourselves serves where the transcript cannot be read.
  if (!briefing && !host.briefsAtStart && !marksInjectedInto(store, id)) return "startup";
  const hasMoved = record.process && input.pid && !hasPid(record.process, input.pid);
  return record.ended || hasMoved ? "resume" : undefined;
}
