import { join } from "node:path";
import { PROJECT_FILE } from "../../store/project.ts";
import { FORMAT_VERSION } from "../../store/state-files.ts";
import { readFile, type Store } from "../../store/store.ts";
import { appended, creating, type Edit } from "./edit.ts";
import type { Folders } from "./folders.ts";

const MARK = "# Carryover";
const WIKI_TOP_LISTS = ["hot", "hot-archive", "index", "log"];
const WIKI_INNER_LISTS = ["**/_index", "**/_archive", "architecture/implicit-contracts", "domains/**/*"];

/** The project's settings file, then its git rules. */
export function settingsEdits(store: Store, folders: Folders, share: boolean): Edit[] {
  const settings = { version: FORMAT_VERSION, memoryDir: folders.memory, wikiDir: folders.wiki };
  return [creating(PROJECT_FILE, `${JSON.stringify(settings, null, 2)}\n`), ...gitRules(store, folders, share)];
}

/** Keeps the handoff out of git unless it is shared, and lets two branches add to one list without a conflict. */
function gitRules(store: Store, folders: Folders, share: boolean): Edit[] {
  const memory = `/${literal(folders.memory)}`;
  const wiki = `/${literal(folders.wiki)}`;
  const union = (pattern: string): string => `${pattern} merge=union`;
  const handoff = [`${memory}/session-bridge.md`, `${memory}/journal/`];
  const bridgeMerge = union(`${memory}/session-bridge.md`);
  const lists = [
    ...["MEMORY", "pitfalls"].map((name) => union(`${memory}/${name}.md`)),
    ...[...WIKI_TOP_LISTS, ...WIKI_INNER_LISTS].map((name) => union(`${wiki}/${name}.md`)),
  ];

  // A teammate's plain init must not undo the project's choice to share.
  const attributes = readFile(store, join(store.project.root, ".gitattributes")) ?? "";
  const shared = share || attributes.split("\n").includes(bridgeMerge);
  const ignored = [".carryover-*.tmp", ...(shared ? [] : handoff)];
  const merged = [...lists, ...(shared ? [bridgeMerge, union(`${memory}/journal/**/*.md`)] : [])];
  return [
    { file: ".gitignore", change: (text = "") => withRules(text, ignored, share ? handoff : []) },
    { file: ".gitattributes", change: (text = "") => withRules(text, merged, []) },
  ];
}

/** A folder's name as a pattern. A space would end the pattern in .gitattributes. */
function literal(folder: string): string {
  return folder.replace(/[*?[]/g, "\\$&").replaceAll(" ", "[[:space:]]");
}

function withRules(text: string, wanted: string[], unwanted: string[]): string {
  const lines = text.split("\n").filter((line) => !unwanted.includes(line.trim()));
  const missing = wanted.filter((rule) => !lines.some((line) => line.trim() === rule));
  const mark = lines.indexOf(MARK);
  if (mark >= 0 || missing.length === 0) return lines.toSpliced(mark + 1, 0, ...missing).join("\n");
  return appended(lines.join("\n"), `${[MARK, ...missing].join("\n")}\n`);
}
