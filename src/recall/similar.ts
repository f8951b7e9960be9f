// The current notes that a new one may repeat or contradict. Titles are compared, since a title is the claim.
import { AUTHORITY, type Note } from "../notes/note.ts";
import { isServed, truthOf } from "../notes/truth.ts";
import { overlapOf } from "../text/similarity.ts";
import { termsIn, wordsIn } from "../text/words.ts";
import { isListed } from "../wording/phrases.ts";
import { CHOICES } from "./choices.ts";
import { find } from "./search.ts";
import type { WordIndex } from "./word-index.ts";

type Terms = Set<string>;
type Choice = { options: Terms; topic: Terms; written: string };

/** Twice the shared terms over the terms of both. */
const ALIKE = 0.6;
/** One word in common is no likeness. Two options of one choice count as this many. */
const FEWEST_SHARED = 2;
const [POOL, MOST] = [40, 3];

/** The most alike first. */
export function similarTo(index: WordIndex, { id, title }: Pick<Note, "id" | "title">): Note[] {
  const own = claimOf(title);
  const all = CHOICES.map(({ options, topic }) => ({
    options: termsIn(options),
    topic: termsIn(topic),
    written: options,
  }));
  const choices = all.filter(({ options }) => overlapOf(options, own).shared.length > 0);
  const { hits } = find(index, [title, ...choices.map(({ written }) => written)].join(" "), { limit: POOL });
  return hits
    .map(({ note }) => note)
    .filter((note) => note.id !== id && note.authority <= AUTHORITY.notes && isServed(truthOf(index.catalogue, note)))
    .map((note) => ({ note, likeness: likenessOf(own, claimOf(note.title), choices) }))
    .filter(({ likeness }) => likeness >= ALIKE)
    .sort((left, right) => right.likeness - left.likeness)
    .slice(0, MOST)
    .map(({ note }) => note);
}

/** Without the words that make it an order or a ban, so that the two meet. */
function claimOf(title: string): Terms {
  // An identifier is one word, however many parts it has.
  const words = wordsIn(title).filter(({ form }) => form !== "sign" && form !== "part");
  return new Set(words.filter(({ written }) => !isListed(written, "unruled")).map(({ term }) => term));
}

function likenessOf(own: Terms, other: Terms, choices: Choice[]): number {
  const contested = choices.filter(({ options }) => {
    const [ours = "", theirs = ""] = [own, other].map((terms) => overlapOf(options, terms).shared.join());
    return theirs !== "" && theirs !== ours;
  });
  const apartFrom = ({ options, topic }: Choice, terms: Terms): Terms =>
    new Set([...terms].filter((term) => !options.has(term) && !topic.has(term)));
  const asRivals = contested.map((choice) => shareOf(apartFrom(choice, own), apartFrom(choice, other), FEWEST_SHARED));
  return Math.max(shareOf(own, other, 0), ...asRivals);
}

function shareOf(own: Terms, other: Terms, further: number): number {
  const shared = overlapOf(own, other).shared.length + further;
  const share = (2 * shared) / (own.size + other.size + 2 * further || 1);
  return shared >= FEWEST_SHARED || share === 1 ? share : 0;
}
