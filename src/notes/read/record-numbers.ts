// Decision records name each other by number, as "ADR-0007", "ADR 7" or "0007".
import type { Note } from "../note.ts";

const IN_PATH = /[\\/](?:[a-z]{2,4}[-_ ]?)?(\d{1,5})(?!\d|-\d\d-\d\d)[^\\/]*(?:[\\/](?:readme|index)\.md)?$/i;
const IN_TEXT = /(?:^\W{0,3}(?=\d{1,5}(?:\W{0,3}$|\.? [A-Z(]))|\bADR[-_ #]{0,2})(\d{1,5})(?!\d)/gi;
const LINK = /\.md\b|\[\[/i;

export function recordNumberOf({ kind, form, path }: Note): number | undefined {
  const digits = kind === "decision" && form === "page" ? IN_PATH.exec(path)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

export function recordName(number: number): string {
  return `adr-${number}`;
}

/** The records that a reference names by number, or else the reference itself. */
export function withRecordNames(reference: string): string[] {
  const numbers = LINK.test(reference) ? [] : [...reference.matchAll(IN_TEXT)];
  return numbers.length > 0 ? numbers.map(([, digits]) => recordName(Number(digits))) : [reference];
}
