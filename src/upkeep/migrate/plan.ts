// What one origin would bring into the memory. Planning writes nothing, so a dry run is the same plan.
import type { Catalogue } from "../../notes/catalogue/catalogue.ts";
import { isRefused } from "../../notes/forgotten.ts";
import type { Note } from "../../notes/note.ts";
import type { Draft } from "../../notes/write/draft.ts";
import { runGit } from "../../store/git.ts";
import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { dayOf, parseDay } from "../../text/dates.ts";
import { textOf } from "../../text/front-matter.ts";

export interface NewFile {
  /** As it is shown. */
  from: string;
  /** If this one is taken, it gets a number. */
  path: string;
  text: string;
  /** How many notes it holds. */
  notes: number;
  mode?: number;
}

export interface Plan {
  name: string;
  title: string;
  /** As they are shown. */
  places: string[];
  files: NewFile[];
  /** Entries for the shared lists. */
  drafts: Draft[];
  /** Copies that make way for new ones, as their originals have changed. */
  outdated: Note[];
  /** Copies that end, as their originals have been removed. */
  withdrawn: Note[];
  /** How many were brought in before, or forgotten since. */
  known: number;
  remarks: string[];
  problems: string[];
  /** Without a tree in the repository, there is nothing to read it into. */
  needsTree: boolean;
  /** Runs once all is written. */
  finish?: (store: Store) => void;
}

export interface Planning {
  /** As it will be once the project's folders exist. */
  store: Store;
  catalogue: Catalogue;
  /** The notes that are, or will be, in Carryover's own folders. */
  own: Note[];
  /** Whether a note from that file is here already, or was erased by the user. */
  has: (from: string, note: Pick<Note, "id" | "title">) => boolean;
}

export function emptyPlan(name: string, title: string): Plan {
  const changes = { files: [], drafts: [], outdated: [], withdrawn: [] };
  return { name, title, places: [], ...changes, known: 0, remarks: [], problems: [], needsTree: false };
}

export function planningWith(store: Store, catalogue: Catalogue, own: Note[]): Planning {
  const copies = new Set(own.map(({ fields, id }) => `${textOf(fields.migrated_from)}\n${id}`));
  const has: Planning["has"] = (from, { id, title }) => copies.has(`${from}\n${id}`) || isRefused(store, title);
  return { store, catalogue, own, has };
}

/** The keys that the wiki's schema asks of a page in a folder. */
export function schemaFields(folder: string, note: Partial<Note>, day: string): Record<string, string | undefined> {
  const isDated = folder === "patterns" || folder === "sessions";
  // What is archived is not briefed, and a journal's latest day must be.
  const status = { decisions: "accepted", sessions: note.slot ? "recorded" : "archived" }[folder];
  return {
    type: "wiki",
    created: note.date ?? (isDated ? day : undefined),
    updated: note.updated ?? note.date ?? day,
    status: note.status ?? status,
    source_change: textOf(note.fields?.source_change) ?? (isDated ? "none" : undefined),
  };
}

/** In a checkout, a file's own time is mostly that of the clone. */
export function dayOfFile({ project, machine }: Store, { path, scope }: Pick<Note, "path" | "scope">): string {
  const committed = scope === "project" && runGit(project.root, ["log", "-1", "--format=%as", "--", path], machine.env);
  return parseDay(committed || "") ?? dayOf(statOf(path)?.mtimeMs ?? 0);
}
