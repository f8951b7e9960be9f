import { searchNotes, type Searched, type SearchOptions } from "../recall/search.ts";
import { UsageError } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import { parseDay } from "../text/dates.ts";

/** Refuses the values with which a search would quietly find too little. */
export function searchMemory(store: Store, query: string, options: SearchOptions = {}): Searched {
  const { limit, since, until, ...rest } = options;
  if (limit !== undefined && !(limit >= 1)) throw new UsageError(`The limit is ${limit}. Give a number above 0.`);
  return searchNotes(store, query, {
    ...rest,
    limit,
    since: since && validDay(since),
    until: until && validDay(until),
  });
}

export function validDay(written: string, refusal = `"${written}" is not a date. Write it like 2026-03-01.`): string {
  const day = parseDay(written);
  if (!day) throw new UsageError(refusal);
  return day;
}
