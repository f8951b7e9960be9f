import { explain, type Why } from "../conversations/why.ts";
import type { Store } from "../store/store.ts";
import { fromTop } from "./from-top.ts";
import { finishTakingIn } from "./past-transcripts.ts";
import { validLimit } from "./search.ts";

export type { Why };

export const WHY_LIMIT = 6;

/** `place` is a path, absolute or from the project's top. It may end in `:LINE`, or in `:LINE:COLUMN` as compilers print it. */
export function whyOf(store: Store, place: string, options: { limit?: number } = {}): Why {
  const [, path = place, line] = /^(.+?)(?::|#L)(\d{1,9})(?:[-:]L?\d{1,9})?$/s.exec(place) ?? [];
  const [file, limit] = [fromTop(store, path), validLimit(options.limit, WHY_LIMIT)];
  finishTakingIn(store);
  return explain(store, file, line === undefined ? undefined : Number(line), limit);
}
