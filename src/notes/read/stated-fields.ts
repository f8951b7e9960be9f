// What a page without front matter says of itself, as decision records do: in its opening lines, or in a section.
import type { Fields } from "../../text/front-matter.ts";
import { closedFences, headingIn, UNDERLINE } from "../../text/markdown.ts";
import { cellsOf, isRow } from "../../text/tables.ts";
import { worded } from "../../wording/phrases.ts";
import { fieldsIn, keyFor, labelIn } from "./fields.ts";
import { EMOJI, markIn } from "./past-marks.ts";

/** Such as `* Deciders: Ann`. It means nothing here, but a status may follow it. */
const OTHER_LABEL = /^\s*(?:[-*+] )?[A-Za-z\u00c0-\ud7ff][A-Za-z\u00c0-\ud7ff ()-]{0,24}[:：] *\S/;
const COLUMN_NAME = /^(?:status|date)$/i;
const BETWEEN_LABELS = / [|·•] (?=\*\*|(?:status|date)[:：])|(?<=\d)[.,;] (?=\**status\**[:：])/i;
const SUPERSEDES = /^\W*(?:accepted\W+)?super[sc]edes[*_:]* +(.+)/i;
const LONGEST_VALUE = 1000;
/** Of a section on the status. */
const MOST_LINES = 50;

/** The run of labelled lines that a page opens with. They may be quoted, share a line or be rows of a table. */
export function openingFields(body: string[]): Fields {
  const labels: string[] = [];
  for (const [index, written] of body.entries()) {
    const line = written.replace(/^> ?/, "").replace(EMOJI, (signs, at) => (at === 0 ? "" : signs));
    if (line.startsWith("|")) labels.push(rowAsLabel(line), ...columnsAsLabels(body.slice(index, index + 4)));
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

/** A table of one row, under a header that has a status. With more rows, each is about something else. */
function columnsAsLabels([header = "", rule = "", row = "", next = ""]: string[]): string[] {
  if (!/^[\s|:-]+$/.test(rule) || !isRow(row) || isRow(next)) return [];
  const [names, values] = [cellsOf(header.replaceAll("*", "")), cellsOf(row)];
  return names.some((name) => keyFor(name) === "status") ? names.map((name, at) => `${name}: ${values[at] ?? ""}`) : [];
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
    const start = index + (isUnderlined ? 2 : 1);
    const texts = textsUnder([own, ...lines.slice(start, start + MOST_LINES)]);
    const replaced = texts.map((text) => SUPERSEDES.exec(text)?.[1]).find(Boolean);
    if (replaced) found.set("supersedes", found.has(key) ? undefined : replaced);
    found.set(key, found.has(key) ? undefined : valueIn(texts));
  });
  return Object.fromEntries([...found].filter(([, value]) => value && value.length < LONGEST_VALUE)) as Fields;
}

/** The lines before the next heading. */
function textsUnder(lines: string[]): string[] {
  const isUnderlined = (index: number): boolean => UNDERLINE.test(lines[index + 1] ?? "");
  const first = lines.findIndex((line) => line.trim());
  const end = lines.findIndex((line, index) => headingIn(line) || (index > first && isUnderlined(index)));
  return lines.slice(0, end < 0 ? undefined : end).filter((line) => line.trim());
}

/** The first line, unless a later one ends the record. */
function valueIn(texts: string[]): string | undefined {
  const undated = texts.map((text) => text.replace(/^\W*\d{4}-\d\d-\d\d[\s:*–—-]+(?=[A-Za-z])/, "").trim());
  return undated.find((text) => markIn(text, "opening")) ?? undated[0];
}
