// On Windows, a file that any process has open cannot be replaced, and often not removed or opened. Virus scanners,
// the search indexer and our own readers hold files for moments, so these calls wait a little.
import { renameSync, rmSync, type RmOptions } from "node:fs";
import { errorCode } from "./errors.ts";
import { pause } from "./pause.ts";

const HELD = ["EPERM", "EBUSY", "EACCES"];
const PAUSES_MS = [5, 10, 20, 40, 75, 150, 200, 250, 250, 500, 500];
/** Once a wait has been in vain there is none for this long, so that many such files cost no more than one. */
const RESIGNED_SECONDS = 5;

let resignedUntil = 0;

/** Runs `work` again while it meets a file that is held open, for two seconds at most. */
export function whenReleased<T>(work: () => T, platform = process.platform, wait = pause): T {
  for (let attempt = 0; ; attempt++) {
    try {
      return work();
    } catch (error) {
      if (platform !== "win32" || !HELD.includes(errorCode(error) ?? "")) throw error;
      const milliseconds = PAUSES_MS[attempt];
      if (milliseconds === undefined) resignedUntil = process.uptime() + RESIGNED_SECONDS;
      if (milliseconds === undefined || process.uptime() < resignedUntil) throw asBusy(error as NodeJS.ErrnoException);
      wait(milliseconds);
    }
  }
}

/** What is renamed has just been written, so the refusal is no sign of a sandbox or of another owner. */
function asBusy(error: NodeJS.ErrnoException): Error {
  return error.syscall === "rename" ? Object.assign(error, { code: "EBUSY" }) : error;
}

export function renamePath(from: string, to: string): void {
  whenReleased(() => renameSync(from, to));
}

export function removePath(path: string, options?: RmOptions): void {
  whenReleased(() => rmSync(path, options));
}
