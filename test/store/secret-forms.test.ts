import assert from "node:assert/strict";
import { test } from "node:test";
import { redactor } from "../../src/store/redact.ts";
import { survivesRunsOf } from "../support/hostile-text.ts";
import { initialised } from "../support/notes.ts";

const redact = redactor();
const RANDOM = ["Vb4nQ8sLx2Jd", "7HtK9wZc3Pf6", "Rm5yGa1E"].join("");
const HEX = ["3f9a1c7e5b2d4860", "9e1f7a3c5b8d2e40"].join("");
const [BEGIN, END] = ["BEGIN", "END"].map((edge) => `-----${edge} PRIVATE KEY-----`);

/** In each form, the value takes the place of `§`, and exactly that is hidden. */
function assertHidden(forms: string[], values: string[]) {
  for (const value of values) {
    const clean = forms.map((form) => redact(form.replace("§", value)));
    const wanted = forms.map((form) => form.replace("§", "[redacted]"));
    assert.deepEqual(clean, wanted);
    assert.deepEqual(clean.map(redact), wanted);
  }
}

test("a key is hidden where a sentence, a command, a URL or code names it", () => {
  const forms = [
    "here is my api key §",
    "the Datadog key is §.",
    "§ is my token",
    "the secret for the prod webhook is now §",
    "Here's the new token for CI:\n\n```\n§\n```",
    "APIキーは§です",
    "密钥是§，别提交",
    'maps_key = "§"',
    "client.setApiKey('§')",
    "git clone https://§@example.com/a/b",
    "curl https://example.com/?key=§&q=1",
    'curl -H "Authorization: ApiKey §"',
    "aws configure set aws_secret_access_key §",
    "gh secret set DEPLOY --body §",
    "ENV API_KEY §",
  ];
  assertHidden(forms, [RANDOM, HEX]);
});

test("a password that a person chose is hidden in sentences, arguments, SQL and settings", () => {
  const forms = [
    "log in with password §",
    "I changed the db password to §.",
    "The wifi password at the office is §",
    "use § as the password",
    "the login is admin / §",
    "Das Passwort ist §",
    "パスワードは§です",
    "docker login -u me -p § example.com",
    "sshpass -p '§' ssh db",
    "redis-cli -h cache -a §",
    "echo '§' | docker login -u me --password-stdin",
    "CREATE USER a WITH PASSWORD '§'",
    "ALTER USER a IDENTIFIED BY '§';",
    "- name: DB_PASSWORD\n  value: §",
    "define('DB_PASSWORD', '§');",
  ];
  assertHidden(forms, ["Tr0ub4dor&3", "hunter22", "Summer2024!"]);
});

test("a password is hidden beside a user's name, in a form, and where a tool takes it without a flag", () => {
  const forms = [
    "user admin, pass §",
    "sign in with bob@example.com / §",
    "Password:\n§",
    "| Password | § |",
    "https://example.com/login?user=a&pass=§&next=1",
    "app:§@tcp(db:3306)/app",
    "sqlplus scott/§@orcl",
    "http -a bob:§ example.com",
    "twine upload -u me -p §",
    "net user bob § /add",
    "rabbitmqctl add_user app §",
    "requirepass §",
    'ConvertTo-SecureString "§" -AsPlainText',
    'echo "root:§" | sudo chpasswd',
    "CREATE USER a IDENTIFIED BY §;",
    "CREATE LOGIN a WITH PASSWORD = N'§'",
    "INSERT INTO users (name, password) VALUES ('bob', '§')",
    'get(url, auth=("bob", "§"))',
    'source.setPassword("§")',
  ];
  assertHidden(forms, ["s3cr3tPass", "hunter22"]);
  assertHidden(['the passphrase is "§"'], ["lamp river eleven goat"]);
});

test("a token of an unlisted service is hidden by its prefix, or when it is pasted alone", () => {
  assertHidden(["They sent § today."], [`acme_${RANDOM}`, `zz_live_${HEX}`]);
  assertHidden(["§", "Try this:\n§\nThanks"], [RANDOM]);
});

test("a private key is hidden in a string and when it is cut short, and what follows stays", () => {
  assertHidden(['{"pem": "§\\n", "id": 1}'], [`${BEGIN}\\n${RANDOM}\\n${RANDOM}\\n${END}`]);
  assertHidden(["§\nand so on"], [`${BEGIN}\n${RANDOM}\n${RANDOM}`]);
});

test("a capitalised tag hides words, and no component", () => {
  assertHidden(["a § b"], ["<Private>my salary</Private>"]);
  for (const text of ["Wrap pages in <Private>.\n\nEnd with </Private>.", "<Private>\n  <Page />\n</Private>"])
    assert.equal(redact(text), text);
});

test("what is said about secrets stays, and so do ids and hashes beside their names", () => {
  const notes = [
    "The password is argon2id hashed",
    "The password is yescrypt2 derived",
    "the password is PBKDF2-HMAC-SHA256",
    "The token is base64-encoded",
    "Secret: AES-256-GCM",
    "The password is sha512crypt",
    "The password is UTF-16LE",
    "Password: PBKDF2WithHmacSHA256",
    "Password: 8-64 characters",
    "signing key: secp256k1",
    "| password | varchar(255) |",
    "Run vault login -method=oidc, and set requirepass in redis.conf",
    "A row is identified by sha256",
    "Sign in with Google / Auth0x",
    "Password: 8-character minimum",
    "The password is stored in 1Password",
    "the password for user42 expired",
    "The API key is read from STRIPE_SECRET_KEY_V2",
    "token: src/auth/token.ts:42",
    `Files start with ${BEGIN} and end with ${END}. Never use PKCS1`,
    `${BEGIN}\nis the first line, and the last one is\n${END}`,
    "Use the <private> tag to hide text",
    "Never use docker login -p because it is logged",
    "docker login example.com && docker run -p 8080:80 app",
    `Fixed token refresh in ${HEX}9fceb02d`,
    "The idempotency key is 123e4567-e89b-42d3-a456-426614174000",
    `Use price_${RANDOM.slice(0, 24)} for the token pack`,
    `The key document is https://docs.example.com/d/${RANDOM}/edit`,
    `integrity sha512-${RANDOM}${RANDOM}==`,
    `-----BEGIN CERTIFICATE-----\n${RANDOM}\n${RANDOM}\n-----END CERTIFICATE-----`,
    "X509_PUBKEY *d2i_X509_PUBKEY_fp(FILE *fp);",
  ];
  assert.deepEqual(notes.map(redact), notes);
});

test("save and handoff say when they redacted, and only then", () => {
  const box = initialised();
  assert.match(box.run("save", "pitfall", "Staging is slow", "--body", `Its key is ${RANDOM}`), /\[redacted\]/);
  assert.match(box.run("handoff", "--next", `Rotate the token ${RANDOM}`), /looked like a secret/);
  assert.doesNotMatch(box.run("save", "constraint", "The password is argon2id hashed"), /redacted/);
});

test("runs of names, links and markers take linear time", () => {
  const names = ["password is ", "password for a ", "key: ", "login: a/", `key ${RANDOM} `, "aB3", "a1-", "0f"];
  const markers = [
    "<Private>",
    "<Private><",
    `${BEGIN}\n`,
    `${BEGIN} ${RANDOM}`,
    "docker login ",
    "echo a --with-token",
  ];
  survivesRunsOf(
    [...names, ...markers, "name: token value", "machine a login ", "a:@tcp(", "insert into (password) values ("],
    redact,
    200_000,
  );
});
