// The scope "project": memory/ and wiki/.
import type { Section } from "../../store/markdown.ts";
import { AUTHORITY, type Note, type Slot } from "../note.ts";
import { readBridgePage } from "../read/bridge.ts";
import { buildNote } from "../read/build-note.ts";
import { readDomainFile, REGISTRY_HEADING, registryIn } from "../read/domains.ts";
import { entriesIn, type Traits } from "../read/entries.ts";
import { fieldsIn } from "../read/fields.ts";
import { readJournal } from "../read/journal.ts";
import { outlineOf, pageNote } from "../read/page.ts";
import type { Layout, SourceFile } from "./layout.ts";

type Reader = (file: SourceFile) => Note[];

export const HEADINGS = {
  identity: /identity|overview|about|[项項]目(?:身份|概|信息|資訊)|身[份分]/i,
  constraint: /constraint|rules|约束|約束|限制/i,
  preference: /preference|style|convention|偏好/i,
  archive: /^archived?\b|[归歸][档檔]/i,
};

/** The kind of the pages in each folder of the wiki. */
export const FOLDER_KINDS: Record<string, string> = {
  decisions: "decision",
  patterns: "pattern",
  research: "research",
  sessions: "session",
  questions: "question",
  architecture: "architecture",
};

/** By `memory/NAME` or `wiki/NAME`, whatever the two folders are called. The first that matches reads the file. */
const READERS: [RegExp, Reader][] = [
  [/^memory\/MEMORY\.md$/i, readRules],
  [/^memory\/pitfalls\.md$/i, readPitfalls],
  [/^memory\/session-bridge\.md$/i, readBridgePage],
  [/^memory\/current-feature\.md$/i, (file) => [pageNote(file, { kind: "change", authority: AUTHORITY.working })]],
  [/^memory\/journal\//i, readJournal],
  [
    /^wiki\/hot\.md$/i,
    (file) => listOf(file, () => ({ kind: "hot", slot: "hot", authority: AUTHORITY.working })).map(asPointer),
  ],
  [/^wiki\/index\.md$/i, (file) => listOf(file, () => ({ kind: "index", slot: "index", listing: true }))],
  [
    /^wiki\/(?:log|schema|meta\/lint-report.*|(?:.*\/)?_(?:index|archive))\.md$/i,
    (file) => [pageNote(file, { kind: "index", listing: true })],
  ],
  [/^wiki\/architecture\/implicit-contracts\.md$/i, readContracts],
  [/^(?:wiki|memory)\/domains\//i, readDomainFile],
  [/^wiki\/sessions\//i, (file) => [pageNote(file, { kind: "session", authority: AUTHORITY.history })]],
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
    return (READERS.find(([pattern]) => pattern.test(name))?.[1] ?? readWikiPage)(file);
  },
};

const SLOTS: Record<string, Slot> = {
  constraint: "constraint",
  preference: "preference",
  feedback: "preference",
  user: "preference",
  pitfall: "pitfall",
  decision: "decision",
  pattern: "pattern",
};

export function slotFor(kind: string): Slot | undefined {
  return Object.hasOwn(SLOTS, kind) ? SLOTS[kind] : undefined;
}

function readWikiPage(file: SourceFile): Note[] {
  const folder = file.name.split("/")[0]?.toLowerCase() ?? "";
  const note = pageNote(file, { kind: Object.hasOwn(FOLDER_KINDS, folder) ? FOLDER_KINDS[folder] : "note" });
  const isPending = note.kind === "question" && note.status === "pending";
  return [{ ...note, slot: isPending ? "question" : slotFor(note.kind) }];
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
  return listOf(file, (heading) => {
    const known = (["constraint", "preference", "identity"] as const).find((name) => HEADINGS[name].test(heading));
    return {
      kind: known ?? (heading ? "note" : "constraint"),
      slot: known ?? (heading ? "identity" : "constraint"),
      authority: AUTHORITY.rules,
    };
  });
}

function readPitfalls(file: SourceFile): Note[] {
  return listOf(file, (heading) => ({ kind: "pitfall", slot: HEADINGS.archive.test(heading) ? undefined : "pitfall" }));
}

function readContracts(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  return outline.sections.flatMap((section) => {
    const entries = entriesIn(file, outline, section, { kind: "contract" });
    const [first] = entries;
    if (section.level < 3 || !first || entries.every(({ form }) => form === "fields")) return entries;
    // A contract written as prose under its own heading.
    const body = outline.lines.slice(section.start, section.end).join("\n").trim();
    return [
      buildNote(file, {
        kind: "contract",
        title: section.heading,
        body,
        fields: fieldsIn(body.split("\n")),
        lines: [section.start, section.end],
        form: "fields",
      }),
    ];
  });
}

/** A line that is only a link and a date stands for another note. */
function asPointer(note: Note): Note {
  return /^\[\[[^\]]+\]\](?: \([\d-]+\))?$/.test(note.title) ? { ...note, listing: true } : note;
}
