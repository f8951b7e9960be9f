// A host may run our command once for the user's settings and once for the project's, at once or one after the other.
import { appendFileSync, mkdirSync } from "node:fs";
import type { HookInput } from "../hosts/host.ts";
import { shortHash } from "../store/hash.ts";
import { removePath } from "../store/held-files.ts";
import type { Machine } from "../store/machine.ts";
import { readUtf8, statOf } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";

const SAME_MOMENT_MS = 3000;

/** True for only one of the processes that are given this call. Where nothing can be written, for all of them. */
export function claimCall({ carryoverHome, now }: Machine, call: unknown, input: HookInput): boolean {
  const file = homeFile({ carryoverHome }, "claimedCalls");
  // The host's own time tells a twin however long the first has taken.
  const [key, time] = [shortHash(JSON.stringify([call, input.time ?? input.pid]), 12), input.time ?? now().getTime()];
  const own = `${key} ${time} ${process.pid} ${process.uptime()}`;
  try {
    mkdirSync(carryoverHome, { recursive: true, mode: 0o700 });
    const stats = statOf(file);
    if (stats && stats.size > 32 * 1024) removePath(file, { force: true });
    appendFileSync(file, `${own}\n`);
    const isTwin = (line: string): boolean =>
      line.startsWith(key) && Math.abs(time - Number(line.split(" ")[1])) < SAME_MOMENT_MS;
    return (readUtf8(file)?.split("\n").find(isTwin) ?? own) === own;
  } catch {
    return true;
  }
}
