import { groupBy } from "../../text/collections.ts";
import { compareText } from "../../text/strings.ts";
import type { Facet, Paged } from "./shapes.ts";

/** A list can shrink while someone reads its end, so a page beyond the last gives the last. */
export function pageOf<Item>(all: Item[], size: number, asked = 1): Paged & { items: Item[] } {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(asked, pages);
  return { items: all.slice((page - 1) * size, page * size), page, pages, total: all.length };
}

/** The most frequent first. */
export function facetsOf(values: (string | undefined)[]): Facet[] {
  return [...groupBy(values, (value) => value)]
    .flatMap(([value, { length: count }]) => (value ? [{ value, count }] : []))
    .sort((left, right) => right.count - left.count || compareText(left.value, right.value));
}
