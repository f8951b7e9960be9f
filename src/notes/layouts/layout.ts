import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import type { Note, Scope } from "../note.ts";
import type { IndexLine } from "../read/index-lines.ts";

/** A folder of Markdown. Every `.md` below it is read, except in folders whose names start with a dot. */
export interface Source {
  root: string;
  scope: Scope;
  /** Reads only these files, directly in the root. */
  only?: string[];
  /** Tells apart the sources of one layout, and the ways to read one. A change reads it again. */
  variant?: string;
  /** A file in the root that describes the others, which are read again when it changes. */
  index?: string;
  /** The host that loads that index by itself. */
  loadedBy?: string;
  /** None of its notes is offered unasked. */
  onRequest?: boolean;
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
  /** The lines of the source's index, by the file that each stands for. */
  index?: ReadonlyMap<string, IndexLine>;
}

export type Reader = (file: SourceFile) => Note[];

/** One way to lay out memory on disk. */
export interface Layout {
  /** As in the `layouts` setting. */
  name: string;
  title?: string;
  /** Carryover changes only the files of its own layouts. */
  writable?: boolean;
  /** Every hook calls this, so it costs a few stats at most. */
  sources: (store: Store) => Source[];
  /** What comes out is kept until the file changes, so it must depend on nothing else. */
  read: Reader;
  /** Folders that hold repository skills, each in `NAME/SKILL.md`. */
  skills?: (store: Store) => string[];
  /** Why memory that is there is not read as its owner would expect, each with its cure. */
  problems?: (store: Store) => string[];
}

export function present(sources: Source[]): Source[] {
  return sources.filter(({ root }) => statOf(root)?.isDirectory());
}

/** The first whose pattern matches. */
export function readerFor(readers: [RegExp, Reader][], name: string): Reader | undefined {
  return readers.find(([pattern]) => pattern.test(name))?.[1];
}
