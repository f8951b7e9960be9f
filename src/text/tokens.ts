// Tokens per character: near the least that keeps the sum above cl100k and o200k. test/text/tokens.test.ts holds them.
const LOWER = 0.175;
const UPPER = 0.28;
const DIGIT = 0.44;
const SPACE = 0.46;
const NEWLINE = 1;
const PUNCTUATION = 0.7;
const REPEATED_MARK = 0.3;

// A tokenizer has whole English words, and only scraps of numbers, hashes and other languages. These show such text.
const NUMBER_START = 0.8;
const LETTER_AFTER_DIGIT = 0.55;
const FOURTH_CONSONANT = 2.4;
const RARE_LETTER = 1.7;

/** Where each range of UTF-16 code units ends, and what one of them costs. */
const SCRIPTS: readonly (readonly [number, number])[] = [
  [0x0250, 1.9], // accented Latin, which splits its word
  [0x0400, 1.3], // Greek
  [0x0460, 0.7], // Cyrillic
  [0x0800, 1.3], // Hebrew, Arabic
  [0x2010, 2.2], // the scripts of South Asia
  [0x2028, 1.2], // dashes and quotation marks
  [0x3000, 3], // arrows, boxes, symbols
  [0x3100, 1.2], // kana
  [0x4e00, 3],
  [0xa000, 2.55], // Han, but for the common ones
  [0xac00, 3],
  [0xd800, 1.5], // Hangul
  [0xe000, 1.5], // half an emoji
  [0xff00, 3],
  [0xff20, 1.2], // full-width punctuation
];

/** The Han characters that are one token in both tokenizers. */
const COMMON_HAN =
  "一万三上下不与专业东两个中串为主么义之也书了事二于五些交产享京人亿今介从他付代以们件价任份企优会传但位体何余作你" +
  "使例供価保信修倍值停像元先入全公共关其具内円册再写出击分列则初利别到制前力功加务动動包化北区十午华单南即历原去县" +
  "参及友反发取变口只可台右号司合同名后向否含听启告员周命和品哈商問器四回因国图土在地场址型城基報場填增声处备复外多" +
  "大天失头女好如始子字存学安宋完定实审客家容密对导将小少尔就局展山岁州工左已市布常平年并广序库应店度建开异式引张当" +
  "录形影径待後得微心必志态思性总息您情意感成我或户所手打找技投报拉持指按换据排接推提播支收改放政效数整文料断新方族" +
  "无日时明易星是時景更最月有服期木未本机权束条来板构析果查标样核格案检模次款止正此步歳段每比民気水求江汽没治法注活" +
  "流海消清游源火点無然片版物特率环现球理生用由电男画界番登的监目直相省看県真知码确示社票私种科秒称移程稍税稿空立站" +
  "章端笑符第等签简算管箱米类系素索约级线组经结给络统编网置美老考者而联能自至色节英藏行表装西要見见规视角解言計記話" +
  "読计认议记论设证评试话询该详语误说请读调象责败账货购费资起超路身车转软载辑输达过运近还这进连述退送选通速造連道邮" +
  "部都配释里重量金钟钮链销错键长開間関门闭问间队阳陆限院除雅集雷需非面音页项预频题额首验高黑";
const COMMON_HAN_COST = 1.1;

/** A bit for each letter, since a hook runs the loop below before it is compiled. */
const bitsOf = (letters: string): number =>
  [...letters].reduce((bits, one) => bits | (1 << (one.charCodeAt(0) - 97)), 0);
const [VOWELS, RARE_LETTERS] = [bitsOf("aeiouy"), bitsOf("jkqz")];

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** A cheap estimate that errs high. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  let previous = 0;
  let consonants = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const lowered = code | 32;
    if (lowered >= 97 && lowered <= 122) {
      const letter = 1 << (lowered - 97);
      consonants = letter & VOWELS ? 0 : consonants + 1;
      tokens += code === lowered ? LOWER : UPPER;
      if (previous >= 48 && previous <= 57) tokens += LETTER_AFTER_DIGIT;
      if (consonants >= 4) tokens += FOURTH_CONSONANT;
      if (letter & RARE_LETTERS) tokens += RARE_LETTER;
    } else {
      consonants = 0;
      tokens += costOfOther(code, previous);
    }
    previous = code;
  }
  return Math.ceil(tokens);
}

function costOfOther(code: number, previous: number): number {
  if (code >= 0x4e00 && COMMON_HAN.includes(String.fromCharCode(code))) return COMMON_HAN_COST;
  if (code >= 128) return SCRIPTS.find(([end]) => code < end)?.[1] ?? 3;
  if (isDigit(code)) return isDigit(previous) ? DIGIT : DIGIT + NUMBER_START;
  if (code === previous) return REPEATED_MARK;
  if (code === 32) return SPACE;
  return code === 10 ? NEWLINE : PUNCTUATION;
}
