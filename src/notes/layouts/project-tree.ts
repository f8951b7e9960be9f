// The scope "project": memory/ and wiki/.
import type { Section } from "../../text/markdown.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { readBridgePage } from "../read/bridge.ts";
import { withBriefingKey } from "../read/briefing-key.ts";
import { readDomainFile, REGISTRY_HEADING, registryIn } from "../read/domains.ts";
import { entriesIn, type Traits } from "../read/entries.ts";
import { HEADINGS, roleOf, topicsOf } from "../read/headings.ts";
import { readJournal } from "../read/journal.ts";
import { kindOfFolder, slotFor } from "../read/kinds.ts";
import { outlineOf, pageNote } from "../read/page.ts";
import { entriesUnder } from "../read/sections.ts";
import { readerFor, type Layout, type Reader, type SourceFile } from "./layout.ts";

/** By `memory/NAME` or `wiki/NAME`, whatever the two folders are called. The first that matches reads the file. */
const READERS: [RegExp, Reader][] = [
  [/^memory\/MEMORY\.md$/i, readRules],
  [/^memory\/pitfalls\.md$/i, readPitfalls],
  [/^memory\/session-bridge\.md$/i, readBridgePage],
  [/^memory\/current-feature\.md$/i, (file) => [pageNote(file, { kind: "change", authority: AUTHORITY.working })]],
  [/^memory\/journal\//i, readJournal],
  [/^wiki\/hot\.md$/i, readHot],
  [
    /^wiki\/hot-archive\.md$/i,
    (file) => listOf(file, () => ({ kind: "hot", authority: AUTHORITY.working })).map(asPointer),
  ],
  [/^wiki\/index\.md$/i, (file) => listOf(file, () => ({ kind: "index", slot: "index", listing: true }))],
  [
    /^wiki\/(?:log|schema|meta\/lint-report.*|(?:.*\/)?_(?:index|archive))\.md$/i,
    (file) => [pageNote(file, { kind: "index", listing: true })],
  ],
  [/^wiki\/architecture\/implicit-contracts\.md$/i, readContracts],
  [/^(?:wiki|memory)\/domains\//i, readDomainFile],
  [/^wiki\/(?:sessions|deliveries)\//i, (file) => [pageNote(file, { kind: "session", authority: AUTHORITY.history })]],
];

export const projectTree: Layout = {
  name: "project",
  writable: true,
  sources: ({ initialised, paths }) =>
    initialised
      ? (["memory", "wiki"] as const).map((variant) => ({ root: paths[variant], scope: "project", variant }))
      : [],
  read(file) {
    const name = `${file.source.variant}/${file.name}`;
    return (readerFor(READERS, name) ?? readWikiPage)(file);
  },
};

function readWikiPage(file: SourceFile): Note[] {
  const note = pageNote(file, { kind: kindOfFolder(file.name) });
  const isPending = note.kind === "question" && note.status === "pending";
  return [withBriefingKey({ ...note, slot: isPending ? "question" : slotFor(note.kind) })];
}

/** Every entry of a file. `traitsOf` gets the second-level heading that a section is, or stands under. */
export function listOf(file: SourceFile, traitsOf: (heading: string, section: Section) => Traits): Note[] {
  const outline = outlineOf(file.text);
  let heading = "";
  return outline.sections.flatMap((section) => {
    if (section.level <= 2) heading = section.level === 2 ? section.heading : "";
    if (REGISTRY_HEADING.test(section.heading)) return registryIn(file, outline, section);
    return entriesIn(file, outline, section, traitsOf(heading, section));
  });
}

function readRules(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  return topicsOf(outline.sections).flatMap((topic) => {
    if (REGISTRY_HEADING.test(topic.heading)) return registryIn(file, outline, topic);
    const { trail } = topic;
    const role = roleOf(trail.toReversed(), ["constraint", "preference", "identity", "pitfall"]);
    const kind = role ?? (trail.length > 0 ? "note" : "constraint");
    return entriesIn(file, outline, topic, {
      kind,
      slot: kind === "note" ? "identity" : kind,
      authority: AUTHORITY.rules,
    });
  });
}

function readPitfalls(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  return topicsOf(outline.sections).flatMap((topic) => {
    const list = roleOf(topic.trail.toReversed(), ["archive", "active"]);
    const isNamed = topic.trail.length > (list ? 1 : 0);
    const traits = { kind: "pitfall", slot: list === "archive" ? undefined : "pitfall" } as const;
    return (isNamed ? entriesUnder : entriesIn)(file, outline, topic, traits);
  });
}

function readContracts(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  return outline.sections.flatMap((section) =>
    (section.level > 2 ? entriesUnder : entriesIn)(file, outline, section, { kind: "contract" }),
  );
}

/** The newest stands first in each section, so the first of every section are briefed before the later of any. */
function readHot(file: SourceFile): Note[] {
  const notes = listOf(file, () => ({ kind: "hot", slot: "hot", authority: AUTHORITY.working })).map(asPointer);
  const seen = new Map<string, number>();
  return notes.map((note) => {
    const section = note.section ?? "";
    const position = (seen.get(section) ?? 0) + 1;
    seen.set(section, position);
    const isAhead = HEADINGS.ahead.test(section) && !HEADINGS.behind.test(section);
    return { ...note, order: 1 / (position * (isAhead ? 1 : 2) + note.lines[0] / 1e6) };
  });
}

/** A line that is only a link and a date stands for another note. */
function asPointer(note: Note): Note {
  return /^\[\[[^\]]+\]\](?: \([\d-]+\))?$/.test(note.title) ? { ...note, listing: true } : note;
}
