import { stem } from "porter2";
import { unique } from "./strings.ts";

/** The forms that a stemmer cannot join. */
// prettier-ignore
const IRREGULAR_FORMS: Record<string, string> = {
  became: "become", began: "begin", begun: "begin", broke: "break", broken: "break", brought: "bring", built: "build",
  bought: "buy", caught: "catch", children: "child", chose: "choose", chosen: "choose", came: "come", drew: "draw",
  drawn: "draw", drove: "drive", driven: "drive", ate: "eat", eaten: "eat", fell: "fall", fallen: "fall",
  felt: "feel", found: "find", flew: "fly", flown: "fly", forgot: "forget", forgotten: "forget", froze: "freeze",
  frozen: "freeze", got: "get", gotten: "get", gave: "give", given: "give", went: "go", gone: "go", goes: "go",
  grew: "grow", grown: "grow", hung: "hang", heard: "hear", hid: "hide", hidden: "hide", held: "hold",
  indices: "index", kept: "keep", knew: "know", known: "know", lost: "lose", made: "make", meant: "mean", met: "meet",
  paid: "pay", rebuilt: "rebuild", rewrote: "rewrite", rewritten: "rewrite", ran: "run", said: "say", saw: "see",
  seen: "see", sold: "sell", sent: "send", shown: "show", sang: "sing", sung: "sing", spoke: "speak", spoken: "speak",
  spent: "spend", took: "take", taken: "take", taught: "teach", told: "tell", thought: "think", threw: "throw",
  thrown: "throw", won: "win", wrote: "write", written: "write",
};

/** What the forms of a lower-case English word have in common. Any other word stays as it is. */
export function stemOf(word: string): string {
  const regular = Object.hasOwn(IRREGULAR_FORMS, word) ? (IRREGULAR_FORMS[word] as string) : word;
  return /^[a-z]+$/.test(regular) ? stem(regular) : regular;
}

const ENDINGS = ["ing", "ed", "es", "s", "ly"];

/** How a list of unstemmed words may spell a word. Stemming the list would cost a hook a millisecond. */
export function spellingsOf(written: string, stemmed: string): string[] {
  const bare = written.slice(0, written.length - (ENDINGS.find((ending) => written.endsWith(ending))?.length ?? 0));
  const withY = stemmed.endsWith("i") ? `${stemmed.slice(0, -1)}y` : stemmed;
  return unique([written, stemmed, bare, `${bare}e`, `${stemmed}e`, withY]);
}
