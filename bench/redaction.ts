// How many made-up tokens are redacted, and how much ordinary text is.
// Usage: redaction.ts [FOLDER of ordinary text]… [--rules gitleaks.toml] [--show]
import { relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { redactor } from "../src/store/redact.ts";
import { gitleaksFormats, secretlintFormats, tokensOf, type Format } from "./redaction/formats.ts";
import { textsIn } from "./redaction/ordinary.ts";

const LEAST_REDACTED = 0.95;
const MOST_CHANGED = 0.0002;
const TOKENS_A_FORMAT = 100;
/** A token is redacted when no random piece of this length is left. */
const PIECE = 8;

const { values: flags, positionals } = parseArgs({
  options: { rules: { type: "string" }, show: { type: "boolean" } },
  allowPositionals: true,
});
const redact = redactor();
const percent = (share: number, digits: number): string => `${(share * 100).toFixed(digits)}%`;

function piecesOf(token: string): string[] {
  return Array.from({ length: token.length - PIECE + 1 }, (_, at) => token.slice(at, at + PIECE));
}

/** No word of the sentence says that it holds a secret. */
function missed(format: Format): string[] {
  const tokens = tokensOf(format, TOKENS_A_FORMAT);
  const isRandom = (piece: string, own: string): boolean => tokens.every((one) => one === own || !one.includes(piece));
  return tokens.filter((token) => {
    const clean = redact(`They sent me ${token} this morning.`);
    return clean.includes(token) || piecesOf(token).some((piece) => clean.includes(piece) && isRandom(piece, token));
  });
}

function scoreTokens(scanner: string, formats: Format[]): void {
  const misses = formats.map((format) => ({ name: format.name, tokens: missed(format) }));
  const share = 1 - misses.flatMap(({ tokens }) => tokens).length / (formats.length * TOKENS_A_FORMAT);
  console.log(`${scanner}: ${percent(share, 1)} of the tokens in ${formats.length} formats are redacted`);
  for (const { name, tokens } of misses.filter(({ tokens }) => tokens.length > 0))
    console.log(`  ${name}: ${tokens.length} missed${flags.show ? `, such as ${tokens[0]}` : ""}`);
  if (!(share >= LEAST_REDACTED)) process.exitCode = 1;
}

function scoreOrdinary(folder: string): void {
  let [lines, changed, characters, spentMs] = [0, 0, 0, 0];
  for (const { path, text } of textsIn(folder)) {
    const started = performance.now();
    const clean = redact(text);
    spentMs += performance.now() - started;
    characters += text.length;
    const written = text.split("\n").filter((line) => line.trim());
    const kept = new Set(clean === text ? written : clean.split("\n"));
    const lost = written.filter((line) => !kept.has(line));
    lines += written.length;
    changed += lost.length;
    if (flags.show) for (const line of lost) console.log(`  ${relative(folder, path)}: ${line.trim().slice(0, 300)}`);
  }
  const pace = `${((spentMs / characters) * 100_000).toFixed(1)} ms for 100 KB`;
  console.log(`${folder}: ${changed} of ${lines} lines changed, ${percent(changed / lines, 4)}; ${pace}`);
  if (!(changed / lines < MOST_CHANGED)) process.exitCode = 1;
}

scoreTokens("gitleaks", gitleaksFormats(flags.rules));
scoreTokens("secretlint", secretlintFormats());
for (const folder of positionals.length > 0 ? positionals : ["node_modules"]) scoreOrdinary(resolve(folder));
