// Secrets that span lines. Their markers are also written about, and then nothing is hidden.

/** An opening tag, unless it is named in backticks or as "the <private> tag". */
const OPENING_TAG = /<private>(?<!`<private>(?=`))(?! (?:tag|block|element|marker|section)s?\b)/gi;
const CLOSING_TAG = /<\/private>/gi;
/** Plain words of one paragraph up to the closing tag. A component wraps elements, an expression, or dots. */
const WRAPS_WORDS = /^(?!\s*(?:[{…]|\.\.\.))(?:[^<`\n]|\n(?![> ]*\n)){1,1000}<\/private>/i;

/** A tag that is never closed hides all that follows. `<Private>`, spelt so, is mostly a component or a type. */
export function withoutPrivateText(text: string, mark: string): string {
  let [clean, done, closing] = ["", 0, -1];
  for (const { 0: tag, index } of text.matchAll(OPENING_TAG)) {
    if (index < done) continue;
    const start = index + tag.length;
    if (tag === "<Private>" && !WRAPS_WORDS.test(text.slice(start, start + 1010))) continue;
    if (closing < start) {
      CLOSING_TAG.lastIndex = start;
      closing = CLOSING_TAG.exec(text)?.index ?? Infinity;
    }
    clean += text.slice(done, index) + mark;
    done = closing + "</private>".length;
  }
  return clean + text.slice(done);
}

const HEADER = /-{4,5} ?BEGIN [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,10}-{4,5}|Private-Lines: \d+/.source;
const FOOTER = /-{4,5} ?END [A-Z\d ]{0,50}-{4,5}/.source;
/** A line's end, with what quotes it in a string, a reply or a diff. */
const BREAK = /(?:[\s"'`>|,]|\\{1,2}[nr]|\\(?=\n)|\+ ){1,40}/.source;
const FIELDS = `(?:${BREAK}(?:Proc-Type|DEK-Info|Version|Comment): [^\\n\\\\]{1,100}){0,4}`;
/** On a line of its own or before base64, a header starts a key. In a sentence it names one. */
const UP_TO_FOOTER = `(?=["' ]{0,2}(?:[\\r\\n]|\\\\{1,2}[nr]|[A-Za-z\\d+/]{16}))(?:(?!-{4} ?(?:BEGIN|END) | [a-z]+ [a-z]+ |\\n## )[\\s\\S])*${FOOTER}`;
const CUT_SHORT = `${FIELDS}(?:${BREAK})?[A-Za-z\\d+/=]{16,}(?:${BREAK}[A-Za-z\\d+/=]{16,})*`;
const PRIVATE_KEY = new RegExp(`(?=-)(?:${HEADER})${UP_TO_FOOTER}|(?:${HEADER})${CUT_SHORT}`, "g");

export function withoutPrivateKeys(text: string, mark: string): string {
  return text.replace(PRIVATE_KEY, mark);
}
