import { searchProject, type Searched as SearchedHere } from "../conversations/search.ts";
import { DEFAULT_LIMIT, type SearchOptions } from "../recall/search.ts";
import { UsageError } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import { sumOf } from "../text/collections.ts";
import { storesOfAll } from "./all-projects.ts";
import { periodOf } from "./days.ts";
import { finishTakingIn } from "./past-transcripts.ts";

/** `project` is the name of its project, if that is another one. */
export type SearchResult = SearchedHere["results"][number] & { project?: string };
export type Searched = Omit<SearchedHere, "results"> & { results: SearchResult[] };

/** Refuses the values with which a search would quietly find too little. */
export function searchMemory(
  store: Store,
  query: string,
  { allProjects, ...given }: SearchOptions & { allProjects?: boolean } = {},
): Searched {
  const period = periodOf(store, { since: given.since || undefined, until: given.until || undefined });
  const options = { ...given, ...period, limit: validLimit(given.limit, DEFAULT_LIMIT) };
  const unread = finishTakingIn(store);
  const each = (allProjects ? storesOfAll(store) : [store]).map((one): Searched => {
    const found = searchProject(one, query, options);
    if (one === store) return found;
    // Every project finds the user's own notes.
    const others = found.results.filter(({ scope }) => scope !== "user");
    return { ...found, results: others.map((result) => ({ ...result, project: one.project.name })) };
  });
  return {
    results: interleaved(
      each.map(({ results }) => results),
      options.limit,
    ),
    hidden: sumOf(each, ({ hidden }) => hidden),
    problems: [...each.flatMap(({ problems }) => problems), ...unread],
  };
}

export function validLimit(limit: number | undefined, usual: number): number {
  if (limit !== undefined && !(limit >= 1)) throw new UsageError(`The limit is ${limit}. Give a number above 0.`);
  return limit ?? usual;
}

/** By score, with each list's own order kept. */
export function interleaved<Result extends { score: number }>(lists: Result[][], limit: number): Result[] {
  const results: Result[] = [];
  const bestIn = (list: Result[]): number => Math.max(...list.map(({ score }) => score));
  while (results.length < limit) {
    const next = lists.reduce((best, list) => (bestIn(list) > bestIn(best) ? list : best)).shift();
    if (!next) break;
    results.push(next);
  }
  return results;
}
