import type { ActiveChange } from "../notes/change.ts";
import { shownPath, type Store } from "../store/store.ts";
import { code, oneLine } from "../text/strings.ts";
import type { Part } from "./fit.ts";

const TASKS_SHOWN = 4;

export function changePart(store: Store, change: ActiveChange | undefined): Part {
  const part = { name: "current change", share: 0.07 };
  if (!change) return { ...part, lines: [], reason: "no change is under way" };

  const where = code(oneLine(shownPath(store, change.path)));
  // omgkit's feature is briefed as a page.
  const isTold = change.source === "omgkit";
  const open = change.tasks.filter(({ done }) => !done && !isTold);
  const texts = [
    `Phase: ${change.progress}, in ${where}`,
    ...(change.description && !isTold ? [change.description] : []),
    ...open.slice(0, TASKS_SHOWN).map(({ text }) => `- [ ] ${text}`),
    ...(change.others.length > 0 ? [`Also open: ${change.others.slice(0, 5).join(", ")}`] : []),
  ];
  const lines = texts.map((text) => ({ heading: `Current change: ${change.name}`, text, noun: "task" }));
  return { ...part, lines, where, beyond: { task: Math.max(0, open.length - TASKS_SHOWN) } };
}
