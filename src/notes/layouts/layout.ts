import { statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import type { Reader } from "../read/page.ts";
import type { Source } from "../read/source.ts";
import type { PlaceFinder } from "./places.ts";

/** One way to lay out memory on disk. */
export interface Layout {
  /** As in the `layouts` setting. */
  name: string;
  title?: string;
  /** Carryover changes only the files of its own layouts. */
  writable?: boolean;
  /** People keep these for their own sake, so `migrate` copies them only when they are named. */
  isDocumentation?: boolean;
  /** Every hook calls this, so it costs a few stats at most. The layouts of one call share `find`. */
  sources: (store: Store, find?: PlaceFinder) => Source[];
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
