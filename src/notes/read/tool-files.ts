// The files of Kiro, Serena and Remember, and a handoff that stands alone.
import { daysIn, firstDayIn } from "../../text/dates.ts";
import { textOf } from "../../text/front-matter.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { readFreeTree } from "./free-tree.ts";
import { SESSION, STATE, unbriefed } from "./kinds.ts";
import { pageNote, readBy, type Readers } from "./page.ts";
import { unlessScaffolding, without } from "./scaffolding.ts";
import type { SourceFile } from "./source.ts";

const BRIEF = { kind: "brief", slot: "brief" } as const;
const DAY = { kind: "journal", slot: "journal", authority: AUTHORITY.history } as const;

/** By `inclusion`. A `fileMatchPattern` is read as anchors, and `auto` is recalled by its description. */
const INCLUSIONS = new Map<string, Partial<Note>>([
  ["always", { slot: "brief" }],
  ["manual", { onRequest: true }],
]);

export function readSteering(written: SourceFile): Note[] {
  return unlessScaffolding(written, (file) => {
    const note = pageNote(file, { kind: "steering" });
    const inclusion =
      textOf(note.fields.inclusion)?.toLowerCase() ?? (note.anchors.length > 0 ? "filematch" : "always");
    return [{ ...note, ...INCLUSIONS.get(inclusion) }];
  });
}

/** Serena's onboarding asks for the same few memories everywhere, though the agent chooses their names. */
const SERENA: Readers = [
  [
    /^[^/]*(?:(?:system|darwin|linux|windows|macos)[-_](?:commands|utilities)|onboarding|memory_maintenance)/i,
    (file) => [unbriefed(pageNote(file))],
  ],
  [
    /(?:^|\/)(?:session|checkpoint)s?[-_/].*\d{4}[-_]\d\d[-_]\d\d/i,
    (file) => [pageNote(file, { ...DAY, date: firstDayIn(file.name.replaceAll("_", "-")) })],
  ],
  [/^(?:core|(?:project[-_])?(?:overview|purpose)[^/]*)\.md$/i, BRIEF],
  [/^(?:[^/]*conventions|(?:code|coding)[-_]style[^/]*|(?:task[-_])?completion[^/]*)\.md$/i, { slot: "brief" }],
  [/^/, readFreeTree],
];

export function readSerena(written: SourceFile): Note[] {
  return unlessScaffolding(written, (file) => readBy(SERENA, file));
}

/** What its summariser proposes for the agent's persona. */
const IDENTITY_CANDIDATES = /^#+ Identity Candidates$|^- IDENTITY CANDIDATE:.*/gim;
const REMEMBER: Readers = [
  [/^(?:logs|tmp)\//i, () => []],
  [/^(?:remember|now)\.md$/i, (file) => [pageNote(file, STATE)]],
  [/^(?:today-[^/]*|recent\.md)$/i, readLatestDays],
  [/^(?:archive|recent|remember)[.-]/i, SESSION],
  [/^core-memories\.md$/i, BRIEF],
  [/^identity\.md$/i, (file) => [unbriefed(pageNote(file))]],
  [/^/, readFreeTree],
];
/** What the plugin's own hook gives a session. */
const INJECTED = /^(?:identity|core-memories|remember|now|today-[\d-]+|recent|archive)\.md$/i;

export function readRemember(written: SourceFile): Note[] {
  const notes = unlessScaffolding(without(written, IDENTITY_CANDIDATES), (file) => readBy(REMEMBER, file));
  const { loadedBy } = written.source;
  return notes.map((note) =>
    INJECTED.test(written.name)
      ? { ...note, loadedBy }
      : { ...note, listedBy: note.slot === "journal" ? loadedBy : undefined },
  );
}

function readLatestDays(file: SourceFile): Note[] {
  const day = firstDayIn(file.name);
  const date = day ?? daysIn(file.text.match(/^#.*/gm)?.join() ?? "").at(-1);
  return [pageNote(file, { ...DAY, date, ...(day && { title: day }) })];
}

export function readHandoffPage(written: SourceFile): Note[] {
  return unlessScaffolding(written, (file) => [pageNote(file, STATE)]);
}
