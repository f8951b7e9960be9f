// A list holds many notes, so two versions of it are merged entry by entry.
import { labelIn } from "../../notes/read/fields.ts";
import { isSharedList } from "../../notes/read/unfiled.ts";
import { listEntries } from "../../notes/write/move-blocks.ts";
import { appendUnder } from "../../notes/write/project-notes.ts";
import { addToSection } from "../../store/add-to-section.ts";
import { afterDay } from "../../text/dates.ts";
import { readPage } from "../../text/front-matter.ts";
import { linkedNames } from "../../text/links.ts";
import { chaptersOf, sectionsOf, sectionText } from "../../text/markdown.ts";
import { comparable } from "../../text/strings.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { JOURNAL } from "../export/areas.ts";

/** One note of a list. Two versions of it have the same key. */
interface Unit {
  key: string;
  text: string;
  /** The second-level heading that it stands under. */
  heading: string;
  form: "block" | "row" | "section";
}

const OTHER_LISTS = /^wiki\/log\.md$|^(?:local|user)\/MEMORY\.md$/;
const ENDING_FIELD = /\b(?:superseded_by|superseded by|invalidated)\W{0,2}:/i;
const ENDING_STATUS = /status\W{1,5}(?:supersed|deprecat)|— (?:superseded|retired)$/im;

export function isList(name: string): boolean {
  return isSharedList(name) || JOURNAL.test(name) || OTHER_LISTS.test(name);
}

/** The newer text, with the entries that only the older has. An entry that has been ended in either stays ended. */
export function mergeLists(name: string, newer: string, older: string): string {
  const known = new Map(unitsOf(name, newer).map((unit) => [unit.key, unit]));
  const isEnded = ({ text }: Unit): boolean => ENDING_FIELD.test(text) || ENDING_STATUS.test(text);
  return unitsOf(name, older).reduce((text, unit) => {
    const rival = known.get(unit.key);
    if (!rival) return added(text, unit);
    if (!isEnded(unit) || isEnded(rival)) return text;
    if (unit.heading === rival.heading) return text.replace(rival.text, () => unit.text);
    return added(text.replace(`${rival.text}\n`, ""), unit);
  }, newer);
}

function added(text: string, { form, heading, text: own }: Unit): string {
  if (!heading) return `${text.trimEnd()}\n${form === "section" || !/\n- .*\n*$/.test(text) ? "\n" : ""}${own}\n`;
  if (form === "section") return appendUnder(text, heading, [own]);
  const lines = text.split("\n");
  const { start = 0, end = 0 } = sectionsOf(lines).find((found) => found.heading === heading) ?? {};
  const last = form === "row" ? lines.slice(start, end).findLastIndex((line) => line.includes("|")) : -1;
  return last < 0 ? addToSection(text, { heading }, [own]) : lines.toSpliced(start + last + 1, 0, own).join("\n");
}

function unitsOf(name: string, text: string): Unit[] {
  const lines = text.split("\n");
  const sections = sectionsOf(lines, readPage(text).bodyLine);
  const titles = chaptersOf(sections, 2);
  if (JOURNAL.test(name) && titles.length > 0) {
    return titles.map((session) => {
      const key = /\(s-\w{6}\)$/.exec(session.heading)?.[0] ?? session.heading;
      return { key, text: sectionText(lines, session), heading: "", form: "section" };
    });
  }

  const parentOf = (start: number): string => titles.findLast((title) => title.start <= start)?.heading ?? "";
  const subsections = sections.filter(({ level }) => level > 2);
  const named = subsections.map((section): Unit => {
    const own = sectionText(lines, section);
    const key = /\*\*ID\*\*: *(\S+)/.exec(own)?.[1] ?? section.heading;
    return { key, text: own, heading: parentOf(section.start), form: "section" };
  });
  const blocks = listEntries(text)
    .filter(({ section }) => section.level <= 2)
    .flatMap(({ start, text: own }): Unit[] => {
      const heading = parentOf(start);
      if (!own.startsWith("|") && !afterDay(own)?.startsWith(" |"))
        return [{ key: keyOf(heading, own), text: own, heading, form: "block" }];
      return own.split("\n").map((row) => ({ key: `${heading} ${comparable(row)}`, text: row, heading, form: "row" }));
    });
  return [...blocks, ...named];
}

function keyOf(heading: string, text: string): string {
  const [first = ""] = text.split("\n");
  const label = /identity|pulse/i.test(heading) && labelIn(first)?.[0];
  const link = /^- \[/.test(first) && linkedNames(first)[0];
  return / \^([\w-]+)$/.exec(first)?.[1] ?? (label || link || comparable(text) || text);
}

/** Whether `result` lacks something that `text` says. A date of the last change is nothing to keep. */
export function loses(text: string, result: string): boolean {
  const kept = new Set(result.split("\n"));
  const isLost = (line: string): boolean => !kept.has(line) && !isPlaceholder(line);
  return text.split("\n").some((line) => isLost(line) && !/^(?:updated|created):/.test(line));
}
