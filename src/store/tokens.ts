// Tokens per character, set by test/store/tokens.test.ts so that the sum stays above two real tokenizers.
const LOWER = 0.24;
const UPPER = 0.55;
const DIGIT = 0.55;
const SPACE = 0.12;
const PUNCTUATION = 0.7;
const NEWLINE = 0.8;
const LETTER_BESIDE_DIGIT = 0.8;
const TWO_BYTES = 1.1;
const THREE_BYTES = 1.6;

/** A cheap estimate that errs high. An emoji counts as its two UTF-16 halves. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  let previous = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= 97 && code <= 122) tokens += previous >= 48 && previous <= 57 ? LETTER_BESIDE_DIGIT : LOWER;
    else if (code === 32) tokens += SPACE;
    else if (code >= 65 && code <= 90) tokens += previous >= 48 && previous <= 122 ? 2 * UPPER : UPPER;
    else if (code >= 48 && code <= 57) tokens += previous >= 65 ? DIGIT + LETTER_BESIDE_DIGIT : DIGIT;
    else if (code === 10) tokens += NEWLINE;
    else if (code < 128) tokens += PUNCTUATION;
    else tokens += code < 0x800 ? TWO_BYTES : THREE_BYTES;
    previous = code;
  }
  return Math.ceil(tokens);
}
