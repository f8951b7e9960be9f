// Front matter is read key by key, so a line that YAML rejects or cuts (`title: Fix: x`, `PR #7`) costs nothing but
// itself, a key doubled by a merge is harmless, and an edit leaves every other byte alone. Every value stays text.
import { parseDocument } from "yaml";
import { wikilinkList } from "./links.ts";
import { unicodeEscape } from "./strings.ts";

export type FieldValue = string | FieldValue[] | { [key: string]: FieldValue };
export type Fields = Record<string, FieldValue>;

export interface Page {
  /** By lower-case key, with `_` for spaces and dashes. */
  fields: Fields;
  body: string;
  /** How many lines of the file come before the body. */
  bodyLine: number;
  /** The front matter is opened and never closed. Such a file is read as a whole and never rewritten. */
  broken: boolean;
}

/** The indexes of the two `---` lines. `close` is -1 if there is none. */
type Rules = Record<"open" | "close", number>;

interface Entry {
  key: string;
  /** The first line's value, then the lines that continue it. */
  lines: string[];
  start: number;
}

const KEY_LINE = /^["']?([^\s#:："'[{-][^:："']{0,80})["']?[ \t]*(?::(?!\/\/)|：)(.*)$/;
const NEEDS_YAML = /^["'[{|>]/;
const PLAIN_LIST = /^\[[\w ,./-]*\]$/;
const SAFE_PLAIN = /^[A-Za-z0-9\u00c0-\u1fff\u3040-\ud7af][\w .,/()\u00c0-\u1fff\u3040-\ud7af-]*$/;
const OTHER_TYPE = /^(?:true|false|null|yes|no|on|off|[\d._]+(?:e-?\d+)?|0[box]\w+)$/i;
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;
const LIST_ITEM = / ?\[\[[^[\]\n]{1,300}\]\]|(?:\{[^{}]{0,300}\}|[^,，、])+/g;
const MAX_YAML_CHARACTERS = 20_000;

export function fieldKey(written: string): string {
  const lower = written.trim().toLowerCase();
  return lower.replace(/[\s-]+/g, "_");
}

export function readPage(text: string): Page {
  const lines = text.split("\n");
  const block = blockOf(lines);
  if (!block || block.close < 0) return { fields: {}, body: text, bodyLine: 0, broken: block !== undefined };
  const fields = Object.fromEntries(entriesOf(lines, block).map((entry) => [entry.key, valueOf(entry)]));
  return { fields, body: lines.slice(block.close + 1).join("\n"), bodyLine: block.close + 1, broken: false };
}

/** Sets keys, or removes those given as undefined. Other keys, comments and the body stay as they are. */
export function withFields(text: string, changes: Record<string, string | string[] | undefined>): string {
  const lines = text.split("\n");
  if (!blockOf(lines)) lines.unshift("---", "---", "");
  for (const [key, value] of Object.entries(changes)) {
    const block = blockOf(lines) ?? { open: 0, close: 1 };
    if (block.close < 0) return text;
    const old = entriesOf(lines, block).filter((entry) => entry.key === fieldKey(key));
    const margin = marginOf(lines, block);
    for (const entry of old.toReversed()) lines.splice(entry.start, entry.lines.length);
    if (value !== undefined) lines.splice(old[0]?.start ?? block.close, 0, `${margin}${key}: ${written(value)}`);
  }
  return lines.join("\n");
}

function written(value: string | string[], inList = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => written(item, true)).join(", ")}]`;
  const isPlain = SAFE_PLAIN.test(value) && !OTHER_TYPE.test(value) && value === value.trim();
  if (isPlain && !(inList && value.includes(","))) return value;
  // A JSON string is a YAML string.
  return JSON.stringify(value).replace(UNPRINTABLE, unicodeEscape);
}

/** Only a bare `---` opens front matter: `---js` is text. So is a rule with prose under it. */
function blockOf(lines: string[]): Rules | undefined {
  const open = lines.findIndex((line) => line.trim() !== "");
  if (lines[open]?.trimEnd() !== "---") return undefined;
  const close = lines.findIndex((line, index) => index > open && /^(?:---|\.\.\.)\s*$/.test(line));
  const first = lines.slice(open + 1, close < 0 ? undefined : close).find((line) => !/^\s*(?:#|$)/.test(line));
  return first === undefined || KEY_LINE.test(first.trimStart()) ? { open, close } : undefined;
}

/** YAML lets all keys be indented alike. */
function marginOf(lines: string[], { open, close }: Rules): string {
  const written = lines.slice(open + 1, close).filter((line) => line.trim());
  const margin = /^[ \t]*/.exec(written[0] ?? "")?.[0] ?? "";
  return written.every((line) => line.startsWith(margin)) ? margin : "";
}

function entriesOf(lines: string[], { open, close }: Rules): Entry[] {
  const entries: Entry[] = [];
  const margin = marginOf(lines, { open, close }).length;
  for (let index = open + 1; index < close; index++) {
    const line = lines[index]?.slice(margin) ?? "";
    const [, key, value = ""] = KEY_LINE.exec(entries.length === 0 ? line.trimStart() : line) ?? [];
    const last = entries.at(-1);
    if (key) entries.push({ key: fieldKey(key), lines: [value.trim()], start: index });
    else if (last && /^[\s\]}-]/.test(line)) {
      for (const continued of lines.slice(last.start + last.lines.length, index + 1))
        last.lines.push(continued.slice(margin));
    }
  }
  return entries;
}

/** A quoted string and a plain list, which nearly every note has, are read without loading YAML. */
function valueOf({ lines: [first = "", ...rest] }: Entry): FieldValue {
  const quoted = rest.length === 0 ? jsonString(first) : undefined;
  if (quoted !== undefined) return quoted;
  // `# a comment` has a space after its mark; `PR #7` and `#tag` have none.
  const parts = [first.replace(/(?:^|\s)# .*/, ""), ...rest].map((line) => line.trim());
  const literal = parts.join(" ").trim();
  const links = wikilinkList(literal);
  if (links) return links;
  const isNested = /^(?:# .*)?$/.test(first) && rest.length > 0;
  if (!isNested && !NEEDS_YAML.test(first)) return literal;
  if (PLAIN_LIST.test(literal)) return listOf(literal.slice(1, -1));
  return parseYaml([`value: ${first}`, ...rest].join("\n")) ?? literal;
}

function jsonString(value: string): string | undefined {
  try {
    return value.startsWith('"') ? (JSON.parse(value) as string) : undefined;
  } catch {
    return undefined;
  }
}

function parseYaml(source: string): FieldValue | undefined {
  if (source.length > MAX_YAML_CHARACTERS) return undefined;
  try {
    const document = parseDocument(source, { schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
    return document.errors.length > 0 ? undefined : (document.toJS({ maxAliasCount: 0 }) as Fields).value;
  } catch {
    return undefined;
  }
}

export function textOf(value: FieldValue | undefined): string | undefined {
  if (Array.isArray(value)) return listOf(value).join(", ") || undefined;
  return typeof value === "string" ? value.trim() || undefined : undefined;
}

/** A YAML list, or `a, b` on one line. */
export function listOf(value: FieldValue | undefined): string[] {
  const items = typeof value === "string" ? (value.match(LIST_ITEM) ?? []) : value;
  if (!Array.isArray(items)) return [];
  return items.flatMap((item) => (Array.isArray(item) ? listOf(item) : (textOf(item) ?? [])));
}
