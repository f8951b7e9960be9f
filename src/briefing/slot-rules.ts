// How much of each slot is briefed, and in what form.
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import type { ActiveChange } from "../notes/change.ts";
import type { Note, Slot } from "../notes/note.ts";
import { resolve, truthOf } from "../notes/truth.ts";
import { parseDay } from "../text/dates.ts";
import { textOf } from "../text/front-matter.ts";
import { comparable, unique } from "../text/strings.ts";

export interface Audience {
  /** The host that is briefed. */
  host?: string;
  /** The bridge that the briefing already tells from its records. */
  bridge: string;
  change?: ActiveChange;
}

export interface SlotRule {
  name: string;
  heading: string;
  noun: string;
  share: number;
  /** How many are offered. More would only be cut. */
  most: number;
  /** How many characters of each note's text, if there is room. */
  gist: number;
  /** Shown as they stand in their file, not the newest first. */
  inOrder?: boolean;
  /** Shown as pages, each with up to this many lines. */
  pages?: number;
  /** Whether a note is worth its words here. */
  wanted?: (note: Note, catalogue: Catalogue, audience: Audience) => boolean;
}

const TEMPLATE_LINK = /^\[\[[^\]]*\/(?:_index|implicit-contracts)(?:\|[^\]]*)?\]\]$/;

export const RULES: Record<Slot, SlotRule> = {
  constraint: {
    name: "hard constraints",
    heading: "Hard Constraints",
    noun: "constraint",
    share: 0.25,
    most: 80,
    gist: 300,
    inOrder: true,
  },
  state: {
    name: "other handoffs",
    heading: "Where the work stands",
    noun: "line",
    share: 0.3,
    most: 6,
    gist: 0,
    pages: 45,
    wanted: (note, { store }, { bridge }) => note.path !== bridge && isStillBriefed(note, store.today),
  },
  journal: {
    name: "other journals",
    heading: "Latest in the journal",
    noun: "line",
    share: 0.1,
    most: 1,
    gist: 0,
    pages: 15,
  },
  hot: {
    name: "hot.md",
    heading: "Latest",
    noun: "recent item",
    share: 0.12,
    most: 40,
    gist: 200,
    inOrder: true,
    wanted: saysSomethingTrue,
  },
  question: {
    name: "questions",
    heading: "Questions waiting for an answer",
    noun: "question",
    share: 0.03,
    most: 3,
    gist: 0,
  },
  brief: { name: "project brief", heading: "Background", noun: "line", share: 0.15, most: 6, gist: 0, pages: 20 },
  identity: {
    name: "identity",
    heading: "Project",
    noun: "project fact",
    share: 0.05,
    most: 20,
    gist: 200,
    inOrder: true,
  },
  preference: {
    name: "preferences",
    heading: "Preferences",
    noun: "preference",
    share: 0.1,
    most: 25,
    gist: 200,
    inOrder: true,
  },
  pitfall: { name: "pitfalls", heading: "Pitfalls", noun: "pitfall", share: 0.12, most: 20, gist: 160 },
  decision: { name: "decisions", heading: "Recent decisions", noun: "decision", share: 0.08, most: 6, gist: 160 },
  pattern: {
    name: "patterns",
    heading: "Patterns for this change",
    noun: "pattern",
    share: 0.03,
    most: 3,
    gist: 120,
    wanted: fitsChange,
  },
  private: { name: "private notes", heading: "Other notes", noun: "note", share: 0.08, most: 15, gist: 140 },
  domain: {
    name: "domains",
    heading: 'Domains with rules (`carryover load "task"` gives them)',
    noun: "domain",
    share: 0.03,
    most: 12,
    gist: 100,
    inOrder: true,
  },
  index: {
    name: "index.md",
    heading: "In the wiki",
    noun: "index line",
    share: 0.04,
    most: 12,
    gist: 0,
    inOrder: true,
    wanted: (note, catalogue) => !TEMPLATE_LINK.test(note.title) && linksHold(note, catalogue),
  },
};

/** Nothing keeps a migrated state page up to date, so it names the last day on which it is briefed. */
function isStillBriefed({ fields }: Note, today: string): boolean {
  return (parseDay(textOf(fields.briefing_until) ?? "") ?? today) >= today;
}

/** A pointer's note has its own place in the briefing. */
function saysSomethingTrue(note: Note, catalogue: Catalogue): boolean {
  return !note.listing && linksHold(note, catalogue);
}

/** A line about a note that is past is past itself. */
function linksHold(note: Note, catalogue: Catalogue): boolean {
  const linked = (note.title.match(/\[\[[^[\]]+\]\]/g) ?? [])
    .slice(0, 5)
    .flatMap((link) => resolve(catalogue, link, note) ?? []);
  return linked.every((other) => truthOf(catalogue, other).standing !== "past");
}

function fitsChange(note: Note, _catalogue: Catalogue, { change }: Audience): boolean {
  const stems = (text: string): string[] =>
    comparable(text)
      .split(" ")
      .filter((word) => word.length > 3)
      .map((word) => word.slice(0, 5));
  const about = new Set(
    stems([change?.name, change?.description, ...(change?.tasks ?? []).map(({ text }) => text)].join(" ")),
  );
  const own = unique(stems(`${note.title} ${note.tags.join(" ")}`));
  return own.filter((stem) => about.has(stem)).length >= Math.max(1, own.length / 3);
}
