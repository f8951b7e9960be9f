// Which part of a note says when it matters, why, and what to do. Keys, labels and headings tell by one table of wording.
import type { Fields, FieldValue } from "../../text/front-matter.ts";
import { BULLET, closedFences, headingIn } from "../../text/markdown.ts";
import { memoize } from "../../text/strings.ts";
import type { meanings } from "../../wording/english.ts";
import { meaningOf } from "../../wording/phrases.ts";

export type Aspect = keyof typeof meanings.aspects;

/** The lines under one heading, or from a label to the end of its paragraph. */
export interface Passage {
  aspect?: Aspect;
  /** The heading or label, as it is written. */
  label: string;
  text: string;
}

/** Numbering, emoji and emphasis around a label's words, and what follows its colon. */
const AROUND_LABEL = /^[^A-Za-z\u00c0-\u1fff\u3040-\ud7af]+|[:：(（].*|[\s*_?]+$/g;
const LABELLED = /^(?<label>[^:：`]{2,40})[:：](?:\*\*|__)?(?<rest>.*)$/s;
const LONGEST_LABEL = 60;
const LONGEST_READ = 50_000;

export const aspectOf = memoize((written: string): Aspect | undefined => {
  const words = written
    .replace(AROUND_LABEL, "")
    .replace(/[*_-]+/g, " ")
    .trim();
  return words && words.length <= LONGEST_LABEL ? (meaningOf(words, "aspects") as Aspect | undefined) : undefined;
});

export function keysFor(fields: Fields, aspect: Aspect): string[] {
  // On an entry of the type `project`, triggers name the skills of a reviewer's checklist.
  const isChecklist = (key: string): boolean => key === "triggers" && fields.type === "project";
  return Object.keys(fields).filter((key) => aspectOf(key) === aspect && !isChecklist(key));
}

export function valuesOf(fields: Fields, aspect: Aspect): FieldValue[] {
  return keysFor(fields, aspect).map((key) => fields[key] as FieldValue);
}

/** In their order. What stands under a heading has its aspect, unless it names another; all in an aside is aside. */
export function passagesOf(body: string): Passage[] {
  const lines = body.slice(0, LONGEST_READ).split("\n");
  const fenced = closedFences(lines);
  let trail: { level: number; aspect?: Aspect }[] = [];
  let isUnderLabel = false;
  let current: Passage = { label: "", text: "" };
  const passages = [current];
  const open = (label: string, own?: Aspect, text = ""): void => {
    const outer = trail.at(-1)?.aspect;
    passages.push((current = { aspect: outer === "aside" ? outer : (own ?? outer), label, text }));
  };

  lines.forEach((line, index) => {
    const heading = fenced[index] ? undefined : headingIn(line);
    const { label = "", rest = "" } = (!fenced[index] && LABELLED.exec(line.replace(BULLET, ""))?.groups) || {};
    if (heading) {
      trail = trail.filter(({ level }) => level < heading.level);
      open(heading.heading, aspectOf(heading.heading));
      trail.push({ level: heading.level, aspect: current.aspect });
      isUnderLabel = false;
    } else if (aspectOf(label)) {
      open(label.replace(AROUND_LABEL, ""), aspectOf(label), `${rest.trim()}\n`);
      isUnderLabel = true;
    } else if (isUnderLabel && !fenced[index] && !line.trim() && isComplete(current.text)) {
      open("");
      isUnderLabel = false;
    } else current.text += `${line}\n`;
  });
  return passages.filter(({ label, text }) => label || text.trim());
}

/** A label that stands alone, or a sentence that ends in a colon, leads on to the next paragraph. */
function isComplete(text: string): boolean {
  return /[^:：]$/.test(text.trimEnd());
}
