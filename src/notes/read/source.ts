import type { Scope } from "../note.ts";
import type { IndexLine } from "./index-lines.ts";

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
