import { attachVerb } from "./attach.ts";
import { changeArchive, changeStart, changeStep } from "./change.ts";
import type { Verb } from "./command.ts";
import { context } from "./context.ts";
import { doctor } from "./doctor.ts";
import { editVerb } from "./edit.ts";
import { exportVerb } from "./export.ts";
import { forgetVerb } from "./forget.ts";
import { handoff } from "./handoff.ts";
import { importVerb } from "./import.ts";
import { init } from "./init.ts";
import { install } from "./install.ts";
import { lintVerb } from "./lint.ts";
import { list } from "./list.ts";
import { loadVerb } from "./load.ts";
import { mcp } from "./mcp.ts";
import { migrateVerb } from "./migrate.ts";
import { moveVerb } from "./move.ts";
import { retro } from "./retro.ts";
import { review } from "./review.ts";
import { saveVerb } from "./save.ts";
import { searchVerb } from "./search.ts";
import { show } from "./show.ts";
import { status } from "./status.ts";
import { syncVerb } from "./sync.ts";
import { timeline } from "./timeline.ts";
import { ui } from "./ui.ts";
import { uninstall } from "./uninstall.ts";
import { why } from "./why.ts";

/** The verbs under their headings, as `--help` and docs/commands.md give them. */
export const SECTIONS: Record<string, Verb[]> = {
  "Every day": [searchVerb, why, timeline, show, context, saveVerb, review, handoff, status, ui],
  "Notes and changes": [list, loadVerb, editVerb, moveVerb, forgetVerb, changeStart, changeStep, changeArchive],
  Upkeep: [retro, lintVerb, syncVerb, exportVerb, importVerb, migrateVerb, attachVerb],
  "Setting up": [install, doctor, init, mcp, uninstall],
};

/** The summary of each group of verbs. */
export const GROUPS: Record<string, string> = { change: "follow a piece of work into long-term memory" };
