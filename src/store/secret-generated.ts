// Secrets of a shape that no table lists. A random string may as well be an id or a hash, so it needs a second sign.
import { wordList } from "../wording/phrases.ts";
import { isStandIn, looksRandom } from "./secret-looks.ts";
import { leadToValue } from "./secret-sentences.ts";

const RUN = /(?<=^|[^\w+/~.\\-]|\\[nrt])[\w+/~.-]{15,}[\w+/~-]={0,2}/g;
/** Longer ones are encoded data. */
const LONGEST = 1000;
/** How far the words about a value can stand from it. */
const REACH = 80;

const PATH_OR_FILE = /^(?:[.~]{0,2}\/[\w.-]*\/|[\w.-]+\.[a-z]{2,}\/|(?:[a-z_.-]+\/){2})|\.[a-z]{2,5}\d?$/;
/** A hash or a UUID. */
const HEXADECIMAL = /^(?:0x)?[\da-f-]+$/i;
const PREFIXED = /^(?<prefix>(?:[A-Za-z][A-Za-z\d]{0,11}[_-]){1,3}?)(?<body>[A-Za-z\d]{8}[\w-]*)=*$/;
/** Abbreviations can look random, but they come in short pieces or speak of keys. */
const NAME_IN_CODE = /^(?!.*[A-Za-z\d]{9})|Key|KEY|Token|Secret/;
const PREFIX_OF_AN_ID =
  /^(?:sha\d*|md5|(?:srv)?toolu|call|msg|req|resp|rs|fc|chatcmpl|run|file|cs|pk|price|prod|cus|sub|pi|evt|acct|user|org)[_-]|id[_-]$/i;
const PREFIX_OF_A_SECRET = /(?:^|[_-])(?:[a-z]?sk|[a-z]?pat|api|apikey|tok|token|secret|live)[_-]/i;
/** The ids that services give to objects are shorter. */
const SHORTEST_BODY = 30;

const NO_SECRET_KEY = `(?<!\\b(?:${wordList("harmlessKey").join("|")})[ _-]?)`;
const NAMES = [...wordList("password"), ...wordList("secret"), "(?<![a-z])(?:auth|pat|pwd|pass)", "bearer"];
const NAME = `(?:${NAMES.join("|")}|${NO_SECRET_KEY}(?:${wordList("key").join("|")}))(?![a-z])`;
const NAMED = new RegExp(`${NAME}${leadToValue()}[\\s("'\`*\\\\]{0,8}$`, "i");
const NAME_IN_SENTENCE = new RegExp(`${NAME}(?:(?![.!?] )[^\\n。]){0,60}(?::\\s{1,4}(?:\`{3}\\w*\\s)?)?$`, "i");
const NAMED_AFTERWARDS = new RegExp(`^["'\`]? (?:is|as|for) (?:\\w+ ){1,3}${NAME}`, "i");
const CALLED_AN_ID =
  /(?:\b|_)(?:id|uuid|hash|sha\d*|commit|checksum|digest|fingerprint|address|nonce|ssh-\w+)\W{1,4}(?:is \W?)?$/i;
const ID_IN_CAMEL_CASE = /[a-z](?:Id|ID|Hash)\W{1,4}$/;
/** The line before or after is not more of the same, as it is in a certificate. */
const LINE_START = /(?:^|(?<![\w+/=]{24}\r?|-----\r?)\n) *$/;
const LINE_END = /^\s*$|^ *\r?\n(?! *[\w+/=]{24}|-----)/;

export function withoutGenerated(text: string, mark: string): string {
  return text.replace(RUN, (run: string, at: number) => {
    if (run.length > LONGEST || !/[A-Z\d]/.test(run) || PATH_OR_FILE.test(run) || !looksRandom(run)) return run;
    const end = at + run.length;
    return !isStandIn(run) && isSecret(run, text.slice(Math.max(0, at - REACH), at), text.slice(end, end + REACH))
      ? mark
      : run;
  });
}

function isSecret(run: string, before: string, after: string): boolean {
  if (CALLED_AN_ID.test(before) || ID_IN_CAMEL_CASE.test(before)) return false;
  const { prefix = "", body = run } = PREFIXED.exec(run)?.groups ?? {};
  if (HEXADECIMAL.test(run)) return run.length >= 20 && isNamed(before, after);
  if (PREFIX_OF_AN_ID.test(prefix) || NAME_IN_CODE.test(body)) return false;
  if (PREFIX_OF_A_SECRET.test(prefix) && body.length >= 20 && looksRandom(body)) return true;
  if (HEXADECIMAL.test(body)) return isNamed(before, after);
  if (prefix && body.length >= SHORTEST_BODY && looksRandom(body) && !/[/.]$/.test(before)) return true;
  const isAlone = !prefix && run.length >= 24 && LINE_START.test(before) && LINE_END.test(after);
  return isAlone || isNamed(before, after) || (run.length >= 20 && NAME_IN_SENTENCE.test(before));
}

function isNamed(before: string, after: string): boolean {
  return NAMED.test(before) || NAMED_AFTERWARDS.test(after);
}
