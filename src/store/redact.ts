import { hasAny } from "../text/strings.ts";
import { ASSIGNMENT, FLAG, NAME_CUES, SECRET_PLACES, TOKEN_SHAPES, PASSWORDS } from "./secret-patterns.ts";

export type Redact = (text: string) => string;

const REDACTED = "[redacted]";

/** A token starts a word, or follows a written-out line break, a URL escape or a terminal colour. */
const TOKEN_START = /(?:\b|(?<=_|\\[nrt]|%[\dA-F]{2}|\[[\d;]{1,12}m))/.source;

const ANY_TOKEN = new RegExp(
  `${TOKEN_START}(?:${Object.values(TOKEN_SHAPES)
    .map((shape) => shape.source)
    .join("|")})`,
  "g",
);

/** Every known token holds a long unbroken run. Most text has none, and skips compiling ANY_TOKEN. */
const LONG_RUN = /[\w-]{16,}|xox|xapp/g;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const PLACES = Object.values(SECRET_PLACES);

const REFERENCE_OR_PLACEHOLDER = /^(?:[$<{[(*%=-]|\.\.\.|x{3}|your[_-])/i;
const CODE_EXPRESSION = /^[A-Za-z_][\w$]*(?:(?:\??\.[A-Za-z_$][\w$]*)+[)}\]!.]*$|[\w$.?]*[([<])/;
const WORDS_ONLY = /^[A-Za-z_./ -]+[).:!?}\]]*$/;
const RANDOM_LOOKING = /^(?=.*\d)(?=.*[A-Za-z])(?=.*[A-Za-z\d]{12})[\w+/=-]{20,}$/;
const ABOUT_A_PASSWORD = / password\b|^password /i;
const TYPE_OR_STATE = /^(?:str|string|required|optional|true|false|null|none|your|password)\b/i;
const VERSION_OR_REGEX = /^(?:[\^~>=v]{0,2}\d{1,4}(?:\.\d{1,4}){2,}$|\/\^)/;
const SMALL_NUMBER = /^\d{1,5}\W*$/;

/** `ownPatterns` are the user's regular expressions, from the `redact` setting. */
export function redactor(ownPatterns: readonly string[] = []): Redact {
  const own = ownPatterns.map((source) => new RegExp(source, "g"));
  return (text) => {
    let clean = text;
    const lower = text.toLowerCase();
    const holds = (cue: string): boolean => lower.includes(cue);
    for (const { cues, pattern } of PLACES) if (cues.some(holds)) clean = clean.replace(pattern, `$1${REDACTED}`);
    if (clean.match(LONG_RUN)?.some((run) => !UUID.test(run))) clean = clean.replace(ANY_TOKEN, REDACTED);
    if (NAME_CUES.some(holds)) clean = clean.replace(ASSIGNMENT, hideValue);
    if (holds("--") && NAME_CUES.some(holds)) clean = clean.replace(FLAG, hideValue);
    for (const pattern of own) clean = clean.replace(pattern, (match) => (match ? REDACTED : ""));
    return clean;
  };
}

function hideValue(whole: string, name: string, joiner: string, written: string): string {
  const quote = /^(?:\\"|["'`])/.exec(written)?.[0] ?? "";
  const value = written.slice(quote.length, written.length - quote.length);
  // Backticks hold the name of a thing as often as a value.
  return isSecretValue(name, joiner, value, quote !== "" && quote !== "`")
    ? `${name}${joiner}${quote}${REDACTED}${quote}`
    : whole;
}

/** Tells `password=hunter2` from `password: string` and `token = getToken()`. */
function isSecretValue(name: string, joiner: string, value: string, quoted: boolean): boolean {
  if (value.length < 4 || value.startsWith(REDACTED) || REFERENCE_OR_PLACEHOLDER.test(value)) return false;
  if (VERSION_OR_REGEX.test(value)) return false;
  // Most keys are those of a cache or a table.
  if (/^_key$/i.test(name)) return name === "_KEY" && RANDOM_LOOKING.test(value);
  const isPassword = hasAny(name, ["pass", "pwd", ...PASSWORDS]);
  if (quoted)
    return (
      (isPassword && !ABOUT_A_PASSWORD.test(value)) ||
      (!value.includes(" ") && (value.length >= 12 || /\d/.test(value)))
    );
  if (CODE_EXPRESSION.test(value) || SMALL_NUMBER.test(value)) return false;
  if (!WORDS_ONLY.test(value)) return /^[!-~]+$/.test(value) && (isPassword || value.length >= 8);
  const isComposeSetting = name === "PASSWORD" && joiner === ": " && !TYPE_OR_STATE.test(value);
  if (joiner !== "=") return isComposeSetting || /^[A-Za-z]{32,}$/.test(value);
  // A bare word is a value in `DB_PASSWORD=swordfish`, and a variable in `login(password=password)`.
  return name === name.toUpperCase() || (isPassword && !/pass|pwd|^(?:none|null|true|false)|\)/i.test(value));
}

/** Redacts every string in plain data. */
export function redactAll<T>(data: T, redact: Redact): T {
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === "string" ? redact(value) : value,
  ) as T;
}
