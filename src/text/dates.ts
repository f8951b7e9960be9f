export const DAY_MS = 86_400_000;

/** Group 1 of each is the day: of a line such as "Ship it (2026-02-20)", and of a file's path. */
export const CLOSING_DAY = / \((\d{4}-\d\d-\d\d)\)$/;
export const DAY_IN_NAME = /(?:^|[/_ ])(\d{4}-\d\d-\d\d)(?!\d)[^/]*$/;

const two = (value: number): string => String(value).padStart(2, "0");

/** YYYY-MM-DD in local time. */
export function dayOf(time: Date | number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

/** HH:MM in local time. */
export function clockOf(time: Date | number): string {
  const date = new Date(time);
  return `${two(date.getHours())}:${two(date.getMinutes())}`;
}

/** The first YYYY-MM-DD in a text. */
export function firstDayIn(text: string): string | undefined {
  return /\d{4}-\d\d-\d\d/.exec(text)?.[0];
}

/** What follows the YYYY-MM-DD that a text opens with. */
export function afterDay(text: string): string | undefined {
  return firstDayIn(text.slice(0, 10)) && text.slice(10);
}

export function daysBetween(earlier: string, later: string): number {
  return Math.round((Date.parse(later) - Date.parse(earlier)) / DAY_MS);
}

export const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

const YEAR_FIRST = /^(\d{4})\s*[-/.年년]\s*(\d{1,2})\s*[-/.月월]\s*(\d{1,2})(?!\d)/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?!\d)/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})(?!\d)/;
const DAY_THEN_MONTH_NAME = /^(?:[a-z]+,? )?(\d{1,2})(?:st|nd|rd|th)?[-. ]+([a-z]{3,9})[-.,\s]+(\d{4})/;
const MONTH_NAME_THEN_DAY = /^(?:[a-z]+,? )?([a-z]{3,9})\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})/;

/** YYYY-MM-DD from a date as people write it. Nothing for 01/02/2026, which has two readings. */
export function parseDay(written: string): string | undefined {
  const text = written.trim().toLowerCase();
  const month = (name = ""): number => MONTHS.findIndex((full) => full.startsWith(name)) + 1;

  let match = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (match) return realDay(Number(match[1]), Number(match[2]), Number(match[3]));
  if ((match = DAY_THEN_MONTH_NAME.exec(text))) return realDay(Number(match[3]), month(match[2]), Number(match[1]));
  if ((match = MONTH_NAME_THEN_DAY.exec(text))) return realDay(Number(match[3]), month(match[1]), Number(match[2]));
  if (!(match = YEAR_LAST.exec(text))) return undefined;

  const dayFirst = realDay(Number(match[3]), Number(match[2]), Number(match[1]));
  const monthFirst = realDay(Number(match[3]), Number(match[1]), Number(match[2]));
  return dayFirst && monthFirst && dayFirst !== monthFirst ? undefined : (dayFirst ?? monthFirst);
}

function realDay(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? `${year}-${two(month)}-${two(day)}`
    : undefined;
}
