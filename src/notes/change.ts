// The piece of work that is under way: an OpenSpec change, or the one in current-feature.md.
import { join } from "node:path";
import { quietly } from "../store/errors.ts";
import { branchOf } from "../store/git.ts";
import { staysInside } from "../store/paths.ts";
import { namesIn, statOf } from "../store/read-file.ts";
import { privateFile } from "../store/state-files.ts";
import { readFile, type Store } from "../store/store.ts";
import { afterDay, firstDayIn } from "../text/dates.ts";
import { readPage, textOf } from "../text/front-matter.ts";
import { chaptersOf, sectionsOf, tasksIn, titleIn, type TaskItem } from "../text/markdown.ts";
import { clip, oneLine, withoutColours } from "../text/strings.ts";
import { isPlaceholder } from "../wording/placeholders.ts";
import { isClosed } from "./layouts/migrated.ts";

export interface ActiveChange {
  name: string;
  /** Only a "feature" is in a file of our own. */
  source: "openspec" | "feature" | "omgkit";
  /** The change's folder, or current-feature.md. */
  path: string;
  phase: string;
  /** The phase with the count of tasks, such as `apply (3/7 tasks)`. */
  progress: string;
  description?: string;
  tasks: Omit<TaskItem, "line">[];
  /** The names of further open changes. */
  others: string[];
}

const FEATURE_FILE = "current-feature.md";
export const OMGKIT_FOLDER = ".omgkit";
const STEPS_COMPLETED = /Steps Completed\W{1,6}(\d+) ?\/ ?(\d+)/i;
const STATUS_COMPLETED = /^\W{0,4}Status\W{1,6}(?:completed?|done|shipped)\b/im;
export const PLAN_HEADING = /^(?:implementation )?(?:plan|steps|tasks)\b/i;

export function activeChange(store: Store): ActiveChange | undefined {
  return openSpecChange(store) ?? featureChange(store) ?? omgkitChange(store);
}

/** The folders of OpenSpec's open changes, or of those that it has put away, which have their day in their name. */
export function openSpecFolders({ project }: Store, archived = false): { path: string; name: string; day?: string }[] {
  const folder = join(project.root, "openspec", "changes", archived ? "archive" : "");
  return (statOf(folder) && staysInside(project.root, folder) ? namesIn(folder) : []).flatMap((name) => {
    const path = join(folder, name);
    if (name === "archive" || name.startsWith(".") || !statOf(path)?.isDirectory()) return [];
    const undated = archived && /^-(.+)/.exec(afterDay(name) ?? "")?.[1];
    return undated ? { path, name: undated, day: firstDayIn(name) } : { path, name };
  });
}

/** `archived` has the newest first. */
export function openSpecChanges(store: Store): Record<"open" | "archived", ActiveChange[]> {
  const read = (archived: boolean): ActiveChange[] =>
    openSpecFolders(store, archived).map(({ path, name }) => openSpecChangeAt(store, path, name));
  return { open: read(false), archived: read(true).reverse() };
}

/** Of several, the one that the branch is named for, else the one worked on last. */
function openSpecChange(store: Store): ActiveChange | undefined {
  const { project } = store;
  const folders = openSpecFolders(store);
  const branch = folders.length > 0 && project.checkout ? branchOf(project.checkout) : "";
  // One that is finished and has its page only waits for OpenSpec to move its folder.
  const hasPage = (name: string): boolean => statOf(join(sessionsFolder(store), `${name}.md`)) !== undefined;
  const [first, ...others] = folders
    .filter(({ path, name }) => !hasPage(name) || openSpecChangeAt(store, path, name).phase !== "verify")
    .map(({ path, name }) => {
      const worked = statOf(join(path, "tasks.md")) ?? statOf(path);
      return { path, name, fit: branch.includes(name) ? name.length : 0, time: worked?.mtimeMs ?? 0 };
    })
    .sort((left, right) => right.fit - left.fit || right.time - left.time);
  if (!first) return undefined;
  return { ...openSpecChangeAt(store, first.path, first.name), others: others.map(({ name }) => nameOf(store, name)) };
}

function openSpecChangeAt(store: Store, path: string, name: string): ActiveChange {
  const tasks = tasksIn(store.redact(readQuietly(store, join(path, "tasks.md"))).split("\n"));
  return { name: nameOf(store, name), source: "openspec", path, others: [], ...progressOf(tasks) };
}

/** omgkit names the phase in its state file, whether or not a feature is under way. */
function omgkitChange(store: Store): ActiveChange | undefined {
  const folder = join(store.project.root, OMGKIT_FOLDER);
  const isRead = store.config.layouts.omgkit ?? !isClosed(store, { root: join(folder, "memory"), scope: "project" });
  if (!isRead || !statOf(folder)) return undefined;
  const [stateFile, featureFile] = [join(folder, "state.yaml"), join(folder, "memory", "context", FEATURE_FILE)];
  const { fields } = readPage(`---\n${readQuietly(store, stateFile).replace(/^(?:---|```).*/gm, "")}\n---`);
  const [phase, status] = [textOf(fields.phase), textOf(fields.status)?.toLowerCase()];
  const feature = isFeatureDone(readQuietly(store, featureFile)) ? undefined : featureChange(store, featureFile);
  if (!phase || status === "completed") return feature && { ...feature, source: "omgkit" };
  const progress = nameOf(store, status ? `${phase} (${status.replaceAll("_", " ")})` : phase);
  const found = feature ?? { name: nameOf(store, store.project.name), tasks: [], others: [] };
  return { ...found, source: "omgkit", path: stateFile, phase: nameOf(store, phase), progress };
}

/** Of omgkit's current-feature.md. */
export function isFeatureDone(text: string): boolean {
  const [, done, total] = STEPS_COMPLETED.exec(text) ?? [];
  return (Number(total) > 0 && done === total) || STATUS_COMPLETED.test(text);
}

/** A change that was started before init is finished where it began. */
export function featureFile({ initialised, paths, project }: Store): string {
  const [shared, own] = [join(paths.memory, FEATURE_FILE), privateFile(project, "change")];
  return initialised && (statOf(shared) || !statOf(own)) ? shared : own;
}

export function sessionsFolder({ initialised, paths }: Store): string {
  return join(initialised ? paths.wiki : paths.local, "sessions");
}

export function featureChange(store: Store, path = featureFile(store)): ActiveChange | undefined {
  const { fields, body } = readPage(withoutColours(readQuietly(store, path)).replaceAll("\u00a0", " "));
  const name = (titleIn(body) ?? "").replace(/^Current Feature[:：]/i, "").trim();
  if (isPlaceholder(name) || /^current feature$/i.test(name)) return undefined;
  const phase = textOf(fields.phase);
  const progress = progressOf(stepsIn(store.redact(body)), phase && nameOf(store, phase));
  const lines = body.split("\n");
  const own = sectionsOf(lines).find(({ level, heading }) => level === 2 && heading.toLowerCase() === "description");
  const about = (own && lines.slice(own.start, own.end).find((line) => line.trim())) ?? "";
  const description = isPlaceholder(about) ? undefined : clip(oneLine(store.redact(about)), 300);
  return { name: nameOf(store, name), source: "feature", path, description, others: [], ...progress };
}

/** The tasks of a feature's plan, if it has one: acceptance criteria may have boxes too. */
export function stepsIn(text: string): TaskItem[] {
  const lines = text.split("\n");
  const plan = chaptersOf(sectionsOf(lines), 2).find(({ heading }) => PLAN_HEADING.test(heading));
  return tasksIn(lines, plan);
}

function progressOf(found: TaskItem[], named?: string): Pick<ActiveChange, "phase" | "progress" | "tasks"> {
  const tasks = found.map(({ text, done }) => ({ text: clip(oneLine(text), 200), done }));
  const done = tasks.filter((task) => task.done).length;
  if (tasks.length === 0) return { phase: named ?? "propose", progress: named ?? "propose", tasks };
  const phase = named ?? (done < tasks.length ? "apply" : "verify");
  return { phase, progress: `${phase} (${done}/${tasks.length} tasks)`, tasks };
}

function nameOf({ redact }: Store, written: string): string {
  return clip(oneLine(redact(written)), 100);
}

/** A file that is too large, or leads out of the project, must not cost the session its handoff. */
function readQuietly(store: Store, path: string): string {
  return quietly(() => readFile(store, path, false)) ?? "";
}
