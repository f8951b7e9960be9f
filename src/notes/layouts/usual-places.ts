// The layouts that are known by their place in a repository alone.
import { join } from "node:path";
import { folderInside } from "../../store/config.ts";
import { quietly } from "../../store/errors.ts";
import { pathWithin, staysInside } from "../../store/paths.ts";
import { readText, statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { readGsd, GSD_CHECKPOINT } from "../read/gsd.ts";
import { readRecord, RECORD_INDEX } from "../read/records.ts";
import type { Source } from "../read/source.ts";
import { readHandoffPage, readRemember, readSerena, readSteering } from "../read/tool-files.ts";
import { hostWithPlugin } from "./claude-code.ts";
import type { Layout } from "./layout.ts";
import { placeFinder, type PlaceFinder } from "./places.ts";

interface Usual extends Pick<Layout, "name" | "title" | "read" | "isDocumentation"> {
  /** As `PlaceFinder.at` takes them. */
  places: string[];
  /** Further places, which a tool's own settings name. */
  named?: (store: Store, find: PlaceFinder) => string[];
  source?: (store: Store) => Partial<Source>;
}

const DOCS = "docs|doc|documentation";
const HANDOFFS = "handoff.md|hand-off.md|handover.md|session-handoff.md|session_handoff.md";
const DECISIONS =
  "adr|adrs|.adr|madr|decisions|decision-log|decision-records|decision_records|architecture-decisions|" +
  "architecture_decisions|architectural-decisions|architecture-decision-records";
/** The files in which adr-tools and log4brains name their folder. */
const DECISION_SETTINGS = { ".adr-dir": /^(.+)$/gm, ".log4brains.yml": /\badrFolder: *["']?([^"'#\n]+)/g };
const MOST_NAMED = 20;

export const TOOL_FOLDERS = [
  layoutOf({ name: "kiro", title: "Kiro steering", places: [".kiro/steering"], read: readSteering }),
  layoutOf({ name: "serena", title: "Serena memories", places: [".serena/memories"], read: readSerena }),
  layoutOf({
    name: "gsd",
    title: "GSD",
    places: [".planning"],
    read: readGsd,
    source: () => ({ hidden: GSD_CHECKPOINT }),
  }),
  layoutOf({
    name: "remember",
    title: "Remember",
    places: [".remember"],
    read: readRemember,
    // It holds one person's sessions, and is seldom committed.
    source: (store) => ({ scope: "local", loadedBy: hostWithPlugin(store, "remember") }),
  }),
  layoutOf({
    name: "handoff",
    title: "Handoff file",
    places: [HANDOFFS, `${DOCS}/${HANDOFFS}`],
    read: readHandoffPage,
  }),
];

export const RECORD_FOLDERS = [
  layoutOf({
    name: "decisions",
    title: "Decision records",
    isDocumentation: true,
    places: ["", "architecture/", `${DOCS}/`, `${DOCS}/architecture|arch|design|dev|development/`].map(
      (above) => above + DECISIONS,
    ),
    named: namedDecisionFolders,
    read: (file) => readRecord(file, "decision"),
    source: () => ({ index: RECORD_INDEX }),
  }),
  layoutOf({
    name: "solutions",
    title: "Solutions",
    isDocumentation: true,
    places: [`${DOCS}/solutions`],
    read: (file) => readRecord(file, "solution"),
  }),
];

function layoutOf({ places, named, source, ...layout }: Usual): Layout {
  const sources = (store: Store, find = placeFinder(store.project.root)): Source[] => {
    const roots = new Set([...places.flatMap(find.at), ...(named?.(store, find) ?? [])]);
    return [...roots].map((root) => ({
      root,
      scope: "project",
      variant: pathWithin(store.project.root, root),
      ...source?.(store),
    }));
  };
  return { ...layout, sources };
}

function namedDecisionFolders({ project: { root } }: Store, find: PlaceFinder): string[] {
  return Object.entries(DECISION_SETTINGS).flatMap(([name, form]) => {
    const text = find
      .at(name)
      .map((file) => (staysInside(root, file) && quietly(() => readText(file))) || "")
      .join("");
    const folders = [...text.matchAll(form)]
      .slice(0, MOST_NAMED)
      .flatMap(([, written = ""]) => folderInside(root, written.trim()) ?? []);
    return folders.map((folder) => join(root, folder)).filter(statOf);
  });
}
