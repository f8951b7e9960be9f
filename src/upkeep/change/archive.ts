// `change archive`. Every step can be repeated, and current-feature.md goes last, so a second run finishes a first.
import { join } from "node:path";
import { readHandoff } from "../../handoff/read-handoff.ts";
import { isWorking } from "../../handoff/record/activity.ts";
import { inLane, laneOf } from "../../handoff/record/lanes.ts";
import { readRecords } from "../../handoff/record/record-files.ts";
import { refreshBridge, saveHandoff } from "../../handoff/save-handoff.ts";
import { featureChange, featureFile, openSpecChanges, sessionsFolder, type ActiveChange } from "../../notes/change.ts";
import { familyOf } from "../../notes/kind-families.ts";
import { keepsOffLists } from "../../notes/write/branch.ts";
import { firstNumbered } from "../../notes/write/create-page.ts";
import { fold } from "../../notes/write/fold.ts";
import { wikiListings } from "../../notes/write/listings.ts";
import { listEntries } from "../../notes/write/move-blocks.ts";
import { listShipped } from "../../notes/write/shipped.ts";
import { addToSection } from "../../store/add-to-section.ts";
import { CarryoverError, UsageError } from "../../store/errors.ts";
import { removePath } from "../../store/held-files.ts";
import { statOf } from "../../store/read-file.ts";
import {
  assertDecodable,
  assertOurs,
  readFile,
  shownPath,
  updateFile,
  lockedUnlessDry,
  type Store,
} from "../../store/store.ts";
import { dayOf } from "../../text/dates.ts";
import { readPage, textOf, withFields } from "../../text/front-matter.ts";
import { wikilinksIn } from "../../text/links.ts";
import { comparable, count, joined, oneLine, slugOf } from "../../text/strings.ts";
import { movePitfalls, namesChange, takeItemsOf } from "./bridge-items.ts";
import { historyOf, type ChangeHistory, type FinishedChange } from "./history.ts";
import { sessionPage, recapOf } from "./session-page.ts";
import { ACTIVE_CHANGES, changeUnderWay, soundText, validName } from "./start-and-step.ts";

export interface ArchiveRequest {
  /** The change under way, unless given. */
  name?: string;
  outcome?: string;
  /** The first day of work that was never started as a change, as YYYY-MM-DD. */
  since?: string;
  /** Archives it though steps are open. */
  force?: boolean;
  dryRun?: boolean;
}

export interface Archived {
  name: string;
  source: ActiveChange["source"];
  /** Its page. */
  path: string;
  /** False if the page was there already. It is never overwritten. */
  written: boolean;
  sessions: number;
  /** The notes that were saved during it. */
  notes: { id: string; kind: string; title: string }[];
  pitfalls: string[];
  cleared: string[];
  dryRun: boolean;
}

export function archiveChange(store: Store, request: ArchiveRequest = {}): Archived {
  const { dryRun = false } = request;
  return lockedUnlessDry(store, dryRun, () => {
    const change = chosen(store, request);
    const hasPlanFile = change.source === "feature" && !change.since;
    if (hasPlanFile) soundText(store, change.path);
    const listings = store.initialised ? wikiListings(store) : [];
    assertDecodable(store, [join(change.path, "tasks.md"), ...listings]);
    const open = change.tasks.filter(({ done }) => !done);
    if (open.length > 0 && !request.force)
      throw new CarryoverError(
        `${change.name} has ${count(open.length, "open step")} in ${shownPath(store, change.path)}, first "${open[0]?.text}". Finish it, or add --force to archive it as it is.`,
      );

    if (!dryRun) fold(store);
    const pitfalls = movePitfalls(store, change.name, dryRun);
    const history = historyOf(store, change);
    const traps = history.notes.filter(({ kind }) => familyOf(kind) === "pitfall").map(({ title }) => title);
    const cleared = takeItemsOf(change, traps, readHandoff(store));
    const ending = { outcome: oneLine(store.redact(request.outcome ?? "")) || undefined, cleared };
    const path = pageFor(store, history);
    const written = !statOf(path);
    if (!dryRun) {
      const [summary, isLeftToFold] = [recapOf(history, ending), keepsOffLists(store)];
      const page = withFields(sessionPage(store, history, ending), isLeftToFold && summary ? { summary } : {});
      updateFile(store, path, (old) => (old === undefined ? page : withCleared(old, cleared)));
      const shipped = { name: change.name, path, summary, date: store.today };
      if (store.initialised && !isLeftToFold) listShipped(store, shipped, (hot) => withoutActive(hot, change.name));
      const handoff = readHandoff(store);
      takeItemsOf(change, traps, handoff);
      saveHandoff(store, handoff);
      if (hasPlanFile) {
        assertOurs(store, change.path);
        removePath(change.path);
        refreshBridge(store);
      }
    }
    const notes = history.notes.map(({ id, kind, title }) => ({ id, kind, title }));
    const { name, source } = change;
    return { name, source, path, written, sessions: history.sessions.length, notes, pitfalls, cleared, dryRun };
  });
}

function chosen(store: Store, { name, since }: ArchiveRequest): FinishedChange {
  const { open, archived } = openSpecChanges(store);
  const all = [featureChange(store), ...open, ...archived].filter((change) => change !== undefined);
  const unwritten = archived.slice(0, 1).find((change) => !statOf(sessionPagePath(store, change.name)));
  const named = (wanted: string): ActiveChange | undefined => all.find((one) => comparable(one.name) === wanted);
  const found = name === undefined ? (changeUnderWay(store) ?? unwritten) : named(comparable(name));
  const others = open.map((other) => other.name).filter((other) => other !== found?.name);
  if (found && since) throw new UsageError(`The change ${found.name} has a start of its own. Leave out --since.`);
  if (found) return { ...found, others };
  // Where there are changes, an unknown name is more likely a slip.
  if (name !== undefined && (since || all.length === 0)) return unplannedChange(store, name, since);
  const known = all.slice(0, 8).map((change) => change.name);
  const unplanned = "To archive work that was never started as one: `carryover change archive NAME --since DAY`.";
  const cure = joined([known.length > 0 && `Name one of: ${known.join(", ")}.`, unplanned], " ");
  const cause = name === undefined ? "No change is under way" : `No change is called "${name}"`;
  throw new CarryoverError(`${cause}. ${cure}`);
}

/** Without a first day, it is that of the latest work on this branch. */
function unplannedChange(store: Store, name: string, since: string | undefined): FinishedChange {
  const lane = laneOf(store);
  const latest = readRecords(store).find((record) => isWorking(record) && inLane(record, lane));
  const planless = { source: "feature", path: featureFile(store), phase: "", progress: "" } as const;
  const firstDay = since ?? (latest ? dayOf(latest.startedAt) : store.today);
  return { ...planless, name: validName(store, name), tasks: [], others: [], since: firstDay };
}

export function sessionPagePath(store: Store, name: string): string {
  return join(sessionsFolder(store), `${slugOf(name, 100) || "change"}.md`);
}

/** A name that an earlier change had gets a number. */
function pageFor(store: Store, { change, started, carried }: ChangeHistory): string {
  return firstNumbered(sessionPagePath(store, change.name), (path) => {
    const text = readFile(store, path);
    if (text === undefined || change.source === "openspec" || change.since) return true;
    const { fields } = readPage(text);
    const isSame = textOf(fields.source_change) === change.name && textOf(fields.started) === started;
    return isSame && text.includes(store.redact(carried));
  });
}

/** What leaves the bridge is kept, even where the page is an older one. */
function withCleared(page: string, cleared: string[]): string {
  const said = comparable(page);
  const lines = cleared.filter((item) => !said.includes(comparable(item))).map((item) => `- From the bridge, ${item}`);
  return lines.length > 0 ? addToSection(page, { heading: "Outcome" }, lines) : page;
}

function withoutActive(hot: string, name: string): string {
  const active = listEntries(hot).filter(({ section }) => section.heading === ACTIVE_CHANGES);
  const isNamed = (text: string): boolean => wikilinksIn(text).some(({ label }) => label === name);
  const own = active.filter(({ text }) => isNamed(text) || namesChange(text.split("\n")[0] ?? "", name));
  const lines = hot.split("\n");
  for (const entry of own.toReversed()) {
    const isLast = own.length === active.length && entry === own[0];
    lines.splice(entry.start, entry.end - entry.start, ...(isLast ? ["- (none yet)"] : []));
  }
  return lines.join("\n");
}
