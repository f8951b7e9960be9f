// What hooks have put into contexts lately.
import { titleMark } from "../../briefing/load/brief.ts";
import { turnShelf } from "../../conversations/shelf.ts";
import { timeOfMark } from "../../conversations/turn.ts";
import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { TURN, type Note } from "../../notes/note.ts";
import { recentInjections } from "../../sessions/injections.ts";
import type { Store } from "../../store/store.ts";
import { compareText, unique } from "../../text/strings.ts";
import { costOf } from "../status.ts";
import { AT_A_GLANCE } from "./freshness.ts";
import type { InjectionSummary, Now } from "./shapes.ts";

const MOST_LISTED = 30;

export function injectedLately(store: Store): Now["injected"] {
  const all = recentInjections(store);
  const latest = all.toSorted((left, right) => compareText(right.day, left.day)).slice(0, MOST_LISTED);
  const summaries = (catalogue: Catalogue): InjectionSummary[] =>
    latest.map(({ day, by, tokens, context, marks, fresh }) => {
      const noteFor = (mark: string): Note | undefined => {
        const at = timeOfMark(mark);
        if (at !== undefined) return turnAt(catalogue, at);
        const id = mark.replace(titleMark(""), "");
        return catalogue.find(KEYS.name(id.toLowerCase())).find((note) => note.id === id);
      };
      const held = unique(marks.flatMap((mark) => noteFor(mark) ?? []));
      // A briefing has a mark for each line, and a second one for each note or turn among them.
      const otherLines = fresh ? Math.max(0, marks.length - 2 * held.length) : 0;
      const [session = context] = context.split(".");
      return { day, by, tokens, session, held: held.map(({ id, kind, title }) => ({ id, kind, title })), otherLines };
    });
  const recent = latest.length > 0 ? withCatalogue(store, summaries, AT_A_GLANCE, turnShelf(store)) : [];
  return { ...costOf(store, all), recent };
}

/** A turn's order is its time, so it is found without reading any other. */
function turnAt(catalogue: Catalogue, at: number): Note | undefined {
  for (const segment of catalogue.segments.filter(({ shelf }) => shelf === "turns")) {
    const pairs = segment.postings(KEYS.kind(TURN.kind));
    const ordinal = pairs.find((one, index) => pairs[index + 1] === at && !segment.dead.has(one));
    if (ordinal !== undefined) return catalogue.noteAt(segment, ordinal);
  }
  return undefined;
}
