// What the handoff and the caches have copied of a note or a session.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { conversationsFolder } from "../../conversations/files.ts";
import { readKnownErrors, writeKnownErrors } from "../../handoff/journal/known-errors.ts";
import { handoffPathsOf, privateHandoffPaths } from "../../handoff/paths.ts";
import { readHandoff } from "../../handoff/read-handoff.ts";
import { pastRecordIds, readRecord, retireRecord, writeRecord } from "../../handoff/record/record-files.ts";
import type { SessionRecord } from "../../handoff/record/record.ts";
import { saveHandoff } from "../../handoff/save-handoff.ts";
import { sessionsFolder } from "../../notes/change.ts";
import { asciiLower, FORGOTTEN } from "../../notes/forgotten.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { redactAll } from "../../store/redact.ts";
import { homeFile, privateFile } from "../../store/state-files.ts";
import { updateFile, type Store } from "../../store/store.ts";
import { unique } from "../../text/strings.ts";

/** A phrase that was cut to fit a line is known by this much of its start. */
const SHORTEST_CUT = 24;

/** Strikes phrases from all that the handoff has gathered, and renders the bridge again. */
export function strike(store: Store, phrases: string[], alter: (record: SessionRecord) => void = () => {}): void {
  const struck = (text: string): string => phrases.reduce(withoutPhrase, text);
  const cleaned = (record: SessionRecord): SessionRecord => {
    const { id, host, branch, worktree, transcript, place } = record;
    alter(record);
    const remarks = record.remarks.filter(({ text }) => !/^\[forgotten\]\W?$/.test(struck(text)));
    return { ...redactAll({ ...record, remarks }, struck), id, host, branch, worktree, transcript, place };
  };
  for (const file of phrases.length > 0 ? quotingFiles(store) : [])
    updateFile(store, file, (text) => text && struck(text));
  for (const record of pastRecordIds(store).flatMap((id) => readRecord(store, id) ?? [])) {
    const before = JSON.stringify(record);
    const after = cleaned(record);
    if (JSON.stringify(after) === before) continue;
    writeRecord(store, after);
    retireRecord(store, after.id);
  }
  if (phrases.length > 0 && readKnownErrors(store).length > 0)
    writeKnownErrors(store, redactAll(readKnownErrors(store), struck));
  const handoff = readHandoff(store);
  handoff.records = handoff.records.map(cleaned);
  handoff.hand = redactAll(handoff.hand, struck);
  saveHandoff(store, handoff);
  // The bridges of other worktrees are rendered again when a session next runs there.
  const untouched = (text: string): string[] => text.split("\n").filter((line) => struck(line) === line);
  for (const bridge of worktreeBridges(store)) updateFile(store, bridge, (text) => text && untouched(text).join("\n"));
}

/** All the Markdown that may have a copy of a note or a session. */
export function filesWithTraces(store: Store): string[] {
  const inProject = store.initialised ? [join(store.paths.memory, "session-bridge.md")] : [];
  return [...quotingFiles(store), ...inProject, privateFile(store.project, "bridge"), ...worktreeBridges(store)];
}

/** A change's page quotes its sessions, and an import keeps the versions that lost. */
function quotingFiles(store: Store): string[] {
  const folders = [sessionsFolder(store), privateFile(store.project, "importConflicts"), conversationsFolder(store)];
  return [...journalFiles(store), ...folders.flatMap(markdownIn)];
}

function worktreeBridges({ project }: Store): string[] {
  const folder = privateFile(project, "worktrees");
  const inEach = (name: string): string[] => namesIn(folder).map((worktree) => join(folder, worktree, name));
  return [privateFile(project, "bridgeCopy"), ...["session-bridge.md", "bridge-copy.md"].flatMap(inEach)];
}

function withoutPhrase(text: string, phrase: string): string {
  const [haystack, needle] = [asciiLower(text), asciiLower(phrase)];
  for (let at = -1; (at = haystack.indexOf(needle.slice(0, SHORTEST_CUT), at + 1)) >= 0;) {
    let length = 0;
    while (length < needle.length && haystack[at + length] === needle[length]) length++;
    if (length === needle.length || text[at + length] === "…")
      return text.slice(0, at) + FORGOTTEN + withoutPhrase(text.slice(at + length), phrase);
  }
  return text;
}

export function journalFiles(store: Store): string[] {
  const places = [handoffPathsOf(store), privateHandoffPaths(store)];
  return unique(places.flatMap(({ journal, copies }) => [journal, copies.journal])).flatMap(markdownIn);
}

export function markdownIn(folder: string): string[] {
  const names = statOf(folder)?.isDirectory() ? (readdirSync(folder, { recursive: true }) as string[]) : [];
  return names.filter((name) => name.endsWith(".md")).map((name) => join(folder, name));
}

/** Every project's catalogue has a copy of the user scope. */
export function dropCatalogues(store: Store, everywhere: boolean): void {
  const projects = homeFile(store.machine, "projects");
  const folders = everywhere ? namesIn(projects).map((name) => join(projects, name)) : [store.project.privateDir];
  for (const privateDir of folders) rmSync(privateFile({ privateDir }, "catalogues"), { recursive: true, force: true });
}
