// Writes an entry into a file of its own. Such a file is never changed once git has it, since the default branch may
// have folded it away meanwhile: a revision is a further file, which names the texts that it replaces.
import { join } from "node:path";
import { randomId } from "../../store/hash.ts";
import { namesIn } from "../../store/read-file.ts";
import { updateFile, type Store } from "../../store/store.ts";
import { withFields } from "../../text/front-matter.ts";
import { slugOf, unique } from "../../text/strings.ts";
import { projectNotesIn } from "../catalogue/files.ts";
import { familyOf } from "../kind-families.ts";
import type { Note } from "../note.ts";
import { textVersionOf } from "../read/copies.ts";
import { fileStem } from "../read/page.ts";
import { UNFILED_FOLDER } from "../read/unfiled.ts";
import { filledFields } from "./draft.ts";

export interface UnfiledEntry {
  id: string;
  /** `memory/NAME` or `wiki/NAME`. */
  list: string;
  /** Those that it stands under, as they are written. */
  headings: string[];
  lines: string[];
  saved: string;
  /** The copies whose place it takes. */
  replaced?: Note[];
  isNewDomain?: boolean;
}

const prefixOf = (id: string): string => `${slugOf(id)}-`;

/** The files that may hold a copy of this entry. */
export function unfiledPathsOf({ paths }: Store, id: string): string[] {
  const folder = join(paths.memory, UNFILED_FOLDER);
  return namesIn(folder).flatMap((name) => (name.startsWith(prefixOf(id)) ? join(folder, name) : []));
}

/** The file that it was written to. */
export function writeUnfiled(store: Store, entry: UnfiledEntry): string {
  const { id, list, headings, lines, saved, replaced = [] } = entry;
  const path = join(store.paths.memory, UNFILED_FOLDER, `${prefixOf(id)}${randomId(4)}.md`);
  const text = `${[...headings, lines.join("\n")].join("\n\n")}\n`;
  const [note] = projectNotesIn(store, path, withFields(text, { list }));
  const [first] = replaced;
  // A revision of what is not listed yet keeps its place among the unfiled by its time.
  const line = first?.unfiled ? first.unfiled.position : first?.lines[0];
  const isPlacedByTime = line !== undefined && line > Date.UTC(2000, 0);
  const own = {
    list,
    saved: isPlacedByTime ? new Date(line).toISOString() : saved,
    line: isPlacedByTime ? undefined : line?.toString(),
    new_domain: entry.isNewDomain ? note?.domain : undefined,
    replaces_versions: replaced.flatMap((copy) => [...(copy.unfiled?.replaces ?? []), textVersionOf(copy)]),
  };
  const fields = filledFields({ ...(note && forOlderReleases(store, note, replaced.length > 0)), ...own });
  updateFile(store, path, () => withFields(text, fields));
  return path;
}

/** They read the file as a page, and a revision as a note that supersedes the earlier copies. */
function forOlderReleases(store: Store, note: Note, isRevision: boolean): Parameters<typeof filledFields>[0] {
  const { id, kind, title, date, source, status, invalidated, expires, subject, tags, anchors, relations } = note;
  const earlier = isRevision ? [id, ...unfiledPathsOf(store, id).map(fileStem)] : [];
  return {
    ...{ id: isRevision ? undefined : id, kind: familyOf(kind), title, date, source, status, invalidated, expires },
    ...{ valid_from: note.validFrom, subject, tags, files: anchors },
    updates: unique([...earlier, ...relations.updates]),
  };
}
