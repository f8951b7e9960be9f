// A hook's stdin and stdout. Node's streams cost a fifth of a Node start, and a closed pipe makes them throw later.
import { read, writeSync } from "node:fs";
import { errorCode } from "../store/errors.ts";
import type { JsonObject } from "../store/jsonc.ts";
import { LIMITS, megabytes } from "../store/limits.ts";
import { parseObject } from "../store/read-lines.ts";

const PATIENCE_MS = 1500;
const RETRY_MS = 2;
const CHUNK_BYTES = 64 * 1024;

/**
 * Calls `take` with the payload as soon as it is whole, whether or not stdin is closed; or with the reason why there
 * is none. It is not called if stdin stays open and silent. `fds` are read one after the other.
 */
export function readPayload(fds: number[], take: (payload: JsonObject | string) => void): void {
  // A read that is blocked keeps even process.exit waiting.
  const watchdog = setTimeout(() => process.kill(process.pid, "SIGKILL"), PATIENCE_MS);
  const chunks: Buffer[] = [];
  let size = 0;
  const finish = (payload: JsonObject | string): void => {
    clearTimeout(watchdog);
    take(payload);
  };
  const parse = (): JsonObject | undefined => parseObject(Buffer.concat(chunks).toString());
  const next = (): void =>
    read(fds[0] ?? 0, Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, null, (error, length, chunk) => {
      if (errorCode(error) === "EAGAIN") return void setTimeout(next, RETRY_MS);
      if (length === 0 && fds.shift() !== undefined && fds.length > 0) return next();
      if (error || length === 0) return finish(parse() ?? (size > 0 ? "its input was not a JSON object" : {}));
      chunks.push(chunk.subarray(0, length));
      size += length;
      if (size > LIMITS.stdinBytes) return finish(`its input was over the limit of ${megabytes(LIMITS.stdinBytes)}`);
      const mayBeWhole = /\}\s*$/.test(chunk.toString("latin1", Math.max(0, length - 8), length));
      const payload = mayBeWhole ? parse() : undefined;
      return payload ? finish(payload) : next();
    });
  next();
}

/** PowerShell may pass a hook's output through the console's code page, which only ASCII survives. */
export function asciiJson(json: string): string {
  return json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Writes all of it, unless the reader has gone. */
export function print(fd: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  const deadline = process.uptime() + PATIENCE_MS / 1000;
  for (let written = 0; written < bytes.length && process.uptime() < deadline;) {
    try {
      written += writeSync(fd, bytes, written);
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") return;
    }
  }
}
