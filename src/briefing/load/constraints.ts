// The hard constraints bind whatever the task, so every load has them.
import type { Catalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import type { Note } from "../../notes/note.ts";
import { isBinding, truthOf } from "../../notes/truth.ts";
import { fit } from "../fit.ts";
import { briefLine, partOf } from "./brief.ts";

export const CONSTRAINTS_HEADING = "Hard Constraints";

/** Those that the load does not have already, within the budget of a recall. The newest are kept first. */
export function constraintsFor(catalogue: Catalogue, loaded: Note[]): { all: Note[]; shown: Note[]; lines: string[] } {
  const { promptTokens, briefingBytes } = catalogue.store.config.budget;
  const isWanted = (note: Note): boolean => !loaded.includes(note) && isBinding(truthOf(catalogue, note));
  const all = catalogue.find(KEYS.slot("constraint")).filter(isWanted).reverse();
  const offered = all.map((note, index) => ({ ...briefLine(catalogue, note, CONSTRAINTS_HEADING), rank: -index }));
  const lines = fit([partOf(offered)], { tokens: promptTokens, bytes: briefingBytes }).flatMap(({ shown }) => shown);
  return { all, shown: lines.flatMap(({ rank = 0 }) => all[-rank] ?? []), lines: lines.map(({ text }) => text) };
}
