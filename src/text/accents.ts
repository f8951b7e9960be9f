import { isAscii } from "./strings.ts";

const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };
/** Accents, then Arabic's stretching stroke, vowel signs and hamza, which writers leave out as they please. */
// eslint-disable-next-line no-misleading-character-class
const MARKS = /[\u0300-\u036f\u0640\u064b-\u065f]/g;
/** The Japanese middle dot and the punctuation of Arabic and Hindi, which Unicode has among their letters. */
const SEPARATORS = /[\u30fb\u060c\u061b\u061f\u06d4\u0964\u0965]/g;

/** Without accents, and with full-width letters as plain ones. */
export function unaccented(text: string): string {
  if (isAscii(text)) return text;
  return text
    .normalize("NFKD")
    .replace(MARKS, "")
    .normalize("NFC")
    .replace(/[ßæœøłđıÆŒØŁĐ]/g, (letter) => PLAIN_LETTERS[letter.toLowerCase()] ?? letter)
    .replace(SEPARATORS, " ");
}
