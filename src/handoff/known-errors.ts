// Errors that earlier sessions met, and what made each go away. They outlive the records.
import { join } from "node:path";
import { readState } from "../store/read-file.ts";
import { hasShape } from "../store/shape.ts";
import type { Store } from "../store/store.ts";
import { writeState } from "../store/write-file.ts";
import { signatureOf } from "./output.ts";
import { FIX_SHAPE } from "./record-shape.ts";
import type { Fix, SessionRecord } from "./record.ts";

export interface KnownError extends Fix {
  /** The record's id. */
  session: string;
}

const MOST_KNOWN = 300;

function fileOf({ paths }: Store): string {
  return join(paths.state, "known-errors.json");
}

/** The oldest first. */
export function readKnownErrors(store: Store): KnownError[] {
  const known = readState<KnownError[]>(fileOf(store), Array.isArray) ?? [];
  return known.filter((one) => hasShape(one, FIX_SHAPE));
}

export function writeKnownErrors(store: Store, known: KnownError[]): void {
  writeState(fileOf(store), known.toSorted((left, right) => left.at - right.at).slice(-MOST_KNOWN));
}

/** The latest fix of an error replaces the earlier ones. */
export function rememberFixes(store: Store, { id, fixes }: SessionRecord): void {
  const all = [...readKnownErrors(store), ...fixes.map((fix) => ({ ...fix, session: id }))];
  const latest = new Map(all.sort((left, right) => left.at - right.at).map((one) => [signatureOf(one.line), one]));
  writeKnownErrors(store, [...latest.values()]);
}
