// From matches to notes: what is past gives way to what replaced it, and near ties are decided.
import { anchorCovers, anchorKeysFor } from "../notes/anchors.ts";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { activeChange } from "../notes/change.ts";
import { newestFirst, TURN, type Note } from "../notes/note.ts";
import { dateOf } from "../notes/present.ts";
import {
  chainFrom,
  currentFor,
  isBinding,
  predecessorsOf,
  truthOf,
  withConflicts,
  type Truth,
} from "../notes/truth.ts";
import type { Store } from "../store/store.ts";
import { daysBetween } from "../text/dates.ts";
import { compareText, unique } from "../text/strings.ts";

export type ScoredNote = { note: Note; score: number };

export interface Hit extends ScoredNote {
  truth: Truth;
  /** The note that matched, if this one stands in for it. */
  via?: Note;
}

export interface HitOptions {
  /** Past notes are given too, with those before and after them. */
  past?: boolean;
  /** Kinds that win a near tie. */
  kinds?: string[];
}

/** Scores this close, as a share, match about equally well. Set by bench:recall. */
const NEAR_TIE = 0.07;
const RECENT_DAYS = 90;
/** What does not bind must match better to come first. */
const STANDING_FACTORS = { current: 1, background: 0.85, history: 0.8, past: 0.8 };
const SCOPE_FACTORS = { project: 1, local: 1, user: 0.97 };
const WARNING_KINDS = ["constraint", "pitfall", "rule", "contract", "feedback"];
const MOST_OF_CHAIN = 5;
/** Of each anchor, the newest this many are looked at. */
const MOST_READ = 100;

/** The best first, each note once. Of notes in conflict the newer comes first. */
export function hitsOf(catalogue: Catalogue, matched: ScoredNote[], options: HitOptions): Hit[] {
  const phase = matched.some(({ note }) => note.phase) ? activeChange(catalogue.store)?.phase : undefined;
  const best = new Map<Note, Hit>();
  for (const { note: found, score: matching } of matched) {
    for (const [note, share] of standIns(catalogue, found, options)) {
      const truth = truthOf(catalogue, note);
      const standing = options.past ? 1 : STANDING_FACTORS[truth.standing];
      const score = matching * share * standing * tieBreak(catalogue.store, note, phase, options.kinds);
      const known = best.get(note);
      const via = note === found || (known && !known.via) ? undefined : found;
      best.set(note, { note, truth, score: Math.max(score, known?.score ?? 0), via: via && (known?.via ?? via) });
    }
  }
  const ranked = [...best.values()].sort((left, right) => right.score - left.score || byAge(left.note, right.note));
  return withConflictsPlaced(catalogue, ranked);
}

function byAge(left: Note, right: Note): number {
  return compareText(dateOf(right) ?? "", dateOf(left) ?? "") || newestFirst(left, right);
}

/** What a match on a note yields, each with its share of the score. */
function standIns(catalogue: Catalogue, note: Note, { past }: HitOptions): [Note, number][] {
  const truth = truthOf(catalogue, note);
  const isOutdated = truth.standing === "past" || truth.overruledBy !== undefined;
  if (!past || note.layout === TURN.layout)
    return (isOutdated ? currentFor(catalogue, note) : [note]).map((other) => [other, 1]);
  const earlier = chainFrom(note, (from) => predecessorsOf(catalogue, from)).slice(0, MOST_OF_CHAIN);
  const later = chainFrom(note, (from) => truthOf(catalogue, from).replacedBy).slice(0, MOST_OF_CHAIN);
  return [[note, 1], ...[...later, ...earlier].map((other): [Note, number] => [other, 0.9])];
}

function tieBreak({ config, today }: Store, note: Note, phase?: string, kinds = WARNING_KINDS): number {
  const weights = config.recall;
  const day = note.updated ?? dateOf(note);
  const recency = day ? 1 / (1 + Math.max(0, daysBetween(day, today)) / RECENT_DAYS) : 0;
  const isOfPhase = phase !== undefined && note.phase?.toLowerCase() === phase.toLowerCase();
  const others =
    weights.recency * recency + weights.phase * Number(isOfPhase) + weights.kind * Number(kinds.includes(note.kind));
  return SCOPE_FACTORS[note.scope] * (1 + (NEAR_TIE * others) / Math.max(weights.keywords, 0.001));
}

/** A conflict is shown whole, at the place of its best match. */
function withConflictsPlaced(catalogue: Catalogue, hits: Hit[]): Hit[] {
  const placed = new Map<Note, Hit>();
  for (const hit of hits) {
    const rivals = isBinding(hit.truth) ? hit.truth.conflicts.slice(0, MOST_OF_CHAIN) : [];
    for (const note of [hit.note, ...rivals].sort(byAge)) {
      if (placed.has(note)) continue;
      placed.set(note, note === hit.note ? hit : { note, truth: truthOf(catalogue, note), score: hit.score });
    }
  }
  return [...placed.values()];
}

/** The binding notes on a file, which is from the project's top: the closest anchor first, then the newest. */
export function anchoredTo(catalogue: Catalogue, file: string): Note[] {
  const keys = anchorKeysFor(file).reverse();
  const near = keys.flatMap((key) => catalogue.find(KEYS.anchor(key), MOST_READ));
  const found = near.filter(({ listing, anchors }) => !listing && anchors.some((one) => anchorCovers(one, file)));
  return unique(found.flatMap((note) => currentFor(catalogue, note)).flatMap((note) => withConflicts(catalogue, note)));
}
