import { resolve } from "node:path";
import type { Memory, OpenOptions, SearchOptions } from "./api.d.ts";
import { load } from "./src/briefing/load/load.ts";
import { showById } from "./src/commands/show.ts";
import { handOff, save } from "./src/memory/remember.ts";
import { search } from "./src/recall/search.ts";
import { previewBriefing } from "./src/sessions/preview-briefing.ts";
import { CarryoverError, describeError } from "./src/store/errors.ts";
import { machineOf } from "./src/store/machine.ts";
import { statOf } from "./src/store/read-file.ts";
import { openStore, type Store } from "./src/store/store.ts";
import { parseDay } from "./src/text/dates.ts";

export { CarryoverError };

export function openMemory(folder: string, { env = process.env }: OpenOptions = {}): Memory {
  const path = resolve(folder);
  if (!statOf(path)?.isDirectory())
    throw new CarryoverError(`${path} is not a folder. Give one that is in the project.`);
  const withStore = <T>(work: (store: Store) => T): T => {
    try {
      return work(openStore(path, machineOf(env)));
    } catch (error) {
      throw error instanceof CarryoverError ? error : new CarryoverError(describeError(error), { cause: error });
    }
  };
  return {
    context() {
      const { text, tokens } = withStore(previewBriefing);
      return { text, tokens };
    },
    search: (query, options = {}) => withStore((store) => search(store, query, checked(options))),
    load: (task, options) => withStore((store) => load(store, task, options)),
    show: (id) => withStore((store) => ({ text: showById(store, id).text })),
    save: (note) => withStore((store) => save(store, { source: "API", ...note })),
    handoff: (items) => withStore((store) => handOff(store, { source: "API", ...items })),
  };
}

/** The types allow values with which a search would quietly find too little. */
function checked({ limit, since, until, ...rest }: SearchOptions): SearchOptions {
  if (limit !== undefined && !(limit >= 1)) throw new CarryoverError(`The limit is ${limit}. Give a number above 0.`);
  return { ...rest, limit, since: dayIn(since), until: dayIn(until) };
}

function dayIn(written: string | undefined): string | undefined {
  const day = written && parseDay(written);
  if (written && !day) throw new CarryoverError(`"${written}" is not a date. Write it like 2026-03-01.`);
  return day || undefined;
}
