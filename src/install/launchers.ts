import { chmodSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fromTemplate } from "../store/app.ts";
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

export function userCommandPath({ home }: Machine): string {
  return join(home, ".local", "bin", "carryover");
}

/** Whether this program starts Carryover. */
export function isLauncher(path: string): boolean {
  return scriptAt(path).includes(MARK) || isNpmCommand(path);
}

/** That of `npm install -g`. One in a `.bin` folder is on PATH only while npx runs. */
function isNpmCommand(path: string | undefined): boolean {
  if (!path || basename(dirname(path)) === ".bin") return false;
  return withSlashes(realPath(path)).endsWith("/node_modules/carryover/dist/cli.cjs");
}

export function planLaunchers(machine: Machine): FileStep[] {
  const places = fromTemplate("places-installed.sh", { home: homeWord(machine) }).trimEnd();
  const findNode = fromTemplate("launcher-node.sh", { places }).trimEnd();
  const scripts = launchersOf(machine).flatMap(({ path, template, detail }): FileStep[] => {
    const text = fromTemplate(template, { findNode });
    if (path === userCommandPath(machine) && !scriptAt(path).includes(MARK)) {
      // Ours could come first on PATH, and `carryover install` would then never see a newer package.
      if (isNpmCommand(findProgram(machine, "carryover"))) return [];
      if (entryAt(path)) return [{ action: "skip", path, detail: "another program has this name" }];
    }
    const isExecutable = process.platform === "win32" || ((statOf(path)?.mode ?? 0) & 0o100) !== 0;
    return scriptAt(path) === text && isExecutable ? [] : [writing(path, text, 0o755, detail)];
  });
  const node = `${process.execPath}\n`;
  const pointer = nodePathFile(machine);
  return [...(scriptAt(pointer) === node ? [] : [writing(pointer, node, 0o644, process.execPath)]), ...scripts];
}

export function planLauncherRemoval(machine: Machine): FileStep[] {
  // The command in ~/.local/bin may by now belong to an installation in another folder.
  const ours = launchersOf(machine).filter(({ path }) => scriptAt(path).includes(`\nhome=${homeWord(machine)}\n`));
  const pointer = { path: nodePathFile(machine), detail: "where Node is" };
  return [...ours, ...(entryAt(pointer.path) ? [pointer] : [])].map(({ path, detail }) => {
    const apply = (): void => {
      removePath(path);
      removeIfEmpty(homeFile(machine, "launchers"));
    };
    return { action: "remove", path, detail, apply };
  });
}

function launchersOf(machine: Machine): { path: string; template: string; detail: string }[] {
  const bin = homeFile(machine, "launchers");
  return [
    { path: join(bin, HOOK_LAUNCHER), template: "launcher-hook.sh", detail: "starts the hooks" },
    { path: join(bin, "carryover"), template: "launcher-cli.sh", detail: "the command, for the agent" },
    { path: userCommandPath(machine), template: "launcher-cli.sh", detail: "the command, for you" },
  ];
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

function homeWord({ carryoverHome }: Machine): string {
  return shellPath(process.platform, carryoverHome);
}
