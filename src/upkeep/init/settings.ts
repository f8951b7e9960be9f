import { join } from "node:path";
import { unfiledRule } from "../../notes/write/branch.ts";
import { ruleFor, withRules } from "../../store/git-ignore.ts";
import { PROJECT_FILE } from "../../store/project.ts";
import { FORMAT_VERSION } from "../../store/state-files.ts";
import { readFile, type Store } from "../../store/store.ts";
import { creating, type Edit } from "./edit.ts";
import type { Folders } from "./folders.ts";

const WIKI_TOP_LISTS = ["hot", "hot-archive", "index", "log"];
const WIKI_INNER_LISTS = ["**/_index", "**/_archive", "architecture/implicit-contracts", "domains/**/*"];

/** The project's settings file, then its git rules. */
export function settingsEdits(store: Store, folders: Folders, share: boolean): Edit[] {
  const settings = { version: FORMAT_VERSION, memoryDir: folders.memory, wikiDir: folders.wiki };
  return [creating(PROJECT_FILE, `${JSON.stringify(settings, null, 2)}\n`), ...gitRules(store, folders, share)];
}

/** Keeps the handoff out of git unless it is shared, and lets two branches add to one list without a conflict. */
function gitRules(store: Store, folders: Folders, share: boolean): Edit[] {
  const memory = ruleFor(folders.memory);
  const wiki = ruleFor(folders.wiki);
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
  const merged = [
    ...lists,
    unfiledRule(folders.memory),
    ...(shared ? [bridgeMerge, union(`${memory}/journal/**/*.md`)] : []),
  ];
  return [
    { file: ".gitignore", change: (text = "") => withRules(text, ignored, share ? handoff : []) },
    { file: ".gitattributes", change: (text = "") => withRules(text, merged, []) },
  ];
}
