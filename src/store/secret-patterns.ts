import { isAscii } from "../text/strings.ts";
import { wordList } from "../wording/phrases.ts";

/** Credentials that their own shape gives away. The whole match is the secret. */
export const TOKEN_SHAPES: Readonly<Record<string, RegExp>> = {
  "Anthropic, OpenAI and alike": /sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|(?=[A-Za-z]{0,60}\d)[A-Za-z0-9]{20,})/,
  Stripe: /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}/,
  GitHub: /gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}/,
  GitLab: /gl(?:pat|rt|dt|ptt|cbt)-[\w-]{20,}/,
  "AWS key id": /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b/,
  Google: /AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/,
  Slack: /(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}/,
  Webhook: /(?:hooks\.slack\.com\/(?:services|workflows)|discord(?:app)?\.com\/api\/webhooks)\/[\w/-]{20,}/,
  "Discord bot": /[MNO][\w-]{23,27}\.[\w-]{6}\.(?=[A-Za-z_-]{0,40}\d)[\w-]{27,40}/,
  "Telegram bot": /(?:bot)?\d{8,10}:AA[\w-]{30,}/,
  JWT: /eyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]*/,
  npm: /npm_[A-Za-z0-9]{30,}/,
  PyPI: /pypi-Ag[\w-]{30,}/,
  RubyGems: /rubygems_[a-f0-9]{40,}/,
  "Docker Hub": /dckr_(?:pat|oat)_[\w-]{20,}/,
  "Hugging Face": /hf_[A-Za-z0-9]{30,}/,
  "Groq, xAI, Perplexity, Replicate": /(?:gsk_|xai-|pplx-|r8_)[A-Za-z0-9]{30,}/,
  SendGrid: /SG\.[\w-]{16,64}\.[\w-]{16,}/,
  Twilio: /SK[a-f0-9]{32}\b/,
  Mailgun: /(?<![-_])key-[a-f0-9]{32}\b/,
  Mailchimp: /[a-f0-9]{32}-us\d{1,2}\b/,
  Shopify: /shp(?:at|ca|pa|ss)_[a-fA-F0-9]{32}/,
  Square: /sq0(?:atp|csp)-[\w-]{20,}/,
  DigitalOcean: /do[opr]_v1_[a-f0-9]{60,}/,
  Databricks: /dapi[a-f0-9]{32}/,
  Vault: /hv[sb]\.[\w-]{24,}/,
  Doppler: /dp\.(?:pt|st|sa|ct)\.[\w.-]{30,}/,
  Linear: /lin_(?:api|oauth)_[A-Za-z0-9]{30,}/,
  Notion: /(?:ntn|secret)_[A-Za-z0-9]{40,}/,
  Atlassian: /ATATT3[\w=-]{30,}/,
  Postman: /PMAK-[a-f0-9-]{40,}/,
  Grafana: /gl(?:c|sa)_[\w+/=]{30,}/,
  Sentry: /sntry[su]_[\w+/=]{30,}/,
  Supabase: /sbp_[a-f0-9]{40}|sb_secret_[\w-]{20,}/,
  "PlanetScale, Figma, Netlify": /(?:pscale_(?:tkn|pw)|figd|nfp)_[\w.-]{30,}/,
  "New Relic": /NRAK-[A-Z0-9]{27}/,
  Tailscale: /tskey-[\w-]{20,}/,
  age: /AGE-SECRET-KEY-1[A-Z0-9]{50,}/,
};

/**
 * Secrets that their surroundings give away.
 * Group 1 stays; the rest of the match, which holds a cue, is the secret.
 */
export const SECRET_PLACES: Readonly<Record<string, { cues: string[]; pattern: RegExp }>> = {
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

export const PASSWORDS = wordList("password");
/** Every SECRET_NAME holds one of these. */
export const NAME_CUES = ["pass", "pwd", "secret", "token", "credential", "_auth", "key", ...PASSWORDS];

const SECRET_NAME =
  `(?:${PASSWORDS.join("|")}|[_.-]pass|[_.-]pwd|secret|token|credentials?|_auth|` +
  "(?:api|access|secret|private|account|auth|signing|encryption|master|license)[_ -]?key(?:_base)?|_key)";

/** In double quotes (escaped ones too, as in a logged JSON string), single quotes or backticks. */
const QUOTED = /"[^"\n]{1,500}"|\\"[^"\n]{1,500}\\"|'[^'\n]{1,500}'|`[^`\s]{1,500}`/.source;
const JOINER = /(?:\\?["']\]?|\*\*)?[ \t]{0,8}(?::=|=>|[:=：])(?:\*\*)?[ \t]{0,8}/.source;
/** A script without spaces has none around the word. */
const IS = wordList("is").map((word) => (isAscii(word) ? ` ${word} ` : word));

/** A name such as `DB_PASSWORD`, what joins it to a value, and the value. */
export const ASSIGNMENT = new RegExp(
  `(${SECRET_NAME})(${JOINER}|${IS.join("|")})(${QUOTED}|[^\\s"'\`,;，。]{1,500})`,
  "gi",
);

/** The same as a flag: `--password hunter2`. */
export const FLAG = new RegExp(`(--[a-z-]{0,20}${SECRET_NAME})( )(${QUOTED}|[^\\s"'\`]{1,500})`, "g");
