// For a host that keeps only what is added to a prompt: it is briefed there, and again whenever that was lost.
import { basename } from "node:path";
import { newRecord } from "../handoff/record.ts";
import { readRecord } from "../handoff/records.ts";
import { catchUp } from "../handoff/transcript.ts";
import type { Reply, StartSource } from "../hosts/host.ts";
import { givenTo } from "./given.ts";
import type { Moment } from "./run-hook.ts";
import { startSession } from "./start-session.ts";

export function startTurn(moment: Moment): Reply | undefined {
  const source = sourceOf(moment);
  return source && startSession({ ...moment, input: { ...moment.input, source } });
}

/** The kind of start that this prompt stands for, if any. */
function sourceOf({ store, host, input, id }: Moment): StartSource | undefined {
  if (!id) return undefined;
  const record = readRecord(store, id) ?? newRecord(id, host.name, 0);
  record.transcript = input.transcriptPath ?? record.transcript;
  catchUp(store, record, host.transcript);
  const briefing = host.briefingIn?.(record.cursors[basename(record.transcript ?? "")]?.memo ?? {});

  if (briefing === "lost") return record.requests.length > 0 ? "compact" : "startup";
  // What we noted ourselves serves where the transcript cannot be read.
  if (!briefing && !givenTo(store, id)) return "startup";
  const hasMoved = record.process && input.pid && record.process.pid !== input.pid;
  return record.ended || hasMoved ? "resume" : undefined;
}
