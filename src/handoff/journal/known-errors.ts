// Errors that earlier sessions met, and what made each go away. They outlive the records.
import { basename } from "node:path";
import * as v from "valibot";
import { readState, soundItems } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import { writeState } from "../../store/write-file.ts";
import type { Diagnosis } from "../checks/diagnosis.ts";
import { signatureOf } from "../checks/output.ts";
import { FIX } from "../record/fix.ts";
import type { SessionRecord } from "../record/record.ts";

/** `session` is a record's id. */
const KNOWN_ERROR = v.object({ ...FIX.entries, session: v.optional(v.string()) });
type KnownError = v.InferOutput<typeof KNOWN_ERROR>;

/** Of more edits than this, none can be called the fix. */
const MOST_EDITED = 3;
const MOST_KNOWN = 300;

/** The oldest first. */
export function readKnownErrors(store: Store): KnownError[] {
  return readState(privateFile(store.project, "knownErrors"), soundItems(KNOWN_ERROR)) ?? [];
}

export function writeKnownErrors(store: Store, known: KnownError[]): void {
  writeState(
    privateFile(store.project, "knownErrors"),
    known.toSorted((left, right) => left.at - right.at).slice(-MOST_KNOWN),
  );
}

/** The fixes that bear on a failure, the oldest first. */
export function fixesFor(store: Store, { line, namesFault, place }: Diagnosis): KnownError[] {
  const signature = signatureOf(line);
  if (!namesFault || signature === "") return [];
  const here = place && basename(place.replace(/:\d+$/, ""));
  return readKnownErrors(store).filter(({ line: then, file, files, commands, passedAs }) => {
    if (signatureOf(then) !== signature) return false;
    if (passedAs || commands.length > 0) return true;
    // In another file the same words are another fault, and that a file's error went by editing it is no news.
    const isSameFile = !file || !here || here === basename(file);
    return (
      isSameFile && files.length <= MOST_EDITED && files.some((edited) => edited !== file && !then.includes(edited))
    );
  });
}

/** The latest fix of an error replaces the earlier ones. */
export function rememberFixes(store: Store, { id, fixes }: SessionRecord): void {
  const all = [...readKnownErrors(store), ...fixes.map((fix) => ({ ...fix, session: id }))];
  const latest = new Map(all.sort((left, right) => left.at - right.at).map((one) => [signatureOf(one.line), one]));
  writeKnownErrors(store, [...latest.values()]);
}
