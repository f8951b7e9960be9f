import { join } from "node:path";
import { realPath } from "../../store/paths.ts";
import { pathsEndingIn } from "../../store/read-file.ts";
import { readPage } from "../../text/front-matter.ts";
import { callerOf } from "../caller.ts";
import { filesAt, withImports, type Launch, type LoadedFile } from "../instruction-files.ts";
import { copilotFolder } from "./folder.ts";

/** VS Code loads these too. Whether it loads others depends on its version and its settings. */
const COMMON_NAMES = [".github/copilot-instructions.md", "AGENTS.md"];
const IMPORT_STEPS = 1;
const AGENT_WITH_INSTRUCTIONS = "general-purpose";

export function copilotInstructions(launch: Launch): LoadedFile[] {
  const { machine, root, agent = AGENT_WITH_INSTRUCTIONS } = launch;
  const inProject = (names: string[]): LoadedFile[] => filesAt(names.map((name) => join(root, name)));
  if (agent !== AGENT_WITH_INSTRUCTIONS || callerOf(machine.env).args?.includes("--no-custom-instructions")) return [];
  if (!machine.env.COPILOT_CLI) return inProject(COMMON_NAMES);

  const own = copilotFolder(machine);
  const importing = [...inProject([...COMMON_NAMES, "CLAUDE.md"]), ...unscopedIn(join(root, ".claude/rules"), ".md")];
  return [
    ...filesAt([join(own, "copilot-instructions.md")]),
    ...[own, join(root, ".github")].flatMap((folder) => unscopedIn(join(folder, "instructions"), ".instructions.md")),
    ...withImports(importing, launch, realPath(root), IMPORT_STEPS),
    ...inProject(["GEMINI.md"]),
  ];
}

/** A file that is meant for some paths is loaded only once one of them is read. */
function unscopedIn(folder: string, ending: string): LoadedFile[] {
  return filesAt(pathsEndingIn(folder, ending)).filter(({ text }) => {
    const { applyto = "**", paths, excludeagent } = readPage(text).fields;
    return applyto === "**" && paths === undefined && excludeagent === undefined;
  });
}
