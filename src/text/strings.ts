/* eslint-disable no-control-regex, no-misleading-character-class */
const TERMINAL_ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)|[@-_(][B0]?)/g;
const CONTROLS = "\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f";
const DIRECTION_MARKS = "\\u061c\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069";
const WITHOUT_WIDTH =
  "\\xad\\u034f\\u115f\\u1160\\u180e\\u200b-\\u200d\\u2060-\\u206f\\u3164\\ufeff\\uffa0\\ufff9-\\ufffb";
/** Variation selectors, and the tag characters that can spell hidden words. */
const SELECTORS_AND_TAGS = "\\ufe00-\\ufe0f\\u{e0000}-\\u{e0fff}";
/** A run of characters that a reader does not see. */
export const UNSEEN = new RegExp(`[${CONTROLS}${DIRECTION_MARKS}${WITHOUT_WIDTH}${SELECTORS_AND_TAGS}]+`, "gu");
/** Emoji and many scripts need a selector or a joiner after a character, and one of each is enough. */
const SHAPING = /^[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]?[\u200c\u200d]?$/u;

/** Kana, Han and Hangul, for use inside a character class. */
export const CJK = "\\u3040-\\u30ff\\u3400-\\u4dbf\\u4e00-\\u9fff\\uac00-\\ud7af\\uf900-\\ufaff";

export function isAscii(text: string): boolean {
  return Buffer.byteLength(text) === text.length;
}

/** Without terminal escapes, control characters and invisible ones, and with `\n` as the only line ending. */
export function plainText(text: string): string {
  if (!/[^\t\n -~]/.test(text)) return text;
  const lines = text.replace(TERMINAL_ESCAPE, "").replace(/\r\n?|[\u2028\u2029]/g, "\n");
  return lines.replace(UNSEEN, (run: string, at: number) => {
    const isInScript = lines.charCodeAt(at - 1) > 127 || lines[at + run.length] === "\u20e3";
    return isInScript && SHAPING.test(run) ? run : "";
  });
}

/** For text that was pasted from a terminal. Its lines stay as they are. */
export function withoutColours(text: string): string {
  return text.includes("\x1b") ? text.replace(TERMINAL_ESCAPE, "") : text;
}

/** On one line, text cannot forge a heading, a bullet or a front matter key. */
export function oneLine(text: string): string {
  return plainText(text).replace(/\s+/g, " ").trim();
}

/** At most `limit` characters, cut between words where it can be. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "");
  const space = head.lastIndexOf(" ");
  return `${(space > limit * 0.7 ? head.slice(0, space) : head).trimEnd()}…`;
}

/** Of a longer text, its start and its end. */
export function withoutMiddle(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit / 2)}\n${text.slice(-limit / 2)}` : text;
}

/** Inline code that survives backticks in the text. */
export function code(text: string): string {
  return text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
}

/** A user's or a tool's words, set apart from ours. */
export function quoted(text: string): string {
  return `"${text}"`;
}

/** The parts that have something to say, a line each unless another separator is given. */
export function joined(parts: (string | false | undefined)[], separator = "\n"): string {
  return parts.filter(Boolean).join(separator);
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

const PUNCTUATION = /[\s!-/:-@[-`{-~\u2010-\u2027\u3000-\u303f\uff01-\uff0f\uff1a-\uff1f]+/g;

/** The form in which two texts count as the same: letter case, spacing and punctuation aside. */
export function comparable(text: string): string {
  return text.toLowerCase().replace(PUNCTUATION, " ").trim();
}

/** The same for texts that differ only in their kinds of space, or in how their accents are encoded. */
export function normalised(text: string): string {
  return oneLine(text).normalize("NFC");
}

/** The form in which two names count as the same, whichever file system wrote them. */
export function caseless(name: string): string {
  return name.normalize("NFC").toLowerCase();
}

/** One UTF-16 code unit as a regex or JSON spells it. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** A file name from a title, in any script. */
export function slugOf(title: string, limit = 48): string {
  const words = caseless(title).match(/[\p{L}\p{N}]+/gu);
  return [...(words ?? []).join("-")].slice(0, limit).join("").replace(/-$/, "");
}

export function unique<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

/** Code-unit order, which is the same in every locale. */
export function compareText(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}

/** Whether a text holds any of these lower-case words. It spares a hook the compiling of a regex that cannot match. */
export function hasAny(text: string, cues: readonly string[]): boolean {
  const lower = text.toLowerCase();
  return cues.some((cue) => lower.includes(cue));
}

/** A pure function of a text, for one that is asked about the same texts again and again. */
export function memoize<Text extends string, T>(compute: (text: Text) => T, most = 2000): (text: Text) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (known.size > most) known.clear();
    return known.get(text) ?? (known.set(text, compute(text)).get(text) as T);
  };
}
