import { readSync } from "node:fs";
import { isatty } from "node:tty";
import { CarryoverError, errorCode, UsageError } from "../store/errors.ts";
import { LIMITS, megabytes } from "../store/limits.ts";
import { pause } from "../store/pause.ts";
import { inert } from "../text/inert.ts";

interface Output {
  write: (text: string) => unknown;
  isTTY?: boolean;
}

/** Where a command line runs. Tests pass their own. */
export interface Terminal {
  cwd: string;
  stdin: () => Buffer;
  stdout: Output;
  stderr: Output;
  /** Gives the line that the user answers with. It is missing where no person is at a terminal. */
  ask?: (question: string) => string;
}

export function processTerminal(): Terminal {
  const { stdout, stderr } = process;
  return { cwd: ".", stdin: readStdin, stdout, stderr, ask: isatty(0) && isatty(1) ? ask : undefined };
}

function ask(question: string): string {
  process.stdout.write(inert(question));
  return readUntil((read) => read.includes("\n"))
    .toString()
    .trim();
}

function readStdin(): Buffer {
  if (isatty(0)) throw new UsageError("Nothing is piped in. Pipe the text, or give it as the flag's value.");
  return readUntil(() => false);
}

/** Or until the input ends. */
function readUntil(isEnough: (read: Buffer) => boolean): Buffer {
  const buffer = Buffer.allocUnsafe(LIMITS.stdinBytes + 1);
  let length = 0;
  while (length < buffer.length) {
    try {
      const read = readSync(0, buffer, length, buffer.length - length, null);
      length += read;
      if (read === 0 || isEnough(buffer.subarray(0, length))) return buffer.subarray(0, length);
    } catch (error) {
      if (errorCode(error) === "EOF") return buffer.subarray(0, length);
      if (errorCode(error) !== "EAGAIN") throw error;
      pause(5);
    }
  }
  throw new CarryoverError(`The piped text is over the limit of ${megabytes(LIMITS.stdinBytes)}. Send less.`);
}
