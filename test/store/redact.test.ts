import assert from "node:assert/strict";
import { test } from "node:test";
import { redactAll, redactor } from "../../src/store/redact.ts";
import { survivesRunsOf } from "../support/hostile-text.ts";
import { SECRETS, secretsIn } from "../support/secrets.ts";

const redact = redactor();
const github = SECRETS.find(({ name }) => name === "GitHub").text;

test("every format of secret is hidden, and the words around it stay", () => {
  const wrong = SECRETS.filter(({ text, value }) => {
    const clean = redact(`Before\n${text}\nafter`);
    return clean.includes(value.slice(-6)) || !/^Before\n.*\[redacted\].*\nafter$/.test(clean);
  });
  assert.deepEqual(wrong, []);
});

test("redacting twice changes nothing more", () => {
  for (const { text } of SECRETS) assert.equal(redact(redact(text)), redact(text));
});

test("a token is found whatever touches it", () => {
  for (const before of ["密钥", "(", "`", "line\\n", "%3D", "\x1b[32m", "OLD_", "https://"]) {
    assert.equal(redact(`${before}${github}`), `${before}[redacted]`);
  }
});

test("private text is hidden across lines, in any case, and to the end if the tag is never closed", () => {
  assert.equal(redact("a <PRIVATE>b\nc</Private> d <private>e</private> f"), "a [redacted] d [redacted] f");
  assert.equal(redact("a <private>b\nc"), "a [redacted]");
});

test("the user's own patterns are hidden, and one that matches nothing adds nothing", () => {
  assert.equal(redactor(["ACME-\\d+", "z*"])("See ACME-12 and ACME-7."), "See [redacted] and [redacted].");
});

test("every string of plain data is redacted", () => {
  assert.deepEqual(secretsIn(JSON.stringify(redactAll({ deep: [SECRETS.map(({ text }) => text)] }, redact))), []);
});

test("code, hashes, ids and prose are left alone", () => {
  const harmless = [
    "Fixed in 9fceb02d0ae598e95dc970b74767f19372d61af8 and a1b2c3d",
    "session 123e4567-e89b-42d3-a456-426614174000",
    "sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
    "cache-key-d41d8cd98f00b204e9800998ecf8427e",
    'cache_key = "d41d8cd98f00b204e9800998ecf8427e"',
    "const token = await getToken(user);",
    "const password = form.values.password;",
    "token = tokens[index + 1]",
    "secret: process.env.JWT_SECRET,",
    "login(user=user, password=password)",
    "interface Login { password: string; token: Token<T> }",
    "DB_PASSWORD: string",
    "max_token: 4096",
    '"jsonwebtoken": "^9.0.21",',
    "const LAST_TOKEN = /^[)}]$/u;",
    'API_KEY="${API_KEY}"',
    "API_KEY=<your key>",
    "api_key=your-api-key-here",
    "token: ${{ secrets.GITHUB_TOKEN }}",
    '"password": "Enter your password"',
    "The token is expired, and the password is required.",
    "The secret is `JWT_SECRET` in the settings.",
    "The token is 32-bit.",
    "Unexpected token: '}'",
    "Send a Bearer token in the Authorization header.",
    "Wrap it in `<private>` to hide it.",
    "postgres://user:${PASSWORD}@localhost/db",
    "http://localhost:3000/users/@me and git@github.com:acme/app.git",
    "pip install scikit-learn; task-1234567890abcdefghijklmnop",
    "mysql -u root -p shop",
    "src/auth/token.ts:42:7",
    "我们修复了密码重置的问题",
  ];
  assert.deepEqual(harmless.map(redact), harmless);
});

test("hostile text takes linear time", () => {
  const pieces = [
    "a",
    "1",
    " ",
    "a-",
    "eyJ-",
    "sk-",
    "M-",
    "://a:",
    "password=",
    'token:"',
    "--token ",
    "curl ",
    "mysql ",
  ];
  survivesRunsOf([...pieces, "<private", "-----BEGIN ", "Bearer ", "Cookie:a=", "<token>", "[1;", "_KEY="], redact);
});
