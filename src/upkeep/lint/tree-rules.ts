// What memory/ and wiki/ must have, and how fresh.
import { join } from "node:path";
import { featureChange, openSpecChanges, type ActiveChange } from "../../notes/change.ts";
import { treePath } from "../../notes/read/unfiled.ts";
import { keepsOffLists } from "../../notes/write/branch.ts";
import { appendToLog } from "../../notes/write/listings.ts";
import { blankFile } from "../../notes/write/project-notes.ts";
import { PROJECT_FILE } from "../../store/project.ts";
import { statOf } from "../../store/read-file.ts";
import { shownPath, updateFile } from "../../store/store.ts";
import { daysBetween, parseDay } from "../../text/dates.ts";
import { textOf } from "../../text/front-matter.ts";
import { comparable, unique } from "../../text/strings.ts";
import { cellsOf, isRow } from "../../text/tables.ts";
import { worded } from "../../wording/phrases.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { sessionPagePath } from "../change/archive.ts";
import { hasTree } from "../init/folders.ts";
import { instructionFiles, PROTOCOL_HEADING } from "../survey/sources.ts";
import type { Problem, LintRule } from "./rule.ts";
import { lineOf, wikiPages, type MemorySnapshot } from "./snapshot.ts";

/** The bridge is not among them: git ignores it, and the next session renders it. */
const REQUIRED_FILES = ["memory/MEMORY.md", "memory/pitfalls.md", "wiki/hot.md", "wiki/index.md"];
/** By a folder's name without its plural, where schema.md does not say. */
const REQUIRED_KEYS: [string, string[]][] = [
  ["pattern", ["created", "source_change"]],
  ["decision", ["updated", "status"]],
  ["session", ["created", "source_change", "status"]],
  ["research", ["updated", "source"]],
  ["meta", ["generated"]],
];
const QUESTION_STATUSES = ["pending", "answered", "needs-deep-session"];
const RECENTLY_ARCHIVED = 3;

export const TREE_RULES: LintRule[] = [
  { name: "missing-file", severity: "error", check: missingFiles },
  { name: "protocol", severity: "error", check: protocol },
  { name: "stale-bridge", severity: "warning", check: staleAfter("memory/session-bridge.md", 30) },
  { name: "stale-hot", severity: "warning", check: staleAfter("wiki/hot.md", 14) },
  { name: "front-matter", severity: "warning", check: missingKeys },
  { name: "question", severity: "warning", check: questions },
  { name: "unarchived-change", severity: "info", check: unarchivedChanges },
  { name: "unlogged-change", severity: "info", check: unloggedChanges },
];

function missingFiles({ store, tree }: MemorySnapshot): Problem[] {
  if (store.initialised && !hasTree(store)) {
    const message = "The memory folders are missing. Restore them from git, or make them with `carryover init`.";
    return [{ path: join(store.project.root, PROJECT_FILE), severity: "warning", message }];
  }
  const missing = REQUIRED_FILES.filter((name) => !statOf(treePath(store, name)));
  return (store.initialised || tree.size > 0 ? missing : []).map((name) => {
    const path = treePath(store, name);
    const fix = (): boolean => updateFile(store, path, (text) => text ?? blankFile(store, name));
    return { path, message: "It is missing. Restore it from git.", fix: store.initialised ? fix : undefined };
  });
}

function protocol({ store, tree }: MemorySnapshot): Problem[] {
  const files = tree.size > 0 ? instructionFiles(store, []) : undefined;
  if (!files || files.some(({ text }) => PROTOCOL_HEADING.test(text))) return [];
  if (files[0])
    return [{ path: files[0].path, message: "It lacks the Session Memory Protocol. `carryover init` adds it." }];
  const message = "There is no such file, so an agent without hooks is not told of the memory.";
  return [{ path: join(store.project.root, "AGENTS.md"), severity: "info", message }];
}

function staleAfter(name: string, days: number): LintRule["check"] {
  return ({ store, tree }) => {
    const file = tree.get(name);
    const updated = parseDay(textOf(file?.fields.updated) ?? "");
    if (!file || (updated && daysBetween(updated, store.today) <= days)) return [];
    const cause = updated ? `It was last updated on ${updated}, over ${days} days ago` : "It has no `updated` date";
    return [{ path: file.path, line: lineOf(file, /^updated:/), message: `${cause}. Check that it still holds.` }];
  };
}

function missingKeys(memory: MemorySnapshot): Problem[] {
  const rows = (memory.tree.get("wiki/schema.md")?.text ?? "").split("\n").flatMap((line): [string, string[]][] => {
    const [first = "", cell = ""] = isRow(line) ? cellsOf(line) : [];
    const folder = /^`?([\w-]{1,40}?)s?\/?`?$/.exec(first)?.[1];
    const keys = [...cell.replace(/\(.*/, "").matchAll(/`(\w+)[^`]*`/g)].map(([, key = ""]) => key);
    return folder && keys.length > 0 ? [[folder, keys]] : [];
  });
  const schema = new Map([...REQUIRED_KEYS, ...rows]);
  return wikiPages(memory).flatMap(({ path, folder, fields }) => {
    const keys = schema.get(folder.replace(/s$/, ""));
    const missing = unique(keys ? ["type", ...keys] : []).filter((key) => !textOf(fields[key]));
    return missing.length > 0 ? [{ path, message: `A page in ${folder}/ needs ${missing.join(", ")}.` }] : [];
  });
}

function questions(memory: MemorySnapshot): Problem[] {
  return wikiPages(memory).flatMap(({ path, folder, text }) => {
    if (folder !== "questions") return [];
    const status = memory.notes.find((note) => note.path === path)?.status ?? "";
    if (!QUESTION_STATUSES.includes(status))
      return [{ path, message: `No agent will see it. Set its status to one of ${QUESTION_STATUSES.join(", ")}.` }];
    const lacksSources =
      status === "answered" && !worded`(?:^|\n)#{2,4}\s+${"sourcesHeading"}[:：]?\s+[^#\s]`.test(text);
    return lacksSources ? [{ path, message: "Its answer names no sources. Add them under ## Sources." }] : [];
  });
}

function unarchivedChanges({ store, tree }: MemorySnapshot): Problem[] {
  if (tree.size === 0) return [];
  const { open, archived } = openSpecChanges(store);
  const isDone = ({ tasks }: ActiveChange): boolean => tasks.length > 0 && tasks.every(({ done }) => done);
  const hasPage = ({ name }: ActiveChange): boolean =>
    tree.has(`wiki/sessions/${name}.md`) || statOf(sessionPagePath(store, name)) !== undefined;
  const own = featureChange(store);
  const unwritten = [...open.filter(isDone), ...archived.slice(0, RECENTLY_ARCHIVED)].filter((one) => !hasPage(one));
  return [...(own && isDone(own) ? [own] : []), ...unwritten].map(({ path, name }) => ({
    path,
    message: `${name} is finished and has no page in sessions/. \`carryover change archive\` writes it.`,
  }));
}

function unloggedChanges(memory: MemorySnapshot): Problem[] {
  const { store, tree } = memory;
  const log = tree.get("wiki/log.md");
  const logged = ` ${comparable(log?.text ?? "")} `;
  return wikiPages(memory).flatMap(({ path, folder, name, fields, fixable }) => {
    const stated = textOf(fields.source_change) ?? "";
    const change = isPlaceholder(stated) ? name.replace(/^.*\/|\.md$/g, "") : stated;
    if (folder !== "sessions" || keepsOffLists(store) || logged.includes(` ${comparable(change)} `)) return [];
    const fix = (): void => appendToLog(store, [`archive ${change} | +${shownPath(store, path)}`]);
    const isFixable = fixable && (log?.fixable ?? true);
    return { path, message: `log.md has no line for ${change}.`, fix: isFixable ? fix : undefined };
  });
}
