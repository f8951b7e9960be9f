// The baseline for a project's own prompts: a hook that gives the titles of the best matches by SQLite FTS5.
import { SHORTLIST } from "../../src/recall/task.ts";
import { ftsSearch } from "./engines.ts";
import type { Project } from "./projects.ts";

export interface PlainOutcome {
  fits: boolean;
  /** A right note is among as many titles as Carryover's hook may give. */
  isNamed: boolean;
  /** Of the best match; 0 if there is none. */
  score: number;
}

export function plainOutcomesOn({ files, prompts }: Project): PlainOutcome[] {
  const search = ftsSearch(Object.entries(files).map(([id, text]) => ({ id, title: id, text })));
  return prompts.map(({ prompt, relevant }) => {
    const hits = search(prompt).slice(0, SHORTLIST.most);
    const isNamed = hits.some(({ id }) => relevant.includes(id));
    return { fits: relevant.length > 0, isNamed, score: hits[0]?.score ?? 0 };
  });
}

/** The lowest score up to which the hook must stay silent, to be so on that many ordinary prompts. */
export function barFor(outcomes: PlainOutcome[], silences: number): number {
  const scores = outcomes.filter(({ fits }) => !fits).map(({ score }) => score);
  return scores.sort((left, right) => left - right)[silences - 1] ?? 0;
}
