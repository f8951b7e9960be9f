// Tells cheaply whether a project's memory has changed.
import { turnShelf } from "../../conversations/shelf.ts";
import { laneOf } from "../../handoff/record/lanes.ts";
import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { stampOf } from "../../notes/catalogue/files.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import type { Freshness } from "../../notes/catalogue/refresh.ts";
import { contextsGiven } from "../../sessions/injections.ts";
import { logFiles } from "../../store/failures.ts";
import { shortHash } from "../../store/hash.ts";
import { statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";

/** Sees every new file, and checks each note that is served. Only a file edited in place has to wait for its turn below. */
export const AT_A_GLANCE: Freshness = { files: 0, history: true, budgetMs: Infinity };
/** The whole of most memories. A larger one is checked in rotation. */
const POLLED: Freshness = { ...AT_A_GLANCE, files: 1000 };

export function changeStamp(store: Store): { stamp: string; candidates: number } {
  const files = [privateFile(store.project, "records"), ...logFiles(store.machine)].map((path) =>
    stampOf(statOf(path)),
  );
  const state = [files, contextsGiven(store)[0], laneOf(store), store.today, store.config];
  const stamped = (catalogue: Catalogue): ReturnType<typeof changeStamp> => {
    // A segment that is not kept has a new name each time.
    const segments = catalogue.segments.map((segment) => (segment.stem ? segment.info : segment.allFiles()));
    return { stamp: shortHash(JSON.stringify([state, segments]), 10), candidates: catalogue.count(KEYS.candidate) };
  };
  return withCatalogue(store, stamped, POLLED, turnShelf(store));
}
