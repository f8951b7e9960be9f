import { sizeOfConversations } from "../conversations/files.ts";
import { headlineOf } from "../handoff/record/headline.ts";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { activeChange } from "../notes/change.ts";
import { layoutsFound, misspeltLayouts, type FoundLayout } from "../notes/layouts/found.ts";
import { SCOPES, type Scope, type Note } from "../notes/note.ts";
import { brokenAnchorsOf } from "../notes/present.ts";
import { truthOf } from "../notes/truth.ts";
import { recentInjections, type Injection } from "../sessions/injections.ts";
import { previewBriefing } from "../sessions/preview-briefing.ts";
import { readFailures, type Failure } from "../store/failures.ts";
import type { Store } from "../store/store.ts";
import { sumOf } from "../text/collections.ts";
import { dayOf, daysBetween } from "../text/dates.ts";
import { CAPS } from "../upkeep/caps.ts";
import { takeSnapshot } from "../upkeep/lint/snapshot.ts";
import { syncStatusOf, type SyncStatus } from "../upkeep/sync/state.ts";

export interface Gauge {
  label: string;
  used: number;
  cap: number;
  unit: string;
}

export interface Status {
  project: string;
  initialised: boolean;
  privateFolder: string;
  scopes: { scope: Scope; current: number; past: number; history: number }[];
  /** `days` is 0 if they are kept for good. */
  conversations: { kept: boolean; days: number; sessions: number; bytes: number };
  layouts: FoundLayout[];
  caps: Gauge[];
  briefing: Gauge[];
  change?: { name: string; progress: string };
  handoff?: { id: string; day: string; branch?: string; goal: string };
  /** Over the last `days`, by hook. */
  injected: { days: number; tokens: number; by: Record<string, number> };
  candidates: number;
  questions: number;
  stale: { anchors: number; expired: number; conflicts: number };
  /** Of the same days, the oldest first. */
  failures: Failure[];
  sync?: SyncStatus;
}

const RECENT_DAYS = 7;

export function statusOf(store: Store): Status {
  const { tokens, bytes, lead } = previewBriefing(store);
  const { budget, caps, conversations, conversationDays } = store.config;
  const change = activeChange(store);

  return withCatalogue(store, (catalogue) => {
    const memory = takeSnapshot(catalogue);
    const judged = memory.notes.map((note) => ({ note, ...truthOf(catalogue, note) }));
    const amount = (test: (one: (typeof judged)[number]) => unknown): number => judged.filter(test).length;
    const tallyOf = (scope: Scope): Status["scopes"][number] => {
      const standing = (wanted: string): number =>
        amount((one) => one.note.scope === scope && one.standing === wanted && one.note.kind !== "bridge");
      return { scope, current: standing("current"), past: standing("past"), history: standing("history") };
    };
    const isAdrift = (note: Note): boolean => brokenAnchorsOf(catalogue, note).length > 0;
    return {
      project: store.project.name,
      initialised: store.initialised,
      privateFolder: store.project.privateDir,
      scopes: SCOPES.map(tallyOf),
      conversations: { kept: conversations, days: conversationDays, ...sizeOfConversations(store) },
      layouts: [...layoutsFound(catalogue), ...misspeltLayouts(store)],
      caps: CAPS.flatMap(({ label, unit, setting, read }) => {
        const readings = read(memory).map(({ used }) => used);
        return readings.length > 0 ? [{ label, used: Math.max(...readings), cap: caps[setting], unit }] : [];
      }),
      briefing: [
        { label: "briefing", used: tokens, cap: budget.briefingTokens, unit: "tokens" },
        { label: "briefing", used: bytes, cap: budget.briefingBytes, unit: "bytes" },
      ],
      change: change && { name: change.name, progress: change.progress },
      handoff: lead && { id: lead.id, day: dayOf(lead.updatedAt), branch: lead.branch, goal: headlineOf(lead, 60) },
      injected: costOf(store, recentInjections(store)),
      candidates: catalogue.count(KEYS.candidate),
      questions: amount(({ note }) => note.slot === "question"),
      stale: {
        anchors: amount(({ note, standing }) => standing === "current" && isAdrift(note)),
        expired: amount(({ status }) => status === "expired"),
        conflicts: amount(({ conflicts }) => conflicts.length > 0),
      },
      failures: readFailures(store.machine).filter(({ at }) => isRecent(store, dayOf(Date.parse(at)))),
      sync: syncStatusOf(store),
    };
  });
}

export function costOf(store: Store, injections: Injection[]): Status["injected"] {
  const by: Record<string, number> = {};
  for (const injection of injections)
    if (isRecent(store, injection.day)) by[injection.by] = (by[injection.by] ?? 0) + injection.tokens;
  return { days: RECENT_DAYS, tokens: sumOf(Object.values(by), (one) => one), by };
}

function isRecent({ today }: Store, day: string): boolean {
  return daysBetween(day, today) < RECENT_DAYS;
}
