// The stretch of time that a query names, such as "in May 2023" or "yesterday".
import { range } from "../text/collections.ts";
import { parseDay, monthNames, monthNumber } from "../text/dates.ts";
import type { Concept } from "../wording/languages.ts";
import { contains, worded } from "../wording/phrases.ts";
import { dayNumberOf } from "./postings.ts";

/** The first and the last, in days since 1970. */
export type Days = [first: number, last: number];

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const ORDINAL = "\\d{1,2}(?:st|nd|rd|th)?";
const DAY = `\\b\\d{4}[-/年]\\d{1,2}[-/月]\\d{1,2}|\\b${ORDINAL} (?:of )?${MONTH},? ?\\d{4}|\\b${MONTH}\\.? ${ORDINAL},? ?\\d{4}`;
const MONTH_OF_YEAR = `\\b(${MONTH}),? (?:of )?(\\d{4})\\b|\\b(\\d{4})[-年](\\d{1,2})(?![\\d-])`;

const YEARS = 10;

/** Days before today. */
const RELATIVE: [Concept, Days][] = [
  ["yesterday", [1, 1]],
  ["lastWeek", [13, 3]],
  ["lastMonth", [60, 14]],
];

/** A month without a year is that month of any of the last few years. */
export function namedDays(query: string, today: string): Days[] | undefined {
  const text = query.toLowerCase();
  const hasYear = /\d{4}/.test(text);
  const dated = hasYear && (dayIn(text) ?? monthIn(text));
  if (dated) return [dated];

  const isNamed = (name: string): boolean =>
    text.includes(` ${name}`) && worded`${"beforeMonth"}$`.test(text.split(` ${name}`)[0] ?? "");
  const month = monthNames().findIndex(isNamed) + 1;
  if (month > 0) return range(YEARS).map((back) => monthsOf(parseInt(today) - back, month, 1));
  const year = hasYear && worded`${"beforeDate"} (\d{4})\b`.exec(text)?.[1];
  if (year) return [monthsOf(Number(year), 1, 12)];
  const ago = RELATIVE.find(([concept]) => contains(text, concept))?.[1];
  return ago && [[dayNumberOf(today) - ago[0], dayNumberOf(today) - ago[1]]];
}

function dayIn(text: string): Days | undefined {
  const written = new RegExp(DAY).exec(text)?.[0] ?? "";
  const day = dayNumberOf(parseDay(written.replace(" of ", " ").replace(/, ?/, ", ")));
  return day > 0 ? [day, day] : undefined;
}

function monthIn(text: string): Days | undefined {
  const [, name, yearAfter, yearBefore, number] = new RegExp(MONTH_OF_YEAR).exec(text) ?? [];
  const month = name ? monthNumber(name) : Number(number);
  return month >= 1 && month <= 12 ? monthsOf(Number(yearAfter ?? yearBefore), month, 1) : undefined;
}

function monthsOf(year: number, month: number, months: number): Days {
  const startOf = (index: number): number => dayNumberOf(new Date(Date.UTC(year, index)).toISOString());
  return [startOf(month - 1), startOf(month - 1 + months) - 1];
}
