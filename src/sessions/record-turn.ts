// Stop, compaction and the session's end all do the same: bring the handoff and the conversation up to date.
import { recordIn, readHandoff, type Handoff } from "../handoff/read-handoff.ts";
import { headlineOf } from "../handoff/record/headline.ts";
import { readNewEvents } from "../handoff/record/read-transcript.ts";
import { newestFirst } from "../handoff/record/record-files.ts";
import type { Request, SessionRecord } from "../handoff/record/record.ts";
import { orderSessions } from "../handoff/record/session-order.ts";
import { saveHandoff } from "../handoff/save-handoff.ts";
import { headCommitOf } from "../store/git.ts";
import { hasPid, identify } from "../store/processes.ts";
import { withProjectLock } from "../store/store.ts";
import { guestCalls } from "./guest-calls.ts";
import type { HookCall } from "./hook-call.ts";
import { catchUp, keepConversations } from "./keep-conversations.ts";
import { lockedOrLater } from "./locked-or-later.ts";
import { asParentsCall } from "./parent-session.ts";
import { doubtUnconfirmed, proposeInstructions } from "./propose-instructions.ts";
import { noteIfUnreadable } from "./unreadable-transcripts.ts";
import { takeWaiting, waitingFiles } from "./waiting-calls.ts";

interface Recorded {
  call: HookCall;
  handoff: Handoff;
  record: SessionRecord;
  /** The record's requests before this call. */
  asked?: Request[];
}

export function recordTurn(call: HookCall): Handoff | undefined {
  if (!call.id) return undefined;
  const all = lockedOrLater(call, () => [...(call.isGuest ? [] : recordWaiting(call)), recordHere(call)]);
  if (!call.isGuest) all.forEach(passOn);
  if (!call.isGuest && !call.isLast) catchUp(call);
  return all.at(-1)?.handoff;
}

/** Records the calls that met a busy lock. */
export function finishWaiting(call: HookCall): void {
  if (waitingFiles(call.store).length > 0) withProjectLock(call.store, () => recordWaiting(call)).forEach(passOn);
}

function recordWaiting(call: HookCall): Recorded[] {
  return waitingFiles(call.store).flatMap((file) => {
    try {
      const waiting = takeWaiting(call, file);
      return waiting ? recordHere(waiting) : [];
    } catch (error) {
      call.report(error);
      return [];
    }
  });
}

function recordHere(given: HookCall): Recorded {
  const handoff = readHandoff(given.store);
  const call = asParentsCall(given, handoff);
  const asked = handoff.records.find(({ id }) => id === call.id)?.requests.slice();
  const record = updateOwnRecord(call, handoff);
  if (call.isLast || call.isGuest) record.ended = call.isLast || undefined;
  // The conversation is written first: a record that has ended, or has nothing unread, is not looked at again.
  keepConversations(call, [record]);
  saveHandoff(call.store, handoff);
  if (!call.isGuest) noteIfUnreadable(call, record);
  return { call, handoff, record, asked };
}

function passOn({ call, record, asked }: Recorded): void {
  fileElsewhere(call, record, asked);
}

/** Records a session's turns in the other repositories that they changed. Hold no lock: theirs are taken. */
export function fileElsewhere(call: HookCall, record: SessionRecord, asked?: Request[]): void {
  for (const guest of guestCalls(call, record, asked)) {
    try {
      recordTurn({ ...guest, isLast: record.ended });
    } catch (error) {
      call.report(error);
    }
  }
}

/** The session's own record, with all that the transcript and the payload have added since the last hook. */
export function updateOwnRecord(call: HookCall, handoff: Handoff): SessionRecord {
  const { store, host, input, id = "" } = call;
  const record = recordIn(store, handoff, id, host.name);
  record.transcript = input.transcriptPath ?? record.transcript;
  if (input.pid && !hasPid(record.process, input.pid)) record.process = identify(input.pid);
  // A person may resume what a script began, but a script that resumes a person's session leaves it theirs.
  record.scripted = record.scripted === false ? false : (input.scripted ?? record.scripted);

  if (record.requests.length === 0) {
    const { lead } = orderSessions(newestFirst(handoff.records.filter((other) => other !== record)), handoff.lane);
    record.follows ??= lead && { id: lead.id, goal: headlineOf(lead, 200) };
  }
  const lastAsked = record.requests.at(-1)?.at ?? 0;
  // Without new work, a session that ends after its user switched branches still belongs to the old one.
  if (readNewEvents(store, record, host.transcript, input.events) || record.head === undefined) {
    Object.assign(record, handoff.lane, { head: store.project.checkout && headCommitOf(store.project.checkout) });
  }
  const requests = record.requests.filter(({ at }) => at > lastAsked);
  doubtUnconfirmed(call, record, requests);
  proposeInstructions(call, handoff.records);
  return record;
}
