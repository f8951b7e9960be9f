import { resolve } from "node:path";
import { withSlashes } from "../../store/paths.ts";
import { checkoutAround } from "../../store/project.ts";
import type { Store } from "../../store/store.ts";

const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/folders|dev)\/|\/Temp\//;
const HOST_SCRATCH = /(?:^|\/)\.(?:claude|codex|copilot|gemini)(?:-\w+)?\/(?:session-state|plans|projects|tmp|jobs)\//;

/** Whether a path outside the project is no part of anyone's work. Agents make repositories there to try things out. */
export function isScratch({ project, machine }: Store, path: string): boolean {
  if (HOST_SCRATCH.test(withSlashes(path))) return true;
  if (!TEMPORARY.test(withSlashes(path))) return false;
  // Someone whose project is there keeps real ones there.
  return !TEMPORARY.test(withSlashes(project.root)) || !checkoutAround(resolve(path), machine);
}
