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
export type Findings<Result> = Omit<SearchedHere, "results"> & { results: Result[] };
export type Searched = Findings<SearchResult>;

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
    const project = one.project.name;
    return one === store ? found : { ...found, results: found.results.map((result) => ({ ...result, project })) };
  });
  return asOneSearch(each, options.limit, unread);
}

/** What several projects found. Each finds the user's own notes, so only those of the first count. */
export function asOneSearch<Result extends Pick<SearchResult, "score" | "scope">>(
  each: Findings<Result>[],
  limit: number,
  unread: string[],
): Findings<Result> {
  const lists = each.map(({ results }, place) => results.filter(({ scope }) => place === 0 || scope !== "user"));
  return {
    results: interleaved(lists, limit),
    hidden: sumOf(each, ({ hidden }) => hidden),
    problems: [...each.flatMap(({ problems }) => problems), ...unread],
  };
}

export function validLimit(limit: number | undefined, usual: number): number {
  if (limit !== undefined && !(limit >= 1)) throw new UsageError(`The limit is ${limit}. Give a number above 0.`);
  return limit ?? usual;
}

/** By score, with each list's own order kept. */
function interleaved<Result extends { score: number }>(lists: Result[][], limit: number): Result[] {
  const results: Result[] = [];
  const bestIn = (list: Result[]): number => Math.max(...list.map(({ score }) => score));
  while (results.length < limit) {
    const next = lists.reduce((best, list) => (bestIn(list) > bestIn(best) ? list : best)).shift();
    if (!next) break;
    results.push(next);
  }
  return results;
}
