// A MEMORY.md and files for days, with whatever folders an agent adds: the user's own in ~/memory/, or a repository's.
import { basename, join } from "node:path";
import { realPath } from "../../store/paths.ts";
import { namesIn } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import { titleIn } from "../../text/markdown.ts";
import { says } from "../../wording/phrases.ts";
import type { Note } from "../note.ts";
import { isDayFile, readFreeTree } from "../read/free-tree.ts";
import { INDEX_FILE } from "../read/index-lines.ts";
import { isFolderGuide, unlessScaffolding } from "../read/scaffolding.ts";
import type { Source } from "../read/source.ts";
import { hasCorgispecTree, isOurFolder } from "./corgispec.ts";
import type { Layout } from "./layout.ts";
import { placeFinder, type PlaceFinder } from "./places.ts";

const JOURNAL_FOLDERS = "journal|journals|daily|diary";
/** With no days beside it, a MEMORY.md may as well be about the memory that the program uses. */
const ALONE = "alone";
const TOP_PAGE = INDEX_FILE.toLowerCase();
const YEAR_OR_MONTH = /^20\d\d(?:-\d\d)?(?:\.md)?$/;
const SCRIPT = /^(?!index\.|__init__\.).*\.(?:[cm]?[jt]s|py|rb)$/i;
export const CODE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|c|cc|cpp|h|hpp|swift|scala|exs?|zig|s?v|lua|dart)$/i;

export const journalTree: Layout = {
  name: "journal-tree",
  title: "Journal tree",
  sources(store, find = placeFinder(store.project.root)) {
    const [personal, own] = [join(store.machine.home, "memory"), join(store.project.root, "memory")];
    const sources: Source[] = [];
    if (isTree(personal)) sources.push({ root: personal, scope: "user", onRequest: !store.config.briefJournalTree });
    const isApart = (): boolean => sources.length === 0 || realPath(personal) !== realPath(own);
    const isOwnTree =
      !isOurFolder(store, own) && isTree(own, find.at(TOP_PAGE).length > 0) && isApart() && !hasCorgispecTree(store);
    if (isOwnTree) sources.push({ root: own, scope: "project", index: INDEX_FILE });
    return [...sources, ...sourcesAtTop(store, find, isOwnTree)];
  },
  read(file) {
    const { scope, variant } = file.source;
    if (variant === ALONE && says(titleIn(file.text) ?? "", "computerMemory")) return [];
    const notes = variant ? unlessScaffolding(file, readFreeTree) : readFreeTree(file);
    return scope === "user" ? notes.map(onlyStanding) : notes;
  },
};

/** A MEMORY.md at the project's top, with the days beside it. */
function sourcesAtTop({ project }: Store, find: PlaceFinder, hasTree: boolean): Source[] {
  const pages = find.at(TOP_PAGE);
  if (pages.length === 0) return [];
  const days = find
    .top()
    .filter(isDayFile)
    .map((name) => join(project.root, name));
  const journals = find.at(JOURNAL_FOLDERS).filter(holdsDays);
  const variant = hasTree || days.length + journals.length > 0 ? "top" : ALONE;
  return [
    ...pages.map((root): Source => ({ root, scope: "project", variant })),
    ...[...days, ...journals].map((root): Source => ({ root, scope: "project", variant: basename(root) })),
  ];
}

function holdsDays(folder: string): boolean {
  return namesIn(folder).some((name) => isDayFile(name) || YEAR_OR_MONTH.test(name));
}

/** `memory/` is a common name for source code too, and that may have a MEMORY.md. A script among notes is no such folder. */
function isTree(folder: string, hasIndexAbove = false): boolean {
  const names = namesIn(folder);
  const journals = names.filter((name) => JOURNAL_FOLDERS.split("|").includes(name.toLowerCase()));
  if (names.some(isDayFile) || journals.some((name) => holdsDays(join(folder, name)))) return true;
  const pages = names.filter((name) => /\.md$/i.test(name) && !isFolderGuide(name));
  const code = names.filter((name) => CODE_FILE.test(name));
  const isModule =
    code.length > pages.length || (code.length === pages.length && code.some((name) => !SCRIPT.test(name)));
  return pages.length > 0 && !isModule && (hasIndexAbove || names.includes(INDEX_FILE));
}

/** Its MEMORY.md is what every session needs. People, services and the like are looked up. */
function onlyStanding(note: Note): Note {
  return note.slot === "private" ? { ...note, slot: undefined } : note;
}
