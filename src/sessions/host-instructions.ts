// The rules that a host gives its model by itself, from its instruction files. They are read at each start, so a rule
// that is taken out of such a file is briefed again.
import type { HostInstructions } from "../briefing/slot-rules.ts";
import { rulesOf } from "../briefing/stated-rules.ts";
import type { LoadedFile } from "../hosts/instruction-files.ts";
import type { Note, Slot } from "../notes/note.ts";
import { isWritable } from "../notes/write/amend.ts";
import { quietly } from "../store/errors.ts";
import { isInside, realPath } from "../store/paths.ts";
import type { HookCall } from "./hook-call.ts";

const RULE_SLOTS: (Slot | undefined)[] = ["constraint", "preference", "pitfall"];

/** No file is read before it is asked about. */
export function hostInstructions(call: HookCall): HostInstructions {
  let loaded: LoadedFile[] | undefined;
  let tests: ((rule: string) => boolean)[] | undefined;
  const files = (): LoadedFile[] => (loaded ??= filesLoadedBy(call));
  const isStated = (rule: string): boolean =>
    rule === "" || (tests ??= files().map(({ text }) => rulesOf(text))).some((test) => test(rule));
  const states = (note: Note): boolean => {
    const isRule = RULE_SLOTS.includes(note.slot);
    // An instruction file may take in a whole page of another tool's, as `@HANDOFF.md` does.
    if (!isRule && isWritable(note)) return false;
    return files().some(({ path }) => path === note.path) || (isRule && [note.title, note.body].every(isStated));
  };
  return { files, states };
}

function filesLoadedBy({ store: { machine, project, folder }, host, input }: HookCall): LoadedFile[] {
  const started = realPath(input.launchDir ?? folder);
  // A session that was started elsewhere has that place's files.
  const root = isInside(project.root, started) ? project.root : started;
  // Where they cannot be read, a rule is better told twice than the briefing lost.
  return quietly(() => host.instructions?.({ machine, root, folder: started, agent: input.agent?.name })) ?? [];
}
