// Every cap, with how much of it is used: `status` draws them, and `lint` reports and enforces them.
import { dirname } from "node:path";
import { archiveJournal } from "../handoff/journal/journal.ts";
import { handoffPathsOf } from "../handoff/paths.ts";
import { refreshBridge } from "../handoff/save-handoff.ts";
import { capHot, wordCount } from "../notes/write/hot.ts";
import { listingLines, syncFolder } from "../notes/write/listings.ts";
import { activePitfalls, rotatePitfalls } from "../notes/write/pitfalls.ts";
import { capIndex, lineCount } from "../notes/write/wiki-index.ts";
import { namesIn } from "../store/read-file.ts";
import { updateFile, type Store } from "../store/store.ts";
import { daysBetween } from "../text/dates.ts";
import type { Severity } from "./lint/rule.ts";
import type { MemorySnapshot } from "./lint/snapshot.ts";

export interface Reading {
  path: string;
  used: number;
  /** Brings it back under its cap. Nothing for what is not ours to change. */
  enforce?: () => unknown;
}

export interface Cap {
  /** Its key in the `caps` setting. */
  setting: keyof Store["config"]["caps"];
  /** The name of its lint rule. */
  rule: string;
  label: string;
  unit: string;
  severity?: Severity;
  read: (memory: MemorySnapshot) => Reading[];
}

const KB = 1024;

export const CAPS: Cap[] = [
  { setting: "bridgeLines", rule: "bridge-cap", label: "bridge", unit: "lines", read: bridges },
  { setting: "hotWords", rule: "hot-cap", label: "hot.md", unit: "words", read: of("wiki/hot.md", wordCount, capHot) },
  {
    setting: "indexLines",
    rule: "index-cap",
    label: "index.md",
    unit: "lines",
    read: of("wiki/index.md", lineCount, capIndex),
  },
  {
    setting: "activePitfalls",
    rule: "pitfall-cap",
    label: "pitfalls",
    unit: "active pitfalls",
    severity: "info",
    read: of(
      "memory/pitfalls.md",
      (text) => activePitfalls(text.split("\n")).length,
      (store, path) =>
        updateFile(store, path, (text) => text && rotatePitfalls(text, store.config.caps.activePitfalls)),
    ),
  },
  { setting: "journalDays", rule: "journal-cap", label: "journal", unit: "days", severity: "info", read: journal },
  { setting: "decisions", rule: "decision-cap", label: "decisions", unit: "listed", read: listing("decisions") },
  { setting: "patterns", rule: "pattern-cap", label: "patterns", unit: "listed", read: listing("patterns") },
  {
    setting: "memoryFiles",
    rule: "file-count",
    label: "memory folder",
    unit: "files",
    read: (memory) => (memory.tree.size > 0 ? [{ path: memory.store.paths.memory, used: direct(memory).length }] : []),
  },
  {
    setting: "memoryFileKb",
    rule: "file-size",
    label: "its largest file",
    unit: "KB",
    read: (memory) => direct(memory).map(({ path, text }) => ({ path, used: Math.ceil(Buffer.byteLength(text) / KB) })),
  },
  { setting: "totalMb", rule: "total-size", label: "all memory", unit: "MB", read: total },
];

function of(
  name: string,
  measure: (text: string) => number,
  enforce: (store: Store, path: string) => unknown,
): Cap["read"] {
  return ({ store, tree }) => {
    const file = tree.get(name);
    if (!file) return [];
    const { path, text, fixable } = file;
    return [{ path, used: measure(text), enforce: fixable ? () => enforce(store, path) : undefined }];
  };
}

function listing(folder: string): Cap["read"] {
  return of(
    `wiki/${folder}/_index.md`,
    (text) => listingLines(text).length,
    (store) => syncFolder(store, folder),
  );
}

function bridges({ store, files, tree }: MemorySnapshot): Reading[] {
  const ours = handoffPathsOf(store).bridge;
  const render = (): unknown => refreshBridge(store, { always: true });
  return files
    .filter((file) => file.path === ours || file === tree.get("memory/session-bridge.md"))
    .map(({ path, text, fixable }) => ({
      path,
      used: lineCount(text),
      enforce: fixable && path === ours ? render : undefined,
    }));
}

function journal({ store }: MemorySnapshot): Reading[] {
  const path = handoffPathsOf(store).journal;
  const oldest = namesIn(path).find((name) => /^\d{4}-\d\d-\d\d\.md$/.test(name));
  const used = oldest ? Math.max(0, daysBetween(oldest.slice(0, -".md".length), store.today)) : 0;
  return [{ path, used, enforce: () => archiveJournal(store, path) }];
}

function direct({ store, tree }: MemorySnapshot): MemorySnapshot["files"] {
  return [...tree.values()].filter(({ path }) => dirname(path) === store.paths.memory);
}

function total({ store, files, tree }: MemorySnapshot): Reading[] {
  const own = files.filter(({ source, name }) => source.layout.writable || tree.has(name));
  const bytes = own.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
  const path = tree.size > 0 ? store.paths.memory : store.paths.local;
  return [{ path, used: Math.ceil((bytes / KB / KB) * 100) / 100 }];
}
