// What was worked out from the catalogue, kept beside it for as long as all that it was worked out from stays the same.
import { dirname, join } from "node:path";
import { quietly } from "../../store/errors.ts";
import { shortHash } from "../../store/hash.ts";
import { buildTable, jsonIn, openTable } from "../../store/key-table.ts";
import { statOf } from "../../store/read-file.ts";
import { writeAtomic } from "../../store/write-file.ts";
import { dependsOnDay } from "../status.ts";
import type { Catalogue } from "./catalogue.ts";
import { stampOf } from "./files.ts";

interface Kept<T> {
  result: T;
  stamps: [path: string, stamp: string][];
  anchorFaults: [anchor: string, fault: string][];
  /** The only day on which it holds, if a note's dates had a say. */
  day?: string;
}

/** `workOut` gives plain data, and depends on nothing but the catalogue, the settings and `basis`. */
export function keptResult<T>(catalogue: Catalogue, name: string, basis: unknown, workOut: () => T): T {
  const { store, segments } = catalogue;
  const stem = segments.at(-1)?.stem;
  if (!stem) return workOut();
  const file = join(dirname(stem), name);
  const notes = segments.map(({ info, dead }) => [info.name, ...dead]);
  const key = shortHash(JSON.stringify([basis, notes, store.config, store.machine.home]), 10);
  const kept = statOf(file) && quietly(() => keptIn<T>(file, key));
  if (kept && stillHolds(catalogue, kept)) return kept.result;

  const result = workOut();
  const day = catalogue.notesRead().some(dependsOnDay) ? store.today : undefined;
  const fresh: Kept<T> = { result, stamps: [...catalogue.stamps], anchorFaults: [...catalogue.anchorFaults], day };
  const table = buildTable(new Map([[key, JSON.stringify(fresh)]]));
  // Where it cannot be kept, it is worked out each time.
  if (!store.frozen) quietly(() => writeAtomic(file, table, { mode: 0o600, rebuildable: true }));
  return result;
}

function keptIn<T>(file: string, key: string): Kept<T> | undefined {
  const table = openTable(file);
  try {
    return jsonIn<Kept<T>>(table, key);
  } finally {
    table.close();
  }
}

function stillHolds(catalogue: Catalogue, { stamps, anchorFaults, day }: Kept<unknown>): boolean {
  return (
    (day === undefined || day === catalogue.store.today) &&
    stamps.every(([path, stamp]) => stampOf(statOf(path)) === stamp) &&
    anchorFaults.every(([anchor, fault]) => catalogue.faultOf(anchor) === fault)
  );
}
