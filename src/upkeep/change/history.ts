// What was recorded of a change: its own text, the sessions that worked on it and the notes saved during it.
import { join } from "node:path";
import { isWorking } from "../../handoff/record/activity.ts";
import { laneOf } from "../../handoff/record/lanes.ts";
import { readAllRecords } from "../../handoff/record/record-files.ts";
import type { SessionRecord } from "../../handoff/record/record.ts";
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import type { ActiveChange } from "../../notes/change.ts";
import { isHistory, type Note } from "../../notes/note.ts";
import { dateOf } from "../../notes/present.ts";
import { topicsOf } from "../../notes/read/headings.ts";
import { hasEnded } from "../../notes/status.ts";
import { statOf } from "../../store/read-file.ts";
import { readFile, type Store } from "../../store/store.ts";
import { dayOf, parseDay } from "../../text/dates.ts";
import { listOf, readPage, textOf } from "../../text/front-matter.ts";
import { blocksOf, sectionsOf } from "../../text/markdown.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { namesChange } from "./bridge-items.ts";

/** Work that was never started as a change has no file, and `since` is its first day. */
export type FinishedChange = ActiveChange & { since?: string };

export interface ChangeHistory {
  change: FinishedChange;
  /** Tells two changes of one name apart. Only a change of our own has it. */
  started?: string;
  firstDay: string;
  overview: string;
  /** The rest of current-feature.md, as it was written. */
  carried: string;
  /** The oldest first. */
  sessions: SessionRecord[];
  notes: Note[];
}

const OVERVIEW = /^(?:description|why|summary|overview)$/i;
/** As a pattern's page says it. */
const NO_CHANGE = "none";
const LEARNED_KINDS = ["decision", "pattern", "contract", "pitfall", "research"];

export function historyOf(store: Store, change: FinishedChange): ChangeHistory {
  const isOwn = change.source === "feature";
  const plan = change.since ? "" : readFile(store, isOwn ? change.path : join(change.path, "proposal.md"));
  const { fields, body } = readPage(plan ?? "");
  const started = isOwn ? textOf(fields.started) : undefined;
  const settings = isOwn ? "" : (readFile(store, join(change.path, ".openspec.yaml")) ?? "");
  const created = change.since ?? parseDay(textOf(fields.created) ?? /^created: *["']?(.+)/m.exec(settings)?.[1] ?? "");
  const since =
    Date.parse(started ?? "") || Date.parse(`${created}T00:00`) || (statOf(change.path)?.birthtimeMs ?? Infinity);
  const firstDay = dayOf(Math.min(since, store.machine.now().getTime()));

  // With several changes open, a branch says nothing unless it is named for one.
  const branches = change.others.length > 0 ? [] : [...listOf(fields.branches), laneOf(store).branch];
  const isNamedIn = (text: string): boolean => namesChange(text, change.name);
  const isAbout = ({ branch = "", requests, files }: SessionRecord): boolean =>
    [branch, ...requests.map(({ text }) => text), ...files.map(({ path }) => path)].some(isNamedIn);
  const sessions = readAllRecords(store)
    .filter((record) => isWorking(record) && (record.updatedAt >= since || (!isOwn && isAbout(record))))
    .filter((record) => branches.includes(record.branch) || isAbout(record))
    .sort((left, right) => left.startedAt - right.startedAt);

  // A private note must not be named on a page that the team shares.
  const scope = store.initialised ? "project" : "local";
  const notes = withCatalogue(store, (catalogue) => catalogue.all())
    .filter((note) => note.scope === scope && !note.listing && !isHistory(note) && note.status !== "candidate")
    .filter((note) => changeOf(note) === change.name || isLearnedIn(change, note))
    .filter((note) => !started || (dateOf(note) ?? firstDay) >= firstDay)
    .sort((left, right) => left.order - right.order);
  const { overview, rest } = partsOf(body);
  return { change, started, firstDay, overview, carried: isOwn ? rest : "", sessions, notes };
}

function changeOf({ fields }: Note): string {
  return textOf(fields.change ?? fields.source_change) ?? NO_CHANGE;
}

/** With no change under way, no note was marked as part of the work, so its date tells. */
function isLearnedIn({ since }: FinishedChange, note: Note): boolean {
  if (!since || changeOf(note) !== NO_CHANGE || hasEnded(note)) return false;
  return LEARNED_KINDS.includes(note.kind) && (dateOf(note) ?? "") >= since;
}

function partsOf(body: string): { overview: string; rest: string } {
  const lines = body.split("\n");
  const sections = topicsOf(sectionsOf(lines));
  const main = sections.find(({ heading }) => OVERVIEW.test(heading));
  const [overview, rest]: [string[], string[]] = [[], []];
  for (const [index, section] of sections.entries()) {
    const isTitle = section.trail.length === 0;
    const texts = blocksOf(lines, section).map((block) => block.lines.join(" "));
    const isEmpty = texts.every((text) => isPlaceholder(text) || /^Steps Completed: *\d+\/\d+$/.test(text));
    if (isEmpty && (isTitle || (sections[index + 1]?.level ?? 0) <= section.level)) continue;
    if (isTitle || section === main) overview.push(...lines.slice(section.start, section.end));
    else rest.push(...lines.slice(section.start - 1, section.end));
  }
  return { overview: overview.join("\n").trim(), rest: rest.join("\n").trim() };
}
