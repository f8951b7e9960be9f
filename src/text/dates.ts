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

/** The day and the time of day. */
export function momentOf(time: number): string {
  return `${dayOf(time)} ${clockOf(time)}`;
}

/** The first YYYY-MM-DD in a text. */
export function firstDayIn(text: string): string | undefined {
  return /\d{4}-\d\d-\d\d/.exec(text)?.[0];
}

/** Every YYYY-MM-DD in a text, the earliest first. */
export function daysIn(text: string): string[] {
  return [...(text.match(/\d{4}-\d\d-\d\d/g) ?? [])].sort();
}

/** What follows the YYYY-MM-DD that a text opens with. */
export function afterDay(text: string): string | undefined {
  return firstDayIn(text.slice(0, 10)) && text.slice(10);
}

export function daysBetween(earlier: string, later: string): number {
  return Math.round((Date.parse(later) - Date.parse(earlier)) / DAY_MS);
}

const MONTHS = "january february march april may june july august september october november december";

export const monthNames = (): string[] => MONTHS.split(" ");

/** From 1, by its number or the start of its lower-case name. */
export function monthNumber(written: string): number {
  return Number(written) || monthNames().findIndex((name) => name.startsWith(written)) + 1;
}

const YEAR_FIRST = /^(\d{4})\s*[-/.年년]\s*(\d{1,2})\s*[-/.月월]\s*(\d{1,2})(?!\d)/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?!\d)/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})(?!\d)/;
const DAY_THEN_MONTH_NAME = /^(?:[a-z]+,? )?(\d{1,2})(?:st|nd|rd|th)?[-. ]+([a-z]{3,9})[-.,\s]+(\d{4})/;
const MONTH_NAME_THEN_DAY = /^(?:[a-z]+,? )?([a-z]{3,9})\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})/;

/** YYYY-MM-DD from a date as people write it. Nothing for 01/02/2026, which has two readings. */
export function parseDay(written: string): string | undefined {
  const text = written.trim().toLowerCase();
  let match = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (match) return realDay(match[1], match[2], match[3]);
  if ((match = DAY_THEN_MONTH_NAME.exec(text))) return realDay(match[3], match[2], match[1]);
  if ((match = MONTH_NAME_THEN_DAY.exec(text))) return realDay(match[3], match[1], match[2]);
  if (!(match = YEAR_LAST.exec(text))) return undefined;

  const [dayFirst, monthFirst] = [realDay(match[3], match[2], match[1]), realDay(match[3], match[1], match[2])];
  return dayFirst && monthFirst && dayFirst !== monthFirst ? undefined : (dayFirst ?? monthFirst);
}

const WRITTEN_DAYS = [
  /\d{4}[-/.年년] ?\d\d?[-/.月월] ?\d\d?/,
  /\d\d?(?:st|nd|rd|th)?\.? [a-z]{3,9},? \d{4}/i,
  /\b[a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}/i,
  /\d\d?[/.]\d\d?[/.]\d{4}/,
];

/** The same for a date anywhere in a short text. */
export function writtenDayIn(text: string): string | undefined {
  for (const form of WRITTEN_DAYS) {
    const day = parseDay(form.exec(text)?.[0] ?? "");
    if (day) return day;
  }
  return undefined;
}

function realDay(writtenYear = "", writtenMonth = "", writtenDay = ""): string | undefined {
  const [year, month, day] = [Number(writtenYear), monthNumber(writtenMonth), Number(writtenDay)];
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? `${year}-${two(month)}-${two(day)}` : undefined;
}
