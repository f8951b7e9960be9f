// installed.json: where Carryover is installed, so that `doctor` and `uninstall` find every place again.
import { chmodSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import * as v from "valibot";
import { hostSeenFile } from "../sessions/hosts-seen.ts";
import { removePath } from "../store/held-files.ts";
import { withLock } from "../store/lock.ts";
import type { Machine } from "../store/machine.ts";
import { readState } from "../store/read-file.ts";
import { homeFile } from "../store/state-files.ts";
import { writeAtomic } from "../store/write-file.ts";
import { SETTINGS_RECEIPT } from "./settings-file.ts";
import { removeIfEmpty } from "./step.ts";

const LOCK_WAIT_MS = 30_000;

const FLAG = v.optional(v.boolean());
const COPY = v.object({ from: v.string(), to: v.string(), isPlugin: FLAG, isShared: FLAG });

/** One host, wired for the user or for one project. */
const INSTALLATION = v.object({
  host: v.string(),
  project: v.optional(v.string()),
  places: v.object({ settings: v.optional(v.string()), copies: v.array(COPY) }),
  settings: v.optional(SETTINGS_RECEIPT),
});

/** `folders` were made for our files, and go with them if nothing else has moved in. */
const RECEIPTS = v.object({ installations: v.array(INSTALLATION), folders: v.array(v.string()) });

export type Installation = v.InferOutput<typeof INSTALLATION>;
type Receipts = v.InferOutput<typeof RECEIPTS>;

export function readReceipts(machine: Machine): Receipts {
  return readState(homeFile(machine, "receipts"), RECEIPTS) ?? { installations: [], folders: [] };
}

export function writeReceipts(machine: Machine, receipts: Receipts): void {
  if (receipts.installations.length === 0) removePath(homeFile(machine, "receipts"), { force: true });
  else writeAtomic(homeFile(machine, "receipts"), `${JSON.stringify(receipts, null, 2)}\n`, { mode: 0o600 });
}

/** Hooks that are written anew have to be approved anew. */
export function forgetApproval(machine: Machine, host: string): void {
  removePath(hostSeenFile(machine, host), { force: true });
  removeIfEmpty(dirname(hostSeenFile(machine, host)));
}

/** Runs `work` as the only installer. */
export function withInstallLock<T>({ carryoverHome }: Machine, work: () => T): T {
  const lock = homeFile({ carryoverHome }, "installLock");
  mkdirSync(carryoverHome, { recursive: true, mode: 0o700 });
  chmodSync(carryoverHome, 0o700);
  try {
    return withLock(lock, LOCK_WAIT_MS, work);
  } finally {
    removeIfEmpty(lock);
  }
}
