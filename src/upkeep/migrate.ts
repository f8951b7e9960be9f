// Brings what a project already has into Carryover's own folders. No original is changed.
import { dirname, join, parse } from "node:path";
import { readRecord } from "../handoff/record/record-files.ts";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { isTurnedOff, LAYOUTS } from "../notes/layouts/layouts.ts";
import type { Note } from "../notes/note.ts";
import { dropCopies, isWritable } from "../notes/write/amend.ts";
import { firstNumbered } from "../notes/write/create-page.ts";
import { endNote } from "../notes/write/end.ts";
import { appendToLog, LISTED_FOLDERS, syncFolder } from "../notes/write/listings.ts";
import { syncPrivateIndex } from "../notes/write/private-notes.ts";
import { saveNotes } from "../notes/write/save.ts";
import { pastSessionsOf, storeWhereStarted } from "../sessions/past-sessions.ts";
import { CarryoverError, describeError, errorCode, quietly } from "../store/errors.ts";
import { isInside } from "../store/paths.ts";
import { statOf } from "../store/read-file.ts";
import { openStore, shownPath, updateFile, lockedUnlessDry, type Store } from "../store/store.ts";
import { sumOf } from "../text/collections.ts";
import { initProject } from "./init.ts";
import { asInitialised, hasTree } from "./init/folders.ts";
import { planInstructions } from "./migrate/instructions.ts";
import { planLayout } from "./migrate/layouts.ts";
import { emptyPlan, planningWith, type Plan, type Planning } from "./migrate/plan.ts";
import { planArchivedChanges, planDocuments } from "./migrate/summaries.ts";

export interface MigrateOptions {
  /** Only these origins. A layout that is named is looked through even if it is off, or was migrated before. */
  from?: string[];
  dryRun?: boolean;
}

export interface Migrated extends Pick<Plan, "name" | "title" | "places" | "known" | "remarks" | "problems"> {
  added: number;
  files: { from: string; to: string }[];
  /** The titles of the entries that join the shared lists. */
  entries: string[];
  /** Why it could not be finished. */
  stopped?: string;
}

export interface MigrateReport {
  dryRun: boolean;
  /** The project's folders, if this run made or adopted them. */
  created?: { memoryDir: string; wikiDir: string };
  origins: Migrated[];
  /** How many of the agent's past sessions have no record. */
  pastSessions: number;
}

interface Origin {
  name: string;
  /** Whether it is looked through only when it is named. */
  isOnRequest?: (store: Store) => boolean;
  plan: (planning: Planning, isNamed: boolean) => Plan;
}

export const ORIGINS: Origin[] = [
  ...LAYOUTS.filter(({ writable }) => !writable).map((layout): Origin => ({
    name: layout.name,
    isOnRequest: (store) => isTurnedOff(store, layout) || layout.isDocumentation === true,
    plan: (planning, isNamed) => planLayout(planning, layout, isNamed),
  })),
  { name: "instructions", plan: planInstructions },
  { name: "openspec", plan: planArchivedChanges },
  { name: "docs", plan: planDocuments },
];

export function migrate(store: Store, { from = [], dryRun = false }: MigrateOptions = {}): MigrateReport {
  if (store.frozen) throw new CarryoverError(store.frozen);
  return lockedUnlessDry(store, dryRun, () => {
    const planned = asInitialised(store);
    const plans = plansFor(store, planned, from);
    const isNew = !hasTree(store) && plans.some(({ needsTree }) => needsTree);
    if (isNew) initProject(store, { dryRun, filesOnly: true });
    const target = dryRun ? planned : openStore(store.project.root, store.machine);
    const taken = new Set<string>();
    const { memoryDir, wikiDir } = planned.config;
    return {
      dryRun,
      created: isNew ? { memoryDir, wikiDir } : undefined,
      origins: plans.map((plan) => carryOut(target, plan, taken, dryRun)),
      pastSessions: pastSessionsOf(store).filter(
        (past) => !readRecord(store, past.id) && quietly(() => storeWhereStarted(store, past)),
      ).length,
    };
  });
}

function plansFor(store: Store, planned: Store, from: string[]): Plan[] {
  const origins = ORIGINS.filter((one) => (from.length > 0 ? from.includes(one.name) : !one.isOnRequest?.(store)));
  const { memory, wiki } = planned.paths;
  const plans = withCatalogue(store, (catalogue) => {
    const isOwn = (note: Note): boolean => isWritable(note) || isInside(memory, note.path) || isInside(wiki, note.path);
    const planning = planningWith(
      planned,
      catalogue,
      [...catalogue.all(), ...catalogue.migrated.overtaken].filter(isOwn),
    );
    return origins.map(({ name, plan }) => {
      try {
        return plan(planning, from.length > 0);
      } catch (error) {
        if (!errorCode(error)) throw error;
        return { ...emptyPlan(name, name), problems: [describeError(error)] };
      }
    });
  });
  return plans.filter(({ places, problems }) => places.length + problems.length > 0);
}

function carryOut(store: Store, plan: Plan, taken: Set<string>, dryRun: boolean): Migrated {
  const { name, title, places, known, remarks, problems, drafts } = plan;
  const freed = plan.outdated.filter(({ form }) => form === "page").map(({ path }) => path);
  const files = plan.files.map((file) => ({ ...file, path: freePlace(file.path, taken, freed) }));
  try {
    if (!dryRun) write(store, { ...plan, files });
  } catch (error) {
    if (!errorCode(error) && !(error instanceof CarryoverError)) throw error;
    const stopped = `${describeError(error)} The originals are still read; the next run goes on from here.`;
    return { name, title, places, known, problems, remarks: [], added: 0, files: [], entries: [], stopped };
  }
  return {
    ...{ name, title, places, known, remarks, problems },
    added: drafts.length + sumOf(files, ({ notes }) => notes),
    files: files.map(({ from, path }) => ({ from, to: shownPath(store, path) })),
    entries: drafts.map((draft) => draft.title),
  };
}

/** The copies are recorded last, so after a run that is cut short the originals are still served. */
function write(store: Store, { files, drafts, outdated, withdrawn, finish }: Plan): void {
  for (const copy of outdated) dropCopies(store, copy);
  for (const copy of withdrawn) endNote(store, copy, "retired");
  for (const { path, text, mode } of files) updateFile(store, path, (old) => old ?? text, { mode });
  const shared = files.filter(({ path }) => isInside(store.paths.wiki, path));
  if (shared.length > 0) for (const folder of Object.keys(LISTED_FOLDERS)) syncFolder(store, folder);
  if (shared.some(({ path }) => dirname(path) === join(store.paths.wiki, "architecture")))
    syncFolder(store, "architecture");
  const events = shared.map(({ path }) => `migrate ${parse(path).name} | +${shownPath(store, path)}`);
  appendToLog(store, events);
  for (const folder of [store.paths.local, store.paths.user])
    if (files.some(({ path }) => dirname(path) === folder)) syncPrivateIndex(store, folder);
  if (drafts.length > 0) saveNotes(store, drafts);
  finish?.(store);
}

/** Letter case aside, since some disks put it aside. */
function freePlace(wanted: string, taken: Set<string>, freed: string[]): string {
  const path = firstNumbered(wanted, (one) => !taken.has(one.toLowerCase()) && (freed.includes(one) || !statOf(one)));
  taken.add(path.toLowerCase());
  return path;
}
