import { wordList } from "../wording/phrases.ts";
import { withoutTokens } from "./secret-tokens.ts";
import { withoutNamedValues } from "./secret-values.ts";

export type Redact = (text: string) => string;

const REDACTED = "[redacted]";

/** Secrets that their surroundings give away. Group 1 stays; the rest of the match is the secret. */
const SECRET_PLACES: Readonly<Record<string, { cues: string[]; pattern: RegExp }>> = {
  "private tag": { cues: ["<private>"], pattern: /()<private>(?<!`<private>(?=`))[\s\S]*?(?:<\/private>|$)/gi },
  "private key": {
    cues: ["-----begin "],
    pattern: /()-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/g,
  },
  "password in a URL": { cues: ["://"], pattern: /(:\/\/[^\s/:@]{0,100}:)(?![$<{[])[^\s/]{1,200}(?=@[\w[])/g },
  "authorization header": {
    cues: ["bearer ", "authorization"],
    pattern: /(\b(?:Bearer|Authorization["']?:\s?["']?(?:Basic|Token)) )(?=[A-Za-z._-]{0,60}[\d=])[\w.~+/=-]{12,}/gi,
  },
  "curl login": { cues: ["curl"], pattern: /(\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,100}:)(?!\$)[^\s"']+/g },
  "mysql password": { cues: ["mysql"], pattern: /(\bmysql\w{0,5} [^\n]{0,200}?(?<= )-p)(?!\$)\S{4,}/g },
  cookie: {
    cues: ["cookie:"],
    pattern: /(\bCookie: ?[\w.-]{1,60}=)(?![$<{[])(?=[^\n"'`]{0,200}?[\w%.-]{16})[^\n"'`]+/gi,
  },
  "XML element": {
    cues: ["</"],
    pattern: /(<(?:password|passphrase|secret|token|api_?key)>)(?![$[{])[^<\s]{4,500}(?=<\/)/gi,
  },
  "signed URL": { cues: ["sig=", "signature="], pattern: /([?&](?:sig|signature|X-Amz-Signature)=)[\w%+/=-]{16,}/gi },
};

/** Every known token holds a long unbroken run. Most text has none, and skips their patterns. */
const LONG_RUN = /[\w-]{16,}|xox|xapp/g;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const PLACES = Object.values(SECRET_PLACES);

/** Every name of a secret holds one of these. */
const NAME_CUES = ["pass", "pwd", "secret", "token", "credential", "_auth", "key", ...wordList("password")];

/** `ownPatterns` are the user's regular expressions, from the `redact` setting. */
export function redactor(ownPatterns: readonly string[] = []): Redact {
  const own = ownPatterns.map((source) => new RegExp(source, "g"));
  return (text) => {
    let clean = text;
    const lower = text.toLowerCase();
    const holds = (cue: string): boolean => lower.includes(cue);
    for (const { cues, pattern } of PLACES) if (cues.some(holds)) clean = clean.replace(pattern, `$1${REDACTED}`);
    if (clean.match(LONG_RUN)?.some((run) => !UUID.test(run))) clean = withoutTokens(clean, REDACTED);
    if (NAME_CUES.some(holds)) clean = withoutNamedValues(clean, REDACTED);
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
