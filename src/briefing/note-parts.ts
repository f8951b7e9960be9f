// The briefing's notes: for each slot, the newest that are still true.
import { dirname } from "node:path";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import type { ActiveChange } from "../notes/change.ts";
import type { Note, Slot } from "../notes/note.ts";
import { gistOf, marksOf, noteLine, placeOf } from "../notes/present.ts";
import { isBinding, resolve, truthOf } from "../notes/truth.ts";
import { shownPath } from "../store/store.ts";
import { code, comparable, oneLine, unique } from "../store/text.ts";
import type { Line, Part } from "./fit.ts";
import { pageLines } from "./page-lines.ts";

export interface Audience {
  /** The host that is briefed. */
  host?: string;
  /** The bridge that the briefing already tells from its records. */
  bridge: string;
  change?: ActiveChange;
}

interface SlotRule {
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
  /** Shown whole, line by line. */
  pages?: boolean;
  /** Whether a note is worth its words here. */
  wanted?: (note: Note, catalogue: Catalogue, audience: Audience) => boolean;
}

const TEMPLATE_LINK = /^\[\[[^\]]*\/(?:_index|implicit-contracts)(?:\|[^\]]*)?\]\]$/;

const RULES: Record<Slot, SlotRule> = {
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
    pages: true,
    wanted: (note, _catalogue, { bridge }) => note.path !== bridge,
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
  brief: { name: "project brief", heading: "Project brief", noun: "line", share: 0.15, most: 6, gist: 0, pages: true },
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

/** Of each slot, this many times the notes offered are looked at. */
const PATIENCE = 12;

export function notePart(catalogue: Catalogue, slot: Slot, audience: Audience): Part {
  const rule = RULES[slot];
  const chosen = new Set<Note>();
  const places = new Set<string>();
  let [seen, dismissed] = [0, 0];
  const isWorthReading = slot !== "pattern" || audience.change !== undefined;
  for (const note of catalogue.newest(KEYS.slot(slot))) {
    places.add(note.form === "page" && !rule.pages ? `${dirname(note.path)}/` : note.path);
    if (!isWorthReading || chosen.size >= rule.most || ++seen > rule.most * PATIENCE) break;
    const isLoaded = note.loadedBy !== undefined && note.loadedBy === audience.host;
    const isWanted = !isLoaded && (rule.wanted?.(note, catalogue, audience) ?? true);
    const truth = isWanted ? truthOf(catalogue, note) : undefined;
    // A conflict is shown whole, the newer note first.
    if (truth && isBinding(truth)) for (const one of [note, ...truth.conflicts].sort(byAge)) chosen.add(one);
    else if (truth || isLoaded || slot !== "pattern") dismissed++;
  }

  const notes = [...chosen];
  const lines = rule.pages
    ? notes.flatMap((note) => pageLines(catalogue, note, rule.heading))
    : entryLines(catalogue, notes, rule);
  const beyond =
    places.size > 0
      ? catalogue.count(KEYS.slot(slot)) - dismissed - notes.filter((note) => note.slot === slot).length
      : 0;
  const where = [...places]
    .slice(0, 2)
    .map((place) => code(oneLine(shownPath(catalogue.store, place)) + (place.endsWith("/") ? "/" : "")));
  const reason = slot === "pattern" && beyond > 0 ? "only patterns that fit the current change are briefed" : undefined;
  return {
    name: rule.name,
    share: rule.share,
    lines,
    where: where.join(", "),
    beyond: { [rule.pages ? "page" : rule.noun]: beyond },
    reason,
  };
}

function byAge(left: Note, right: Note): number {
  return right.order - left.order;
}

function entryLines(catalogue: Catalogue, notes: Note[], { heading, noun, gist, inOrder }: SlotRule): Line[] {
  // The file that most entries are from is named once, in the heading.
  const common = notes.find(({ form }) => form !== "page");
  const titled = common ? `${heading} (${placeOf(catalogue, common)})` : heading;
  const hasConflict = notes.some((note) => note.subject && truthOf(catalogue, note).conflicts.length > 0);
  const ordered =
    inOrder && !hasConflict
      ? notes.toSorted(
          (left, right) =>
            Number(left.form === "page") - Number(right.form === "page") ||
            (left.path === right.path ? left.lines[0] - right.lines[0] : 0),
        )
      : notes;
  const sections = unique(notes.map(({ section }) => section));
  return ordered.map((note) => {
    const options = { place: note.path !== common?.path, marks: marksOf(catalogue, note) };
    const isLabelled =
      (note.kind === "hot" || note.kind === "index" || note.kind === "note") && sections.length > 1 && note.section;
    const lineWith = (length: number): string =>
      `- ${note.listing && note.kind === "index" ? indexLine(note) : noteLine(catalogue, note, { ...options, length })}`;
    return {
      heading: titled,
      label: isLabelled ? oneLine(note.section ?? "").replace(/^#+/, "") : undefined,
      text: lineWith(0),
      longer: gist > 0 && (note.body || note.description) ? lineWith(gist) : undefined,
      rank: notes.indexOf(note),
      noun,
      isNote: !note.listing,
      noteId: gistOf(note, Math.max(gist, 1)).whole ? note.id : undefined,
    };
  });
}

/** The link's target is what the agent needs. */
function indexLine({ title }: Note): string {
  return title.replace(
    /\[\[([^\]|]+)(?:\|([^\]]*))?\]\]/g,
    (_link, path: string, label?: string) => `${label ? `${label}: ` : ""}\`${path}.md\``,
  );
}

/** A pointer's note has its own place in the briefing. */
function saysSomethingTrue(note: Note, catalogue: Catalogue): boolean {
  return !note.listing && linksHold(note, catalogue);
}

/** A line about a note that is past is past itself. */
function linksHold(note: Note, catalogue: Catalogue): boolean {
  const linked = (note.title.match(/\[\[[^\]]+\]\]/g) ?? [])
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
