// Saving a note again adds no second note. It brings the first one, its twin, up to date.
import { updateFile, type Store } from "../../store/store.ts";
import { withoutHeadings } from "../../text/markdown.ts";
import { comparable } from "../../text/strings.ts";
import { checkAnchor, shownAnchor } from "../anchors.ts";
import type { Note } from "../note.ts";
import { amendNote } from "./amend.ts";
import { commonFields, type Prepared, type Changes } from "./draft.ts";
import { withFilesLine } from "./project-notes.ts";

/** A template moves a body's sections and renames their headings, so its lines are looked for one by one. */
export function saysAll(note: Note, body: string): boolean {
  const said = ` ${comparable(note.body)} `;
  const isSaid = (line: string): boolean => comparable(line) !== "" && said.includes(` ${comparable(line)} `);
  const lines = withoutHeadings(body).split("\n");
  return lines.every((line) => note.body.includes(line.trim()) || isSaid(line));
}

/** Adds the anchors, tags, phrases and dates that it lacked; new anchors take the place of broken ones. Says what changed. */
export function completeTwin(store: Store, twin: Note, note: Prepared): string | undefined {
  const { anchors: files, tags, when, relations, subject, expires, validFrom } = twin;
  const had: Partial<Changes> = {
    files,
    tags,
    when,
    updates: relations.updates,
    subject,
    expires,
    valid_from: validFrom,
  };
  const changes: Changes = {};
  for (const [key, value] of Object.entries(commonFields(note)).filter(([name]) => name in had)) {
    const old = had[key];
    const kept = key === "files" ? files.filter((anchor) => !checkAnchor(store, anchor)) : old;
    const isList = Array.isArray(kept) && Array.isArray(value);
    const merged = isList ? [...new Map([...kept, ...value].map((item) => [shownAnchor(item), item])).values()] : value;
    if (listed(merged) !== listed(old)) changes[key] = merged;
  }
  if (Object.keys(changes).length === 0) return undefined;

  amendNote(store, twin, changes);
  const anchors = changes.files;
  if (Array.isArray(anchors) && twin.form === "page")
    updateFile(store, twin.path, (text) => text && withFilesLine(text, files, anchors));
  const values = Object.entries(changes).map(([key, value]) => `${key}: ${[value].flat().map(shownAnchor).join(", ")}`);
  return `It now has ${values.join("; ")}.`;
}

function listed(value: string | string[] = []): string {
  return [value].flat().sort().join("\n");
}
