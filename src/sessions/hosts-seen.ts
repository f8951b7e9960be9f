// Some hosts skip hooks without a word until the user approves them. This tells `doctor` whether they have run.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Machine } from "../store/machine.ts";
import { statOf } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";

export function hostSeenFile(machine: Machine, host: string): string {
  return join(homeFile(machine, "hostsSeen"), host);
}

export function markHostSeen(machine: Machine, host: string): void {
  const mark = hostSeenFile(machine, host);
  if (statOf(mark)) return;
  mkdirSync(dirname(mark), { recursive: true, mode: 0o700 });
  writeFileSync(mark, "");
}
