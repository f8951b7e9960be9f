import type { Store } from "../../store/store.ts";
import type { Note, Scope } from "../note.ts";

/** A folder of Markdown. Every `.md` below it is read, except in folders whose names start with a dot. */
export interface Source {
  root: string;
  scope: Scope;
  /** Reads only these files, directly in the root. */
  only?: string[];
  /** Tells apart the sources of one layout, and the ways to read one. A change reads it again. */
  variant?: string;
}

export interface SourceFile {
  source: Source;
  layout: string;
  path: string;
  /** From the source's root, with forward slashes. */
  name: string;
  /** Decoded and redacted, with `\n` line endings. */
  text: string;
  modified: number;
}

/** One way to lay out memory on disk. */
export interface Layout {
  /** As in the `layouts` setting. */
  name: string;
  /** Carryover changes only the files of its own layouts. */
  writable?: boolean;
  /** Every hook calls this, so it costs a few stats at most. */
  sources: (store: Store) => Source[];
  /** What comes out is kept until the file changes, so it must depend on nothing else. */
  read: (file: SourceFile) => Note[];
  /** Folders that hold repository skills, each in `NAME/SKILL.md`. */
  skills?: (store: Store) => string[];
}
