// Hosts change their formats. A transcript that has work in it and gives no event is noted for its host, so that the next
// start and `doctor` can say so.
import { join } from "node:path";
import * as v from "valibot";
import type { Event, Memo } from "../handoff/record/event.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import type { Host } from "../hosts/host.ts";
import { hostNamed } from "../hosts/hosts.ts";
import { firstInLines } from "../hosts/past-files.ts";
import { quietly } from "../store/errors.ts";
import { removePath } from "../store/held-files.ts";
import type { Machine } from "../store/machine.ts";
import { namesIn, readState, statOf } from "../store/read-file.ts";
import { glanceAt } from "../store/read-lines.ts";
import { homeFile } from "../store/state-files.ts";
import { writeState } from "../store/write-file.ts";
import { dayOf } from "../text/dates.ts";
import type { HookCall } from "./hook-call.ts";

/** `told` is the day on which a start last said so. */
const UNREADABLE = v.object({ transcript: v.string(), version: v.optional(v.string()), told: v.optional(v.string()) });
export type Unreadable = v.InferOutput<typeof UNREADABLE> & { host: Host };

const GLANCE_BYTES = 256 * 1024;
const VERSION = /"(?:version|cli_version|copilotVersion)": ?"(\d+\.\d+[\w.-]{0,30})"/;
/** Only an answer of the model counts tokens of output. */
const MODEL_ANSWERED = /"(?:output_tokens|outputTokens|output)": ?[1-9]/;
/** A session that was only opened has these. */
const NO_WORK: Event["type"][] = ["place", "title"];

/** After a hook has brought the session's record up to date. */
export function noteIfUnreadable({ store: { machine }, host, input }: HookCall, record: SessionRecord): void {
  const [file, transcript] = [fileOf(machine, host.name), input.transcriptPath];
  if (record.requests.length > 0) return statOf(file) && removePath(file, { force: true });
  if (!transcript || !statOf(transcript)?.size) return;
  const tail = glanceAt(transcript, "end", GLANCE_BYTES);
  const hasWork = input.events.some((event) => event.type === "say" && event.text) || MODEL_ANSWERED.test(tail);
  if (!hasWork || givesEvents(host, transcript)) return;
  const [, written] = VERSION.exec(glanceAt(transcript, "start", GLANCE_BYTES) + tail) ?? [];
  const version = written ?? host.versionIn?.(machine.env);
  writeState(file, { ...readState(file, UNREADABLE), transcript, version });
}

/** Each is tried again, since the transcript may have lagged behind its hook, and Carryover may have been upgraded. */
export function unreadableTranscripts(machine: Machine): Unreadable[] {
  return namesIn(homeFile(machine, "unreadable")).flatMap((name) => {
    const [host, noted] = [hostNamed(name), readState(fileOf(machine, name), UNREADABLE)];
    return noted && statOf(noted.transcript) && !givesEvents(host, noted.transcript) ? [{ ...noted, host }] : [];
  });
}

export function describeUnreadable({ host, version, transcript }: Unreadable): string {
  const writer = version ? `${host.title} ${version}` : host.title;
  return `${writer} wrote a transcript that Carryover cannot read, so that session's work was not kept: ${transcript}. Upgrade Carryover, or ${host.title} if it is old.`;
}

/** At most once a day for each host. */
export function unreadableNotice(machine: Machine): string {
  const today = dayOf(machine.now().getTime());
  const untold = unreadableTranscripts(machine).filter(({ told }) => told !== today);
  for (const { host, ...noted } of untold)
    quietly(() => writeState(fileOf(machine, host.name), { ...noted, told: today }));
  return untold.map(describeUnreadable).join(" ");
}

function givesEvents({ transcript }: Host, path: string): boolean {
  const memo: Memo = {};
  const first = (): Event | undefined =>
    firstInLines(path, (line) => transcript.eventsOf(line, memo, path).find(({ type }) => !NO_WORK.includes(type)));
  return quietly(first) !== undefined;
}

function fileOf(machine: Machine, host: string): string {
  return join(homeFile(machine, "unreadable"), host);
}
