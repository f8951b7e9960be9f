// What the recall hooks share: nothing is given twice in one context.
import type { Brief } from "../briefing/load/brief.ts";
import type { Reply } from "../hosts/host.ts";
import type { Note } from "../notes/note.ts";
import { isReadOnly } from "../store/errors.ts";
import { shortHash } from "../store/hash.ts";
import { withLock } from "../store/lock.ts";
import { claimPrivateFolder } from "../store/private-folder.ts";
import { statOf } from "../store/read-file.ts";
import { privateFile } from "../store/state-files.ts";
import type { HookCall } from "./hook-call.ts";
import { marksInjectedInto, recordInjection } from "./injections.ts";

/** What a context has not been given yet. */
export interface Unseen {
  note: (note: Note) => boolean;
  mark: (mark: string) => boolean;
}

/** Only these run beside one another in one context. */
const TOOL_HOOKS = ["file", "command", "tool-failure"];
const LOCK_WAIT_MS = 200;
const ATTEMPTS = 3;

export function recallOnce(
  call: HookCall,
  by: string,
  compose: (unseen: Unseen) => Brief | undefined,
): Reply | undefined {
  const { store, host, input, id } = call;
  const context = id && input.agent ? `${id}.${shortHash(input.agent.id, 8)}` : id;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    let given: Set<string> | undefined;
    const mark = (one: string): boolean =>
      !(given ??= (context && marksInjectedInto(store, context)) || new Set()).has(one);
    const brief = compose({ mark, note: (note) => !note.onRequest && note.loadedBy !== host.name && mark(note.id) });
    if (!brief) return undefined;
    if (!context || claims(call, context, by, brief)) return { context: brief.text };
  }
  return undefined;
}

/** False if a hook that runs at the same time, as for parallel reads, has just given some of it. */
function claims({ store, report }: HookCall, context: string, by: string, { tokens, marks }: Brief): boolean {
  if (store.frozen) return true;
  const claim = (): boolean => {
    const given = marksInjectedInto(store, context);
    if (marks.some((mark) => given?.has(mark))) return false;
    recordInjection(store, context, { by, tokens, marks });
    return true;
  };
  try {
    if (!statOf(store.paths.state)) claimPrivateFolder(store.project, store.machine);
    return TOOL_HOOKS.includes(by) ? withLock(privateFile(store.project, "recallLock"), LOCK_WAIT_MS, claim) : claim();
  } catch (error) {
    if (!isReadOnly(error)) report(error);
    return true;
  }
}
