// Where a host has no transcript, a payload is all there is of what happened. One that meets a busy lock waits in a file.
import { join } from "node:path";
import * as v from "valibot";
import type { Event } from "../handoff/record/event.ts";
import { worktreeOf } from "../handoff/record/lanes.ts";
import { RECORD_ID } from "../handoff/record/schema.ts";
import { hostNamed } from "../hosts/hosts.ts";
import { randomId } from "../store/hash.ts";
import { removePath } from "../store/held-files.ts";
import { isObject } from "../store/jsonc.ts";
import { namesIn, readState } from "../store/read-file.ts";
import { redactAll } from "../store/redact.ts";
import { privateFile } from "../store/state-files.ts";
import type { Store } from "../store/store.ts";
import { writeState } from "../store/write-file.ts";
import type { HookCall } from "./hook-call.ts";

const FLAG = v.optional(v.boolean());
const WAITING_CALL = v.object({
  id: v.pipe(v.string(), v.regex(RECORD_ID)),
  host: v.string(),
  isLast: FLAG,
  input: v.object({
    events: v.array(v.custom<Event>(isObject)),
    pid: v.optional(v.number()),
    scripted: FLAG,
    mayBeSubagent: FLAG,
  }),
});

/** Each worktree has its own, since a call is recorded in the lane of the hook that finds it. */
function folderOf(store: Store): string {
  return join(privateFile(store.project, "waitingCalls"), `in-${worktreeOf(store)}`);
}

export function keepWaiting({ store, host, input, id, isLast }: HookCall): void {
  const waiting = v.parse(WAITING_CALL, { id, host: host.name, isLast, input });
  const name = `${store.machine.now().getTime()}-${randomId(6)}.json`;
  writeState(join(folderOf(store), name), redactAll(waiting, store.redact));
}

/** The oldest first. */
export function waitingFiles(store: Store): string[] {
  const folder = folderOf(store);
  return namesIn(folder)
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => join(folder, name));
}

/** Hold the project's lock. A call is taken only once, so one that fails costs no later hook. */
export function takeWaiting({ store, report }: HookCall, file: string): HookCall | undefined {
  const waiting = readState(file, WAITING_CALL);
  removePath(file, { force: true });
  return waiting && { ...waiting, store, report, host: hostNamed(waiting.host) };
}
