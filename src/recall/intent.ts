// What a prompt is after, as far as its wording tells.
import { comparable } from "../text/strings.ts";
import type { Concept } from "../wording/languages.ts";
import { isJust, says, worded } from "../wording/phrases.ts";
import { termsOf } from "./query.ts";

const LONGEST_READ = 2000;
const TRIVIAL_LENGTH = 140;
const FOLLOW_UP_WORDS = 8;

function has(text: string, concept: Concept): boolean {
  const head = text.slice(0, LONGEST_READ).replace(/[ \t_-]+/g, " ");
  return says(head.trim(), concept);
}

export function asksAboutPast(text: string): boolean {
  return has(text, "past");
}

/** Whether the user points at earlier work, at consistency or at memory itself. */
export function pointsBack(text: string): boolean {
  return has(text, "continuity") || asksAboutPast(text);
}

/** Whether a task risks undoing or redoing something that history would explain. */
export function isRisky(text: string): boolean {
  return asksAboutPast(text) || has(text, "meaning");
}

/** Whether a task questions a rule, so that the reason for the rule matters. */
export function questionsRule(text: string): boolean {
  return has(text, "overturning");
}

/** Whether it asks for nothing but a typo or formatting to be put right. */
export function isTrivialEdit(text: string): boolean {
  if (text.length > TRIVIAL_LENGTH) return false;
  return (has(text, "trivial") || (has(text, "surface") && has(text, "tidying"))) && !has(text, "furtherWork");
}

/** Whether a short prompt only acts on what is under way, like "tidy this up" or "run the tests". */
export function isFollowUp(text: string): boolean {
  const words = comparable(text.slice(0, TRIVIAL_LENGTH)).split(" ");
  const isBare = words.length <= 5 && words.slice(1, 3).some((word) => isJust(word, "article"));
  if (words.length > FOLLOW_UP_WORDS || !(isBare || has(text, "atHand"))) return false;
  return termsOf(text).every(({ sort }) => sort !== "specific");
}

/** Without the words that only point back, which no note has to match. */
export function subjectOf(text: string): string {
  return pointsBack(text) ? text.split(worded`${"pointingBack"}`).join(" ") : text;
}
