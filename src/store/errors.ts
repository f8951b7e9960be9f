import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";

/** A failure that the user can act on. Its message names the file, the cause and the cure. */
export class CarryoverError extends Error {}

/** The command was called wrongly. The CLI exits with 2. */
export class UsageError extends CarryoverError {}

/** What was asked for by its id is not there. */
export class MissingError extends CarryoverError {}

/** A note is no longer as it was read, so it is left alone. */
export class ChangedError extends CarryoverError {}

/** What `work` returns; nothing if it throws. For work whose failure needs no more than that. */
export function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function errorCode(error: unknown): string | undefined {
  const { code, syscall, path } = (error ?? {}) as NodeJS.ErrnoException;
  // On a read-only file system, Node's recursive mkdir reports only that the folder is missing.
  return (code === "ENOENT" && syscall === "mkdir" && path && whyUnwritable(path)) || code;
}

export function whyUnwritable(path: string): string | undefined {
  if (!existsSync(path) && dirname(path) !== path) return whyUnwritable(dirname(path));
  try {
    return void accessSync(path, constants.W_OK);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}

export function isReadOnly(error: unknown): boolean {
  return ["EROFS", "EACCES", "EPERM"].includes(errorCode(error) ?? "");
}

const CURES: Record<string, string> = {
  ENOSPC: "the disk is full. Free some space and try again",
  EDQUOT: "the disk quota is used up. Free some space and try again",
  EROFS: "it is read-only here. In an agent's sandbox, allow writes to it or run the command outside the sandbox",
  EACCES: "permission denied. Check its owner and mode; in an agent's sandbox, run the command outside the sandbox",
  EPERM: "not permitted. Check its owner and mode; in an agent's sandbox, run the command outside the sandbox",
  EBUSY: "another program has it open, or it is marked read-only. Close that program and try again",
  ENOTDIR: "a file is in the place of one of its folders. Move that file away",
  EEXIST: "a file is in its place. Move that file away",
  EISDIR: "it is a folder where a file should be. Move that folder away",
};

/** One line for the user, whatever was thrown. */
export function describeError(error: unknown): string {
  const cure = CURES[errorCode(error) ?? ""];
  if (cure) return `Cannot use ${(error as NodeJS.ErrnoException).path ?? "a file"}: ${cure}.`;
  return error instanceof Error ? error.message : String(error);
}

/** As `quietly`, but `problems` is told why it failed. */
export function noting<T>(problems: string[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    return void problems.push(describeError(error));
  }
}
