import { UsageError } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import { DAY_MS, dayOf, parseDay } from "../text/dates.ts";

/** Inclusive. */
export type Period = Partial<Record<"since" | "until", string>>;

const NAMED_DAYS = ["today", "yesterday"];
const SPAN = /^(\d{1,5}|last|a) ?(d(?:ays?)?|w(?:eeks?)?|months?)(?: ago)?$/;
const DAYS_IN: Record<string, number> = { d: 1, w: 7, m: 30 };

/** Each end as YYYY-MM-DD. It may be written as a date, as `yesterday`, or as `7d`, `last week` or `2 months ago`. */
export function periodOf({ machine }: Store, written: Period): Period {
  const [since, until] = (["since", "until"] as const).map((end) => {
    const text = written[end]?.trim().toLowerCase();
    if (text === undefined) return undefined;
    const ago = daysAgo(text);
    const day = ago >= 0 ? dayOf(machine.now().getTime() - ago * DAY_MS) : parseDay(text);
    if (day) return day;
    throw new UsageError(`--${end} is "${written[end]}", which is not a date. Write it like 2026-03-01, or 7d.`);
  });
  if (since && until && since > until) throw new UsageError(`--since ${since} is after --until ${until}. Swap them.`);
  return { since, until };
}

/** Below zero if it is not written so. */
function daysAgo(text: string): number {
  const [, amount, unit] = SPAN.exec(text) ?? [];
  if (!amount || !unit) return NAMED_DAYS.indexOf(text);
  return (/\d/.test(amount) ? Number(amount) : 1) * (DAYS_IN[unit.charAt(0)] ?? 1);
}
