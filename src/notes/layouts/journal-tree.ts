// A MEMORY.md and a journal/, with whatever folders an agent adds: the user's own in ~/memory/, or a repository's.
import { join } from "node:path";
import { realPath } from "../../store/paths.ts";
import { namesIn } from "../../store/read-file.ts";
import type { Note } from "../note.ts";
import { isDayFile, readFreeTree } from "../read/free-tree.ts";
import { INDEX_FILE } from "../read/index-lines.ts";
import type { Source } from "../read/source.ts";
import { hasCorgispecTree, isOurFolder } from "./corgispec.ts";
import type { Layout } from "./layout.ts";

const JOURNAL_FOLDER = /^(?:journals?|daily|diary)$/i;
const YEAR_OR_MONTH = /^20\d\d(?:-\d\d)?(?:\.md)?$/;
export const CODE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|c|cc|cpp|h|hpp|swift|scala|exs?|zig|s?v|lua|dart)$/i;

export const journalTree: Layout = {
  name: "journal-tree",
  title: "Journal tree",
  sources(store) {
    const [personal, own] = [join(store.machine.home, "memory"), join(store.project.root, "memory")];
    const sources: Source[] = [];
    if (isTree(personal)) sources.push({ root: personal, scope: "user", onRequest: !store.config.briefJournalTree });
    const isApart = (): boolean => sources.length === 0 || realPath(personal) !== realPath(own);
    const isOwnTree = !isOurFolder(store, own) && isTree(own) && isApart() && !hasCorgispecTree(store);
    if (isOwnTree) sources.push({ root: own, scope: "project", index: INDEX_FILE });
    return sources;
  },
  read: (file) => readFreeTree(file).map((note) => (file.source.scope === "user" ? onlyStanding(note) : note)),
};

/** `memory/` is a common name for source code too. */
function isTree(folder: string): boolean {
  const names = namesIn(folder);
  const days = names.filter((name) => JOURNAL_FOLDER.test(name)).flatMap((name) => namesIn(join(folder, name)));
  if (days.some((name) => isDayFile(name) || YEAR_OR_MONTH.test(name))) return true;
  return names.some((name) => name === INDEX_FILE || isDayFile(name)) && !names.some((name) => CODE_FILE.test(name));
}

/** Its MEMORY.md is what every session needs. People, services and the like are looked up. */
function onlyStanding(note: Note): Note {
  return note.slot === "private" ? { ...note, slot: undefined } : note;
}
