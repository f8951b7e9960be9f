// What a value looks like: drawn at random, or written where a secret would stand.

const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const SAYABLE = /^(?=.*[aeiouy])(?!.*(?:[^aeiouy]{4}|q[^ul]|[jvxz][^aeioupty]|[^aeioubdn]j))[a-z]{3,}$/i;
/** Of 32 random letters and digits, about a fifth fall into pieces that can be said. Of a name, most do. */
const MOST_SAYABLE = 0.55;
/** Random letters and digits change their kind at every second or third place, and a date or a number hardly ever. */
const LEAST_CHANGES = 0.17;

export function looksRandom(value: string): boolean {
  const pieces = value.match(PIECE) ?? [];
  const length = pieces.join("").length;
  // Pieces that only dashes or slashes part, as in `2026-01-05-v2-db`, are no sign of chance.
  const changes = pieces.length - (value.match(/[A-Za-z\d]+/g)?.length ?? 0);
  if (changes + 1 <= length * LEAST_CHANGES) return false;
  return pieces.filter((piece) => piece.length < 20 && SAYABLE.test(piece)).join("").length < length * MOST_SAYABLE;
}

const REFERENCE = /^(?:\\?\$[{(A-Za-z_]|\$\d$|[<{[(…=-]|[%#@]\{|%\w*%$|%\(?\w*\)?s\b|\.\.\.)/;
const PLACEHOLDER =
  /^(?:x{3}|\*{3}|•{3}|(?:your|my)[_ -]?(?:api|access|secret|token|key|pass)\D*$|your[_ -])|(?:\.\.\.|…)\W?$/i;
const OWN_NAME =
  /^(?:pass(?:word|wd)?|pwd?|secret|token|redacted|PASSWORD|[A-Z]+(?:_[A-Z]+)*_(?:PASSWORD|TOKEN|KEY|SECRET))\W?$/;

const SCHEME = `argon2(?:id?|d)?|pbkdf2(?:WithHmacSHA\\d+)?|sha-?\\d{1,3}(?:crypt)?|md5|blake\\d\\w?|base-?\\d\\d(?:url)?|utf-?\\d\\d?(?:[lb]e)?|iso-?8859|aes-?\\d{3}|rsa-?\\d{4}|
  [hrep]s\\d{3}|(?:ed|x|curve)25519|secp\\d{3}[kr]1|x?chacha20|x\\.?509|pkcs#?\\d\\d?|oauth2|uuidv?\\d|rfc-?\\d{3,4}|1password|e2e|i18n|k8s|2fa|hmac|scram|bcrypt|scrypt`;
/** Each says how a secret is made or where it is kept. */
const DESCRIPTIONS = [
  new RegExp(`^(?:${SCHEME.replace(/\s/g, "")})(?:[-_/]\\w{1,12}|encoded|hashed)*\\W?$`, "i"),
  /^\d{1,4}(?:-\d{1,4}|\+)?-?(?:bit|byte|char(?:acter)?|digit|min(?:ute)?|hour|day|ms|[smhd])s?\W?$/i,
  /^\d{1,3}(?:-\d{1,3}|\+)\W?$/,
  /^[A-Za-z\d]{2,12}-(?:[a-z]+ed|only|safe|long|style|like)\W?$/,
  /^\d{4}-\d\d-\d\d\W?$/,
  /^[\w.~-]*(?:\/[\w.-]+)+\.[a-z]{1,5}(?::\d+){0,2}\W?$/,
];

/** A variable, a placeholder, a description or our own mark. */
export function isStandIn(value: string): boolean {
  return [REFERENCE, PLACEHOLDER, OWN_NAME, ...DESCRIPTIONS].some((pattern) => pattern.test(value));
}
