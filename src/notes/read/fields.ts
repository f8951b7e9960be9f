// Metadata that is written as Markdown: `**Status**: current`, `**Status:** Approved`, `- Status: accepted`.
import { fieldKey, type Fields } from "../../text/front-matter.ts";
import { isJust, meaningOf } from "../../wording/phrases.ts";

const LIST_MARK = /^\s*(?:(?:[-*+•]|\d{1,3}[.)])\s+)?/;
const BOLD_LABEL = /^(?:\*\*|__)([^*:：\n]{1,40}?)(?:(?:\*\*|__)[ \t\u00a0]*[:：]|[:：](?:\*\*|__))(.*)$/s;
const PLAIN_LABEL = /^([^:：]{1,20})[:：](.*)$/s;

/** The key for a label or a column's name. */
export function keyFor(label: string): string {
  const key = fieldKey(label);
  return meaningOf(key, "labels") ?? key;
}

export function labelIn(line: string): [key: string, value: string] | undefined {
  const text = line.replace(LIST_MARK, "");
  const bold = BOLD_LABEL.exec(text);
  const [, label, value = ""] = bold ?? PLAIN_LABEL.exec(text) ?? [];
  return label !== undefined && (bold || isJust(label.trimEnd(), "plainLabel"))
    ? [keyFor(label), value.trim()]
    : undefined;
}

/** Of two lines with one label, as a merge leaves them, the later counts; but a status that ends a note sticks. */
export function fieldsIn(lines: string[]): Fields {
  const pairs = lines.map(labelIn).filter((pair) => pair !== undefined);
  const ending = pairs.filter(([key, value]) => key === "status" && /supersed|deprecat|reject|archiv/i.test(value));
  return Object.fromEntries([...pairs, ...ending]);
}
