// Secrets that a sentence names, as in "the password for staging is hunter2".
import { EDGE } from "../wording/notation.ts";
import { wordList } from "../wording/phrases.ts";
import { isStandIn, looksRandom } from "./secret-looks.ts";

const anyOf = (...lists: Parameters<typeof wordList>[0][]): string => `(?:${lists.flatMap(wordList).join("|")})`;

/** "… for the staging database", and then "is", "is now", "to" or a colon. */
const OWNER = `(?: ${anyOf("belongsTo")}(?: [^\\s.]\\S{0,40}(?<![.,;])){1,4}?)?`;
const LINK = `(?:[ *]{0,3}(?:${EDGE}${anyOf("is")}${EDGE}|[:=：→]|->)){1,3}`;

/** The source of a regex for what leads from the name of a secret to its value. It captures nothing. */
export function leadToValue(): string {
  return `(?:'s|\\\\?["'\`*)\\]]{0,3}${OWNER}${LINK})?`;
}

const QUOTED = /(?<quote>["'`])(?<quoted>[^\s"'`]{4,100})\k<quote>/.source;
/** Printable ASCII without quotes, with a digit or a symbol in it. */
const BARE = /(?<bare>(?=[A-Za-z_.-]{0,40}[\d!@#$%^&*])[!#-&(-_a-~]{6,100})/.source;
const VALUE = `(?<![!-~](?<![:=*>]))(?:${QUOTED}|${BARE})`;
const PASSWORD = `(?<password>${anyOf("password")}|\\bpwd?\\b|\\bpass(?=:)|\\bpass\\b(?<=\\buser(?:name)?:? \\S{1,60}, pass))`;

const PASSWORD_CUES = [...wordList("password"), "pw", "pass:", ", pass "];

const STATEMENTS = [
  {
    cues: [...PASSWORD_CUES, ...wordList("secret"), "api key", "apikey"],
    source: `(?<name>(?:${PASSWORD}|${anyOf("secret")}|api ?key)(?<link>${leadToValue()})[ *]{0,3})${VALUE}`,
  },
  {
    // "The login is admin / hunter2".
    cues: wordList("login"),
    source: `(?<name>(?<password>${anyOf("login")})(?<link>${OWNER}${LINK}) \`?[\\w.@-]{1,60} ?[/:] ?)${BARE}`,
  },
  {
    // "Log in with bob@example.com / hunter2".
    cues: [" / "],
    source: `(?<name>(?<password>\\b${anyOf("signIn")})(?: [a-z]{2,4}){1,2} (?:[\\w.-]{1,60}@[\\w.-]{1,60}|admin|root) / )${BARE}`,
  },
  {
    // A phrase has spaces, so only quotes tell where it ends.
    cues: ["passphrase"],
    source: `(?<name>(?<password>passphrase)(?<link>${OWNER}${LINK}) )(?<quote>["'])(?<quoted>[^\\n"']{8,100})\\k<quote>`,
  },
  {
    // A form's label, with its value on the next line or in the next cell.
    cues: wordList("password"),
    source: `(?<name>^(?:\\| )?(?<password>${anyOf("password")})(?::\\n| {1,20}\\| ))${BARE}(?=(?: {1,40}\\|)?$)`,
  },
  {
    // "Use hunter2 as the password".
    cues: wordList("password"),
    source: `(?<name> )${VALUE}(?= ${anyOf("is")}(?: [a-z]{1,12}){0,2} ${PASSWORD}(?:[.,!]|$| ${anyOf("belongsTo")} ))`,
  },
].map(({ cues, source }) => ({ cues, pattern: new RegExp(source, "gim") }));

/** "… is yescrypt2 hashed". */
const PARTICIPLE = /^ (?!need\b)[a-z]{2,}ed\b/;
const CODE_OR_PATH = /[(<[{|]|^[./~@#:]|\w\.[A-Za-z]{1,5}(?::\d+)*$|\/.*\/|^[A-Z\d]+(?:_[A-Z\d]+)+$|=./;
const CLOSING_MARKS = /(?:[.,;:?)\]}]|\*\*)+$/;
const LETTERS_AND_MORE = /[A-Za-z].*(?:\d|[!@#$%^&*].)|\d.*[A-Za-z]/;
const ISSUED = /^(?=(?:\D*\d){3})(?=.*[A-Za-z])[\w+/=-]{8,}$/;

type Statement = Partial<Record<"name" | "password" | "link" | "quote" | "quoted" | "bare", string>>;

export function withoutSpokenValues(text: string, holds: (cue: string) => boolean, mark: string): string {
  const hide = (whole: string, ...details: unknown[]): string => {
    const [at, subject, statement] = details.slice(-3) as [number, string, Statement];
    const { name = "", quote = "", quoted, bare = "" } = statement;
    const value = quoted ?? bare.replace(CLOSING_MARKS, "");
    const after = subject.slice(at + whole.length, at + whole.length + 30);
    if (isStandIn(value) || CODE_OR_PATH.test(value) || PARTICIPLE.test(after)) return whole;
    const start = name.length + quote.length;
    return isSecret(value, statement) ? whole.slice(0, start) + mark + whole.slice(start + value.length) : whole;
  };
  const possible = STATEMENTS.filter(({ cues }) => cues.some(holds));
  return possible.reduce((clean, { pattern }) => clean.replace(pattern, hide), text);
}

function isSecret(value: string, { password, link, quote }: Statement): boolean {
  if (!password) return Boolean(link) && ISSUED.test(value) && (!/[_-]/.test(value) || looksRandom(value));
  if (value.length >= 6 && LETTERS_AND_MORE.test(value)) return true;
  // Backticks hold the name of a thing as often as a value.
  const isLiteral = quote !== undefined && quote !== "`" && !/^(?:required|optional|empty)$/.test(value);
  return Boolean(link) && (isLiteral || /^\d{6,}$/.test(value));
}
