// What one file of another tool becomes. A page is copied whole, so that nothing in it is lost; an entry joins our
// list of its kind. Each keeps its id.
import { basename, join } from "node:path";
import { ENTRY_TYPES } from "../../notes/layouts/private-scopes.ts";
import { idFor, isHistory, type Note, type Scope } from "../../notes/note.ts";
import { noteGist } from "../../notes/present.ts";
import { indexLinesIn, isIndexFile } from "../../notes/read/index-lines.ts";
import { briefingFieldsFor } from "../../notes/read/kinds.ts";
import { withoutOuterFence } from "../../notes/read/page.ts";
import { resolve } from "../../notes/truth.ts";
import { filledFields, type Draft } from "../../notes/write/draft.ts";
import { shortHash } from "../../store/hash.ts";
import { isInside } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { shownPath } from "../../store/store.ts";
import { listOf, readPage, withFields } from "../../text/front-matter.ts";
import { withTopFolders } from "../../text/links.ts";
import { titleIn } from "../../text/markdown.ts";
import { slugOf } from "../../text/strings.ts";
import { withLinksMoved } from "../moved-links.ts";
import type { Ledger } from "./ledger.ts";
import { dayOfFile, schemaFields, type NewFile, type Plan, type Planning } from "./plan.ts";

export interface ForeignFile {
  path: string;
  /** From its source's root. */
  name: string;
  text: string;
  notes: Note[];
  /** It describes the other files of its source. */
  isIndex: boolean;
  /** Where its copies go. */
  scope: Scope;
}

type Changes = Record<string, string | string[] | undefined>;

const WIKI_FOLDERS: Record<string, string | undefined> = {
  decision: "decisions",
  pattern: "patterns",
  question: "questions",
  architecture: "architecture",
  brief: "architecture",
};
const LIST_KINDS = ["constraint", "preference", "pitfall", "contract"];
/** Where a file that is all entries is briefed once it is a page, by the place that they had. */
const PAGE_SLOTS: Record<string, Note["slot"]> = { hot: "state", identity: "brief" };

export function planFile(planning: Planning, plan: Plan, ledger: Ledger, file: ForeignFile): void {
  const from = shownPath(planning.store, file.path);
  const notes = file.notes.filter(({ listing }) => !listing);
  const { scope } = file;
  const add = (read: Note, text: string, originals: Note[], name?: string): void => {
    const note = { ...read, scope };
    if (!ledger.admits(note, originals)) return;
    const copy = copyOf(planning, note, text, name ?? file.name);
    plan.files.push({ path: copy.path, text: withLinksFrom(copy, file), from, notes: originals.length });
  };

  // A domain's file has the same form here, and a journal's day stays whole.
  const isWhole = file.notes.some((note) => (note.domain && note.slot !== "domain") || isHistory(note));
  const entries = isWhole ? [] : notes.filter(isListEntry);
  const sections = isWhole ? [] : notes.filter((note) => note.form === "fields" && note.slot && !isListEntry(note));
  for (const note of entries)
    if (ledger.admits({ ...note, scope }, [note])) plan.drafts.push(draftOf(planning, { ...note, scope }));
  for (const note of sections)
    add(note, `# ${note.title}\n\n${note.body}\n`, [note], `${slugOf(note.title) || note.id}.md`);

  const left = notes.filter((note) => !entries.includes(note) && !sections.includes(note));
  const [first] = left;
  if (!first) return;
  const gone = [...entries, ...sections, ...file.notes.filter(({ slot }) => slot === "domain")];
  // Our own lists take the place of an index.
  const pointers = new Set(file.isIndex ? indexLinesIn(file.text).map(({ line }) => line - 1) : []);
  const text = withoutOuterFence(file.text)
    .split("\n")
    .map((line, index) => (pointers.has(index) ? undefined : line))
    .filter(
      (line, index) => line !== undefined && !gone.some(({ lines: [start, end] }) => index + 1 >= start && index < end),
    )
    .join("\n");
  const page = file.notes.find(({ form, listing }) => form === "page" && (isWhole || !listing));
  add(page ?? standIn(file, first), page?.layout === "gsd" && page.slot ? asRead(page, text) : text, left);
}

/** GSD's reader leaves out its bookkeeping and turns tags into headings. Ours would brief both as they stand. */
function asRead({ title, body }: Note, text: string): string {
  const frontMatter = text.split("\n").slice(0, readPage(text).bodyLine);
  return [...frontMatter, `# ${title}`, "", body].join("\n");
}

function isListEntry({ form, kind, slot }: Note): boolean {
  return form !== "page" && LIST_KINDS.includes(kind) && (slot !== undefined || kind === "contract");
}

/** The page that a file of entries would be. */
function standIn({ name, text }: ForeignFile, first: Note): Note {
  return {
    ...first,
    ...{ status: undefined, source: undefined, date: undefined, description: undefined, form: "page" },
    id: idFor("note", shortHash(`${first.layout} ${name}`, 6)),
    kind: isHistory(first) ? first.kind : "note",
    title: titleIn(text) || basename(name, ".md"),
    slot: PAGE_SLOTS[first.slot ?? ""],
    relations: { supersededBy: [], updates: [], extends: [], derivedFrom: [], related: [] },
    fields: readPage(text).fields,
  };
}

function copyOf(planning: Planning, note: Note, written: string, name: string): Pick<NewFile, "path" | "text"> {
  const { store } = planning;
  const from = shownPath(store, note.path);
  const folder = isHistory(note) ? "sessions" : (WIKI_FOLDERS[note.kind] ?? "research");
  const { title, description, date } = note;
  const type = ENTRY_TYPES.includes(note.kind) ? note.kind : "reference";
  const own: Changes =
    note.scope === "project"
      ? { ...schemaFields(folder, note, date ?? dayOfFile(store, note)), title, description }
      : { name: title, description: description ?? (noteGist(note, 150).text || title), type, date };
  const changes: Changes = {
    ...own,
    kind: note.kind === own.type || note.domain ? undefined : note.kind,
    id: note.id,
    when: note.when,
    source: note.source ?? from,
    migrated_from: from,
    aliases: listOf(note.fields.aliases),
    ...relationsOf(planning, note),
    ...briefingFieldsFor(note, store.today),
  };
  const ours = new Map(Object.entries({ memory: store.config.memoryDir, wiki: store.config.wikiDir }));
  const linked = note.layout === "corgispec" ? withTopFolders(written, ours) : written;
  const text = readPage(linked).broken ? `---\n---\n\n${linked}` : linked;
  const path = placeFor(planning, note, name, folder);
  return { path, text: withFields(`${text.trimEnd()}\n`, filledFields(changes)) };
}

/** A file keeps its name, since links go by it. */
function placeFor({ store: { paths } }: Planning, note: Note, name: string, folder: string): string {
  const isTaken = isIndexFile(basename(name)) || /^(?:session-bridge|hot|pitfalls)\.md$/i.test(name);
  // A hidden file would not be read.
  const visible = name.replace(/(?<=^|\/)\./g, "");
  const own = (isTaken ? `${note.layout}-${basename(name).toLowerCase()}` : visible).replace(/\.\w+$/, ".md");
  if (note.scope !== "project") return join(paths[note.scope], own);
  if (note.domain) {
    const path = join(paths.wiki, own);
    return statOf(path) ? join(paths.wiki, "domains", note.domain, `${note.layout}-${basename(own)}`) : path;
  }
  const keepsFolder = note.layout === "corgispec" && own.includes("/") && !own.startsWith("journal/");
  return keepsFolder ? join(paths.wiki, own) : join(paths.wiki, folder, basename(own));
}

/** Links to what stays where it is. Another note of the same folders is copied too, and found by its name. */
function withLinksFrom(copy: { path: string; text: string }, original: ForeignFile): string {
  const root = original.path.slice(0, -original.name.length - 1);
  const isNote = (target: string): boolean => isInside(root, target) && /\.(?:md|markdown)$/i.test(target);
  return withLinksMoved(copy.text, original.path, copy.path, (target) => !isNote(target));
}

function draftOf(planning: Planning, note: Note): Draft {
  const { id, kind, scope, title, body, tags, anchors, subject, phase, status, expires, validFrom, invalidated } = note;
  const from = shownPath(planning.store, note.path);
  return {
    ...{ id, kind, scope, title, body, tags, anchors, subject, phase, status, expires, validFrom },
    source: note.source ?? from,
    date: note.date ?? dayOfFile(planning.store, note),
    fields: { migrated_from: from, invalidated, ...relationsOf(planning, note) },
  };
}

/** By id, since a path would lead back to the original. */
function relationsOf({ catalogue }: Planning, note: Note): Changes {
  const ids = (references: string[]): string[] =>
    references.map((reference) => resolve(catalogue, reference, note)?.id ?? reference);
  const { supersededBy, updates, extends: extended, derivedFrom, related } = note.relations;
  const kept = note.form !== "page" && { derived_from: derivedFrom, related };
  return { superseded_by: ids(supersededBy), updates: ids(updates), extends: ids(extended), ...kept };
}
