import { AUTHORITY, type Note } from "../note.ts";
import { outlineOf, pageNote } from "./page.ts";
import type { SourceFile } from "./source.ts";

const READING_ORDER = /^## Next Session Start\n+(?:(?:\d\. |Read this file).*\n?)+/m;
const SAYS_NOTHING = /^(?:## .+\n- \(none\)|- \*\*\w+\*\*: none|<!-- carryover .*)$/gm;

/** A bridge as a page. The one that the hooks write is briefed from its records; any other from this. */
export function readBridgePage(file: SourceFile): Note[] {
  const isOurs = /^<!-- carryover /m.test(file.text);
  const text = isOurs
    ? file.text.replace(SAYS_NOTHING, (lines) => lines.replace(/.+/g, "")).replace(READING_ORDER, "")
    : file.text;
  return [pageNote(file, { kind: "bridge", slot: "state", authority: AUTHORITY.working }, outlineOf(text))];
}
