// The memory-bank/ of Cline, Roo Code and their kin.
import { join } from "node:path";
import { worded } from "../../wording/phrases.ts";
import type { Note } from "../note.ts";
import { kindOfFolder, SESSION, slotFor, STATE } from "../read/kinds.ts";
import { pageNote, fileStem } from "../read/page.ts";
import type { SourceFile } from "../read/source.ts";
import { existing, type Layout } from "./layout.ts";

/** By the file's name in lower case, without its number and what separates its words. */
const PAGES = new Map<string, Partial<Note>>([
  ["activecontext", STATE],
  ["progress", STATE],
  ["projectbrief", { kind: "brief", slot: "brief" }],
  ["systempatterns", { kind: "architecture", slot: "private" }],
  ["techcontext", { kind: "architecture", slot: "private" }],
  ["decisionlog", { kind: "decision", slot: "private" }],
  ["readme", { kind: "note" }],
]);
const HISTORY = /(?:^|\/)(?:archives?|history|journal|sessions)\//i;
/** Such as "Progress Template", but not "Progress: the invoice template". */
const isUnfilled = (title: string): boolean => worded`^[^:：]*${"template"}\W?$`.test(title);

export const memoryBank: Layout = {
  name: "memory-bank",
  title: "Memory bank",
  sources: ({ project }) => existing([{ root: join(project.root, "memory-bank"), scope: "project" }]),
  read(file) {
    const note = pageNote(file, traitsOf(file));
    return [note.slot === "state" && isUnfilled(note.title) ? { ...note, slot: undefined } : note];
  },
};

function traitsOf({ name }: SourceFile): Partial<Note> {
  if (HISTORY.test(name)) return SESSION;
  const kind = kindOfFolder(name) ?? "note";
  const stem = fileStem(name).toLowerCase();
  // Deeper down, a progress.md is that of one feature.
  const known = /^(?:core\/)?[^/]+$/i.test(name) && PAGES.get(stem.replace(/[^a-z]/g, ""));
  return known || { kind, slot: slotFor(kind) ?? (name.includes("/") ? undefined : "private") };
}
