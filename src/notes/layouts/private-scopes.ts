// The scopes "local" and "user": a MEMORY.md index and a file for each entry. Beside them, the handoff of a project
// without init.
import { dirname, join } from "node:path";
import { inboxIn, isOwnRequest } from "../../store/inbox.ts";
import { statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import type { Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { indexedFile } from "../../text/links.ts";
import { familyOf } from "../kind-families.ts";
import { AUTHORITY, SCOPES, type Note } from "../note.ts";
import { readBridgePage } from "../read/bridge-page.ts";
import { isIndexFile } from "../read/index-lines.ts";
import { readJournal } from "../read/journal.ts";
import { withBriefingKey, slotFor } from "../read/kinds.ts";
import { readList } from "../read/lists.ts";
import { fileStem, pageNote } from "../read/page.ts";
import type { SourceFile } from "../read/source.ts";
import type { Layout } from "./layout.ts";

export const ENTRY_TYPES = ["user", "feedback", "project", "reference"];
const HISTORY_KINDS = ["session", "journal"];

export const privateScopes: Layout = {
  name: "private",
  writable: true,
  sources: (store) => [
    { root: store.paths.local, scope: "local" },
    { root: store.paths.user, scope: "user" },
    ...journalsOf(store).map((root) => ({ root, scope: "local", variant: "journal" }) as const),
    { root: store.paths.state, scope: "local", variant: "handoff", only: ["session-bridge.md", "current-feature.md"] },
    { root: inboxIn(store, store.project.root), scope: "local", variant: "inbox" },
  ],
  skills: ({ paths }) => [paths.skills],
  read(file) {
    if (file.source.variant === "journal") return readJournal(file);
    if (file.source.variant === "inbox") return readDeferred(file);
    if (file.source.variant !== "handoff") return readIndexed(file);
    if (file.name === "session-bridge.md") return readBridgePage(file).map((note) => ({ ...note, slot: undefined }));
    return [pageNote(file, { kind: "change", authority: AUTHORITY.working })];
  },
};

/** The copy of the project's journal stands in where that is not read: after `git clean`, or on a branch before init. */
function journalsOf({ project, config, initialised }: Store): string[] {
  const [own, copy] = [privateFile(project, "journal"), privateFile(project, "journalCopy")];
  const hasJournal = (root: string): boolean => statOf(join(root, config.memoryDir, "journal")) !== undefined;
  const isRead = initialised && (hasJournal(project.root) || hasJournal(project.mainRoot));
  return isRead || !statOf(copy) ? [own] : [own, copy];
}

/** A note that was saved in a sandbox. Its file is named for its scope. */
function readDeferred(file: SourceFile): Note[] {
  const scope = SCOPES.find((one) => one === fileStem(file.name));
  return scope && isOwnRequest(dirname(file.path)) ? readIndexed(file).map((note) => ({ ...note, scope })) : [];
}

/** A file of a folder that has an index and a file for each entry. */
function readIndexed(file: SourceFile): Note[] {
  if (isIndexFile(file.name)) {
    // What someone wrote into the index itself is a note too.
    const entries = readList(file, { kind: "note", slot: "private" });
    return entries.filter(({ title, body }) => !indexedFile(title) && !indexedFile(body));
  }
  const note = pageNote(file);
  const description = note.description === note.title ? undefined : note.description;
  const checked = { ...note, description, warnings: schemaWarnings(note) };
  if (HISTORY_KINDS.includes(note.kind)) return [withBriefingKey({ ...checked, authority: AUTHORITY.history })];
  return [withBriefingKey({ ...checked, slot: slotFor(familyOf(note.kind)) ?? "private" })];
}

/** An entry has a name, a description and one of four types. One that has not is still read. */
export function schemaWarnings({ fields, warnings }: Note): string[] {
  const type = textOf(fields.type)?.toLowerCase();
  const missing = ["name", "description", "type"].filter((key) => !textOf(fields[key]));
  return [
    ...warnings,
    ...(missing.length > 0 ? [`missing ${missing.join(", ")}`] : []),
    ...(type && !ENTRY_TYPES.includes(type) ? [`unknown type "${type.slice(0, 40)}"`] : []),
  ];
}
