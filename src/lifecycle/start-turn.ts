// For a host that keeps only what is added to a prompt: it is briefed there, and again whenever that was lost.
import { basename } from "node:path";
import { newRecord } from "../handoff/record.ts";
import { readRecord } from "../handoff/records.ts";
import { catchUp } from "../handoff/transcript.ts";
import type { Reply, StartSource } from "../hosts/host.ts";
import { givenTo } from "./given.ts";
import { recallForPrompt } from "./recall-prompt.ts";
import type { Moment } from "./run-hook.ts";
import { startSession } from "./start-session.ts";

/** One hook does both, so that recall knows what the briefing has just given. */
export function startTurn(moment: Moment): Reply {
  const source = sourceOf(moment);
  const start = source && startSession({ ...moment, input: { ...moment.input, source } });
  const contexts = [start?.context];
  try {
    contexts.push(recallForPrompt(moment)?.context);
  } catch (error) {
    moment.report(error);
  }
  return { context: contexts.filter(Boolean).join("\n\n"), notice: start?.notice };
}

/** The kind of start that this prompt stands for, if any. */
function sourceOf({ store, host, input, id }: Moment): StartSource | undefined {
  if (!id) return undefined;
  const record = readRecord(store, id) ?? newRecord(id, host.name, 0);
  record.transcript = input.transcriptPath ?? record.transcript;
  catchUp(store, record, host.transcript);
  const briefing = host.briefingIn?.(record.cursors[basename(record.transcript ?? "")]?.memo ?? {});

  if (briefing === "compacted") return "compact";
  if (briefing === "undone") return "startup";
  // What we noted ourselves serves where the transcript cannot be read.
  if (!briefing && !givenTo(store, id)) return "startup";
  const hasMoved = record.process && input.pid && record.process.pid !== input.pid;
  return record.ended || hasMoved ? "resume" : undefined;
}
