import { resolve } from "node:path";
import type { Memory, OpenOptions } from "./api.d.ts";
import { load } from "./src/briefing/load/load.ts";
import { showById } from "./src/commands/show.ts";
import { previewBriefing } from "./src/lifecycle/preview.ts";
import { handOff, save } from "./src/lifecycle/remember.ts";
import { search } from "./src/recall/search.ts";
import { CarryoverError } from "./src/store/errors.ts";
import { machineOf } from "./src/store/machine.ts";
import { statOf } from "./src/store/read-file.ts";
import { openStore, type Store } from "./src/store/store.ts";

export { CarryoverError };

export function openMemory(folder: string, { env = process.env }: OpenOptions = {}): Memory {
  const path = resolve(folder);
  if (!statOf(path)?.isDirectory())
    throw new CarryoverError(`${path} is not a folder. Give one that is in the project.`);
  const store = (): Store => openStore(path, machineOf(env));
  return {
    context() {
      const { text, tokens } = previewBriefing(store());
      return { text, tokens };
    },
    search: (query, options) => search(store(), query, options),
    load: (task, options) => load(store(), task, options),
    show: (id) => ({ text: showById(store(), id).text }),
    save: (note) => save(store(), { source: "API", ...note }),
    handoff: (items) => handOff(store(), { source: "API", ...items }),
  };
}
