// The one line that the user sees when a session starts.
import type { Briefing } from "../briefing/briefing.ts";
import { markFailuresTold, readFailures } from "../store/failures.ts";
import { statOf } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";
import type { Store } from "../store/store.ts";
import { writeAtomic } from "../store/write-file.ts";
import { dayOf } from "../text/dates.ts";
import { clip, count, joined } from "../text/strings.ts";
import { unreadableNotice } from "./unreadable-transcripts.ts";

const LINT_EVERY = 10;

/** `sessions` is this session's number, if it is a new one. */
export function startNotice(store: Store, briefing: Briefing, sessions?: number): string {
  const suggestsLint = store.initialised && sessions !== undefined && sessions % LINT_EVERY === 0;
  return joined(
    [loadedIn(briefing), suggestsLint && "Ten sessions have passed: `carryover lint` checks the memory."],
    " ",
  );
}

export function startWarning(store: Store, briefing: Briefing): string {
  const problem = store.frozen ?? store.problems[0] ?? briefing.problems[0];
  return joined(
    [failureNotice(store), !store.frozen && unreadableNotice(store.machine), problem && clip(problem, 300)],
    " ",
  );
}

/** Said at most once: to someone who used a version that kept none, or whose past sessions have just been taken in. */
export function conversationNotice({ machine, config }: Store, isNews: boolean): string | undefined {
  const mark = homeFile(machine, "conversationsTold");
  if (!config.conversations || statOf(mark)) return undefined;
  writeAtomic(mark, "", { rebuildable: true });
  if (!isNews) return undefined;
  return (
    "Carryover now keeps the words of your conversations, past ones too, redacted and on this machine only. " +
    `To keep none, set "conversations": false in ${homeFile(machine, "config")}.`
  );
}

function loadedIn({ text, parts, lead, tokens, held, problems }: Briefing): string {
  if (text === "") return "Carryover: nothing new since this conversation.";
  const lines = parts.flatMap(({ shown }) => shown);
  const hasHandoff = lead && lines.some(({ isOfLead }) => isOfLead);
  const waiting = lines.filter(({ isWaiting }) => isWaiting).length;
  const notes = lines.filter(({ isNote }) => isNote).length;
  const pages = new Set(lines.flatMap(({ page }) => page ?? [])).size;
  const unconfirmed = lines.filter(({ isUnconfirmed }) => isUnconfirmed).length;
  const which = unconfirmed < notes ? `, ${unconfirmed} of them` : "";
  const loaded = [
    hasHandoff && `the handoff of ${dayOf(lead.updatedAt)}`,
    waiting > 0 && count(waiting, "waiting item"),
    pages > 0 && count(pages, "page"),
    notes > 0 && count(notes, "note") + (unconfirmed > 0 ? `${which} for \`carryover review\`` : ""),
  ].filter(Boolean);
  if (lines.length === 0 && held + problems.length > 0)
    return `Carryover: nothing to tell at the start, and ${count(held, "note")} to search (about ${tokens} tokens).`;
  if (lines.length === 0)
    return `Carryover: no memory here yet; this session will leave a handoff (about ${tokens} tokens).`;
  return `Carryover loaded ${loaded.join(", ") || "its briefing"} (about ${tokens} tokens).`;
}

function failureNotice({ machine }: Store): string | undefined {
  const untold = readFailures(machine).filter(({ told }) => !told);
  const latest = untold.at(-1);
  if (!latest) return undefined;
  markFailuresTold(machine);
  const amount = untold.length > 1 ? `Hooks failed ${untold.length} times, last` : "A hook failed,";
  return `${amount} ${clip(latest.what, 240).replace(/\.$/, "")}. Run \`carryover doctor\`.`;
}
