import { wordList } from "../wording/phrases.ts";
import { withoutPrivateKeys, withoutPrivateText } from "./secret-blocks.ts";
import { withoutGenerated } from "./secret-generated.ts";
import { withoutPlacedSecrets } from "./secret-places.ts";
import { withoutSpokenValues } from "./secret-sentences.ts";
import { withoutTokens } from "./secret-tokens.ts";
import { withoutNamedValues } from "./secret-values.ts";

export type Redact = (text: string) => string;

export const REDACTED = "[redacted]";

const LONG_WORD = /[!-~]{13,}/g;
/** What names seldom have: letters and digits that alternate, or letter cases that do. */
const MIXING = /[A-Za-z]\d|\d[A-Za-z]|[A-Z]{2}[a-z]|[A-Z][a-z][A-Z]/g;
const UNBROKEN = /[a-z]{20}|[A-Z\d]{16}|[A-Za-z]{30}|\d{8}|xox|xapp|sk-(?:ant|proj)/;
const HASH_OR_UUID = /(?<![\w.-])(?:[\da-f]{7,64}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?![\w-]|[.:|%]\w)/g;
const LONG_HEX = /[\da-f-]{20}/;
/** Every Stop writes these: a turn's time, and the hashes of the handoff's lines. */
const OUR_MARKS = /\b\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z\b|^<!-- carryover [\w-]+ [\da-z]+ [\da-z]* -->$/gm;

/** Compiling the patterns costs a hook more than running them, so each is spared a text that cannot match. */
function mayHoldToken(word: string): boolean {
  const rest = word.replace(HASH_OR_UUID, "");
  return (rest.match(MIXING)?.length ?? 0) >= 2 || UNBROKEN.test(rest);
}

const SECRET_CUES = [...wordList("password"), ...wordList("secret"), "pwd", "_auth"];
const ASSIGNMENT_CUES = [...SECRET_CUES, "_pass", "-pass", ".pass", "key"];
const SENTENCE_CUES = [...SECRET_CUES, ...wordList("login"), " / ", " pw", "pass:", ", pass ", "api key", "apikey"];

/** `ownPatterns` are the user's regular expressions, from the `redact` setting. */
export function redactor(ownPatterns: readonly string[] = [], { keepsPrivateText = false } = {}): Redact {
  const own = ownPatterns.map((source) => {
    // As JavaScript writes one, between slashes and with flags.
    const [, inner = source, flags = ""] = /^\/(.+)\/([gims]{1,4})$/s.exec(source) ?? [];
    return new RegExp(inner, [...new Set(`g${flags}`)].join(""));
  });
  return (text) => {
    let clean = text;
    const lower = text.toLowerCase();
    const holds = (cue: string): boolean => lower.includes(cue);
    if (!keepsPrivateText && holds("<private>")) clean = withoutPrivateText(clean, REDACTED);
    if (holds("private key") || holds("private-lines")) clean = withoutPrivateKeys(clean, REDACTED);
    const words: string[] = clean.replace(OUR_MARKS, " ").match(LONG_WORD) ?? [];
    const suspects = new Set(words.filter(mayHoldToken));
    if (suspects.size > 0)
      clean = clean.replace(LONG_WORD, (word) => (suspects.has(word) ? withoutTokens(word, REDACTED) : word));
    clean = withoutPlacedSecrets(clean, holds, REDACTED);
    if (suspects.size > 0 || words.some((word) => LONG_HEX.test(word))) clean = withoutGenerated(clean, REDACTED);
    if (ASSIGNMENT_CUES.some(holds)) clean = withoutNamedValues(clean, REDACTED);
    if (SENTENCE_CUES.some(holds)) clean = withoutSpokenValues(clean, holds, REDACTED);
    for (const pattern of own) clean = clean.replace(pattern, (match) => (match ? REDACTED : ""));
    return clean;
  };
}

/** Redacts every string in plain data. */
export function redactAll<T>(data: T, redact: Redact): T {
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === "string" ? redact(value) : value,
  ) as T;
}

/** Whether redaction would change any string in plain data. */
export function holdsSecret(data: unknown, redact: Redact): boolean {
  return JSON.stringify(redactAll(data, redact)) !== JSON.stringify(data);
}
