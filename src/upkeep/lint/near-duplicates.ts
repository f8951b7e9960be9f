import type { Note } from "../../notes/note.ts";
import { addToGroup } from "../../text/collections.ts";
import { withoutHeadings } from "../../text/markdown.ts";
import { overlapOf } from "../../text/similarity.ts";
import { termsIn } from "../../text/words.ts";

/** The share of their words that two notes have in common. */
const ALIKE = 0.8;
const FEWEST_TERMS = 3;
const MOST_COMPARED = 200;

/** Each note that says nearly what an older one does, with that one. */
export function nearDuplicates(notes: Note[]): [newer: Note, older: Note][] {
  const all = notes
    .toSorted((left, right) => left.order - right.order)
    .map((note) => ({ note, terms: termsIn(`${note.title}\n${withoutHeadings(note.body.slice(0, 20_000))}`) }))
    .filter(({ terms }) => terms.size >= FEWEST_TERMS);
  const frequency = new Map<string, number>();
  for (const { terms } of all) for (const term of terms) frequency.set(term, (frequency.get(term) ?? 0) + 1);
  const byRarity = (left: string, right: string): number =>
    (frequency.get(left) ?? 0) - (frequency.get(right) ?? 0) || (left < right ? -1 : 1);

  const earlier = new Map<string, typeof all>();
  return all.flatMap((one): [Note, Note][] => {
    // Two notes that are this alike share one of their rarest words, so only those are looked up.
    const rarest = [...one.terms].sort(byRarity).slice(0, Math.floor(one.terms.size * (1 - ALIKE) + 1.001));
    const suspects = new Set(rarest.flatMap((term) => earlier.get(term)?.slice(-MOST_COMPARED) ?? []));
    for (const term of rarest) addToGroup(earlier, term, one);
    const twin = [...suspects].find(({ terms }) => {
      const { shared, missing } = overlapOf(terms, one.terms);
      return shared.length >= ALIKE * (one.terms.size + missing.length);
    });
    return twin ? [[one.note, twin.note]] : [];
  });
}
