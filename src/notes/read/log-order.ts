// Which entries of a log are the newest. It may grow at either end, and tell time by days, clocks or numbers.
import { writtenDayIn } from "../../text/dates.ts";
import { compareText } from "../../text/strings.ts";
import { worded } from "../../wording/phrases.ts";

const OPENING = 60;
const CLOSING_REMARK = /\([^()]*\)\W*$/;
const CLOCK = /(?:^\W*|\d[ T])(\d\d?):(\d\d)\b/;
/** As in `[Phase 02]` and `[03-01]`. */
const NUMBER_IN_BRACKETS = /^\[[a-z ]*(\d+)(?:[.-](\d+))?\]/i;

/** The day that a heading or an entry opens or closes with. */
export function dayOfEntry(text: string): string | undefined {
  if (!/\d{4}/.test(text)) return undefined;
  const ends = `${text.slice(0, OPENING)} ${CLOSING_REMARK.exec(text.slice(-OPENING))?.[0] ?? ""}`;
  return writtenDayIn(ends);
}

/** A later one sorts after an earlier one. */
function countOfEntry(text: string): string | undefined {
  const opening = text.slice(0, OPENING);
  if (!/\d/.test(opening)) return undefined;
  const numbered = worded`^\W*(?:\w+ )?${"logEntry"} ?#?(\d+)`;
  const [, major, minor = ""] = CLOCK.exec(opening) ?? NUMBER_IN_BRACKETS.exec(opening) ?? numbered.exec(opening) ?? [];
  return major && major.padStart(6, "0") + minor.padStart(6, "0");
}

export function tellsTime(text: string): boolean {
  return (dayOfEntry(text) ?? countOfEntry(text)) !== undefined;
}

/** Later less earlier, of each two neighbours that both tell. */
function driftOf(stamps: (string | undefined)[]): number {
  const told = stamps.filter((stamp) => stamp !== undefined);
  return told.slice(1).reduce((drift, stamp, index) => drift + Math.sign(compareText(stamp, told[index] ?? "")), 0);
}

/** Where too few of them tell, they keep their order, or the last comes first if they are known to be appended. */
export function newestEntriesFirst<Entry>(
  entries: Entry[],
  textOf: (entry: Entry) => string,
  isAppended = false,
): Entry[] {
  const [days, counts] = [dayOfEntry, countOfEntry].map((stampOf) => {
    const stamps = entries.map((entry) => stampOf(textOf(entry)));
    return stamps.filter(Boolean).length * 2 >= entries.length ? stamps : [];
  }) as [(string | undefined)[], (string | undefined)[]];
  const drift = driftOf(days) || driftOf(counts) || Number(isAppended);
  let day = days.find(Boolean) ?? "";
  const dated = entries.map((entry, index) => ({ entry, day: (day = days[index] ?? day) }));
  const ordered = drift > 0 ? dated.reverse() : dated;
  return ordered.sort((left, right) => compareText(right.day, left.day)).map(({ entry }) => entry);
}
