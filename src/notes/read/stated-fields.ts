// What a page without front matter says of itself, as decision records do: in its opening lines, or in a section.
import type { Fields } from "../../text/front-matter.ts";
import { closedFences, headingIn, UNDERLINE } from "../../text/markdown.ts";
import { cellsOf } from "../../text/tables.ts";
import { worded } from "../../wording/phrases.ts";
import { fieldsIn, keyFor, labelIn } from "./fields.ts";

/** Such as `* Deciders: Ann`. It means nothing here, but a status may follow it. */
const OTHER_LABEL = /^\s*(?:[-*+] )?[A-Za-z\u00c0-\ud7ff][A-Za-z\u00c0-\ud7ff ()-]{0,24}[:：] *\S/;
const COLUMN_NAME = /^(?:status|date)$/i;
const BETWEEN_LABELS = / [|·•] (?=\*\*|(?:status|date)[:：])/i;
const LONGEST_VALUE = 200;

/** The run of labelled lines that a page opens with. They may be quoted, share a line or be rows of a table. */
export function openingFields(body: string[]): Fields {
  const labels: string[] = [];
  for (const written of body) {
    const line = written.replace(/^> ?/, "");
    if (line.startsWith("|")) labels.push(rowAsLabel(line));
    else if (labelIn(line) || OTHER_LABEL.test(line)) labels.push(...line.split(BETWEEN_LABELS));
    else if (line.trim()) break;
  }
  return fieldsIn(labels);
}

/** `| Status | Rejected |` is a label and its value. `| Status | Date |` heads two columns. */
function rowAsLabel(row: string): string {
  const [label, value = "", ...more] = cellsOf(row).map((cell) => cell.replaceAll("*", "").trim());
  return more.length > 0 || COLUMN_NAME.test(value) ? "" : `${label?.replace(/:$/, "")}: ${value}`;
}

/** A status or date in a heading, or under it. Where there are several, each is that of a part and not of the page. */
export function sectionFields(lines: string[]): Fields {
  const telling = worded`^ {0,3}(#{1,6}\s+)?(?:\d\.? )?(${"headingLabel"})(?:[:：]([^]*)|[\s#]*)$`;
  let fenced: boolean[] | undefined;
  const found = new Map<string, string | undefined>();
  lines.forEach((line, index) => {
    const [, marks, label, own = ""] = telling.exec(line) ?? [];
    if (!label) return;
    const isUnderlined = !marks && !own && UNDERLINE.test(lines[index + 1] ?? "");
    if (!(marks || isUnderlined) || (fenced ??= closedFences(lines))[index]) return;
    const key = keyFor(label);
    found.set(key, found.has(key) ? undefined : valueIn([own, ...lines.slice(index + (isUnderlined ? 2 : 1))]));
  });
  return Object.fromEntries([...found].filter(([, value]) => value && value.length < LONGEST_VALUE)) as Fields;
}

/** The first line before the next heading, unless a later one names a successor. */
function valueIn(lines: string[]): string | undefined {
  const isUnderlined = (index: number): boolean => UNDERLINE.test(lines[index + 1] ?? "");
  const first = lines.findIndex((line) => line.trim());
  const end = lines.findIndex((line, index) => headingIn(line) || (index > first && isUnderlined(index)));
  const texts = lines.slice(0, end < 0 ? undefined : end).filter((line) => line.trim());
  return (texts.find((line) => /^\W*super[sc]eded by/i.test(line)) ?? texts[0])?.trim();
}
