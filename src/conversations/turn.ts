import { withoutMarkup, withoutOpeningMarks } from "../text/markdown.ts";
import { clip, oneLine } from "../text/strings.ts";

/** Someone's words, in Markdown. */
export interface Passage {
  /** `User`, `Agent` or `Plan`, and what the words came with, as in "User, declining the plan". */
  speaker: string;
  text: string;
}

/** What a turn did, as the transcript shows it. */
export interface Deeds {
  /** From the project's top. */
  files: string[];
  commits: { sha?: string; subject: string }[];
  /** Commands, by how their last run in the turn went. */
  passed: string[];
  failed: string[];
}

/** One request with all that answered it. */
export interface Turn extends Deeds {
  /** In its session, from 1. It stays when other turns are erased. */
  number: number;
  /** When it began, in milliseconds since the epoch. */
  at: number;
  branch?: string;
  /** The user rewound the conversation to before it. */
  takenBack?: boolean;
  passages: Passage[];
}

const TITLE_LENGTH = 120;

export function emptyTurn(at: number, branch?: string): Turn {
  return { number: 0, at, branch, passages: [], files: [], commits: [], passed: [], failed: [] };
}

export function isByUser({ speaker }: Pick<Passage, "speaker">): boolean {
  return speaker.startsWith("User");
}

/** A plan comes again when it is approved, and the last words come both in the transcript and in a hook's payload. */
export function isRepeat(earlier: Passage, later: Passage): boolean {
  return earlier.text === later.text && (isByUser(later) ? earlier.speaker === later.speaker : !isByUser(earlier));
}

/** Empty for a turn that no one asked for, such as the rest of one that began before the transcript. */
export function requestIn({ passages: [first] }: Pick<Turn, "passages">): string {
  return first && isByUser(first) ? first.text : "";
}

/** The agent's last words to the user, and not those to a notice of its host's. */
export function closingIn({ passages }: Pick<Turn, "passages">): Passage | undefined {
  return passages.findLast(({ speaker }) => speaker === "Agent" || speaker === "Plan");
}

/** Its request on one line, or else its first words. */
export function titleOf({ passages: [first] }: Pick<Turn, "passages">): string {
  const opening = withoutMarkup(first?.text.slice(0, 10 * TITLE_LENGTH) ?? "(no words)");
  return clip(withoutOpeningMarks(oneLine(opening)), TITLE_LENGTH);
}

/** Stands for a turn among what a context was given. A record knows a turn only by the time of its request. */
export function turnMark({ at }: { at: number }): string {
  return `turn-${at}`;
}

export function timeOfMark(mark: string): number | undefined {
  return Number(/^turn-(\d+)$/.exec(mark)?.[1]) || undefined;
}

export function turnId(session: string, number: number): string {
  return `${session}-t${number}`;
}

export function parseTurnId(id: string): { session: string; number: number } | undefined {
  const [, session, number] = /^(s-[a-z0-9]{6})-t(\d{1,9})$/.exec(id) ?? [];
  return session ? { session, number: Number(number) } : undefined;
}
