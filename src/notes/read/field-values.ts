// The value of a key as text or as a list, without what only says that it has none.
import { listOf, textOf, type Fields, type FieldValue } from "../../text/front-matter.ts";
import { clip, oneLine, unique } from "../../text/strings.ts";
import { isJust, worded } from "../../wording/phrases.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";

/** What a form has where no record is named yet: a hint in brackets, or a number to fill in. */
const BLANK = /^[(（<][^\d[]*[)）>]\.?$|^\W*(?:ADR\W?)?(?:X{3,}|N{3,})\b/i;
const MOST_ITEMS = 50;
const NO_VALUE = /^(?:false|no|~|[-–—]+)?\.?$/i;

/** Of the first of these keys that has a value. */
export function textAt(fields: Fields, keys: string[]): string | undefined {
  return keys.map((key) => bare(textOf(fields[key]))).find(Boolean);
}

/** Of all of these keys. */
export function listAt(fields: Fields, keys: string[]): string[] {
  return unique(keys.flatMap((key) => itemsIn(fields[key]))).slice(0, MOST_ITEMS);
}

function bare(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const value = clip(oneLine(text), 1000).replace(/^`([^`]*)`\.?$/, "$1");
  return NO_VALUE.test(value) || isJust(value.replace(/\.$/, ""), "noValue") ? undefined : value;
}

function itemsIn(value: FieldValue | undefined): string[] {
  const quoted = typeof value === "string" && value.startsWith("`") ? value.match(/`[^`]+`/g) : undefined;
  return (quoted ?? listOf(value)).flatMap((item) => bare(item) ?? []);
}

/** Where a note should be named: `_(none)_`, "None (first record)" or "(if applicable)". */
export function namesNothing(written: string): boolean {
  const value = written.replace(/^[_*]+|[_*]+$/g, "");
  return (
    NO_VALUE.test(value) ||
    isPlaceholder(value) ||
    BLANK.test(value) ||
    worded`^[(（]?${"noValue"}(?: ?[,;:.(（—–]| - )`.test(value)
  );
}
