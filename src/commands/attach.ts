import { attach, attachable, shownPath } from "../memory/memory.ts";
import { columns } from "../text/columns.ts";
import { count, joined, oneLine } from "../text/strings.ts";
import { DRY_RUN, NOTHING_WRITTEN, type Verb } from "./command.ts";

export const attachVerb: Verb<{ dryRun?: boolean }> = {
  usage: "attach [name]",
  summary: "take over the private memory of an earlier clone, or list those that may be this project's",
  example: "carryover attach shop-1k3x9q2a",
  flags: [DRY_RUN],
  run({ args: [name], options: { dryRun = false }, store: open }) {
    const store = open();
    const attached = name === undefined ? undefined : attach(store, name, dryRun);
    const stranded = attachable(store);
    const rows = stranded.map(({ name, path }) => [name, oneLine(`kept for ${path}`)]);
    const lines = attached
      ? [
          oneLine(`${dryRun ? "Would attach" : "Attached"} ${count(attached.files, "file")} of ${attached.path}.`),
          ...attached.conflicts.map((path) =>
            oneLine(`Both had this file; the earlier one: ${shownPath(store, path)}`),
          ),
          dryRun && NOTHING_WRITTEN,
        ]
      : columns(rows);
    return { json: { stranded, attached, dryRun }, text: joined(lines) || "No earlier clone has left private memory." };
  },
};
