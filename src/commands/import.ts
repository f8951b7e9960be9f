import { shownPath, importMemory, type ImportOptions } from "../memory/memory.ts";
import { resolvePath } from "../store/windows-paths.ts";
import { columns } from "../text/columns.ts";
import { oneLine, unique, joined } from "../text/strings.ts";
import { DRY_RUN, NOTHING_WRITTEN, type Verb } from "./command.ts";

const NOW_SHARED = "The memory is now in this repository. `carryover init` lets the hooks keep the handoff there too.";

export const importVerb: Verb<ImportOptions> = {
  usage: "import <file.zip>",
  summary: "bring in an export; the newer note wins, and the other is kept aside",
  example: "carryover import ../memory.zip --dry-run",
  flags: [{ flags: "--private", help: "also its local and user scopes, and its repository skills" }, DRY_RUN],
  run({ args: [file = ""], options, store: open, cwd }) {
    const store = open();
    const result = importMemory(store, resolvePath(cwd, file), options);
    const { files, setUp, dryRun } = result;
    const rows = files.map(({ name, outcome, remarks, losers }) => {
      const said = [...remarks, ...losers.map((path) => `the older version: ${shownPath(store, path)}`)].join("; ");
      return [outcome, oneLine(said ? `${name} (${said})` : name)];
    });
    const outcomes = files.map(({ outcome }) => outcome);
    const tally = unique(outcomes).map((one) => `${outcomes.filter((other) => other === one).length} ${one}`);
    const lines = [
      ...columns(rows, { widths: [9], gap: " " }),
      `${tally.join(", ")}.${dryRun ? ` ${NOTHING_WRITTEN}` : ""}`,
      setUp && !dryRun && NOW_SHARED,
    ];
    return { json: result, text: joined(lines) };
  },
};
