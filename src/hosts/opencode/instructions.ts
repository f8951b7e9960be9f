// OpenCode takes Claude Code's files only where it finds none of its own, and follows no import.
import { join } from "node:path";
import { isSwitchedOn } from "../../store/machine.ts";
import { statOf } from "../../store/read-file.ts";
import { filesAt, foldersOf, type Launch, type LoadedFile } from "../instruction-files.ts";
import { opencodeFolder } from "./folder.ts";

export function opencodeInstructions(launch: Launch): LoadedFile[] {
  const { env, home } = launch.machine;
  const fallsBack = ![env.OPENCODE_DISABLE_CLAUDE_CODE, env.OPENCODE_DISABLE_CLAUDE_CODE_PROMPT].some(isSwitchedOn);
  const either = (own: string[], claudes: string[]): LoadedFile[] =>
    filesAt(fallsBack && !own.some(statOf) ? claudes : own);
  const named = (name: string): string[] => foldersOf(launch).map((folder) => join(folder, name));
  return [
    ...either([join(opencodeFolder(launch.machine), "AGENTS.md")], [join(home, ".claude", "CLAUDE.md")]),
    ...either(named("AGENTS.md"), named("CLAUDE.md")),
  ];
}
