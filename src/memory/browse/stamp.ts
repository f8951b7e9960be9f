// Tells cheaply whether a project's memory has changed.
import { turnShelf } from "../../conversations/shelf.ts";
import { laneOf } from "../../handoff/record/lanes.ts";
import { recordsFolder } from "../../handoff/record/record-files.ts";
import { withCatalogue, type Catalogue } from "../../notes/catalogue/catalogue.ts";
import { stampOf } from "../../notes/catalogue/files.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { contextsGiven } from "../../sessions/injections.ts";
import { logFiles } from "../../store/failures.ts";
import { shortHash } from "../../store/hash.ts";
import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { conflictsIn } from "./conflicts.ts";
import { POLLED } from "./freshness.ts";
import type { Stamp } from "./shapes.ts";

export function changeStamp(store: Store): Stamp {
  const files = [recordsFolder(store), ...logFiles(store.machine)].map((path) => stampOf(statOf(path)));
  const state = [files, contextsGiven(store)[0], laneOf(store), store.today, store.config];
  const stamped = (catalogue: Catalogue): Stamp => {
    // A segment that is not kept has a new name each time.
    const segments = catalogue.segments.map((segment) => (segment.stem ? segment.info : segment.allFiles()));
    return {
      stamp: shortHash(JSON.stringify([state, segments]), 10),
      notes: catalogue.count(KEYS.plain),
      candidates: catalogue.count(KEYS.candidate),
      conflicts: conflictsIn(catalogue).length,
    };
  };
  return withCatalogue(store, stamped, POLLED, turnShelf(store));
}
