// Secrets that their name gives away, as in `DB_PASSWORD=swordfish`.
import { hasAny } from "../text/strings.ts";
import { wordList } from "../wording/phrases.ts";
import { isStandIn } from "./secret-looks.ts";

const PASSWORDS = wordList("password");
const SECRET_NAME =
  `(?:${PASSWORDS.join("|")}|[_.-]pass|[_.-]pwd|secret|token|credentials?|_auth|` +
  "(?:api|access|secret|private|account|auth|signing|encryption|master|license)[_ -]?key(?:_base)?|_key)";

/** In double quotes (escaped ones too, as in a logged JSON string), single quotes or backticks. */
const QUOTED = /"[^"\n]{1,500}"|\\"[^"\n]{1,500}\\"|'[^'\n]{1,500}'|`[^`\s]{1,500}`/.source;
const JOINER = /(?:\\?["']\]?|\*\*)?[ \t]{0,8}(?::=|=>|[:=：])(?:\*\*)?[ \t]{0,8}/.source;

/** A name such as `DB_PASSWORD`, what joins it to a value, and the value. */
const ASSIGNMENT = new RegExp(`(?<!:)(${SECRET_NAME})(${JOINER})(${QUOTED}|[^\\s"'\`,;，。]{1,500})`, "gi");

/** The same as a flag: `--password hunter2`. */
const FLAG = new RegExp(`(--[a-z-]{0,20}${SECRET_NAME})( )(${QUOTED}|[^\\s"'\`]{1,500})`, "g");

const CODE_EXPRESSION = /^!{0,2}[A-Za-z_][\w$]*(?:(?:\??\.[A-Za-z_$][\w$]*)+[)}\]!.]*$|[\w$.?]*[([<])/;
const WORDS_ONLY = /^[A-Za-z_./ -]+[).:!?}\]]*$/;
const RANDOM_LOOKING = /^(?=.*\d)(?=.*[A-Za-z])(?=.*[A-Za-z\d]{12})[\w+/=-]{20,}$/;
const ABOUT_A_PASSWORD = / password\b|^password /i;
const TYPE_OR_STATE = /^(?:str|string|required|optional|true|false|null|none|your|password)\b/i;
const VERSION_REGEX_OR_URL = /^(?:[\^~>=v]{0,2}\d{1,4}(?:\.\d{1,4})+$|\/\^|https?:\/\/)/;
const SMALL_NUMBER = /^(?:\d{1,5}|0x[\da-f]{1,8})\W*$/i;
const TYPE_NAME = /^(?:(?:[A-Z][a-z]{2,}){2,}\$\d|(?:Big)?(?:Ui|I)nt\d\w*)$/;

export function withoutNamedValues(text: string, mark: string): string {
  const hide = (whole: string, name: string, joiner: string, written: string): string => {
    const quote = /^(?:\\"|["'`])/.exec(written)?.[0] ?? "";
    const value = written.slice(quote.length, written.length - quote.length);
    // Backticks hold the name of a thing as often as a value.
    const isSecret = isSecretValue(name, joiner, value, quote !== "" && quote !== "`");
    return isSecret ? `${name}${joiner}${quote}${mark}${quote}` : whole;
  };
  const clean = text.replace(ASSIGNMENT, hide);
  return text.includes("--") ? clean.replace(FLAG, hide) : clean;
}

/** Tells `password=hunter2` from `password: string` and `token = getToken()`. */
function isSecretValue(name: string, joiner: string, value: string, quoted: boolean): boolean {
  if (value.length < 4 || isStandIn(value)) return false;
  if (VERSION_REGEX_OR_URL.test(value)) return false;
  // Most keys are those of a cache or a table.
  if (/^_key$/i.test(name)) return name === "_KEY" && RANDOM_LOOKING.test(value);
  const isPassword = hasAny(name, ["pass", "pwd", ...PASSWORDS]);
  if (quoted)
    return (
      (isPassword && !ABOUT_A_PASSWORD.test(value)) ||
      (!value.includes(" ") && (value.length >= 12 || /\d/.test(value)))
    );
  if (CODE_EXPRESSION.test(value) || SMALL_NUMBER.test(value) || TYPE_NAME.test(value)) return false;
  if (!WORDS_ONLY.test(value)) return /^[!-~]+$/.test(value) && (isPassword || value.length >= 8);
  const isComposeSetting = name === "PASSWORD" && joiner === ": " && !TYPE_OR_STATE.test(value);
  if (joiner !== "=") return isComposeSetting || /^[A-Za-z]{32,}$/.test(value);
  // A bare word is a value in `DB_PASSWORD=swordfish`, and a variable in `login(password=password)`.
  return name === name.toUpperCase() || (isPassword && !/pass|pwd|^(?:none|null|true|false)|\)/i.test(value));
}
