// The line cap of index.md. An entry moves to the index of the folder that it points into, or else to _archive.md.
import { basename, dirname, join } from "node:path";
import { isInside } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { readFile, updateFile, withProjectLock, type Store } from "../../store/store.ts";
import { fewest } from "../../text/collections.ts";
import { firstDayIn } from "../../text/dates.ts";
import { linkedNames, wikilinksIn, wikilinkTarget } from "../../text/links.ts";
import { withoutMarkup } from "../../text/markdown.ts";
import { compareText } from "../../text/strings.ts";
import { endingOf } from "../status.ts";
import { keepsOffLists } from "./branch.ts";
import { ARCHIVE, INDEX, LISTED_FOLDERS, readPageNote, withOlderLink } from "./listings.ts";
import { copyEntries, isSafeToRewrite, listEntries, withoutEntries, type ListEntry } from "./move-blocks.ts";

interface Movable extends ListEntry {
  /** The page in a folder of the wiki that it points at. */
  page?: string;
  isCompleted: boolean;
  day: string;
}

const SIGNPOST = /\/(?:_index|_archive|implicit-contracts)(?:\.md)?[|\])]/;
const FINISHED = ["answered", "complete", "completed", "done"];

export function lineCount(text: string): number {
  return text.replace(/\n$/, "").split("\n").length;
}

/** Completed entries leave until half the cap is reached; others only as far as the cap needs. */
export function capIndex(store: Store): void {
  if (keepsOffLists(store)) return;
  const [index, cap] = [join(store.paths.wiki, "index.md"), store.config.caps.indexLines];
  const archive = join(store.paths.wiki, ARCHIVE);
  withProjectLock(store, () => {
    const text = readFile(store, index);
    if (text === undefined || lineCount(text) <= cap || !isSafeToRewrite(text)) return;
    const queue = listEntries(text)
      .filter((entry) => !SIGNPOST.test(entry.text))
      .map((entry) => movable(store, entry))
      .sort((left, right) => Number(right.isCompleted) - Number(left.isCompleted) || compareText(left.day, right.day));
    const without = (leaving: Movable[]): string => {
      const rest = withoutEntries(text, leaving);
      return leaving.every(({ page }) => page) ? rest : withOlderLink(store, rest, archive);
    };
    const needed = (most: number, lines: number): number =>
      fewest(most, (steps) => lineCount(without(queue.slice(0, steps))) <= lines);
    const completed = queue.filter(({ isCompleted }) => isCompleted).length;
    const leaving = queue.slice(0, Math.max(needed(completed, cap / 2), needed(queue.length, cap)));
    if (leaving.length === 0) return;

    const homeless = leaving.filter(({ page }) => !page);
    const purpose = "Entries that no longer fit in index.md.";
    if (homeless.length > 0) copyEntries(store, { path: archive, name: "Older Entries", purpose }, homeless);
    for (const entry of leaving) if (entry.page) listInFolder(store, entry, entry.page);
    updateFile(store, index, (now) => (now === text ? without(leaving) : undefined));
  });
}

function movable(store: Store, entry: ListEntry): Movable {
  const { project, paths } = store;
  const target = wikilinkTarget(entry.text)?.replace(/#.*/s, "").replace(/\.md$/, "");
  const meant = target ? [project.root, paths.wiki].map((base) => join(base, `${target}.md`)) : [];
  const page = meant.find((path) => isInside(paths.wiki, path) && dirname(path) !== paths.wiki && statOf(path));
  const note = page ? readPageNote(store, page) : undefined;
  const isOver = note && (endingOf(note, store.today) !== undefined || FINISHED.includes(note.status ?? ""));
  const isCompleted = isOver || /^\W*\[x\]|[[/]sessions\//i.test(entry.text);
  return { ...entry, page, isCompleted, day: firstDayIn(entry.text) ?? note?.date ?? "" };
}

/** Where the folder lists the page already, its line gains whatever more the entry says. */
function listInFolder(store: Store, entry: ListEntry, page: string): void {
  const folder = dirname(page);
  const [name] = linkedNames(entry.text);
  const remark = entry.text.replace(wikilinksIn(entry.text)[0]?.written ?? "", "").replace(/^[\s*+:—–-]+/, "");
  const words = withoutMarkup(remark).replace(/^\(([\d-]+)\)$/, "$1");
  for (const listing of [INDEX, ARCHIVE].map((file) => join(folder, file))) {
    const lines = readFile(store, listing)?.split("\n") ?? [];
    const at = lines.findIndex((line) => linkedNames(line)[0] === name);
    const line = lines[at];
    if (line === undefined) continue;
    const isSaid = withoutMarkup(lines.slice(at).join("\n")).includes(words);
    const completed = (one: string): string => (one === line ? `${line} — ${remark}` : one);
    if (!isSaid) updateFile(store, listing, (text) => text?.split("\n").map(completed).join("\n"));
    return;
  }
  const to = { path: join(folder, INDEX), name: `${basename(folder)} Index` };
  copyEntries(store, to, [entry], LISTED_FOLDERS[basename(folder)] ?? "Pages");
}
