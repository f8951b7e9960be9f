// Search for someone who is still typing, with the words that matched.
import { resultsOf } from "../../conversations/search.ts";
import { isTurn, turnShelf } from "../../conversations/shelf.ts";
import { isPlainNote } from "../../notes/note.ts";
import { find } from "../../recall/search.ts";
import { withIndex, type WordIndex } from "../../recall/word-index.ts";
import type { Store } from "../../store/store.ts";
import { rangesOf } from "../../text/words.ts";
import { finishTakingIn } from "../past-transcripts.ts";
import { asOneSearch, type Findings } from "../search.ts";
import { AT_A_GLANCE } from "./freshness.ts";
import { projectId } from "./projects.ts";
import type { Marked, Match, Matches } from "./shapes.ts";

type Asked = { query: string; history?: boolean; only?: "notes" | "turns"; limit?: number };

const USUAL_LIMIT = 20;
const SORTS = { notes: isPlainNote, turns: isTurn };

export function matchesIn(stores: Store[], { limit = USUAL_LIMIT, ...asked }: Asked): Matches {
  if (asked.query.trim() === "") return { results: [], hidden: 0, problems: [] };
  const unread = stores.slice(0, 1).flatMap(finishTakingIn);
  const each = stores.map((store) => {
    const turns = asked.only === "notes" ? undefined : turnShelf(store);
    return withIndex(store, (index) => matchesOf(index, { ...asked, limit }), AT_A_GLANCE, turns);
  });
  return asOneSearch(each, limit, unread);
}

function matchesOf(index: WordIndex, { query, only, ...given }: Asked): Findings<Match & { score: number }> {
  const { store } = index.catalogue;
  const options = { ...given, accepts: only && SORTS[only] };
  const found = find(index, query, options);
  const terms = new Set(found.terms.flatMap(({ forms }) => forms));
  const marked = (text: string): Marked => ({ text, ranges: rangesOf(text, terms) });
  const project = { id: projectId(store), name: store.project.name };
  const { results, ...rest } = resultsOf(index, found, options);
  const matches = results.map((result) => {
    const { id, kind, scope, date, marks, score, title, snippet } = result;
    const place = "session" in result && { session: result.session, branch: result.branch };
    const words = { title: marked(title), snippet: marked(snippet === title ? "" : snippet) };
    return { id, kind, scope, date, marks, score, ...words, ...place, project };
  });
  return { ...rest, results: matches };
}
