// What the recall hooks share: nothing is given twice in one context.
import { join } from "node:path";
import type { Brief } from "../briefing/load/brief.ts";
import type { Reply } from "../hosts/host.ts";
import type { Note } from "../notes/note.ts";
import { isReadOnly } from "../store/errors.ts";
import { shortHash } from "../store/hash.ts";
import { withLock } from "../store/lock.ts";
import { claimPrivateFolder } from "../store/private-folder.ts";
import { statOf } from "../store/read-file.ts";
import { givenTo, noteGiven } from "./given.ts";
import type { Moment } from "./run-hook.ts";

/** What a context has not been given yet. */
export interface Unseen {
  note: (note: Note) => boolean;
  mark: (mark: string) => boolean;
}

/** Only these run beside one another in one context. */
const TOOL_HOOKS = ["file", "tool-failure"];
const LOCK_WAIT_MS = 200;
const ATTEMPTS = 3;

export function recallOnce(
  moment: Moment,
  by: string,
  compose: (unseen: Unseen) => Brief | undefined,
): Reply | undefined {
  const { store, host, input, id } = moment;
  const context = id && input.agent ? `${id}.${shortHash(input.agent.id, 8)}` : id;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    let given: Set<string> | undefined;
    const mark = (one: string): boolean => !(given ??= (context && givenTo(store, context)) || new Set()).has(one);
    const brief = compose({ mark, note: (note) => !note.onRequest && note.loadedBy !== host.name && mark(note.id) });
    if (!brief) return undefined;
    if (!context || claims(moment, context, by, brief)) return { context: brief.text };
  }
  return undefined;
}

/** False if a hook that runs at the same time, as for parallel reads, has just given some of it. */
function claims({ store, report }: Moment, context: string, by: string, { tokens, marks }: Brief): boolean {
  if (store.frozen) return true;
  const claim = (): boolean => {
    const given = givenTo(store, context);
    if (marks.some((mark) => given?.has(mark))) return false;
    noteGiven(store, context, { by, tokens, marks });
    return true;
  };
  try {
    if (!statOf(store.paths.state)) claimPrivateFolder(store.project, store.machine);
    return TOOL_HOOKS.includes(by)
      ? withLock(join(store.project.privateDir, "recall-lock"), LOCK_WAIT_MS, claim)
      : claim();
  } catch (error) {
    if (!isReadOnly(error)) report(error);
    return true;
  }
}
