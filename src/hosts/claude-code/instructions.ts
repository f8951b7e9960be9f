// AGENTS.md is not among these: whether Claude Code falls back on it depends on its version and its provider.
import { join } from "node:path";
import { claudeFolder } from "../../notes/layouts/claude-code-folders.ts";
import { isSwitchedOn } from "../../store/machine.ts";
import { ancestorsOf, realPath } from "../../store/paths.ts";
import { pathsEndingIn, readUtf8 } from "../../store/read-file.ts";
import { readPage } from "../../text/front-matter.ts";
import { filesAt, foldersOf, withImports, type Launch, type LoadedFile } from "../instruction-files.ts";

const NAMES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
const IMPORT_STEPS = 4;
const AGENTS_WITHOUT = ["Explore", "Plan"];

export function claudeInstructions(launch: Launch): LoadedFile[] {
  const { machine, root, folder, agent } = launch;
  const [own, project] = [claudeFolder(machine), join(root, ".claude")];
  const settings = [join(own, "settings.json"), join(project, "settings.json"), join(project, "settings.local.json")];
  const isOff =
    isSwitchedOn(machine.env.CLAUDE_CODE_DISABLE_CLAUDE_MDS) ||
    settings.some((path) => readUtf8(path)?.includes("claudeMdExcludes")) ||
    (agent !== undefined && goesWithout(agent, [own, project]));
  if (isOff) return [];

  const ofUser = [...filesAt([join(own, "CLAUDE.md")]), ...rulesIn(own)];
  const named = filesAt(ancestorsOf(folder).flatMap((one) => NAMES.map((name) => join(one, name))));
  const ofProject = [...named, ...foldersOf(launch).flatMap((one) => rulesIn(join(one, ".claude")))];
  // An import from outside the folder waits for the user's approval.
  return [
    ...withImports(ofUser, launch, realPath(machine.home), IMPORT_STEPS),
    ...withImports(ofProject, launch, folder, IMPORT_STEPS),
  ];
}

/** A rule with `paths` is loaded only once such a file is read. */
function rulesIn(folder: string): LoadedFile[] {
  return markdownIn(join(folder, "rules")).filter(({ text }) => readPage(text).fields.paths === undefined);
}

function goesWithout(agent: string, folders: string[]): boolean {
  const defined = folders
    .flatMap((folder) => markdownIn(join(folder, "agents")))
    .map(({ text }) => readPage(text).fields);
  return (
    AGENTS_WITHOUT.includes(agent) ||
    defined.some(({ name, omitclaudemd }) => name === agent && omitclaudemd === "true")
  );
}

function markdownIn(folder: string): LoadedFile[] {
  return filesAt(pathsEndingIn(folder, ".md"));
}
