// Metadata that is written as Markdown: `**Status**: current`, `**Status:** Approved`, `- Status: accepted`.
import { fieldKey, type Fields } from "../../text/front-matter.ts";

const BOLD_LABEL =
  /^\s*(?:(?:[-*+•]|\d{1,3}[.)])\s+)?(?:\*\*|__)([^*:：\n]{1,40}?)(?:(?:\*\*|__)[ \t\u00a0]*[:：]|[:：](?:\*\*|__))\s*(.*)$/s;
const PLAIN_LABEL =
  /^\s*(?:(?:[-*+•]|\d{1,3}[.)])\s+)?(status|date|supersedes|superseded by|tags|状态|狀態|日期)[:：]\s*(.*)$/is;
const CHINESE_KEYS: Record<string, string> = {
  状态: "status",
  狀態: "status",
  日期: "date",
  来源: "source",
  來源: "source",
  规则: "rule",
  規則: "rule",
  主题: "subject",
  主題: "subject",
  关系: "relation",
  证据: "evidence",
  取代: "supersedes",
  领域: "domain",
  当前文件: "current_file",
  何时读取: "read_when",
  别名: "aliases",
};

/** The key for a label or a column's name. */
export function keyFor(label: string): string {
  const key = fieldKey(label);
  return (Object.hasOwn(CHINESE_KEYS, key) && CHINESE_KEYS[key]) || key;
}

export function labelIn(line: string): [key: string, value: string] | undefined {
  const [, label, value = ""] = BOLD_LABEL.exec(line) ?? PLAIN_LABEL.exec(line) ?? [];
  return label === undefined ? undefined : [keyFor(label), value.trim()];
}

/** Of two lines with one label, as a merge leaves them, the later counts; but a status that ends a note sticks. */
export function fieldsIn(lines: string[]): Fields {
  const pairs = lines.flatMap((line) => (labelIn(line) ? [labelIn(line) as [string, string]] : []));
  const ending = pairs.filter(([key, value]) => key === "status" && /supersed|deprecat|reject|archiv/i.test(value));
  return Object.fromEntries([...pairs, ...ending]);
}
