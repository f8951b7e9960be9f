// A Markdown file as one note.
import { basename } from "node:path";
import { afterDay } from "../../text/dates.ts";
import { readPage, textOf, type Fields, type Page } from "../../text/front-matter.ts";
import { blocksOf, headingIn, sectionsOf, withoutMarkup, type Section } from "../../text/markdown.ts";
import { normalised } from "../../text/strings.ts";
import { isJust } from "../../wording/phrases.ts";
import type { Note } from "../note.ts";
import { isPastStatus } from "../status.ts";
import { buildNote } from "./build-note.ts";
import { markIn } from "./past-marks.ts";
import type { SourceFile } from "./source.ts";
import { openingFields, sectionFields } from "./stated-fields.ts";

export interface Outline extends Pick<Page, "fields" | "broken"> {
  /** The whole file's, with the front matter blanked. */
  lines: string[];
  sections: Section[];
}

/** Types that say nothing of what a page is. */
const GENERIC_TYPE = /^(?:wiki|memory)$/i;

const WRAPPED = /^(\s*)(`{3,})(?:markdown|md)[ \t]*(?=\n)/i;

/** A model that is asked for Markdown often fences the whole file. Its lines keep their numbers. */
export function withoutOuterFence(text: string): string {
  const [opening, blank = "", fence] = WRAPPED.exec(text) ?? [];
  if (!opening) return text;
  const inner = blank + text.slice(opening.length);
  const end = inner.trimEnd().length;
  if (!inner.endsWith(`\n${fence}`, end)) return inner;
  return inner.slice(0, inner.lastIndexOf("\n", end - 1) + 1) + inner.slice(end);
}

export function outlineOf(written: string): Outline {
  const text = withoutOuterFence(written);
  const { fields, bodyLine, broken } = readPage(text);
  const lines = text.split("\n").fill("", 0, bodyLine);
  return { lines, sections: sectionsOf(lines), fields, broken };
}

export function fileStem(name: string): string {
  return name.replace(/^.*\//, "").replace(/\.(?:md|markdown)$/i, "");
}

/** `defaults.kind` counts only if the page names none. All else in `defaults` wins over the page. */
export function pageNote(file: SourceFile, defaults: Partial<Note> = {}, outline = outlineOf(file.text)): Note {
  const { lines, sections, broken } = outline;
  const first = lines.findIndex((line) => !/^\s*(?:<!--.*-->\s*)?$/.test(line));
  const opening = sections.find(({ level, start }) => level > 0 && start === first + 1);
  const top = opening?.level === 1 || (sections.length === 2 && defaults.slot !== "state") ? opening : undefined;
  const underlined = /^={3,}\s*$/.test(lines[first + 1] ?? "");
  const heading = top?.heading ?? (underlined ? lines[first] : undefined);
  const hasUnderline = underlined || (top !== undefined && !headingIn(lines[first] ?? ""));
  const body = lines.slice(hasUnderline ? first + 2 : (top?.start ?? 0));

  const opened = openingFields(body);
  if (defaults.slot === "state" && isPastStatus(textOf(opened.status)) && !markIn(String(opened.status), "opening"))
    delete opened.status;
  // What `save` wrote has all its keys in the front matter, so its body cannot forge one.
  // On a page about where the work stands, a section on its status is about the work.
  const fields = outline.fields.saved
    ? outline.fields
    : { ...(defaults.slot !== "state" && sectionFields(lines)), ...opened, ...outline.fields };
  const named = textOf(fields.title) ?? textOf(outline.fields.name);
  const stem = fileStem(file.name);
  const undated = /^[-_ ]+(.+)/s.exec(afterDay(stem) ?? "")?.[1] ?? stem;
  const fromName = undated.replace(/(?<=\D)[-_]+|[-_]+(?=\D)/g, " ");
  const stated = statedTitle(outline, heading);
  const title = named ?? (stated && withoutMarkup(stated).replace(/^(?:Decision|Pattern)[:：]\s*/i, "")) ?? fromName;
  // A heading that says something else than the front matter's title is part of the text.
  const keepsHeading =
    named && heading && heading !== "#" && !normalised(heading).includes(normalised(named).replace(/ #+$/, ""));
  const type = textOf(fields.kind) ?? textOf(fields.type) ?? textOf((fields.metadata as Fields | undefined)?.type);
  const kind = type && !GENERIC_TYPE.test(type) ? type.toLowerCase().slice(0, 40) : (defaults.kind ?? "note");
  return buildNote(file, {
    title: title || fromName,
    body: (keepsHeading ? lines : body).join("\n").trim(),
    lines: [1, lines.length],
    form: "page",
    fields,
    ...(broken && { unclosed: true, warnings: ["its front matter is not closed"] }),
    ...defaults,
    kind,
  });
}

/** A page that no layout reads, for what it says of itself. */
export function loosePage(path: string, text: string, name = basename(path)): Note {
  return pageNote({ source: { root: "", scope: "project" }, layout: "", path, name, text, modified: 0 });
}

/** A page that opens with the heading "Question" is about what it asks. */
function statedTitle({ lines, sections: [, first] }: Outline, heading?: string): string | undefined {
  const isQuestion = (words: string): boolean => isJust(words.replace(/[:：]$/, ""), "questionHeading");
  if ((heading && !isQuestion(heading)) || !first || !isQuestion(first.heading)) return heading;
  return blocksOf(lines, first)[0]?.lines.join(" ") ?? heading;
}

export type Reader = (file: SourceFile) => Note[];

/** By a file's name: its reader, or the traits that it has as one page. */
export type Readers = [RegExp, Reader | Partial<Note>][];

/** The first whose pattern matches reads the file. */
export function readBy(readers: Readers, file: SourceFile, name = file.name): Note[] {
  const reader = readers.find(([pattern]) => pattern.test(name))?.[1];
  return typeof reader === "function" ? reader(file) : [pageNote(file, reader)];
}
