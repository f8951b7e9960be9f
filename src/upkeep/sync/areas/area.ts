import type { Forgotten } from "../../../notes/forgotten.ts";
import type { Store } from "../../../store/store.ts";

/** One kind of file that travels. A name is a path in the remote's folder, such as `memory/use-pnpm.md`. */
export interface Area {
  /** What the user is told that one of them is. */
  noun: string;
  holds: (name: string) => boolean;
  /** Where they are on this machine. Nothing if they do not travel from this project. */
  folder: (store: Store) => string | undefined;
  /** Paths by name. */
  files: (store: Store, folder: string) => Map<string, string>;
  /** For one that is not here yet. */
  pathOf: (store: Store, folder: string, name: string) => string;
  /** As it travels, redacted. What arrives passes this too. It throws for a bad file, and gives nothing for one that stays. */
  pack: (store: Store, name: string, bytes: Buffer) => Buffer | undefined;
  /** As it is kept here, given the file that it replaces. Nothing if it is not kept. */
  unpack?: (store: Store, text: string, old: string | undefined) => string | undefined;
  /** Of two rivals. Without this, the newer wins and the other is kept aside. */
  merge?: (newer: string, older: string, forgotten: Forgotten) => string;
  /** What is sent in place of the remote's earlier version, if not simply this machine's. */
  update?: (mine: string, earlier: string) => string;
  /** Only what sessions left has this. Nothing if all of it is forgotten. */
  withoutForgotten?: (forgotten: Forgotten, name: string, text: string) => string | undefined;
  /** A missing file was deleted on purpose. Other files also go because this machine prunes them. */
  spreadsDeletion?: boolean;
}
