import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import type { Note } from "../note.ts";
import { pageNote } from "../read/page.ts";
import type { Source, SourceFile } from "../read/source.ts";

export type Reader = (file: SourceFile) => Note[];

/** One way to lay out memory on disk. */
export interface Layout {
  /** As in the `layouts` setting. */
  name: string;
  title?: string;
  /** Carryover changes only the files of its own layouts. */
  writable?: boolean;
  /** People keep these for their own sake, so `migrate` copies them only when they are named. */
  isDocumentation?: boolean;
  /** Every hook calls this, so it costs a few stats at most. */
  sources: (store: Store) => Source[];
  /** What comes out is kept until the file changes, so it must depend on nothing else. */
  read: Reader;
  /** Folders that hold repository skills, each in `NAME/SKILL.md`. */
  skills?: (store: Store) => string[];
  /** Why memory that is there is not read as its owner would expect, each with its cure. */
  problems?: (store: Store) => string[];
}

export function existing(sources: Source[]): Source[] {
  return sources.filter(({ root }) => statOf(root)?.isDirectory());
}

/** By a file's name: its reader, or the traits that it has as one page. */
export type Readers = [RegExp, Reader | Partial<Note>][];

/** The first whose pattern matches reads the file. */
export function readBy(readers: Readers, file: SourceFile, name = file.name): Note[] {
  const reader = readers.find(([pattern]) => pattern.test(name))?.[1];
  return typeof reader === "function" ? reader(file) : [pageNote(file, reader)];
}
