// Which notes a task calls for, the most needed first.
import { AUTHORITY, isHistory, type Note } from "../../notes/note.ts";
import { isBinding, isServed, truthOf, notesLinkedFrom } from "../../notes/truth.ts";
import { hitsOf, type ScoredNote } from "../../recall/hits.ts";
import { asksAboutPast } from "../../recall/intent.ts";
import { ROLE } from "../../recall/postings.ts";
import { THRESHOLDS, type Fitting, type Task, type Threshold } from "../../recall/task.ts";
import { unique } from "../../text/strings.ts";
import { goesBeyond, namesIt, notesOfDomain, rowsFor } from "./domains.ts";
import { historyFor } from "./history.ts";

export interface ChoiceOptions {
  bar: Threshold;
  /** Kinds to favour. */
  kinds?: string[];
  /** History then comes whenever it matches, and a question about the past brings notes that no longer hold. */
  isAsked?: boolean;
}

export interface Choice {
  /** All of them bind, or are marked as unconfirmed. */
  current: Note[];
  /** Events, and notes that are past. */
  history: Note[];
  /** Patterns that share words with the task, but too few. */
  unlikePatterns: Note[];
}

const FAVOUR = 1.5;
/** A note that is pointed at comes right after the pointer. */
const POINTED_SHARE = 0.9;
const MOST_POINTERS = 10;
const WORDY_TERMS = 6;

export function chooseFor(task: Task, { bar, kinds, isAsked = false }: ChoiceOptions): Choice {
  const { catalogue } = task.index;
  const least = Math.min(bar.confidence, THRESHOLDS.asked.confidence);
  const fitting = task.fitting(ROLE.note, { ...bar, confidence: least });
  const rows = rowsFor(task);
  const routed = routedNotes(task, rows, fitting);

  const isSimilar = ({ title }: Note): boolean =>
    task.similarityTo(title) >= catalogue.store.config.recall.patternSimilarity;
  const passes = ({ note, confidence, shared }: Fitting): boolean => {
    if (note.kind === "pattern") return isSimilar(note);
    const isLone = shared.length === 1 && task.terms.length >= WORDY_TERMS;
    const needed = (isLone && bar.onOneWord) || bar.confidence;
    if (!note.domain || routed.has(note)) return routed.has(note) || confidence >= needed;
    return confidence >= THRESHOLDS.unasked.confidence && goesBeyond(task, note.domain, shared);
  };
  const passed = fitting.filter(passes);
  const favour = ({ kind }: Note): number => (kinds?.includes(kind) ? FAVOUR : 1);
  const scored = [...passed, ...pointedAt(task, passed)].map((one) => ({
    ...one,
    score: one.score * favour(one.note),
  }));
  // Each of a domain's other notes ranks below every match, in its file's order.
  const rest = [...routed].filter(({ listing }) => !listing).map((note, index) => ({ note, score: 1e-3 / 2 ** index }));
  const ranked = hitsOf(catalogue, [...scored, ...rest], { kinds });
  const current = ranked.flatMap(({ note, truth }) => (isServed(truth) && !note.listing ? [note] : []));

  const hits = isAsked && asksAboutPast(task.text) ? hitsOf(catalogue, scored, { past: true }) : [];
  const outdated = hits.flatMap(({ note, truth }) => (truth.standing === "past" && !note.listing ? [note] : []));
  const history = unique([...outdated, ...historyFor(task, current.slice(0, MOST_POINTERS), rows, bar, isAsked)]);
  const patterns = fitting.map(({ note }) => note).filter(({ kind }) => kind === "pattern");
  return { current, history, unlikePatterns: patterns.filter((note) => !current.includes(note)) };
}

/** The binding notes that may bear on a task, to be named by their titles. */
export function doubtfulFor(task: Task): Note[] {
  const listed = task.shortlist().filter(({ note, shared }) => !note.domain || goesBeyond(task, note.domain, shared));
  const hits = hitsOf(task.index.catalogue, listed, {});
  const lasts = ({ listing, authority }: Note): boolean => !listing && authority <= AUTHORITY.notes;
  return hits.flatMap(({ note, truth }) => (isBinding(truth) && lasts(note) ? [note] : []));
}

/** A domain that the registry lacks is still loaded by its name. */
function routedNotes(task: Task, rows: Note[], fitting: Fitting[]): Set<Note> {
  const named = fitting.map(({ note }) => note).filter(({ domain }) => domain && namesIt(task, domain));
  const domains = new Map([...rows, ...named].map((note) => [`${note.layout} ${note.domain}`, note]));
  return new Set([...domains.values()].flatMap((note) => notesOfDomain(task, note)));
}

/** What the hot context points at, and the rules that a rule builds on. */
function pointedAt(task: Task, matches: ScoredNote[]): ScoredNote[] {
  const { catalogue } = task.index;
  const pointers = matches.filter(({ note }) => note.authority === AUTHORITY.working || note.kind === "rule");
  return pointers.slice(0, MOST_POINTERS).flatMap(({ note: pointer, score }) => {
    if (!isBinding(truthOf(catalogue, pointer))) return [];
    const targets = notesLinkedFrom(catalogue, pointer).flatMap((target) => {
      if (pointer.kind === "rule") return target.kind === "rule" ? [target] : [];
      return target.domain && target.form === "page" ? notesOfDomain(task, target, target.path) : [target];
    });
    return targets.filter((note) => !isHistory(note)).map((note) => ({ note, score: score * POINTED_SHARE }));
  });
}
