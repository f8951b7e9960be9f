// The labels with which people mark a title, a line or a page as past: `[DEPRECATED] x`, `x (superseded by y)`, `~~x~~`.
// A sentence that only uses such a word, as in "Deprecated flags stay for a year", has no mark.
import { withoutMarkup } from "../../text/markdown.ts";
import { opensWith, says, worded } from "../../wording/phrases.ts";
import type { Note } from "../note.ts";
import { hasEnded, isPastStatus, statusIn } from "../status.ts";
import { namesNothing } from "./field-values.ts";
import { withRecordNames } from "./record-numbers.ts";

export interface Mark {
  status: string;
  /** As it is written. */
  successor?: string;
}

/** Where a mark may stand: as all of a text, at its start, at either end, or there and set off by more than punctuation. */
type Reach = "whole" | "opening" | "ends" | "loud ends";

const LONGEST = 400;
export const EMOJI = /(?:[\u2190-\u2bff]|\ufe0f|[\ud83c-\ud83e][\udc00-\udfff])+/g;
/** Bold sets a label off, unless the sentence goes on in lower case. */
const BOLD_LABEL = /(?:\*\*|__)([^*_]{2,120})(?:\*\*|__)(?! [a-z])|\*\*([A-Z ]{4,})\*\*/g;
const LINK = /\[([^[\]]*)\]\([^()]*\)/g;
/** Set off so, the noun is read as "archived". In `**Archive**: compress old logs` it is the subject. */
const ARCHIVE_LABEL = /(?<=[[(])[Aa]rchive(?=[\])])|\bARCHIVE\b/g;
/** The words between two borders, and the border before them. */
const CLAUSE =
  /(?<border>(?:[[\]()（）【】:：—–|!。]|[.-] | -)[\s[(（【]*|^)(?<words>(?:(?![.-] | -)[^[\]()（）【】:：—–|!。])*)/g;
/** What may stand before a label: a number, a date, a box, or the word that opens a callout. */
const BEFORE_LABEL = /^(?:[\d\s./>#*_-]*|x|(?:adr|rfc)[- ]?\d+|warning|caution|important|note)$/i;
const STRUCK_OPENING =
  /^[\s*_]*(?:\[[ x]\] |[\w -]{1,12}[.:] )?(?:~~[^~]+~~|<(?:del|s)>.+<\/(?:del|s)>)[*_]*(?<rest>.*)$/is;
/** After struck words, these say nothing in their place: signs, a date, a remark in brackets. */
const ONLY_REMARK = /^[^A-Za-z\u00c0-\u1fff\u3040-\ud7af(（]*(?:[(（].*[)）]\W*)?$/s;

export function markIn(written: string, reach: Reach): Mark | undefined {
  const rest = STRUCK_OPENING.exec(written)?.groups?.rest;
  if (rest !== undefined) {
    const isRemark = ONLY_REMARK.test(rest) || opensWith(rest.replace(/^\W+/, ""), "settled");
    return markIn(rest, "opening") ?? (isRemark ? { status: "deprecated" } : undefined);
  }
  if (written.length > LONGEST) return markIn(written.slice(0, LONGEST), reach === "whole" ? reach : "opening");
  const clauses = clausesOf(written);
  const [first, last] = [clauses[0], reach.endsWith("ends") && clauses.length > 1 ? clauses.at(-1) : undefined];
  const label = [first, last].find(
    (clause) => clause && (clause.isLoud || reach !== "loud ends") && isLabel(clause.words),
  );
  if (!label) return undefined;
  const said = statusIn(worded`${"pastMark"}`.exec(label.words)?.[0]);
  const status = said && isPastStatus(said) ? said : "deprecated";
  const named = worded`${"pastMark"}[*_\]:, ]*${"successorLead"}[*_: ]*(.*)`.exec(written)?.[1];
  // A form has the label "Superseded by" long before anything is.
  if (named && namesNothing(named)) return undefined;
  const mark = { status, successor: successorIn(named) };
  if (status === "superseded") return says(written, "inPart") ? undefined : mark;
  if (reach === "whole" && clauses.length > 1) return undefined;
  // In "Do not use moment (deprecated)" the word is the reason for a rule that holds.
  const isReason =
    label === last && !label.isLoud && (says(written, "shunning") || /`\W*$/.test(clauses.at(-2)?.words ?? ""));
  return isReason ? undefined : mark;
}

function clausesOf(written: string): { words: string; isLoud: boolean }[] {
  const text = written
    .replace(/`[^`]*`/g, "`code`")
    .replace(LINK, "$1")
    .replace(ARCHIVE_LABEL, "$&D")
    .replace(BOLD_LABEL, "[$1$2]")
    .replace(EMOJI, "[");
  return [...text.matchAll(CLAUSE)].flatMap(({ groups: { border = "", words: marked = "" } = {} }) => {
    const words = marked.replace(/^[\s>*_]+|[\s*_.]+$/g, "");
    return BEFORE_LABEL.test(words) ? [] : { words, isLoud: /[[【]/.test(border) || /^[A-Z]{5}/.test(words) };
  });
}

function isLabel(words: string): boolean {
  if (!says(words, "pastMark")) return false;
  const form = worded`^(?:${"thisPageIs"} ?)?${"pastMark"}(?:$|,? ${"successorLead"}|,? (?:${"afterStatus"} )?\d{4})`;
  return form.test(words) || opensWith(words.replace(worded`${"pastMark"}`, "").trim(), "thisPageIs");
}

function successorIn(named: string | undefined): string | undefined {
  const successor = named?.replace(/[\s*_.]+$/, "");
  return successor && (/\]\(|\]\]/.test(successor) ? successor : withoutMarkup(successor).replace(/[)\]*]+$/, ""));
}

export function endedBy(note: Note, mark: Mark | undefined): Note {
  if (!mark || note.relations.supersededBy.length > 0) return note;
  const supersededBy = mark.successor ? withRecordNames(mark.successor) : [];
  return {
    ...note,
    status: hasEnded(note) ? note.status : mark.status,
    relations: { ...note.relations, supersededBy },
  };
}
