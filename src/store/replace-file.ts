// People and their editors take no lock, so a file is looked at again just before it is replaced, and just after.
import { appendFileSync, fstatSync, renameSync, unlinkSync } from "node:fs";
import { whenReleased } from "./held-files.ts";
import { entryAt, readBytes } from "./read-file.ts";
import { bytesIn, withOpenFile } from "./read-lines.ts";

/**
 * Renames `temporary` to `target` if that still holds what was `read`, and else removes it. With `allowsGrowth`, more
 * text at the file's end is no obstacle, and is carried over.
 */
export function replaceIfAsRead(
  temporary: string,
  target: string,
  read: Buffer | undefined,
  allowsGrowth: boolean,
): boolean {
  const renameIf = (isAsRead: boolean): boolean => {
    if (isAsRead) renameSync(temporary, target);
    else unlinkSync(temporary);
    return isAsRead;
  };
  if (!read) return whenReleased(() => renameIf(!entryAt(target)));
  // Windows replaces no file that is open. Whoever holds it may write to it, so it is compared at each attempt.
  if (process.platform === "win32") return whenReleased(() => renameIf(readBytes(target)?.equals(read) ?? false));

  const isReplaced = withOpenFile(target, (fd) => {
    const appended = appendedTo(read, fd);
    const isSameFile = entryAt(target)?.ino === fstatSync(fd).ino;
    if (!renameIf(isSameFile && appended !== undefined && (allowsGrowth || appended.length === 0))) return false;
    // Whoever had the old file open has written to that.
    const late = appendedTo(read, fd) ?? appended;
    if (late?.length) appendFileSync(target, late);
    return true;
  });
  return isReplaced ?? renameIf(false);
}

/** What an open file has after `start`; nothing if it no longer begins so. */
function appendedTo(start: Buffer, fd: number): Buffer | undefined {
  const bytes = bytesIn(fd, [0, fstatSync(fd).size]);
  return bytes.subarray(0, start.length).equals(start) ? bytes.subarray(start.length) : undefined;
}
