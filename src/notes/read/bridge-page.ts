// The bridge as a note, for search and for a bridge that the hooks did not write.
import { AUTHORITY, type Note } from "../note.ts";
import { outlineOf, pageNote } from "./page.ts";
import { without } from "./scaffolding.ts";
import type { SourceFile } from "./source.ts";

const READING_ORDER = /^## Next Session Start\n+(?:(?:\d\. |Read this file).*\n?)+/m;
const SAYS_NOTHING = /^(?:## .+\n- \(none\)|- \*\*\w+\*\*: none|<!-- carryover .*)$/gm;

/** A bridge as a page. The one that the hooks write is briefed from its records; any other from this. */
export function readBridgePage(file: SourceFile): Note[] {
  const isOurs = /^<!-- carryover /m.test(file.text);
  const text = isOurs ? without(file, SAYS_NOTHING).text.replace(READING_ORDER, "") : file.text;
  return [pageNote(file, { kind: "bridge", slot: "state", authority: AUTHORITY.working }, outlineOf(text))];
}
