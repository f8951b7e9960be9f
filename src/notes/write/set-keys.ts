// Sets keys in the lines of a note, in the way that its form has them. An empty value removes a key.
import { withFields } from "../../text/front-matter.ts";
import { blocksOf, BULLET } from "../../text/markdown.ts";
import type { Note } from "../note.ts";
import { bulletLine, endMarkId, readBullet, type Bullet } from "../read/bullet.ts";
import { labelIn } from "../read/fields.ts";
import type { Changes } from "./draft.ts";
import { fieldLine } from "./project-notes.ts";

export function withKeys(lines: string[], note: Pick<Note, "id" | "form">, changes: Changes): string[] {
  if (note.form === "bullet") return bulletWith(lines, note, changes);
  if (note.form === "fields") return labelsWith(lines, changes);
  const values = Object.entries(changes).map(([key, value]) => [key, value.length > 0 ? value : undefined] as const);
  return withFields(lines.join("\n"), Object.fromEntries(values)).split("\n");
}

/** The title and the details of a bullet, and the mark before them. */
export function openingOf(lines: string[]): Bullet & { mark: string } {
  const own = blocksOf(lines, { start: 0, end: lines.length })[0]?.lines ?? [];
  return { ...readBullet(own.slice(0, readBullet(own).titleLines)), mark: BULLET.exec(lines[0] ?? "")?.[0] ?? "" };
}

function bulletWith(lines: string[], note: Pick<Note, "id">, changes: Changes): string[] {
  const { mark, title, fields, titleLines } = openingOf(lines);
  const nested = lines.slice(titleLines);
  // Its id would otherwise follow from its text, which a later edit may change.
  const id = /^[\w-]+$/.test(note.id) ? note.id : "";
  const details = Object.entries({ id, ...fields, ...changes }).filter(([, value]) => value.length !== 0);
  const line = bulletLine(title, Object.fromEntries(details));

  // A title that was wrapped by hand keeps its lines.
  const leading = lines.slice(0, titleLines - 1);
  const said = leading.map((own, index) => `${own.slice(index === 0 ? mark.length : 0).trim()} `).join("");
  const indent = /^\s*/.exec(lines[titleLines - 1] ?? "")?.[0] ?? "";
  const opening = said && title.startsWith(said) ? [...leading, indent + line.slice(said.length)] : [mark + line];
  return [...opening, ...labelsWith(nested, changes, false)];
}

function labelsWith(lines: string[], changes: Changes, adds = true): string[] {
  let amended = lines;
  for (const [key, value] of Object.entries(changes)) {
    const hasKey = (line: string): boolean => labelIn(line)?.[0] === key;
    const relabelled = (line: string): string => markOf(line) + fieldLine(key, value).replace(BULLET, "");
    if (value.length === 0) amended = amended.filter((line) => !hasKey(line));
    else if (amended.some(hasKey)) amended = amended.map((line) => (hasKey(line) ? relabelled(line) : line));
    else if (adds) amended = withLabel(amended, fieldLine(key, value));
  }
  return amended;
}

function withLabel(lines: string[], label: string): string[] {
  // A label put before the last one cannot part that from the lines that continue it.
  const last = lines.findLastIndex((line) => labelIn(line));
  if (last >= 0) return lines.toSpliced(last, 0, markOf(lines[last] ?? "") + label.replace(BULLET, ""));
  // Among prose, a bullet would be a note of its own.
  return lines.toSpliced(lines.length - Number(Boolean(endMarkId(lines.at(-1)))), 0, "", label.replace(BULLET, ""));
}

/** Its indentation, and its bullet if it has one. */
export function markOf(line: string): string {
  return (BULLET.exec(line) ?? /^\s*/.exec(line))?.[0] ?? "";
}
