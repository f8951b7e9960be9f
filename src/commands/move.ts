import { moveNote, SCOPES, shownPath, type Moved, type Scope, type Store } from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import { joined } from "../text/strings.ts";
import type { Verb } from "./command.ts";

export const moveVerb: Verb<{ scope?: Scope }> = {
  usage: "move <id>",
  summary: "move a note to another scope, with its id and its history",
  example: "carryover move p-k3x9q2 --scope project",
  flags: [
    { flags: "--scope <scope>", help: "project is shared through git; local and user are private", choices: SCOPES },
  ],
  run({ args: [id = ""], options: { scope }, store: open }) {
    if (!scope) throw new UsageError(`Say where to with --scope: ${SCOPES.join(", ")}.`);
    const store = open();
    const moved = moveNote(store, id, scope);
    return { json: moved, text: describeMove(store, moved) };
  },
};

export function describeMove(store: Store, moved: Moved): string {
  const { id, kind, scope, superseded, unreplaced } = moved;
  const place = shownPath(store, moved.path);
  if (moved.outcome === "unchanged") return `${id} is in the ${scope} scope already, in ${place}.`;
  return joined([
    `Moved ${kind} ${id} to ${place} (${scope} scope).`,
    superseded.length > 0 && `It now supersedes ${superseded.join(", ")} there too.`,
    ...unreplaced.map((old) => `${old}, which it replaced, stays superseded for your team.`),
    moved.from === "project" && "If it was committed, git's history still holds the text.",
  ]);
}
