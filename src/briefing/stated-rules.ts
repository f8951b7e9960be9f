// Whether an instruction file states a rule. Whole sentences are compared, with the words that lead to their list, so
// that "Use tabs" is found neither in "Don't use tabs" nor under "Never:".
import {
  BULLET,
  blocksOf,
  isFence,
  sectionsOf,
  withoutMarkup,
  withoutOpeningMarks,
  type Section,
} from "../text/markdown.ts";
import { sentencesOf } from "../text/sentences.ts";
import { comparable, plainText } from "../text/strings.ts";
import { meaningOf, opensWith } from "../wording/phrases.ts";
import { rejoined, statementsOf } from "../wording/statements.ts";

interface Statement {
  text: string;
  /** What introduces it, and its heading. */
  leads: string[];
  /** The lines of its section and of those that it is in, with their headings. */
  around: string[][];
}

/** Marks that `init` leaves out of a rule: tags, callouts, boxes and emoji. */
const DECORATION = /<\/?[a-z]+>|\[![a-z]+\]|[\u2190-\u2bff]|[\ud83c-\ud83e][\udc00-\udfff]|\ufe0f/gi;
const CROSSED_OUT = /^\s*(?:❌|🚫|⛔|✗)/;
const INTRODUCES = /[:：]\W*$|^\*\*[^*]+\*\*$/;
const SHELL_COMMENT = /(?:^|\s)#\s.*/;
const BANS = ["Never: ", "Avoid: ", "Ask first: "];
const ORDERS = [...BANS, "Always: "];
/** `init` puts headings and leads before a rule, each with a colon. */
const MOST_PREFIXES = 6;

/** Gives a test that says whether the text states a rule. */
export function rulesOf(markdown: string): (rule: string) => boolean {
  const statements = statementsIn(plainText(markdown)).map((one) => ({ ...one, flat: squeezed(one.text) }));
  const isStated = (sentence: string, prefixes: string[], isFirst: boolean): boolean => {
    const pieces = piecesOf(sentence);
    const longest = pieces
      .map((piece) => piece.replaceAll("|", ""))
      .sort((left, right) => right.length - left.length)[0];
    const holders = longest ? statements.filter(({ flat }) => flat.includes(longest)) : [];
    const holds = (statement: Statement): boolean => {
      const said = `|${sentencesOf(withoutMarkup(statement.text)).map(squeezed).join("|")}|`;
      return pieces.every((piece) => said.includes(piece)) && isLedBy(statement, prefixes, isFirst);
    };
    if (holders.some(holds)) return true;
    const [, prefix, rest] = /^(.+?): (.+)$/s.exec(sentence) ?? [];
    if (!prefix || !rest || prefixes.length === MOST_PREFIXES) return false;
    return isStated(rest, [...prefixes, prefix], isFirst);
  };
  // A rule's exception may stand in another paragraph.
  return (rule) => {
    const sentences = sentencesOf(withoutMarkup(rule)).filter(squeezed);
    return sentences.length > 0 && sentences.every((sentence, index) => isStated(sentence, [], index === 0));
  };
}

/** A bar stands where a sentence must begin or end. One that was cut short need not end. */
function piecesOf(sentence: string): string[] {
  const parts = sentence.split("…").map(squeezed);
  return parts.flatMap((part, index) => (part ? `|${part}${index === parts.length - 1 ? "|" : ""}` : []));
}

function squeezed(text: string): string {
  return comparable(withoutMarkup(text).replace(DECORATION, "")).replaceAll(" ", "");
}

/** The rule has what its place adds to it, and claims nothing more. */
function isLedBy({ text, leads, around }: Statement, prefixes: string[], opensRule: boolean): boolean {
  const labels = leads.map((lead) =>
    withoutMarkup(lead)
      .replace(DECORATION, "")
      .replace(/^[\s*_]+|[\s*_:：]+$/g, ""),
  );
  const meaning =
    labels.map((label) => meaningOf(label, "leads")).find(Boolean) ?? (CROSSED_OUT.test(text) ? "Avoid: " : "");
  const isBanned =
    BANS.includes(meaning) && !opensWith(withoutMarkup(text).replace(DECORATION, "").trim(), "alreadyRule");
  const isGiven = (prefix: string): boolean =>
    ORDERS.includes(`${prefix}: `)
      ? `${prefix}: ` === meaning || labels.some((label) => squeezed(label).endsWith(squeezed(prefix)))
      : around.some((lines) =>
          comparable(withoutMarkup(lines.join(" ")))
            .replaceAll(" ", "")
            .includes(squeezed(prefix)),
        );
  const keepsBan = prefixes.some((prefix) => BANS.includes(meaningOf(prefix, "leads") ?? ""));
  return prefixes.every(isGiven) && (!isBanned || keepsBan || !opensRule);
}

function statementsIn(markdown: string): Statement[] {
  const lines = markdown.split("\n").map((line) => (line.startsWith(">") ? withoutOpeningMarks(line) : line));
  let open: Section[] = [];
  return sectionsOf(lines).flatMap((section) => {
    open = [...open.filter(({ level }) => level < section.level), section];
    const around = open.map(({ start, end }) => lines.slice(Math.max(0, start - 1), end));
    const own = statementsUnder(lines.slice(section.start, section.end), "", section.heading);
    return own.map((statement) => ({ ...statement, around }));
  });
}

/** Each paragraph and each item, however deep. Code is an example, unless a sentence leads up to it. */
function statementsUnder(lines: string[], outerLead: string, heading: string): Omit<Statement, "around">[] {
  const statements: Omit<Statement, "around">[] = [];
  let lead = outerLead;
  for (const { isBullet, lines: own } of blocksOf(lines, { start: 0, end: lines.length })) {
    if (isBullet) {
      const [first = "", ...rest] = own;
      statements.push(...statementsUnder([first.replace(BULLET, ""), ...rest], lead, heading));
      continue;
    }
    const fence = [...own, "```"].findIndex(isFence);
    const texts = statementsOf(own.slice(0, fence).join("\n")).map(rejoined).filter(Boolean);
    statements.push(...texts.map((text) => ({ text, leads: [lead, heading] })));
    const last = statements.at(-1);
    const commands = own
      .slice(fence)
      .flatMap((line) => (isFence(line) ? [] : `\`${line.replace(SHELL_COMMENT, "").trim()}\``));
    if (last && commands.length > 0 && INTRODUCES.test(last.text))
      statements.push({ ...last, text: `${last.text} ${commands.join(", ")}` });
    const closing = texts.at(-1) ?? "";
    lead = INTRODUCES.test(closing) ? (sentencesOf(closing).at(-1) ?? "") : outerLead;
  }
  return statements;
}
