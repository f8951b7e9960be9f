// How much of each slot is briefed, and in what form.
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import type { ActiveChange } from "../notes/change.ts";
import type { Note, Slot } from "../notes/note.ts";
import { CHECKPOINT } from "../notes/read/kinds.ts";
import { resolve, truthOf } from "../notes/truth.ts";
import { dayOf, parseDay } from "../text/dates.ts";
import { textOf } from "../text/front-matter.ts";
import { wikilinksIn } from "../text/links.ts";
import { keywordsOf, overlapOf } from "../text/similarity.ts";
import { isAscii } from "../text/strings.ts";

/** What a host gives its model by itself. */
export interface HostInstructions {
  files: () => { path: string; text: string }[];
  states: (note: Note) => boolean;
}

export interface Audience {
  /** The host that is briefed. */
  host?: string;
  instructions?: HostInstructions;
  /** The bridge that the briefing already tells from its records. */
  bridge: string;
  change?: ActiveChange;
}

/** Whether the host gives its model this note by itself. */
export function hasAlready({ host, instructions }: Audience, note: Note): boolean {
  return host !== undefined && ([note.loadedBy, note.listedBy].includes(host) || instructions?.states(note) === true);
}

export interface SlotRule {
  share: number;
  /** How many are offered. More would only be cut. */
  most: number;
  /** How many characters of each note's text, if there is room. */
  gist?: number;
  /** Shown as they stand in their file, not the newest first. */
  inOrder?: boolean;
  /** Shown as pages, each with up to this many lines. */
  pages?: number;
  /** Whether a note is worth its words here. */
  wanted?: (note: Note, catalogue: Catalogue, audience: Audience) => boolean;
}

const TEMPLATE_PAGE = /\/(?:_index|implicit-contracts)$/;

/** What a slot is called: in `--explain`, over its lines, and where some of it is left out. */
export const SLOT_NAMES: Record<Slot, { name: string; heading: string; noun: string }> = {
  constraint: { name: "hard constraints", heading: "Hard Constraints", noun: "constraint" },
  state: { name: "other handoffs", heading: "Where the work stands", noun: "line" },
  journal: { name: "other journals", heading: "Latest in the journal", noun: "line" },
  hot: { name: "hot.md", heading: "Latest", noun: "recent item" },
  question: { name: "questions", heading: "Questions waiting for an answer", noun: "question" },
  brief: { name: "project brief", heading: "Background", noun: "line" },
  identity: { name: "identity", heading: "Project", noun: "project fact" },
  preference: { name: "preferences", heading: "Preferences", noun: "preference" },
  pitfall: { name: "pitfalls", heading: "Pitfalls", noun: "pitfall" },
  decision: { name: "decisions", heading: "Recent decisions", noun: "decision" },
  pattern: { name: "patterns", heading: "Patterns for this change", noun: "pattern" },
  private: { name: "private notes", heading: "Other notes", noun: "note" },
  domain: { name: "domains", heading: 'Domains with rules (`carryover load "task"` gives them)', noun: "domain" },
  index: { name: "index.md", heading: "In the wiki", noun: "index line" },
};

export const SLOT_RULES: Record<Slot, SlotRule> = {
  constraint: { share: 0.25, most: 80, gist: 300, inOrder: true },
  state: { share: 0.3, most: 6, pages: 45, wanted: isOtherState },
  journal: { share: 0.1, most: 1, pages: 15, wanted: isOtherState },
  hot: { share: 0.12, most: 40, gist: 200, inOrder: true, wanted: saysSomethingTrue },
  question: { share: 0.03, most: 3 },
  brief: { share: 0.15, most: 12, pages: 20 },
  identity: { share: 0.05, most: 20, gist: 200, inOrder: true },
  preference: { share: 0.1, most: 25, gist: 200, inOrder: true },
  pitfall: { share: 0.12, most: 20, gist: 160 },
  decision: { share: 0.08, most: 6, gist: 160 },
  pattern: { share: 0.03, most: 3, gist: 120, wanted: fitsChange },
  private: { share: 0.08, most: 15, gist: 140 },
  domain: { share: 0.03, most: 12, gist: 100, inOrder: true },
  index: { share: 0.04, most: 12, inOrder: true, wanted: leadsSomewhere },
};

/** Nothing keeps a migrated state page up to date, so it names the last day on which it is briefed. */
function isOtherState(note: Note, catalogue: Catalogue, { bridge }: Audience): boolean {
  const { today } = catalogue.store;
  const isDue = (parseDay(textOf(note.fields.briefing_until) ?? "") ?? today) >= today;
  return note.path !== bridge && isDue && !isOvertaken(note, catalogue);
}

/** A checkpoint is often left behind when the work goes on. */
function isOvertaken(note: Note, catalogue: Catalogue): boolean {
  const dayFor = ({ updated, date, order }: Note): string => updated ?? date ?? dayOf(order);
  const isLater = (other: Note): boolean => other.layout === note.layout && dayFor(other) > dayFor(note);
  return note.kind === CHECKPOINT && catalogue.find(KEYS.slot("state")).some(isLater);
}

/** A bare link to one of the pages that every wiki has says nothing. */
function leadsSomewhere(note: Note, catalogue: Catalogue): boolean {
  const [link] = wikilinksIn(note.title);
  return !(link?.written === note.title && TEMPLATE_PAGE.test(link.target)) && linksHold(note, catalogue);
}

/** A pointer's note has its own place in the briefing. */
function saysSomethingTrue(note: Note, catalogue: Catalogue): boolean {
  return !note.listing && linksHold(note, catalogue);
}

/** A line about a note that is past is past itself. */
function linksHold(note: Note, catalogue: Catalogue): boolean {
  const links = wikilinksIn(note.title).slice(0, 5);
  const linked = links.flatMap(({ written }) => resolve(catalogue, written, note) ?? []);
  return linked.every((other) => truthOf(catalogue, other).standing !== "past");
}

function fitsChange(note: Note, _catalogue: Catalogue, { change }: Audience): boolean {
  const keywords = (texts: (string | undefined)[]): Set<string> =>
    keywordsOf(texts.join(" "), (word) => word.length < 4 && isAscii(word), "byPair");
  const about = keywords([change?.name, change?.description, ...(change?.tasks ?? []).map(({ text }) => text)]);
  return overlapOf(keywords([note.title, ...note.tags]), about).share >= 1 / 3;
}
