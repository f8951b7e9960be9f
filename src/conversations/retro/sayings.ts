// A user's sentences, each with the terms by which it is compared with others.
import { statementsIn, type Statement } from "../../handoff/lessons/statements.ts";
import { readForeign } from "../../text/foreign/foreign.ts";
import { CJK, memoize } from "../../text/strings.ts";
import { wordsIn } from "../../text/words.ts";
import { isListed, opensWith } from "../../wording/phrases.ts";
import { NO_REASON } from "../gather.ts";
import type { Passage } from "../turn.ts";
import type { SessionTurn } from "./occasion.ts";

interface Terms {
  all: Set<string>;
  /** Those that are not of routine, as "commit" is. */
  telling: string[];
  /** It opens as a rule does, as with "never". */
  isRule: boolean;
}

export interface Saying extends Terms {
  statement: Statement;
  turn: SessionTurn;
}

const UNSPACED = new RegExp(`([${CJK}]+)`);
/** In Japanese these are particles and endings. */
const HIRAGANA_ONLY = /^[\u3040-\u309f]+$/;
const NO_WORDS = /\bhttps?:\/\/\S+|\[Image[^\]]*\]|\b\d+\b/g;
/** "No" and "don't" are stop words, so one term stands for all that open a rule. */
const RULE = "!";

/** Of a longer prompt, only about so many characters at its start and at its end are read. */
const ENDS = 1000;
const MOST_REMEMBERED = 100_000;

const isSteering = memoize((word) => isListed(word, "steering"), MOST_REMEMBERED);
const isRoutine = memoize((word) => isListed(word, "chores") || isListed(word, "workflow"), MOST_REMEMBERED);

let segmenter: Intl.Segmenter | undefined;

export function sayingsIn(turn: SessionTurn): Saying[] {
  const statements = turn.passages.filter(isOwnWords).flatMap(({ text }) => statementsIn(endsOf(text)));
  return statements.map((statement) => ({ statement, turn, ...termsOf(statement.text) }));
}

/** Whole lines, so that no sentence is quoted in part. */
function endsOf(text: string): string {
  const [head, tail] = [text.indexOf("\n", ENDS), text.lastIndexOf("\n", text.length - ENDS)];
  return head > 0 && head < tail ? text.slice(0, head) + text.slice(tail) : text;
}

/** A plan, and an option that the user picked, are in the agent's words. */
function isOwnWords({ speaker, text }: Passage): boolean {
  return speaker === "User" ? !text.startsWith("/") : speaker.startsWith("User, declining") && text !== NO_REASON;
}

export function termsOf(text: string): Terms {
  const words = readForeign(text.replace(NO_WORDS, " "))
    .content.split(UNSPACED)
    .flatMap((run) => (UNSPACED.test(run) ? unspacedWords(run) : wordsIn(run).filter(({ form }) => form !== "part")))
    .filter(({ written }) => !isSteering(written));
  // "Commit" is routine, and "don't commit" is not.
  const isRule = opensWith(text, "alreadyRule");
  const telling = words.filter(({ written }) => isRule || !isRoutine(written)).map(({ term }) => term);
  return { all: new Set([...words.map(({ term }) => term), ...(isRule ? [RULE] : [])]), telling, isRule };
}

/** Pairs of characters, which serve a search, would make one word count as several. */
function unspacedWords(run: string): { term: string; written: string }[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  const words = [...segmenter.segment(run)].map(({ segment }) => segment);
  return words.filter((word) => !HIRAGANA_ONLY.test(word)).map((word) => ({ term: word, written: word }));
}
