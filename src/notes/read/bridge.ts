import type { SourceFile } from "../layouts/layout.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { outlineOf, pageNote } from "./page.ts";

/** A bridge as a page. The one that the hooks write is briefed from its records; any other from this. */
export function readBridgePage(file: SourceFile): Note[] {
  const text = file.text
    .replace(/^<!-- carryover .*$/gm, "")
    .replace(/^## Next Session Start\n+(?:(?:\d\. |Read this file).*\n?)+/m, "");
  return [pageNote(file, { kind: "bridge", slot: "state", authority: AUTHORITY.working }, outlineOf(text))];
}
