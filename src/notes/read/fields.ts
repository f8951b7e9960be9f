// Metadata that is written as Markdown: `**Status**: current`, `**Status:** Approved`, `- Status: accepted`.
import { fieldKey, type Fields } from "../../store/front-matter.ts";

const BOLD_LABEL = /^\s*(?:[-*+] +)?\*\*([^*:：\n]{1,40})(?:\*\*[ \t]*[:：]|[:：]\*\*)[ \t\u00a0\u3000]*(.*)$/;
const PLAIN_LABEL = /^\s*(?:[-*+] +)?(status|date|supersedes|superseded by|tags|状态|日期)[:：] *(.*)$/i;
const CHINESE_KEYS: Record<string, string> = {
  状态: "status",
  狀態: "status",
  日期: "date",
  来源: "source",
  规则: "rule",
  主题: "subject",
};

export function labelIn(line: string): [key: string, value: string] | undefined {
  const [, label, value = ""] = BOLD_LABEL.exec(line) ?? PLAIN_LABEL.exec(line) ?? [];
  if (label === undefined) return undefined;
  const key = fieldKey(label);
  return [Object.hasOwn(CHINESE_KEYS, key) ? (CHINESE_KEYS[key] ?? key) : key, value.trim()];
}

/** Of two lines with one label, as a merge leaves them, the later counts; but a status that ends a note sticks. */
export function fieldsIn(lines: string[]): Fields {
  const pairs = lines.flatMap((line) => (labelIn(line) ? [labelIn(line) as [string, string]] : []));
  const ending = pairs.filter(([key, value]) => key === "status" && /supersed|deprecat|reject|archiv/i.test(value));
  return Object.fromEntries([...pairs, ...ending]);
}
