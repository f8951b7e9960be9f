import { basename, join } from "node:path";
import { pagesIn } from "../../../handoff/journal/lasting-copy.ts";
import { withoutBlock } from "../../../handoff/journal/place-block.ts";
import { handoffPathsOf } from "../../../handoff/paths.ts";
import { readStamp, type Stamp } from "../../../handoff/record/stamp.ts";
import { forgottenUntil, withoutForgotten } from "../../../notes/forgotten.ts";
import { decode } from "../../../store/encoding.ts";
import { readConsent } from "../../../store/store.ts";
import { mergeLists } from "../../import/merge.ts";
import { withStampsFollowing } from "../../revise-history.ts";
import type { Area } from "./area.ts";
import { unlessItRuns } from "./notes.ts";

const DAY = /^journal\/(\d{4}-\d\d-\d\d)(?:-\d+)?\.md$/;
const STAMP_LINE = /^(<!-- carryover s-\w{6} \w+ \w* ?-->)$/m;

export const journal: Area = {
  noun: "journal day",
  holds: (name) => DAY.test(name),
  // One that is shared travels with the project, and a second way would make its pulls conflict.
  folder(store) {
    const consent = readConsent(store);
    // On a branch from before init, every day would arrive a second time, in the private folder.
    return consent && (consent.share || !store.initialised) ? undefined : handoffPathsOf(store).journal;
  },
  files(_store, folder) {
    const paths = [join(folder, "archive"), folder].flatMap((one) => pagesIn(one).map((name) => join(one, name)));
    return new Map(
      paths.map((path) => [`journal/${basename(path)}`, path] as const).filter(([name]) => DAY.test(name)),
    );
  },
  pathOf: (_store, folder, name) => join(folder, basename(name)),
  pack: ({ redact }, name, bytes) => Buffer.from(revised(unlessItRuns(decode(bytes, name).text), redact)),
  merge(newer, older) {
    const times = new Map(stampsIn(newer).map(({ id, at }) => [id, at]));
    const stale = stampsIn(older).filter(({ id, at }) => at > (times.get(id) ?? at));
    return mergeLists("journal/", withoutBlocks(newer, stale), older);
  },
  withoutForgotten(forgotten, name, text) {
    const dayStart = new Date(`${DAY.exec(name)?.[1]}T00:00`).getTime();
    const gone = stampsIn(text).filter(
      ({ id, at }) => at <= Math.max(forgottenUntil(forgotten, id), forgotten.revised[id] ?? 0),
    );
    const rest = withoutBlocks(text, gone);
    if (dayStart <= (forgotten.everything ?? 0) && stampsIn(rest).length === 0) return undefined;
    return revised(rest, (words) => withoutForgotten(forgotten, words, dayStart));
  },
};

function withoutBlocks(text: string, stamps: Stamp[]): string {
  return stamps.reduce((day, { id }) => withoutBlock(day, id), text);
}

function stampsIn(text: string): Stamp[] {
  return text.split("\n").flatMap((line) => readStamp(line) ?? []);
}

/** A stamp's run of hashes looks like a secret, and is none. */
function revised(text: string, revise: (text: string) => string): string {
  const parts = text.split(STAMP_LINE);
  const after = parts.map((part, place) => (place % 2 === 0 ? revise(part) : part)).join("");
  return after === text ? text : withStampsFollowing(text, after, revise);
}
