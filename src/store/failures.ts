// Hooks never fail aloud, so they fail here, and the next start and `doctor` tell the user.
import { appendFileSync, constants, mkdirSync, openSync, closeSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { clip, compareText, oneLine } from "../text/strings.ts";
import { quietly } from "./errors.ts";
import { shortHash } from "./hash.ts";
import type { Machine } from "./machine.ts";
import { readUtf8, statOf } from "./read-file.ts";
import type { Redact } from "./redact.ts";
import { homeFile } from "./state-files.ts";

export interface Failure {
  /** ISO 8601. */
  at: string;
  what: string;
  /** Whether a start has told the user. */
  told: boolean;
}

const MAX_LOG_BYTES = 256 * 1024;
const TOLD = "(the user was told of the above)";

/** The log, then its stand-in for when the home folder is the thing that fails. */
export function logFiles({ carryoverHome, env }: Machine): [string, string] {
  const temporary = env.TMPDIR ?? env.TEMP ?? "/tmp";
  return [homeFile({ carryoverHome }, "failures"), join(temporary, `carryover-${shortHash(carryoverHome, 10)}.log`)];
}

export function logFailure(machine: Machine, what: string, redact: Redact): void {
  const line = `${machine.now().toISOString()} ${clip(oneLine(redact(what)), 500)}\n`;
  logFiles(machine).some((file) => append(file, line));
}

/** Oldest first. */
export function readFailures(machine: Machine): Failure[] {
  return logFiles(machine)
    .flatMap(failuresIn)
    .sort((left, right) => compareText(left.at, right.at));
}

export function markFailuresTold(machine: Machine): void {
  for (const file of logFiles(machine)) {
    if (failuresIn(file).some(({ told }) => !told)) append(file, `${TOLD}\n`);
  }
}

function failuresIn(file: string): Failure[] {
  const lines = quietly(() => readUtf8(file))?.split("\n") ?? [];
  const lastTold = lines.lastIndexOf(TOLD);
  return lines.flatMap((line, index) => {
    const [, at, what] = /^(\d{4}-\S+Z) (.+)/.exec(line) ?? [];
    return at && what ? [{ at, what, told: index < lastTold }] : [];
  });
}

function append(file: string, line: string): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const { O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;
    const fd = openSync(file, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK, 0o600);
    try {
      if ((statOf(file)?.size ?? 0) > MAX_LOG_BYTES) truncateSync(file);
      appendFileSync(fd, line);
    } finally {
      closeSync(fd);
    }
    return true;
  } catch {
    return false;
  }
}
