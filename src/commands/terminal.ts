import { readSync } from "node:fs";
import { isatty } from "node:tty";
import { CarryoverError, errorCode, UsageError } from "../store/errors.ts";
import { LIMITS, megabytes } from "../store/limits.ts";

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
}

export function processTerminal(): Terminal {
  return { cwd: ".", stdin: readStdin, stdout: process.stdout, stderr: process.stderr };
}

function readStdin(): Buffer {
  if (isatty(0)) throw new UsageError("Nothing is piped in. Pipe the text, or give it as the flag's value.");
  const buffer = Buffer.allocUnsafe(LIMITS.stdinBytes + 1);
  let length = 0;
  while (length < buffer.length) {
    try {
      const read = readSync(0, buffer, length, buffer.length - length, null);
      if (read === 0) return buffer.subarray(0, length);
      length += read;
    } catch (error) {
      if (errorCode(error) === "EOF") return buffer.subarray(0, length);
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
  throw new CarryoverError(`The piped text is over the limit of ${megabytes(LIMITS.stdinBytes)}. Send less.`);
}
