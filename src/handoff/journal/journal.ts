// The journal: a file a day, and in it a block for each session.
import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { addToSection } from "../../store/add-to-section.ts";
import { CarryoverError } from "../../store/errors.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import { assertOurs, updateFile, type Store } from "../../store/store.ts";
import { addToGroup } from "../../text/collections.ts";
import { clockOf, dayOf, daysBetween } from "../../text/dates.ts";
import { sectionsOf, chaptersOf, type Section } from "../../text/markdown.ts";
import { unique, quoted } from "../../text/strings.ts";
import { isLive } from "../record/activity.ts";
import { errorLine, listFiles, openItemsOf, requestLine, commitLine, remarksOf, fixLine } from "../record/items.ts";
import type { RemarkKind, SessionRecord } from "../record/record.ts";
import { headlineOf } from "../record/request.ts";
import { lineHash, readStamp, stampLine } from "../record/stamp.ts";

const DAY_FILE = /^(\d{4}-\d\d-\d\d)\.md$/;
const MOST_FILES = 60;

/** Lines by the heading that they stand under. Those above the first have an empty one. */
type Block = Map<string, string[]>;

export function writeJournal(store: Store, folder: string, record: SessionRecord, day: string): void {
  const [start = record.startedAt, end = record.updatedAt] = record.days[day] ?? [];
  const title = `## ${clockOf(start)} ${headlineOf(record, 80)} (${record.id})`;
  const facts = [
    `Started ${clockOf(start)}, ended ${clockOf(end)}`,
    record.branch && `branch ${record.branch}`,
    record.host,
  ];
  const block = new Map([["", [`${facts.filter(Boolean).join("; ")}.`]], ...Object.entries(linesOf(record, day))]);
  updateDay(store, folder, day, (text) => withBlock(text, record, title, block));
}

/** Keeps hand-written lines that no longer fit in the bridge. */
export function moveToJournal(store: Store, folder: string, lines: { heading: string; text: string }[]): void {
  updateDay(store, folder, store.today, (text) => {
    const present = new Set(text.split("\n"));
    const added = lines.filter((line) => !line.text.split("\n").every((one) => present.has(one)));
    return unique(added.map(({ heading }) => heading)).reduce((day, heading) => {
      const own = added.filter((line) => line.heading === heading).map((line) => line.text);
      return addToSection(day, { heading: `From the bridge: ${heading || "Notes"}` }, own);
    }, text);
  });
}

function updateDay(store: Store, folder: string, day: string, change: (text: string) => string): void {
  const current = join(folder, `${day}.md`);
  const isNew = !statOf(current);
  const path = isNew && isOld(store, day) ? join(folder, "archive", `${day}.md`) : current;
  const blank = `---\ntype: journal\ndate: ${day}\n---\n\n# Journal ${day}\n`;
  try {
    updateFile(store, path, (text) => change(text ?? blank), { rebuildable: true });
  } catch (error) {
    // A day that leads out, is too large, is no file or does not decode must not stop the handoff.
    const home = privateFile(store.project, "journal");
    if (!(error instanceof CarryoverError) || folder === join(home, "archive")) throw error;
    return updateDay(store, folder === home ? join(home, "archive") : home, day, change);
  }
  if (isNew) archiveJournal(store, folder);
}

/** Moves old days whole. Where a day of the same name is there already, this one gets a number. */
export function archiveJournal(store: Store, folder: string): void {
  const archive = join(folder, "archive");
  for (const day of namesIn(folder).flatMap((name) => DAY_FILE.exec(name)?.[1] ?? [])) {
    if (!isOld(store, day)) continue;
    assertOurs(store, archive);
    mkdirSync(archive, { recursive: true });
    let target = join(archive, `${day}.md`);
    for (let number = 2; statOf(target); number++) target = join(archive, `${day}-${number}.md`);
    renameSync(join(folder, `${day}.md`), target);
  }
}

function isOld({ today, config }: Store, day: string): boolean {
  return daysBetween(day, today) > config.caps.journalDays;
}

function linesOf(record: SessionRecord, day: string): Record<string, string[]> {
  const today = <T extends { at: number }>(items: T[]): T[] => items.filter(({ at }) => dayOf(at) === day);
  const remarks = (kind: RemarkKind): string[] => remarksOf({ remarks: today(record.remarks) }, kind);
  const files = today(record.files).map(({ path }) => path);
  const open = day === dayOf(record.updatedAt) ? openItemsOf(record, { running: isLive(record) }) : [];
  const waiting = (isBegun: boolean): string[] =>
    open.flatMap(({ words, progress }) => (words !== undefined && Boolean(progress) === isBegun ? [words] : []));

  const sections = {
    Requests: today(record.requests)
      .filter(({ steering, answer, edits }) => !steering || (answer && edits > 0))
      .map((request) => `${requestLine(request)}${request.answer ? ` Agent said: ${quoted(request.answer)}` : ""}`),
    "Work Completed": [
      ...today(record.todos).flatMap(({ text, status }) => (status === "done" ? [text] : [])),
      ...remarks("done"),
      ...today(record.commits).map(commitLine),
      ...(files.length > 0 ? [`Edited: ${listFiles(files, MOST_FILES)}`] : []),
    ],
    "In Progress": waiting(true),
    "Decisions Made": [
      ...remarks("decision"),
      ...today(record.decisions).map(({ text }) => `Agent said: ${quoted(text)}`),
    ],
    Challenges: [
      ...today(record.fixes).map(fixLine),
      ...today(record.failures).flatMap((failure) => (failure.checks.length > 0 ? [errorLine(record, failure)] : [])),
    ],
    Notes: [
      ...today(record.corrections).map(({ action, said }) => `${action}${said ? `: ${quoted(said)}` : ""}`),
      ...remarks("pitfall").map((text) => `Pitfall: ${text}`),
      ...remarks("discovery").map((text) => `Discovery: ${text}`),
    ],
    "Next Steps": waiting(false),
  };
  return Object.fromEntries(
    Object.entries(sections).map(([heading, lines]) => [`### ${heading}`, unique(lines).map((line) => `- ${line}`)]),
  );
}

/** Where a session's block is in a day's lines: from its title to the next title. */
export function findBlock(lines: string[], id: string): [start: number, end: number] | undefined {
  const chapters = chaptersOf(sectionsOf(lines), 1, 2);
  const stamp = lines.findIndex((line) => readStamp(line)?.id === id);
  // A request may name another session, so only a title's last id is its own.
  const isOwn = ({ heading }: Section): boolean => heading.match(/\(s-\w{6}\)/g)?.at(-1) === `(${id})`;
  const stamped = chapters.findLast(({ start }) => start <= stamp);
  const own = chapters.find(isOwn) ?? stamped;
  return own && [own.start - 1, Math.max(own.end, stamped?.end ?? 0)];
}

/** Replaces a session's block. Lines that someone added to it stay, and those that they deleted stay deleted. */
function withBlock(text: string, { id, updatedAt }: SessionRecord, title: string, block: Block): string {
  const lines = text.trimEnd().split("\n");
  const [start, end] = findBlock(lines, id) ?? [lines.length, lines.length];
  const old = lines.slice(start, end);
  const stampAt = old.findIndex((line) => readStamp(line)?.id === id);
  const wanted = [title, ...[...block.values()].flat()];
  const written = new Set(readStamp(old[stampAt] ?? "")?.hashes ?? wanted.map(lineHash));
  const present = new Set(old.map(lineHash));

  const isDeleted = (line: string): boolean =>
    stampAt >= 0 && written.has(lineHash(line)) && !present.has(lineHash(line));
  const merged: Block = new Map([...block].map(([heading, own]) => [heading, own.filter((line) => !isDeleted(line))]));
  const inner = old.slice(1, stampAt < 0 ? undefined : stampAt);
  const isHand = (line = ""): boolean =>
    line.trim() !== "" && !written.has(lineHash(line)) && !wanted.includes(line) && !line.startsWith("### ");
  let heading = "";
  inner.forEach((line, index) => {
    if (line.startsWith("### ")) heading = line.trim();
    const isKept = line.trim() ? isHand(line) : isHand(inner[index - 1]) && isHand(inner[index + 1]);
    if (isKept) addToGroup(merged, heading, line);
  });

  const body = [...merged].flatMap(([name, own]) => (own.length > 0 ? ["", ...(name ? [name, ""] : []), ...own] : []));
  const ownTitle = stampAt >= 0 && old[0] && !written.has(lineHash(old[0])) ? old[0] : title;
  const before = lines.slice(0, start).join("\n").trimEnd();
  const after = [...(stampAt < 0 ? [] : old.slice(stampAt + 1)), ...lines.slice(end)].join("\n").trim();
  return `${[before, [ownTitle, ...body].join("\n"), stampLine(id, updatedAt, wanted), after].filter(Boolean).join("\n\n")}\n`;
}
