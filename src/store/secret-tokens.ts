/** Credentials that their own shape gives away. The whole match is the secret. */
const TOKEN_SHAPES: Readonly<Record<string, RegExp>> = {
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

/** A token starts a word, or follows a written-out line break, a URL escape or a terminal colour. */
const TOKEN_START = /(?:\b|(?<=_|\\[nrt]|%[\dA-F]{2}|\[[\d;]{1,12}m))/.source;

const SHAPES = Object.values(TOKEN_SHAPES).map(({ source }) => source);
const ANY_TOKEN = new RegExp(`${TOKEN_START}(?:${SHAPES.join("|")})`, "g");

export function withoutTokens(text: string, mark: string): string {
  return text.replace(ANY_TOKEN, mark);
}
