// What tools and templates leave among notes, and is none: guides to a folder, blank forms, hints in comments.
import { blocksOf, sectionsOf, withoutMarkup } from "../../text/markdown.ts";
import { isBoilerplate, isPlaceholder } from "../../wording/placeholders.ts";
import type { Note } from "../note.ts";
import { LISTING } from "./kinds.ts";
import { fileStem, pageNote } from "./page.ts";
import type { SourceFile } from "./source.ts";

const GUIDE = /^(?:readme(?:[._-]\w{2,5})?|_?index|toc|agents|claude|gemini|contributing)$/i;
/** A record that has a folder of its own is that folder's README or index. */
const IN_NUMBERED_FOLDER = /(?:^|\/)(?:adr[-_]?)?\d+[-_][^/]*\/[^/]*$/i;
/** Such as `adr-template-minimal` or `0000-template`, but not `0012-email-template`. */
const TEMPLATE =
  /^[_.]?(?:(?:m?adr|rfc|decision|record|solution|\d+|x+|n+)[-_. ])*template(?:[-_.](?:bare|minimal|full|short|long))*$/i;
const UNNUMBERED = /^(?:adr[-_])?(?:x{3,}|n{3,}|yyyy)[-_m]|(?:^|\/)_?templates?\//i;
const COMMENT = /^[ \t]*<!--(?:(?!-->|<!--)[^])*-->[ \t]*$/gm;

export function isFolderGuide(name: string): boolean {
  return GUIDE.test(fileStem(name)) && !IN_NUMBERED_FOLDER.test(name);
}

export function isTemplateFile(name: string): boolean {
  return TEMPLATE.test(fileStem(name)) || UNNUMBERED.test(name);
}

/** The file without what a pattern matches. Its lines keep their numbers. */
export function without(file: SourceFile, pattern: RegExp): SourceFile {
  return { ...file, text: file.text.replace(pattern, (lines) => lines.replace(/.+/g, "")) };
}

/** Whether a text has more than headings and placeholders. */
export function saysSomething(body: string): boolean {
  const lines = body.split("\n");
  const isFilled = (line: string): boolean => !isPlaceholder(line) && !isBoilerplate(withoutMarkup(line).trim());
  return sectionsOf(lines).some((section) => blocksOf(lines, section).some((block) => block.lines.some(isFilled)));
}

/** Reads a file of another tool with `read`, unless it is scaffolding. */
export function unlessScaffolding(file: SourceFile, read: (file: SourceFile) => Note[]): Note[] {
  if (isFolderGuide(file.name) || isTemplateFile(file.name)) return [pageNote(file, LISTING)];
  const isBlank = ({ form, body, description }: Note): boolean =>
    form === "page" && !description && !saysSomething(body);
  return read(without(file, COMMENT)).map((note) => (isBlank(note) ? { ...note, ...LISTING, slot: undefined } : note));
}
