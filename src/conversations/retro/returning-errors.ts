// Errors that several sessions met. Conversations hold no output, so the records and the known errors tell.
import { signatureOf } from "../../handoff/checks/output.ts";
import { readKnownErrors } from "../../handoff/journal/known-errors.ts";
import type { Fix } from "../../handoff/record/fix.ts";
import { remedyOf } from "../../handoff/record/items.ts";
import { tellsOfFault } from "../../handoff/record/pastes.ts";
import type { SessionRecord } from "../../handoff/record/record.ts";
import type { Store } from "../../store/store.ts";
import { groupBy } from "../../text/collections.ts";
import { dayOf } from "../../text/dates.ts";
import { MOST_OCCASIONS, occasionOf, oncePerSession, type Occasion, type SessionTurn } from "./occasion.ts";

export interface ReturningError {
  /** As it last read. */
  line: string;
  sessions: number;
  /** Those that were mended first, and then the latest. `remedy` says what happened before it passed, if it did. */
  occasions: (Occasion & { command: string; remedy?: string })[];
}

type Met = Pick<Fix, "at" | "command" | "line"> & { session: string; fix?: Fix };

/** One complaint is the same in any file. */
const FILE_PATH = /[^\s'"`]*[/\\][^\s'"`]*\.[A-Za-z]\w{0,5}\b/g;
/** With fewer besides "error" and the like, a line is a count or a closing word, which different faults have in common. */
const FEWEST_BYTES = 10;

/** The most often met comes first. */
export function returningErrors(
  store: Store,
  records: SessionRecord[],
  turns: SessionTurn[],
  since = "",
): ReturningError[] {
  const known = readKnownErrors(store).flatMap(({ session, ...fix }) => (session ? [{ ...fix, session, fix }] : []));
  const met = [...known, ...records.flatMap(errorsOf)].filter(({ at }) => dayOf(at) >= since);
  const bySession = groupBy(turns, ({ session }) => session);
  const told = ({ session, at, command, fix }: Met): ReturningError["occasions"][number] => {
    const turn = bySession.get(session)?.findLast((one) => one.at <= at);
    return { id: turn ? occasionOf(turn).id : session, day: dayOf(at), command, remedy: fix && remedyOf(fix) };
  };
  return [...groupBy(met, ({ line }) => signatureOf(line.replace(FILE_PATH, "")))]
    .filter(([signature]) => isDistinctive(signature))
    .map(([, group]) => oncePerSession(group, (one) => one))
    .filter((group) => group.length > 1)
    .sort((left, right) => right.length - left.length || (right[0]?.at ?? 0) - (left[0]?.at ?? 0))
    .map((group) => ({
      line: group[0]?.line ?? "",
      sessions: group.length,
      occasions: group
        .toSorted((left, right) => lessonOf(right) - lessonOf(left))
        .slice(0, MOST_OCCASIONS)
        .map(told),
    }));
}

/** A command that got past an error can be run again. An edit says less, and an error that stayed says least. */
function lessonOf({ fix }: Met): number {
  return fix ? 1 + Number(Boolean(fix.passedAs) || fix.commands.length > 0) : 0;
}

function isDistinctive(signature: string): boolean {
  const words = signature.split(/[ \d]+/).filter((word) => !tellsOfFault(word));
  return Buffer.byteLength(words.join("")) >= FEWEST_BYTES;
}

/** What a fork has copied was met by the session that it came from. */
function errorsOf({ id: session, failures, fixes, forkOf }: SessionRecord): Met[] {
  const all = [...failures.map((one) => ({ ...one, session })), ...fixes.map((fix) => ({ ...fix, session, fix }))];
  return all.filter(({ at }) => at > (forkOf?.until ?? 0));
}
