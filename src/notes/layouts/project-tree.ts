// The scope "project": memory/ and wiki/.
import { AUTHORITY, type Note } from "../note.ts";
import { readBridgePage } from "../read/bridge-page.ts";
import { readDomainFile } from "../read/domains.ts";
import { readFreeTree } from "../read/free-tree.ts";
import { readJournal } from "../read/journal.ts";
import { withBriefingKey, kindOfFolder, LISTING, SESSION, slotFor } from "../read/kinds.ts";
import { readContracts, readHot, readHotArchive, readList, readPitfalls, readRules } from "../read/lists.ts";
import { pageNote, readBy, type Readers } from "../read/page.ts";
import type { SourceFile } from "../read/source.ts";
import { readUnfiled, UNFILED_FOLDER } from "../read/unfiled.ts";
import type { Layout } from "./layout.ts";

export const TREES = ["memory", "wiki"] as const;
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
  [/^wiki\/hot-archive\.md$/i, readHotArchive],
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
