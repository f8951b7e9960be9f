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
import { sumOf } from "../text/collections.ts";
import { daysBetween, afterDay } from "../text/dates.ts";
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
  read: (memory: MemorySnapshot) => Reading[];
}

type Enforce = (store: Store, path: string) => unknown;

const KB = 1024;
const hot = measured("wiki/hot.md", wordCount, capHot);
const index = measured("wiki/index.md", lineCount, capIndex);
const pitfalls = measured("memory/pitfalls.md", (text) => activePitfalls(text.split("\n")).length, capPitfalls);

export const CAPS: Cap[] = [
  { setting: "bridgeLines", rule: "bridge-cap", label: "bridge", unit: "lines", read: bridges },
  { setting: "hotWords", rule: "hot-cap", label: "hot.md", unit: "words", read: hot },
  { setting: "indexLines", rule: "index-cap", label: "index.md", unit: "lines", read: index },
  { setting: "activePitfalls", rule: "pitfall-cap", label: "pitfalls", unit: "active pitfalls", read: pitfalls },
  { setting: "journalDays", rule: "journal-cap", label: "journal", unit: "days", read: journal },
  { setting: "decisions", rule: "decision-cap", label: "decisions", unit: "listed", read: listing("decisions") },
  { setting: "patterns", rule: "pattern-cap", label: "patterns", unit: "listed", read: listing("patterns") },
  { setting: "memoryFiles", rule: "file-count", label: "memory folder", unit: "files", read: fileCount },
  { setting: "memoryFileKb", rule: "file-size", label: "its largest file", unit: "KB", read: fileSizes },
  { setting: "totalMb", rule: "total-size", label: "all memory", unit: "MB", read: totalSize },
];

function measured(name: string, measure: (text: string) => number, enforce: Enforce): Cap["read"] {
  return ({ store, tree }) => {
    const file = tree.get(name);
    if (!file) return [];
    const { path, text, fixable } = file;
    return [{ path, used: measure(text), enforce: fixable ? () => enforce(store, path) : undefined }];
  };
}

function capPitfalls(store: Store, path: string): void {
  updateFile(store, path, (text) => text && rotatePitfalls(text, store.config.caps.activePitfalls));
}

function listing(folder: string): Cap["read"] {
  const sync: Enforce = (store) => syncFolder(store, folder);
  return measured(`wiki/${folder}/_index.md`, (text) => listingLines(text).length, sync);
}

function bridges({ store, files, tree }: MemorySnapshot): Reading[] {
  const ours = handoffPathsOf(store).bridge;
  const render = (): unknown => refreshBridge(store, { always: true });
  const found = files.filter((file) => file.path === ours || file === tree.get("memory/session-bridge.md"));
  return found.map(({ path, text, fixable }) => {
    return { path, used: lineCount(text), enforce: fixable && path === ours ? render : undefined };
  });
}

function journal({ store }: MemorySnapshot): Reading[] {
  const path = handoffPathsOf(store).journal;
  const oldest = namesIn(path).find((name) => afterDay(name) === ".md");
  const used = oldest ? Math.max(0, daysBetween(oldest.slice(0, -".md".length), store.today)) : 0;
  return [{ path, used, enforce: () => archiveJournal(store, path) }];
}

function fileCount(memory: MemorySnapshot): Reading[] {
  return memory.tree.size > 0 ? [{ path: memory.store.paths.memory, used: topFiles(memory).length }] : [];
}

function fileSizes(memory: MemorySnapshot): Reading[] {
  return topFiles(memory).map(({ path, text }) => ({ path, used: Math.ceil(Buffer.byteLength(text) / KB) }));
}

function topFiles({ store, tree }: MemorySnapshot): MemorySnapshot["files"] {
  return [...tree.values()].filter(({ path }) => dirname(path) === store.paths.memory);
}

function totalSize({ store, files, tree }: MemorySnapshot): Reading[] {
  const own = files.filter(({ source, name }) => source.layout.writable || tree.has(name));
  const bytes = sumOf(own, ({ text }) => Buffer.byteLength(text));
  const path = tree.size > 0 ? store.paths.memory : store.paths.local;
  return [{ path, used: Math.ceil((bytes / KB / KB) * 100) / 100 }];
}
