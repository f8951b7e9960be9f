// The timeline in pages, with how much was done on each day.
import { isTurn, turnShelf } from "../../conversations/shelf.ts";
import { latestFirst, sessionDaysIn, type Filters } from "../../conversations/timeline.ts";
import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { EVERY_FILE } from "../../notes/catalogue/refresh.ts";
import { TURN } from "../../notes/note.ts";
import type { Store } from "../../store/store.ts";
import { groupBy, sumOf } from "../../text/collections.ts";
import { periodOf } from "../days.ts";
import { finishTakingIn } from "../past-transcripts.ts";
import { facetsOf, pageOf } from "./paging.ts";
import type { History } from "./shapes.ts";

const SESSIONS_IN_PAGE = 30;
const NEEDLESS_SLASHES = /^\.?\/|\/$/g;

export function historyOf(store: Store, asked: Filters & { host?: string; page?: number }): History {
  const { since, until } = periodOf(store, asked);
  const filters = { branch: asked.branch, file: asked.file?.trim().replace(NEEDLESS_SLASHES, "") };
  finishTakingIn(store);
  const history = (catalogue: Catalogue): History => {
    const all = sessionDaysIn(catalogue, filters, Infinity).filter(({ host }) => !asked.host || host === asked.host);
    all.sort(latestFirst);
    const inPeriod = all.filter(({ day }) => day >= (since ?? day) && day <= (until ?? day));
    const { items, ...paged } = pageOf(inPeriod, SESSIONS_IN_PAGE, asked.page);
    const turns = catalogue.find(KEYS.kind(TURN.kind)).filter(isTurn);
    return {
      ...paged,
      days: [...groupBy(items, ({ day }) => day)].map(([day, sessions]) => ({
        day,
        sessions: sessions.map(({ summary }) => summary()),
      })),
      activity: [...groupBy(all.toReversed(), ({ day }) => day)].map(([day, sessions]) => ({
        day,
        sessions: sessions.length,
        turns: sumOf(sessions, (session) => session.turns),
      })),
      hosts: facetsOf(turns.map(({ turn }) => turn.host)),
      branches: facetsOf(turns.map(({ turn }) => turn.branch)),
      keepsConversations: store.config.conversations,
    };
  };
  return withCatalogue(store, history, EVERY_FILE, turnShelf(store));
}
