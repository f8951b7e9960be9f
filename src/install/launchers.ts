import { chmodSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { appDir, fromTemplate } from "../store/app.ts";
import { quietly } from "../store/errors.ts";
import { removePath } from "../store/held-files.ts";
import type { Machine } from "../store/machine.ts";
import { realPath, withSlashes } from "../store/paths.ts";
import { findProgram } from "../store/programs.ts";
import { readUtf8, entryAt, statOf } from "../store/read-file.ts";
import { shellPath } from "../store/shell-words.ts";
import { homeFile, HOOK_LAUNCHER } from "../store/state-files.ts";
import { writeAtomic } from "../store/write-file.ts";
import { removeIfEmpty, type FileStep } from "./step.ts";

const MARK = "# Written by `carryover install`";
const MAX_SCRIPT_BYTES = 64 * 1024;
const NPM_CLI = "/node_modules/carryover/dist/cli.cjs";

/** One command: a script for sh, and on Windows the same name with other endings. Their texts are by ending. */
interface Launcher {
  path: string;
  detail: string;
  texts: Record<string, () => string>;
}

export function userCommandPath({ home }: Machine): string {
  return join(home, ".local", "bin", "carryover");
}

/** With any ending. */
export function isUserCommand(machine: Machine, path: string): boolean {
  return path.startsWith(userCommandPath(machine));
}

/** Whether this program starts Carryover. */
export function isLauncher(path: string): boolean {
  return scriptAt(path).includes(MARK) || isNpmCommand(path);
}

/** That of `npm install -g`: a link, or on Windows a batch file. One in a `.bin` folder is on PATH only while npx runs. */
function isNpmCommand(path: string | undefined): boolean {
  if (!path || basename(dirname(path)) === ".bin") return false;
  if (path.endsWith(".cmd")) return scriptAt(path).replaceAll("\\", "/").includes(NPM_CLI);
  return withSlashes(realPath(path)).endsWith(NPM_CLI);
}

export function planLaunchers(machine: Machine): FileStep[] {
  const scripts = launchersOf(machine).flatMap((launcher): FileStep[] => {
    const files = filesOf(launcher);
    if (isUserCommand(machine, launcher.path)) {
      const isWritten = scriptAt(launcher.path).includes(MARK);
      // Ours could come first on PATH, and `carryover install` would then never see a newer package.
      if (!isWritten && isNpmCommand(findProgram(machine, "carryover"))) return [];
      const foreign = files.find(({ path }) => entryAt(path) && !scriptAt(path).includes(MARK));
      if (foreign) return [{ action: "skip", path: foreign.path, detail: "another program has this name" }];
    }
    return files.flatMap(({ path, text }) => {
      const isExecutable = machine.platform === "win32" || ((statOf(path)?.mode ?? 0) & 0o100) !== 0;
      return scriptAt(path) === text() && isExecutable ? [] : [writing(path, text(), 0o755, launcher.detail)];
    });
  });
  const node = `${process.execPath}\n`;
  const pointer = nodePathFile(machine);
  return [...(scriptAt(pointer) === node ? [] : [writing(pointer, node, 0o644, process.execPath)]), ...scripts];
}

export function planLauncherRemoval(machine: Machine): FileStep[] {
  // The command in ~/.local/bin may by now belong to an installation in another folder.
  const ours = launchersOf(machine)
    .filter(({ path }) => scriptAt(path).includes(`\nhome=${homeWord(machine)}\n`))
    .flatMap((launcher) => filesOf(launcher).map(({ path }) => ({ path, detail: launcher.detail })))
    .filter(({ path }) => scriptAt(path).includes(MARK));
  const pointer = { path: nodePathFile(machine), detail: "where Node is" };
  return [...ours, ...(entryAt(pointer.path) ? [pointer] : [])].map(({ path, detail }) => {
    const apply = (): void => {
      removePath(path);
      removeIfEmpty(homeFile(machine, "launchers"));
    };
    return { action: "remove", path, detail, apply };
  });
}

/** Windows has the scripts for sh too: for Git Bash, and for the hook commands of the first release. */
function launchersOf(machine: Machine): Launcher[] {
  const isWindows = machine.platform === "win32";
  const forSh = (template: string) => (): string => {
    const places = fromTemplate(isWindows ? "places-windows.sh" : "places-installed.sh", { home: homeWord(machine) });
    return fromTemplate(template, {
      cues: fromTemplate("launcher-cues.sh").trimEnd(),
      findNode: fromTemplate("launcher-node.sh", { places: places.trimEnd() }).trimEnd(),
    });
  };
  const forNode = (name: string) => (): string => {
    const code = readUtf8(join(appDir(), "launchers", name)) ?? "";
    return `// ${MARK}, which replaces it.\n${code.replace('"{{home}}"', () => JSON.stringify(machine.carryoverHome))}`;
  };
  const hook = { "": forSh("launcher-hook.sh"), ...(isWindows && { ".cjs": forNode("hook.cjs") }) };
  const command = {
    "": forSh("launcher-cli.sh"),
    ...(isWindows && {
      ".cjs": forNode("cli.cjs"),
      ".cmd": () => fromTemplate("launcher-cli.cmd").replaceAll("\n", "\r\n"),
      ".ps1": () => fromTemplate("launcher-cli.ps1"),
    }),
  };
  const bin = homeFile(machine, "launchers");
  return [
    { path: join(bin, HOOK_LAUNCHER), texts: hook, detail: "starts the hooks" },
    { path: join(bin, "carryover"), texts: command, detail: "the command, for the agent" },
    { path: userCommandPath(machine), texts: command, detail: "the command, for you" },
  ];
}

function filesOf({ path, texts }: Launcher): { path: string; text: () => string }[] {
  return Object.entries(texts).map(([ending, text]) => ({ path: path + ending, text }));
}

function writing(path: string, text: string, mode: number, detail: string): FileStep {
  const apply = (): void => {
    writeAtomic(path, text, { mode });
    chmodSync(path, mode);
  };
  return { action: entryAt(path) ? "update" : "create", path, detail, apply };
}

function scriptAt(path: string): string {
  return quietly(() => readUtf8(path, MAX_SCRIPT_BYTES)) ?? "";
}

function nodePathFile(machine: Machine): string {
  return join(homeFile(machine, "launchers"), "node-path");
}

function homeWord({ platform, carryoverHome }: Machine): string {
  return shellPath(platform, carryoverHome);
}
