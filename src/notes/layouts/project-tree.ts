// The scope "project": memory/ and wiki/.
import { groupBy } from "../../text/collections.ts";
import { textOf } from "../../text/front-matter.ts";
import { isBarePointer } from "../../text/links.ts";
import { AUTHORITY, type Note } from "../note.ts";
import { readDomainFile, registryIn } from "../read/domains.ts";
import { entriesIn, entriesUnder, type Traits } from "../read/entries.ts";
import { readFreeTree } from "../read/free-tree.ts";
import { trailRole, topicsOf, hasRole, isAhead } from "../read/headings.ts";
import { readJournal } from "../read/journal.ts";
import { withBriefingKey, kindOfFolder, LISTING, SESSION, slotFor } from "../read/kinds.ts";
import { newestEntriesFirst } from "../read/log-order.ts";
import { outlineOf, pageNote, readBy, type Readers } from "../read/page.ts";
import { without } from "../read/scaffolding.ts";
import type { SourceFile } from "../read/source.ts";
import { readUnfiled, UNFILED_FOLDER } from "../read/unfiled.ts";
import { hasEnded } from "../status.ts";
import type { Layout } from "./layout.ts";

const READING_ORDER = /^## Next Session Start\n+(?:(?:\d\. |Read this file).*\n?)+/m;
const SAYS_NOTHING = /^(?:## .+\n- \(none\)|- \*\*\w+\*\*: none|<!-- carryover .*)$/gm;

export const TREES = ["memory", "wiki"] as const;
/** The section of MEMORY.md for entries that have ended. */
export const PAST_RULES = "No Longer Binding";
const HOT = { kind: "hot", authority: AUTHORITY.working };
/** By `memory/NAME` or `wiki/NAME`, whatever the two folders are called. */
const READERS: Readers = [
  [/^memory\/MEMORY\.md$/i, readRules],
  [/^memory\/pitfalls\.md$/i, readPitfalls],
  [/^memory\/session-bridge\.md$/i, readBridgePage],
  [/^memory\/current-feature\.md$/i, { kind: "change", authority: AUTHORITY.working }],
  [/^memory\/journal\//i, readJournal],
  [/^memory\/\d{4}-\d\d-\d\d\.md$/i, readFreeTree],
  [new RegExp(`^memory/${UNFILED_FOLDER}/`), readUnfiledFile],
  [/^wiki\/hot\.md$/i, readHot],
  [/^wiki\/hot-archive\.md$/i, (file) => readList(file, HOT).map(asPointer)],
  [/^wiki\/index\.md$/i, (file) => readList(file, { ...LISTING, slot: "index" })],
  [/^wiki\/(?:log|schema|meta\/lint-report.*|(?:.*\/)?_(?:index|archive))\.md$/i, LISTING],
  [/^wiki\/architecture\/implicit-contracts\.md$/i, readContracts],
  [/^(?:wiki|memory)\/domains\//i, readDomainFile],
  [/^wiki\/(?:sessions|deliveries)\//i, (file) => [withBriefingKey(pageNote(file, SESSION))]],
  [/^/, readWikiPage],
];

export const projectTree: Layout = {
  name: "project",
  writable: true,
  sources: ({ initialised, paths }) =>
    initialised ? TREES.map((variant) => ({ root: paths[variant], scope: "project", variant })) : [],
  read: (file) => readBy(READERS, file, `${file.source.variant}/${file.name}`),
};

function readUnfiledFile(file: SourceFile): Note[] {
  const entries = readUnfiled(file, projectTree.read);
  return entries.length > 0 ? entries : readWikiPage(file);
}

function readWikiPage(file: SourceFile): Note[] {
  const note = pageNote(file, { kind: kindOfFolder(file.name) });
  const isPending = note.kind === "question" && note.status === "pending";
  return [withBriefingKey({ ...note, slot: isPending ? "question" : slotFor(note.kind) })];
}

/** Every entry of a file. */
export function readList(file: SourceFile, traits: Traits): Note[] {
  const outline = outlineOf(file.text);
  return outline.sections.flatMap((section) =>
    (hasRole(section.heading, "registry") ? registryIn : entriesIn)(file, outline, section, traits),
  );
}

function readRules(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  let trail: string[] = [];
  return topicsOf(outline.sections).flatMap((topic) => {
    if (hasRole(topic.heading, "registry")) return registryIn(file, outline, topic);
    // A union merge can put what was added to the section before this one below its heading. That still holds.
    const isPast = topic.trail.includes(PAST_RULES);
    if (!isPast) trail = topic.trail;
    const role = trailRole(trail.toReversed(), ["constraint", "preference", "identity", "pitfall"]);
    const kind = role ?? (trail.length > 0 ? "note" : "constraint");
    const slot = kind === "note" ? "identity" : kind;
    const entries = entriesIn(file, outline, topic, { kind, slot, authority: AUTHORITY.rules }).map(withStatedKind);
    return entries.map((note) => (isPast && hasEnded(note) ? { ...note, slot: undefined } : note));
  });
}

function readPitfalls(file: SourceFile): Note[] {
  const outline = outlineOf(file.text);
  return topicsOf(outline.sections).flatMap((topic) => {
    const list = trailRole(topic.trail.toReversed(), ["archive", "active"]);
    const isNamed = topic.trail.length > (list ? 1 : 0);
    const traits = { kind: "pitfall", slot: list === "archive" ? undefined : "pitfall" } as const;
    return (isNamed ? entriesUnder : entriesIn)(file, outline, topic, traits).map(withStatedKind);
  });
}

function withStatedKind(note: Note): Note {
  return { ...note, kind: textOf(note.fields.kind)?.toLowerCase().slice(0, 40) ?? note.kind };
}

function readContracts(file: SourceFile): Note[] {
  const [outline, traits] = [outlineOf(file.text), { kind: "contract" }];
  return outline.sections.flatMap((one) => (one.level > 2 ? entriesUnder : entriesIn)(file, outline, one, traits));
}

/** The newest of every section are briefed before the older of any. Unless they tell otherwise, they stand first. */
function readHot(file: SourceFile): Note[] {
  const notes = readList(file, { ...HOT, slot: "hot" });
  const lists = [...groupBy(notes, ({ section }) => section).values()];
  const positions = new Map(
    lists.flatMap((list) => newestEntriesFirst(list, ({ title }) => title).map((note, at) => [note, at + 1] as const)),
  );
  return notes.map((note) => {
    const [section, position] = [note.section ?? "", positions.get(note) ?? 1];
    return { ...asPointer(note), order: 1 / (position * (isAhead(section) ? 1 : 2) + note.lines[0] / 1e6) };
  });
}

/** A line that is only a link and a date stands for another note. */
function asPointer(note: Note): Note {
  return isBarePointer(note.title) ? { ...note, listing: true } : note;
}

/** A bridge as a page. The one that the hooks write is briefed from its records; any other from this. */
export function readBridgePage(file: SourceFile): Note[] {
  const isOurs = /^<!-- carryover /m.test(file.text);
  const text = isOurs ? without(file, SAYS_NOTHING).text.replace(READING_ORDER, "") : file.text;
  return [pageNote(file, { kind: "bridge", slot: "state", authority: AUTHORITY.working }, outlineOf(text))];
}
