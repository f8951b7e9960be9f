// The rules that a host gives its model by itself, from its instruction files. They are read at each start, so a rule
// that is taken out of such a file is briefed again.
import { rulesOf } from "../briefing/stated-rules.ts";
import type { LoadedFile } from "../hosts/instruction-files.ts";
import type { Note, Slot } from "../notes/note.ts";
import { isWritable } from "../notes/write/amend.ts";
import { quietly } from "../store/errors.ts";
import { isInside, realPath } from "../store/paths.ts";
import type { HookCall } from "./hook-call.ts";

export interface HostRules {
  has: (note: Note) => boolean;
  /** The ids of the notes that it was found to have. */
  found: Set<string>;
}

const RULE_SLOTS: (Slot | undefined)[] = ["constraint", "preference", "pitfall"];

/** No file is read before a rule is asked about. */
export function hostRules({ store, host, input }: HookCall): HostRules {
  const { machine, project } = store;
  const found = new Set<string>();
  let loaded: { files: LoadedFile[]; states?: ((rule: string) => boolean)[] } | undefined;
  const load = (): NonNullable<typeof loaded> => {
    const started = realPath(input.launchDir ?? store.folder);
    // A session that was started elsewhere has that place's files.
    const root = isInside(project.root, started) ? project.root : started;
    // Where they cannot be read, a rule is better told twice than the briefing lost.
    const files =
      quietly(() => host.instructions?.({ machine, root, folder: started, agent: input.agent?.name })) ?? [];
    return { files };
  };
  const has = (note: Note): boolean => {
    const isRule = RULE_SLOTS.includes(note.slot);
    // An instruction file may take in a whole page of another tool's, as `@HANDOFF.md` does.
    if (!isRule && isWritable(note)) return false;
    const known = (loaded ??= load());
    const isStated = (rule: string): boolean =>
      rule === "" || (known.states ??= known.files.map(({ text }) => rulesOf(text))).some((test) => test(rule));
    const isLoaded =
      known.files.some(({ path }) => path === note.path) || (isRule && [note.title, note.body].every(isStated));
    if (isLoaded) found.add(note.id);
    return isLoaded;
  };
  return { has, found };
}
