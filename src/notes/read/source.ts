import { basename } from "node:path";
import { withSlashes } from "../../store/paths.ts";
import type { Scope } from "../note.ts";
import type { IndexLine } from "./index-lines.ts";

/** A folder of Markdown, or one file. Every `.md` below it is read, except where a name starts with a dot. */
export interface Source {
  root: string;
  scope: Scope;
  /** Reads only these files, directly in the root. */
  only?: string[];
  /** A file that is read though its name starts with a dot. */
  hidden?: string;
  /** Tells apart the sources of one layout, and the ways to read one. A change reads it again. */
  variant?: string;
  /** A file in the root that describes the others, which are read again when it changes. */
  index?: string;
  /** The host that loads that index, or the files that matter at a start, by itself. */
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

/** As `SourceFile.name`. */
export function nameWithin({ root }: Source, path: string): string {
  return path === root ? basename(path) : withSlashes(path.slice(root.length + 1));
}
