// SubagentStart: a subagent gets no briefing, so it is told the hard constraints, the user's unconfirmed words and its profile's notes.
import { unconfirmedNotes, unconfirmedPart } from "../briefing/lesson-parts.ts";
import { briefLine, briefOf, partOf, MOST } from "../briefing/load/brief.ts";
import { CHECKLIST_HEADING, checklistOf, profileOf } from "../briefing/load/profile.ts";
import type { Reply } from "../hosts/host.ts";
import { withCatalogue, type Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import type { Note } from "../notes/note.ts";
import { isBinding, truthOf } from "../notes/truth.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { hostInstructions } from "../sessions/host-instructions.ts";
import { recallOnce, type Unseen } from "../sessions/inject-once.ts";
import type { Hook } from "./run-hook.ts";

const FRESHNESS = { files: 100, history: false, budgetMs: 500 };
const MOST_CONSTRAINTS = 40;
const MOST_READ = 300;

export const subagentStartHook: Hook = { name: "subagent-start", handle: recallForSubagent };

function recallForSubagent(call: HookCall): Reply | undefined {
  const { store, input } = call;
  const { kinds = [], heading = "Notes for this agent", checklist } = profileOf(store, input.agent?.name) ?? {};
  const instructions = hostInstructions(call);
  return recallOnce(call, "subagent-start", (unseen) =>
    withCatalogue(
      store,
      (catalogue) => {
        const constraints = newestOf(catalogue, KEYS.slot("constraint"), MOST_READ, unseen).filter(
          (note) => !instructions.states(note),
        );
        const notes = kinds
          .flatMap((kind) => newestOf(catalogue, KEYS.kind(kind), MOST.entries, unseen))
          .filter((note) => !constraints.includes(note) && !instructions.states(note))
          .sort((left, right) => right.order - left.order);
        const reviewed = checklist ? newestOf(catalogue, KEYS.kind("project"), MOST_READ, unseen) : [];
        const shown = notes.slice(0, MOST.entries);
        const parts = [
          partOf(
            constraints.slice(0, MOST_CONSTRAINTS).map((note) => briefLine(catalogue, note, "Hard Constraints")),
            4,
          ),
          partOf(
            unconfirmedPart(catalogue, unconfirmedNotes(catalogue)).lines.filter(({ noteId = "" }) =>
              unseen.mark(noteId),
            ),
          ),
          partOf(
            shown.map((note) => briefLine(catalogue, note, heading)),
            2,
          ),
          partOf(checklistOf(reviewed).map((text) => ({ heading: CHECKLIST_HEADING, text }))),
        ];
        const beyond = Math.max(0, constraints.length - MOST_CONSTRAINTS) + notes.length - shown.length;
        return briefOf(store, parts, '`carryover context`, or `carryover load "task"`', beyond);
      },
      FRESHNESS,
    ),
  );
}

function newestOf(catalogue: Catalogue, key: string, most: number, unseen: Unseen): Note[] {
  const notes: Note[] = [];
  let read = 0;
  for (const note of catalogue.newest(key)) {
    if (unseen.note(note) && isBinding(truthOf(catalogue, note))) notes.push(note);
    if (notes.length >= most || ++read >= MOST_READ) break;
  }
  return notes;
}
