import type { Memory, OpenOptions } from "./api.d.ts";
import {
  contextOf,
  edit,
  editable,
  handOff,
  load,
  moveNote,
  openStore,
  save,
  searchMemory,
  showById,
  timelineOf,
  whyOf,
  type Store,
} from "./src/memory/memory.ts";
import { CarryoverError, describeError } from "./src/store/errors.ts";
import { machineOf } from "./src/store/machine.ts";
import { statOf } from "./src/store/read-file.ts";
import { resolvePath } from "./src/store/windows-paths.ts";
import { inert } from "./src/text/inert.ts";

export { CarryoverError };

export function openMemory(folder: string, { env = process.env }: OpenOptions = {}): Memory {
  const path = resolvePath(".", folder);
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
      const { text, tokens } = withStore(contextOf);
      return { text: inert(text), tokens };
    },
    search: (query, options) => withStore((store) => searchMemory(store, query, options)),
    load: (task, options) => withInertText(withStore((store) => load(store, task, options))),
    show: (id, options) => withStore((store) => ({ text: inert(showById(store, id, options).text) })),
    timeline: (options) => withStore((store) => timelineOf(store, options)),
    why: (place, options) => withStore((store) => whyOf(store, place, options)),
    save: (note) => withStore((store) => save(store, { source: "API", ...note })),
    editable: (id) => withStore((store) => editable(store, id)),
    edit: (id, changes) => withStore((store) => edit(store, id, changes)),
    move: (id, scope) => withStore((store) => moveNote(store, id, scope)),
    handoff: (items) => withStore((store) => handOff(store, { source: "API", ...items })),
  };
}

/** `text` is meant for a model. The other fields are data, and stay as they are. */
function withInertText<T extends { text: string }>(result: T): T {
  return { ...result, text: inert(result.text) };
}
