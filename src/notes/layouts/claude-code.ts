// Claude Code's auto memory for this repository, and a .claude/memory/ that is committed in it.
import { join, resolve } from "node:path";
import { describeError, quietly } from "../../store/errors.ts";
import { trackedAmong } from "../../store/git.ts";
import { isObject, parseSettings } from "../../store/jsonc.ts";
import { expandHome, isSwitchedOn } from "../../store/machine.ts";
import { isInside, realPath, staysInside } from "../../store/paths.ts";
import { readText, statOf } from "../../store/read-file.ts";
import type { Store } from "../../store/store.ts";
import type { Note } from "../note.ts";
import { readFreeTree } from "../read/free-tree.ts";
import { INDEX_FILE, isIndexFile } from "../read/index-lines.ts";
import type { Source, SourceFile } from "../read/source.ts";
import { claudeFolder, claudeMemoryOwner, claudeProjectFolder, otherAuthorOf } from "./claude-code-folders.ts";
import { existing, type Layout } from "./layout.ts";

type Settings = { folder?: string; enabled: boolean; problems: string[] };

const HOST = "claude-code";
/** How much of MEMORY.md Claude Code loads. */
const LOADED = { lines: 200, characters: 25_000 };
const LOCAL_SETTINGS = ".claude/settings.local.json";
const IMPORTS_INDEX = /(?:^|\s)@(?:\.\/)?(?:\.claude\/)?memory\/MEMORY\.md/;

export const claudeCodeMemory: Layout = {
  name: "claude-code",
  title: "Claude Code memory",
  sources(store) {
    const { project } = store;
    const { folder, enabled } = settingsOf(store);
    const { root, otherAuthor } = folder ? { root: folder } : usualMemory(store);
    const [auto] = otherAuthor ? [] : existing([{ root, scope: "local" }]);
    const [committed] = existing([{ root: join(project.root, ".claude", "memory"), scope: "project" }]);
    const opened = (source: Source | undefined, isLoaded: boolean): Source[] =>
      source ? [{ ...source, index: INDEX_FILE, loadedBy: isLoaded ? HOST : undefined }] : [];

    // People link the one to the other, to have their auto memory in git.
    const copies = [project.root, project.mainRoot].map((top) => join(top, ".claude", "memory"));
    const isLinked = auto && committed && copies.some((copy) => realPath(copy) === realPath(auto.root));
    if (isLinked && staysInside(project.root, committed.root)) return opened(committed, enabled);
    return [...opened(auto, enabled), ...opened(committed, committed !== undefined && isImported(store))];
  },
  read: (file) => withHost(file, readFreeTree(file)),
  problems(store) {
    const { folder, problems } = settingsOf(store);
    const { root, otherAuthor } = folder ? { root: folder } : usualMemory(store);
    const shared = `${root} is not read: Claude Code keeps the memory of ${otherAuthor} there.`;
    return otherAuthor ? [...problems, `${shared} Set "autoMemoryDirectory" in ${LOCAL_SETTINGS}.`] : problems;
  },
};

function usualMemory({ machine, project }: Store): { root: string; otherAuthor?: string } {
  const owner = claudeMemoryOwner(project);
  const root = join(claudeProjectFolder(machine, owner), "memory");
  return { root, otherAuthor: statOf(root) && otherAuthorOf(root, owner) };
}

/** The host loads the index, and so knows of each entry, but reads an entry only when it thinks of it. */
function withHost({ name, source: { loadedBy }, text }: SourceFile, notes: Note[]): Note[] {
  if (!isIndexFile(name)) return notes.map((note) => ({ ...note, listedBy: loadedBy }));
  const lastLine = Math.min(LOADED.lines, text.slice(0, LOADED.characters).split("\n").length);
  return notes.map((note) => {
    if (note.lines[1] <= lastLine + 1) return { ...note, loadedBy };
    return note.lines[0] <= lastLine ? { ...note, listedBy: loadedBy } : note;
  });
}

function isImported({ project }: Store): boolean {
  const files = ["CLAUDE.md", ".claude/CLAUDE.md"].map((name) => join(project.root, name));
  return files.some((file) => IMPORTS_INDEX.test(quietly(() => readText(file)) ?? ""));
}

/** The user's, the project's, then the local ones. */
function settingsFiles({ machine, project }: Store): string[] {
  const shared = join(project.root, ".claude", "settings.json");
  return [join(claudeFolder(machine), "settings.json"), shared, join(project.root, LOCAL_SETTINGS)];
}

/** Claude Code's name as a host, if it has this plugin turned on. */
export function hostWithPlugin(store: Store, plugin: string): string | undefined {
  const switches = settingsFiles(store).flatMap((file) => {
    const { enabledPlugins } = quietly(() => parseSettings(readText(file) ?? "{}", file)) ?? {};
    return isObject(enabledPlugins) ? Object.entries(enabledPlugins) : [];
  });
  const isOn = [...new Map(switches)].some(([name, value]) => name.startsWith(`${plugin}@`) && value === true);
  return isOn ? HOST : undefined;
}

function settingsOf(store: Store): Settings {
  const { machine, project } = store;
  const settings: Settings = { enabled: true, problems: [] };
  const files = settingsFiles(store);
  const [own] = files;
  for (const file of files) {
    try {
      const text = readText(file) ?? "";
      const set = text.includes("autoMemory") ? parseSettings(text, file) : {};
      const { autoMemoryEnabled, autoMemoryDirectory: named } = set;
      if (typeof autoMemoryEnabled === "boolean") settings.enabled = autoMemoryEnabled;
      if (typeof named !== "string" || named === "") continue;
      const folder = named.startsWith("~") ? expandHome(named, machine.home) : resolve(project.root, named);
      const refusal = `${file}: "autoMemoryDirectory" leads out of the project, so it is not followed.`;
      if (file === own || mayName(store, file, folder)) settings.folder = folder;
      else settings.problems.push(`${refusal} Set it in ${own}.`);
    } catch (error) {
      settings.problems.push(describeError(error));
    }
  }
  return { ...settings, enabled: settings.enabled && !isSwitchedOn(machine.env.CLAUDE_CODE_DISABLE_AUTO_MEMORY) };
}

/** A settings file that came with a clone must not send us to other folders of the user's. */
function mayName({ project: { root, checkout }, machine }: Store, file: string, folder: string): boolean {
  if (isInside(root, folder) && staysInside(root, folder)) return true;
  const isLocal = file === join(root, LOCAL_SETTINGS) && realPath(file) === file;
  return isLocal && checkout !== undefined && trackedAmong(checkout, [LOCAL_SETTINGS], machine.env).length === 0;
}
