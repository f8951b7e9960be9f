// The .planning/ of GSD: a state, a project's brief, and a folder of plans and reports for each phase.
import { daysIn } from "../../text/dates.ts";
import type { Note } from "../note.ts";
import { CHECKPOINT, SESSION, STATE, unbriefed } from "./kinds.ts";
import { pageNote, readBy, type Readers } from "./page.ts";
import { unlessScaffolding, without } from "./scaffolding.ts";
import type { SourceFile } from "./source.ts";

/** Written when work is paused, in the phase's folder or at the top. */
export const GSD_CHECKPOINT = ".continue-here.md";

/** Sections in which GSD keeps its own books. */
const BOOKKEEPING = /^## (?:Performance Metrics|Evolution)\n(?:(?!## ).*\n?)*/gm;
const STOCK_LINES = [
  /^See:? .*PROJECT\.md.*/gm,
  /^(?:Decisions are logged in|Recent decisions affecting|Items acknowledged and carried).*/gm,
  /^.*[█░▓]{4}.*/gm,
];
/** A checkpoint has tags where others have headings. */
const TAG = /^<(\/?)([a-z_]{3,30})>$/gm;

const searched =
  (kind: string) =>
  (file: SourceFile): Note[] => [unbriefed(pageNote(file, { kind }))];

const READERS: Readers = [
  [/^(?:milestones|archive|quick)\/|^(?:MILESTONES|.*-MILESTONE-AUDIT)\.md$|^todos\/(?:done|completed)\//i, SESSION],
  [/(?:^|\/)\.continue-here\.md$/, readCheckpoint],
  [/^(?:workstreams\/[^/]+\/)?STATE\.md$/i, readState],
  [/^(?:HANDOFF|CONTINUE-HERE)\.md$/i, readCheckpoint],
  [/^PROJECT\.md$/i, (file) => [pageNote(without(file, BOOKKEEPING), { kind: "brief", slot: "brief" })]],
  [/^todos\//i, { kind: "todo", slot: "private" }],
  [/^codebase\//i, { kind: "architecture" }],
  [/^debug\//i, searched("debugging")],
  [/^research\/|(?:^|\/)phases\/.*(?:RESEARCH|DISCOVERY)\.md$/i, searched("research")],
  [/(?:^|\/)phases\/.*CONTEXT\.md$/i, searched("note")],
  [/(?:^|\/)phases\//i, (file) => [{ ...pageNote(file, SESSION), kind: SESSION.kind }]],
];

export function readGsd(written: SourceFile): Note[] {
  return unlessScaffolding(written, (file) => readBy(READERS, file));
}

function readState(file: SourceFile): Note[] {
  const note = pageNote([BOOKKEEPING, ...STOCK_LINES].reduce(without, file), STATE);
  const activity = file.text.match(/^\W*Last (?:activity|session|updated).*/gim)?.join() ?? "";
  return [{ ...note, updated: note.updated ?? daysIn(activity).at(-1) }];
}

function readCheckpoint(file: SourceFile): Note[] {
  const text = file.text.replace(TAG, (_tag, closes: string, name: string) =>
    closes ? "" : `## ${name.replaceAll("_", " ")}`,
  );
  return [pageNote({ ...file, text }, { ...STATE, kind: CHECKPOINT, title: "Where the work was paused" })];
}
