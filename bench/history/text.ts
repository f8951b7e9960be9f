import { CJK } from "../../src/text/strings.ts";

const WIDE = new RegExp(`[${CJK}]`, "g");

/** Four characters are a token, and one of Chinese, Japanese or Korean is one. */
export function tokensIn(text: string): number {
  const wide = text.match(WIDE)?.length ?? 0;
  return Math.ceil(wide + (text.length - wide) / 4);
}

/** Only the opening of an output counts, so printing more gains nothing. */
export function openingOf(text: string, tokens: number): string {
  return tokensIn(text) > tokens ? openingOf(text.slice(0, Math.floor(text.length * 0.98)), tokens) : text;
}

/** Case, code marks and spacing aside. An answer starts where a word does, so "SSE" is not in "passed". */
export function holds(text: string, answers: string[]): boolean {
  const plain = (some: string): string =>
    some
      .toLowerCase()
      .replace(/[`*\\]/g, "")
      .replaceAll("’", "'")
      .replace(/\s+/g, " ");
  return answers.some((answer) => {
    const literal = plain(answer).replace(/[.+?^${}()|[\]]/g, "\\$&");
    return new RegExp((/^[a-z0-9]/i.test(answer) ? "(?<![a-z0-9])" : "") + literal).test(plain(text));
  });
}
