// Made-up credentials in real formats. They are put together when the tests run, so that no scanner finds one here.
export interface Secret {
  name: string;
  /** The secret as someone would paste it. */
  text: string;
  /** The part that must reach no file. */
  value: string;
}

const DIGITS = "0123456789";
const UPPER = `ABCDEFGHIJKLMNOPQRSTUVWXYZ${DIGITS}`;
let state = 7;

/** Always holds a digit, as a real value of this length nearly always does. */
function drawn(alphabet: string, length: number) {
  const next = () => alphabet[(state = (state * 48271) % 2147483647) % alphabet.length];
  return Array.from({ length }, (_, index) => (index === 3 ? "7" : next())).join("");
}

const mixed = (length: number) => drawn(`abcdefghijklmnopqrstuvwxyz${UPPER}`, length);
const hex = (length: number) => drawn(`abcdef${DIGITS}`, length);
const upper = (length: number) => drawn(UPPER, length);
const digits = (length: number) => drawn(DIGITS, length);

/** A name, the text with `§` in the secret's place, and the secret. */
const FORMATS = [
  ["Anthropic", "sk-ant-api03-§", `${mixed(40)}_${mixed(50)}-AA`],
  ["OpenAI project", "sk-proj-§", mixed(120)],
  ["OpenAI", "sk-§", mixed(48)],
  ["OpenRouter", "sk-or-v1-§", hex(64)],
  ["Stripe", "sk_live_§", mixed(24)],
  ["Stripe webhook", "whsec_§", mixed(32)],
  ["GitHub", "ghp_§", mixed(36)],
  ["GitHub fine-grained", "github_pat_§", `${mixed(22)}_${mixed(59)}`],
  ["GitLab", "glpat-§", mixed(20)],
  ["AWS key id", "AKIA§", upper(16)],
  ["AWS secret", "aws_secret_access_key = §", `${mixed(13)}/${mixed(7)}+${mixed(18)}`],
  ["Google", "AIza§", mixed(35)],
  ["Google OAuth", "ya29.§", mixed(80)],
  ["Azure storage", "AccountName=shop;AccountKey=§;EndpointSuffix=core.windows.net", `${mixed(86)}==`],
  ["Slack", "xoxb-§", `${digits(12)}-${digits(13)}-${mixed(24)}`],
  ["Slack webhook", "https://hooks.slack.com/services/§", `T${upper(8)}/B${upper(8)}/${mixed(24)}`],
  ["Discord bot", "M§", `${mixed(25)}.${mixed(6)}.${mixed(38)}`],
  ["Telegram bot", `https://api.telegram.org/bot${digits(10)}:AA§/getMe`, mixed(33)],
  ["JWT", "eyJ§", `${mixed(33)}.eyJ${mixed(60)}.${mixed(43)}`],
  ["npm", "npm_§", mixed(36)],
  ["npmrc", "//registry.example.com/:_authToken=§", `${hex(8)}-${hex(4)}-${hex(4)}-${hex(4)}-${hex(12)}`],
  ["PyPI", "pypi-Ag§", mixed(150)],
  ["RubyGems", "rubygems_§", hex(48)],
  ["Docker Hub", "dckr_pat_§", mixed(27)],
  ["Hugging Face", "hf_§", mixed(34)],
  ["Groq", "gsk_§", mixed(52)],
  ["SendGrid", "SG.§", `${mixed(22)}.${mixed(43)}`],
  ["Twilio", "SK§", hex(32)],
  ["Mailgun", "key-§", hex(32)],
  ["Mailchimp", "§-us14", hex(32)],
  ["Shopify", "shpat_§", hex(32)],
  ["DigitalOcean", "dop_v1_§", hex(64)],
  ["Databricks", "dapi§", hex(32)],
  ["Vault", "hvs.§", mixed(90)],
  ["Linear", "lin_api_§", mixed(40)],
  ["Notion", "ntn_§", mixed(46)],
  ["Atlassian", "ATATT3§", mixed(180)],
  ["Sentry", "sntrys_§", mixed(120)],
  ["Supabase", "sbp_§", hex(40)],
  ["Tailscale", "tskey-auth-§", `${mixed(12)}-${mixed(32)}`],
  ["age", "AGE-SECRET-KEY-1§", upper(58)],
  [
    "private key",
    ["-----BEGIN OPENSSH PRIVATE", "KEY-----\n§\n-----END OPENSSH PRIVATE", "KEY-----"].join(" "),
    mixed(70),
  ],
  ["database URL", "postgres://app:§@db.example.com:5432/shop", mixed(14)],
  ["URL without a user", "redis://:§@cache.example.com", `${mixed(6)}@${mixed(6)}`],
  ["bearer header", "Authorization: Bearer §", mixed(32)],
  ["basic header", "Authorization: Basic §", `${mixed(26)}==`],
  ["key header", "X-Api-Key: §", hex(32)],
  ["cookie", "Cookie: theme=dark; session=§", mixed(32)],
  ["curl login", "curl -s -u admin:§ https://example.com", mixed(12)],
  ["mysql flag", "mysql -u root -p§ shop", mixed(12)],
  ["password flag", "deploy --db-password §", mixed(12)],
  ["signed URL", "https://files.example.com/a.zip?X-Amz-Signature=§", hex(64)],
  ["environment variable", "export DB_PASSWORD=§", "sword" + "fish"],
  ["a vendor's key variable", "WEATHER_KEY=§", hex(32)],
  ["Compose file", "POSTGRES_PASSWORD: §", "marlin" + "spike"],
  ["JSON", '{"client_secret": "§"}', mixed(24)],
  ["JSON in a log", '{"body":"{\\"password\\":\\"§\\"}"}', mixed(10)],
  ["Python", "os.environ['API_TOKEN'] = '§'", mixed(20)],
  ["XML", "<password>§</password>", mixed(10)],
  ["Markdown", "- **Password**: `§`", mixed(10)],
  ["prose", "the staging password is §", mixed(10)],
  ["Chinese prose", "数据库密码是§，别提交", mixed(10)],
  ["private tag", "<private>§</private>", "the client is Initech"],
];

export const SECRETS: Secret[] = FORMATS.map(([name, text, value]) => ({
  name,
  text: text.replace("§", value),
  value,
}));

/** The names of the secrets that a text still holds. */
export function secretsIn(text: string) {
  return SECRETS.filter(({ value }) => text.includes(value)).map(({ name }) => name);
}
