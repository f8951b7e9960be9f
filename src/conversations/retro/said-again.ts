// What the user said in several sessions.
import { holdsLesson } from "../../handoff/lessons/signs.ts";
import { addToGroup, sumOf } from "../../text/collections.ts";
import { overlapOf } from "../../text/similarity.ts";
import { MOST_OCCASIONS, occasionOf, oncePerSession, type Occasion, type SessionTurn } from "./occasion.ts";
import { sayingsIn, termsOf, type Saying } from "./sayings.ts";

export interface SaidAgain {
  sessions: number;
  /** The latest first. */
  quotes: (Occasion & { text: string })[];
}

/** Two sentences are alike if they share so many terms, so much of the shorter's, and so much of all that they have. */
const ALIKE = { terms: 2, ofShorter: 0.66, share: 0.5 };
/** Of the groups that have a term, so many are tried, so that the work grows only as the sentences do. */
const MOST_COMPARED = 30;
/** A note's sentence that has this much of what the sentences have in common says it already. */
const NOTED_SHARE = 0.66;

/** What a sentence of `noted` says is left out. Among equals in promise, the most often said comes first. */
export function* saidAgain(turns: SessionTurn[], noted: string[]): Generator<SaidAgain> {
  const groups = groupsOf(turns.flatMap(sayingsIn))
    .map((group) => oncePerSession(group, ({ turn }) => turn))
    .filter((group) => group.length > 1)
    .map((group) => ({ group, promise: promiseOf(group), at: group[0]?.turn.at ?? 0 }))
    .sort((one, other) => other.promise - one.promise || other.group.length - one.group.length || other.at - one.at);
  const notes = noted.map((sentence) => termsOf(sentence).all);
  const given = new Set<string>();
  for (const { group } of groups) {
    const common = commonTerms(group);
    // A long prompt that was sent again would give a group for each of its sentences.
    const occasions = group.map(({ turn }) => occasionOf(turn).id).join();
    if (given.has(occasions) || notes.some((terms) => overlapOf(common, terms).share >= NOTED_SHARE)) continue;
    given.add(occasions);
    const quotes = group
      .slice(0, MOST_OCCASIONS)
      .map(({ turn, statement: { text } }) => ({ ...occasionOf(turn), text }));
    yield { sessions: group.length, quotes };
  }
}

/** A request that is typed every day must not crowd out a correction that was made twice. Questions come last. */
function promiseOf(group: Saying[]): number {
  const latest = group.slice(0, MOST_OCCASIONS);
  if (latest.some(({ statement, isRule }) => isRule || holdsLesson([statement]))) return 1;
  return latest.some(({ statement }) => statement.isQuestion) ? -1 : 0;
}

/** Each sentence joins the group whose first it is most like. The shortest go first, as they say a thing most plainly. */
function groupsOf(sayings: Saying[]): Saying[][] {
  const groups = new Map<Saying, Saying[]>();
  const firstsByTerm = new Map<string, Saying[]>();
  const worded = sayings.filter(({ all, telling }) => all.size >= ALIKE.terms && telling.length > 0);
  for (const saying of worded.sort((left, right) => left.all.size - right.all.size)) {
    let best = { first: saying, likeness: 0 };
    for (const first of new Set(
      saying.telling.flatMap((term) => firstsByTerm.get(term)?.slice(-MOST_COMPARED) ?? []),
    )) {
      const likeness = likenessOf(first, saying);
      if (likeness >= ALIKE.share && likeness > best.likeness) best = { first, likeness };
    }
    addToGroup(groups, best.first, saying);
    if (best.first === saying) for (const term of saying.telling) addToGroup(firstsByTerm, term, saying);
  }
  return [...groups.values()];
}

function likenessOf(shorter: Saying, longer: Saying): number {
  const { shared, share } = overlapOf(shorter.all, longer.all);
  if (shared.length < ALIKE.terms || share < ALIKE.ofShorter) return 0;
  return (2 * shared.length) / (shorter.all.size + longer.all.size);
}

/** Those that most of the group's sentences have. */
function commonTerms(group: Saying[]): string[] {
  const terms = new Set(group.flatMap(({ all }) => [...all]));
  return [...terms].filter((term) => sumOf(group, ({ all }) => Number(all.has(term))) > group.length / 2);
}
