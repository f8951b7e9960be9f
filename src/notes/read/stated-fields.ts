// What a page without front matter says of itself, as decision records do: in its opening lines, or in a section.
import type { Fields } from "../../store/front-matter.ts";
import { closedFences } from "../../store/markdown.ts";
import { fieldsIn, labelIn } from "./fields.ts";

/** Such as `* Deciders: Ann`. It means nothing here, but a status may follow it. */
const OTHER_LABEL = /^\s*(?:[-*+] )?\p{L}[\p{L} ()-]{0,24}[:：] *\S/u;
const TWO_CELLS = /^\| *\**([^|*:]{1,20}?)[:* ]*\|(?! *(?:status|date) *\|)([^|]*)\|\s*$/i;
const BETWEEN_LABELS = / [|·•] (?=\*\*|(?:status|date)[:：])/i;
const HEADING = /^ {0,3}#{1,6}\s/;
const TELLING_HEADING = /^ {0,3}(#{1,6}\s+)?(?:\d\.? )?(status|date|状态|狀態)(?:[:：](.*))?[\s#]*$/i;
const UNDERLINE = /^(?:-{3,}|={3,})\s*$/;
const LONGEST_VALUE = 200;

/** The run of labelled lines that a page opens with. They may be quoted, share a line or be rows of a table. */
export function openingFields(body: string[]): Fields {
  const labels: string[] = [];
  for (const written of body) {
    const line = written.replace(/^> ?/, "");
    if (line.startsWith("|")) labels.push(line.replace(TWO_CELLS, "$1: $2"));
    else if (labelIn(line) || OTHER_LABEL.test(line)) labels.push(...line.split(BETWEEN_LABELS));
    else if (line.trim()) break;
  }
  return fieldsIn(labels);
}

/** A status or date in a heading, or under it. Where there are several, each is that of a part and not of the page. */
export function sectionFields(lines: string[]): Fields {
  let fenced: boolean[] | undefined;
  const labels = lines.flatMap((line, index) => {
    const [, marks, label, own = ""] = TELLING_HEADING.exec(line) ?? [];
    const isUnderlined = !marks && !own && UNDERLINE.test(lines[index + 1] ?? "");
    if (!label || !(marks || isUnderlined) || (fenced ??= closedFences(lines))[index]) return [];
    const below = lines.slice(index + (isUnderlined ? 2 : 1));
    const end = below.findIndex(
      (text, at) => HEADING.test(text) || (isUnderlined && UNDERLINE.test(below[at + 1] ?? "")),
    );
    const texts = [own, ...below.slice(0, end < 0 ? undefined : end)].filter((text) => text.trim());
    const value = texts.find((text) => /^\W*super[sc]eded by/i.test(text)) ?? texts[0];
    return value && value.length < LONGEST_VALUE ? [`${label}: ${value}`] : [];
  });
  const keys = labels.map((label) => labelIn(label)?.[0]);
  return fieldsIn(labels.filter((_label, index) => keys.filter((key) => key === keys[index]).length === 1));
}
