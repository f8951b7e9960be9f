import { errorCode } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import type { Source } from "../read/source.ts";
import { claudeCodeMemory } from "./claude-code.ts";
import { corgispec } from "./corgispec.ts";
import { folders } from "./folders.ts";
import { journalTree } from "./journal-tree.ts";
import { kon } from "./kon.ts";
import type { Layout } from "./layout.ts";
import { memoryBank } from "./memory-bank.ts";
import { isClosed } from "./migrated.ts";
import { omgkit } from "./omgkit.ts";
import type { PlaceFinder } from "./places.ts";
import { privateScopes } from "./private-scopes.ts";
import { projectTree } from "./project-tree.ts";
import { RECORD_FOLDERS, TOOL_FOLDERS } from "./usual-places.ts";
import { wingman } from "./wingman.ts";

/** Where two claim a folder, the first reads it. */
export const LAYOUTS: Layout[] = [
  projectTree,
  privateScopes,
  corgispec,
  omgkit,
  kon,
  wingman,
  claudeCodeMemory,
  journalTree,
  memoryBank,
  ...TOOL_FOLDERS,
  folders,
  ...RECORD_FOLDERS,
];

export function isTurnedOff({ config }: Store, { name, writable }: Layout): boolean {
  return !writable && config.layouts[name] === false;
}

export function layoutsOf(store: Store): Layout[] {
  return LAYOUTS.filter((layout) => !isTurnedOff(store, layout));
}

/** Its sources, less those that 0.1.0 migrated. `true` in the `layouts` setting has those read again. */
export function sourcesRead(store: Store, layout: Layout, find?: PlaceFinder): Source[] {
  try {
    const sources = layout.sources(store, find);
    if (layout.writable || store.config.layouts[layout.name]) return sources;
    return sources.filter((source) => !isClosed(store, source));
  } catch (error) {
    // One folder that cannot be listed must not hide the other layouts. `status` names it.
    if (errorCode(error)) return [];
    throw error;
  }
}
