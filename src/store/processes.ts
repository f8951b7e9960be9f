import { readFileSync } from "node:fs";
import { quietly, errorCode } from "./errors.ts";

/** Process ids are reused, so where the system tells it, the start time is part of the identity. */
export interface ProcessId {
  pid: number;
  started?: string;
}

interface ProcessStatus {
  name: string;
  state: string;
  parent: number;
  started: string;
}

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
  return { pid, started: processStatus(pid)?.started };
}

export function isRunning({ pid, started }: ProcessId): boolean {
  if (!Number.isInteger(pid) || pid <= 0) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return false;
  }
  const status = processStatus(pid);
  return !status || (status.state !== "Z" && (!started || status.started === started));
}
