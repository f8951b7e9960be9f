// omgkit's .omgkit/memory/. Its phase is read with the active change.
import { join } from "node:path";
import { chaptersOf } from "../../text/markdown.ts";
import { isFeatureDone, OMGKIT_FOLDER } from "../change.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { buildNote } from "../read/build-note.ts";
import { restOf } from "../read/entries.ts";
import { readJournal } from "../read/journal.ts";
import { kindOfFolder } from "../read/kinds.ts";
import { outlineOf, pageNote, fileStem, readBy, type Readers } from "../read/page.ts";
import type { SourceFile } from "../read/source.ts";
import { existing, type Layout } from "./layout.ts";

const RESOLVED = /^#+ (?:Resolution )?Status\s{1,9}[^\w\n]{0,9}(?:resolved|fixed|closed|done|none)\b/im;
const NO_ERROR = /^#+ Last Error\s{1,9}[^\w\n#]{0,9}(?:(?:none|no errors?|n\/a)\W{0,9}$|#)/im;
const PATTERN_HEADING = /^Pattern[:：] */i;

const READERS: Readers = [
  [/^cache\//i, () => []],
  [/^journal\//i, readJournal],
  [/^context\/(?:project-brief|tech-decisions|tech-stack)\.md$/i, { kind: "brief", slot: "brief" }],
  [/^context\/current-feature\.md$/i, (file) => workingPage(file, "change", !isFeatureDone(file.text))],
  [/^context\/error-context\.md$/i, (file) => workingPage(file, "error", isOpenError(file))],
  [/^patterns\//i, readPatterns],
  [/^decisions\//i, { kind: "decision", slot: "decision" }],
  [/^/, (file) => [pageNote(file, { kind: kindOfFolder(file.name) })]],
];

export const omgkit: Layout = {
  name: "omgkit",
  title: "omgkit",
  sources: ({ project }) => existing([{ root: join(project.root, OMGKIT_FOLDER, "memory"), scope: "project" }]),
  read: (file) => readBy(READERS, file),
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
  const tops = chaptersOf(outline.sections, 1, 2);
  const named = tops.filter(({ heading }) => PATTERN_HEADING.test(heading));
  if (named.length === 0 || (named[0] === tops[0] && tops[0]?.level === 1)) return [pageNote(file, traits)];
  const patterns = named.map(({ heading, start, end }) => {
    const [title, body] = [heading.replace(PATTERN_HEADING, ""), outline.lines.slice(start, end).join("\n").trim()];
    const found = { title: title || fileStem(file.name), body, ...traits };
    return buildNote(file, { ...found, lines: [start, end], form: "fields" });
  });
  return [restOf(file, outline, patterns, { kind: "pattern" }), ...patterns];
}
