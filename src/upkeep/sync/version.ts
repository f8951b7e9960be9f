// One version of a file. Its clock tells a stale copy from a rival without git's history, which may have been purged.
import { createHash } from "node:crypto";
import * as v from "valibot";

export const VERSION = v.object({
  /** For each folder that has changed it, the time of its latest change. */
  clock: v.record(v.string(), v.number()),
  /** When it was changed, which decides between rivals. */
  at: v.number(),
  /** Of a note: a `forget` up to this time was of an earlier note. */
  born: v.optional(v.number()),
  /** Nothing once it is deleted, since a name tells what a note said. */
  file: v.optional(v.object({ name: v.string(), blob: v.string() })),
});

export type Version = v.InferOutput<typeof VERSION>;
type Clock = Version["clock"];

/** Whether it was made with knowledge of the other. */
export function follows(one: Version, other: Version): boolean {
  return Object.entries(other.clock).every(([writer, time]) => (one.clock[writer] ?? 0) >= time);
}

/** The later time under each key. */
export function latestOf(one: Clock = {}, other: Clock = {}): Clock {
  const keys = Object.keys({ ...one, ...other }).sort();
  return Object.fromEntries(keys.map((key) => [key, Math.max(one[key] ?? 0, other[key] ?? 0)]));
}

export function advanced(clock: Clock | undefined, writer: string, now: number): Clock {
  return latestOf(clock, { [writer]: Math.max(now, (clock?.[writer] ?? 0) + 1) });
}

/** As git names it. */
export function blobOf(bytes: Buffer): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
