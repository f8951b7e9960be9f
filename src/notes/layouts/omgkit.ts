// omgkit's .omgkit/memory/. Its phase is read with the active change.
import { join } from "node:path";
import { AUTHORITY, type Note } from "../note.ts";
import { buildNote } from "../read/build-note.ts";
import { readJournal } from "../read/journal.ts";
import { kindOfFolder } from "../read/kinds.ts";
import { outlineOf, pageNote, stemOf } from "../read/page.ts";
import { restOf } from "../read/sections.ts";
import { present, readerFor, type Layout, type Reader, type SourceFile } from "./layout.ts";
import { isFeatureDone, OMGKIT_FOLDER } from "./omgkit-state.ts";

const RESOLVED = /^#+ (?:Resolution )?Status\s{1,9}[^\w\n]{0,9}(?:resolved|fixed|closed|done|none)\b/im;
const NO_ERROR = /^#+ Last Error\s{1,9}[^\w\n#]{0,9}(?:(?:none|no errors?|n\/a)\W{0,9}$|#)/im;
const PATTERN_HEADING = /^Pattern[:：] */i;

const READERS: [RegExp, Reader][] = [
  [/^cache\//i, () => []],
  [/^journal\//i, readJournal],
  [
    /^context\/(?:project-brief|tech-decisions|tech-stack)\.md$/i,
    (file) => [pageNote(file, { kind: "brief", slot: "brief" })],
  ],
  [/^context\/current-feature\.md$/i, (file) => workingPage(file, "change", !isFeatureDone(file.text))],
  [/^context\/error-context\.md$/i, (file) => workingPage(file, "error", isOpenError(file))],
  [/^patterns\//i, readPatterns],
  [/^decisions\//i, (file) => [pageNote(file, { kind: "decision", slot: "decision" })]],
];

export const omgkit: Layout = {
  name: "omgkit",
  title: "omgkit",
  sources: ({ project }) => present([{ root: join(project.root, OMGKIT_FOLDER, "memory"), scope: "project" }]),
  read: (file) => readerFor(READERS, file.name)?.(file) ?? [pageNote(file, { kind: kindOfFolder(file.name) })],
};

function workingPage(file: SourceFile, kind: string, isRelevant: boolean): Note[] {
  return [pageNote(file, { kind, authority: AUTHORITY.working, slot: isRelevant ? "state" : undefined })];
}

function isOpenError(file: SourceFile): boolean {
  const isClosed = /^(?:resolved|fixed|closed)$/.test(pageNote(file).status ?? "");
  return !isClosed && !RESOLVED.test(file.text) && !NO_ERROR.test(file.text);
}

/** Patterns are appended to a file, each under `## Pattern: name`. */
function readPatterns(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  const traits = { kind: "pattern", slot: "pattern" } as const;
  const tops = outline.sections.filter(({ level }) => level === 1 || level === 2);
  const patterns = tops.flatMap(({ heading, start }, index) => {
    if (!PATTERN_HEADING.test(heading)) return [];
    const end = (tops[index + 1]?.start ?? outline.lines.length + 1) - 1;
    const [title, body] = [heading.replace(PATTERN_HEADING, ""), outline.lines.slice(start, end).join("\n").trim()];
    return buildNote(file, { title: title || stemOf(file.name), body, lines: [start, end], form: "fields", ...traits });
  });
  if (patterns.length === 0 || (tops[0]?.level === 1 && PATTERN_HEADING.test(tops[0].heading)))
    return [pageNote(file, traits)];
  const taken = patterns.map(({ lines }) => lines);
  return [restOf(file, outline, taken, { kind: "pattern" }), ...patterns];
}
