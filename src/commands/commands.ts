import { changeArchive, changeStart, changeStep } from "./change.ts";
import type { Command } from "./command.ts";
import { context } from "./context.ts";
import { doctor } from "./doctor.ts";
import { exportZip } from "./export.ts";
import { forget } from "./forget.ts";
import { handoff } from "./handoff.ts";
import { importZip } from "./import.ts";
import { init } from "./init.ts";
import { install } from "./install.ts";
import { lint } from "./lint.ts";
import { list } from "./list.ts";
import { load } from "./load.ts";
import { mcp } from "./mcp.ts";
import { migrate } from "./migrate.ts";
import { review } from "./review.ts";
import { save } from "./save.ts";
import { search } from "./search.ts";
import { show } from "./show.ts";
import { status } from "./status.ts";
import { uninstall } from "./uninstall.ts";

/** Every verb, in the order of `--help`. */
export const COMMANDS: Command[] = [
  install,
  uninstall,
  doctor,
  init,
  context,
  handoff,
  save,
  review,
  list,
  search,
  load,
  show,
  forget,
  changeStart,
  changeStep,
  changeArchive,
  lint,
  status,
  exportZip,
  importZip,
  migrate,
  mcp,
];

/** The summary of each group of verbs. */
export const GROUPS: Record<string, string> = { change: "follow a piece of work into long-term memory" };
