import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { quietly, errorCode } from "./errors.ts";
import { randomId, shortHash } from "./hash.ts";

/** Process ids are reused, so where the system tells it, the start time is part of the identity. */
export interface ProcessId {
  pid: number;
  started?: string;
  /** Where that id means this process: one PID namespace of one machine. Without it, here. */
  space?: string;
}

interface ProcessStatus {
  name: string;
  state: string;
  parent: number;
  started: string;
}

const SPACE_LENGTH = 8;

let ownSpace: string | undefined;

/** What Linux says of a process. Nothing on other systems. */
export function processStatus(pid: number): ProcessStatus | undefined {
  const stat = process.platform === "linux" && quietly(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  if (!stat) return undefined;
  const nameEnd = stat.lastIndexOf(")");
  const fields = stat.slice(nameEnd + 2).split(" ");
  const name = stat.slice(stat.indexOf("(") + 1, nameEnd);
  return { name, state: fields[0] ?? "", parent: Number(fields[1]), started: fields[19] ?? "" };
}

export function identify(pid: number): ProcessId {
  return { pid, started: processStatus(pid)?.started, space: (ownSpace ??= readSpace()) };
}

function readSpace(): string {
  if (process.platform !== "linux") return shortHash(hostname(), SPACE_LENGTH);
  const boot = quietly(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8"));
  const namespace = quietly(() => readlinkSync("/proc/self/ns/pid"));
  // Without /proc, no other process is known to be in the same one.
  return boot && namespace ? shortHash(boot + namespace, SPACE_LENGTH) : randomId(SPACE_LENGTH);
}

/** In a container, a sandbox or on another machine. Nothing can be asked about it by its id. */
export function isElsewhere({ space }: ProcessId): boolean {
  return space !== undefined && space !== (ownSpace ??= readSpace());
}

export function hasPid(known: ProcessId | undefined, pid: number | undefined): boolean {
  return known !== undefined && known.pid === pid && !isElsewhere(known);
}

/** One that is elsewhere is neither running nor gone. */
export function isGone(known: ProcessId): boolean {
  return !isElsewhere(known) && !isRunning(known);
}

export function isRunning(known: ProcessId): boolean {
  const { pid, started } = known;
  if (!Number.isInteger(pid) || pid <= 0 || isElsewhere(known)) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return false;
  }
  const status = processStatus(pid);
  return !status || (status.state !== "Z" && (!started || status.started === started));
}
