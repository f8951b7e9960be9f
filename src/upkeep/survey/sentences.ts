import { CJK, comparable, oneLine } from "../../text/strings.ts";

const MASKED = /`[^`]{1,300}`|\([^()]{1,300}\)|（[^（）]{1,300}）|"[^"]{1,200}"|\b(?:e\.g|i\.e|vs|cf|incl|approx)\./gi;
const SENTENCE_END = /[.!?]["”’)]? (?![a-z])|[。！？]/g;
const WRAP_INSIDE_CJK = new RegExp(`(?<=[${CJK}，。；：、])[ \\t]{0,8}\\n\\s*(?=[${CJK}])`, "g");
const CJK_CHARACTER = new RegExp(`[${CJK}]`, "g");
const WORD = new RegExp(`[${CJK}]{1,2}|[^\\s${CJK}]+`, "g");
const SHORT_LINE = 55;
const OPEN_END = /(?:[,;:，；：、.。]|\b(?:an?|the|of|to|in|on|or|and|for|with|use|from))$/;
const STARTS_AFRESH = new RegExp(`^[A-Z${CJK}]`);
const LABELLED = /^(?:\*\*[^*]{1,40}(?:[:：]\*\*|\*\*[:：])|[✅❌🚫⛔⚠•])/u;
const FILLER = new Set(
  "a an the in on of to or and for with is are be it do not don t never no always use must".split(" "),
);

/** Wrapped text on one line. Chinese and Japanese get no space at a wrap. */
export function unwrapped(text: string): string {
  return oneLine(text.replace(WRAP_INSIDE_CJK, ""));
}

/** A paragraph's statements: people write one to a line without bullets, and such a line is no wrapped one. */
export function statementsOf(paragraph: string): string[] {
  const statements: string[] = [];
  const isProse = /[.。]\s*$/.test(paragraph.slice(-8));
  const isUnpunctuated = !/[,，、;；。]|\.\s/.test(paragraph);
  let previous = "";
  for (const line of paragraph.split("\n").map((written) => written.trim())) {
    const isWhole = weightOf(previous) < SHORT_LINE || isUnpunctuated;
    const endsEarly = !isProse && isWhole && !OPEN_END.test(previous) && STARTS_AFRESH.test(line);
    if (statements.length === 0 || endsEarly || LABELLED.test(line)) statements.push(line);
    else statements.push(`${statements.pop()}\n${line}`);
    previous = line;
  }
  return statements;
}

/** A full stop inside code, brackets or quotes ends nothing. */
export function sentencesOf(text: string): string[] {
  const masked = text.replace(MASKED, (span) => "X".repeat(span.length));
  const ends = [...masked.matchAll(SENTENCE_END)].map((end) => end.index + end[0].length);
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]).trim()).filter(Boolean);
}

/** A length that is fair between scripts: one Chinese character says about as much as three letters. */
export function weightOf(text: string): number {
  return text.length + 2 * (text.match(CJK_CHARACTER)?.length ?? 0);
}

export function keywordsOf(text: string): Set<string> {
  return new Set(
    comparable(text)
      .match(WORD)
      ?.filter((word) => !FILLER.has(word)),
  );
}

/** Whether nearly all of the shorter text's words are in the other. In a short rule, one other word makes another rule. */
export function saysTheSame(left: Set<string>, right: Set<string>): boolean {
  const shared = [...left].filter((word) => right.has(word)).length;
  const fewer = Math.min(left.size, right.size);
  return fewer < 3 ? shared === Math.max(left.size, right.size) : fewer - shared <= (fewer - 2) / 2.5;
}
