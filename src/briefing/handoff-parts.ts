// The briefing's account of sessions: the one that leads, what people wrote into the bridge, and the others.
import { handKey, handText, EARLIER, READING_ORDER, type BridgeLine } from "../handoff/bridge/read-bridge.ts";
import type { Handoff } from "../handoff/read-handoff.ts";
import { outcomeOf } from "../handoff/record/account.ts";
import { isLive, isWorking, onlyAdds } from "../handoff/record/activity.ts";
import { headlineOf } from "../handoff/record/headline.ts";
import { SECTIONS, type Item, type SectionName } from "../handoff/record/item.ts";
import { itemsOf, listFiles, summaryOf } from "../handoff/record/items.ts";
import { inLane } from "../handoff/record/lanes.ts";
import type { SessionRecord } from "../handoff/record/record.ts";
import { stillOpen, orderSessions, type Viewer } from "../handoff/record/session-order.ts";
import { waitingId } from "../handoff/record/waiting-items.ts";
import { pathWithin } from "../store/paths.ts";
import { shownPath, type Store } from "../store/store.ts";
import { dayOf } from "../text/dates.ts";
import { unique, quoted, clip, code, oneLine } from "../text/strings.ts";
import { worded } from "../wording/phrases.ts";
import { fileStatesOf } from "./file-states.ts";
import type { Line, Part } from "./fit.ts";
import { movementSince } from "./git-changes.ts";
import { packageTestFor } from "./packages.ts";

const LABELS: Record<SectionName, string> = {
  ...SECTIONS,
  corrections: "User's corrections",
  choices: "User's choices",
};
const FOUND = "Found, by the agent's account";
const RANKS: Record<SectionName, number> = {
  goal: 0,
  error: 1,
  waiting: 1,
  corrections: 2,
  choices: 3,
  plan: 2,
  done: 2,
  pitfalls: 3,
  discoveries: 3,
};
const FINISHED = /^\W{0,4}\[[xX]\]|~~|✅|\bDONE\b/;
const STILL_OPEN = "Still open from earlier sessions";
const MINOR = 3;
const CLOSED_SESSIONS_SHOWN = 2;
/** An account is cut to this length where the budget has no room for all of it. */
const SHORT_ACCOUNT = 400;
const OUTCOME_TOKENS = 150;

export interface SessionParts {
  lead?: SessionRecord;
  parts: [last: Part, hand: Part, others: Part];
}

export function sessionParts(store: Store, handoff: Handoff, viewer: Viewer): SessionParts {
  const { lead, earlier, live, others } = orderSessions(handoff.records, {
    ...viewer,
    isOfPackage: packageTestFor(store),
  });
  const running = (record: SessionRecord): boolean => record.id === viewer.self || isLive(record);
  const isHere = lead !== undefined && inLane(lead, viewer);
  const fileStates = lead?.worktree === viewer.worktree && !lead.imported ? fileStatesOf(store, lead) : undefined;
  const account = lead ? itemsOf(lead, { running: running(lead), fileStates }) : [];
  // Its pitfalls are notes too, and are briefed as such for as long as they hold.
  const own = account.filter(({ section }) => section !== "pitfalls");

  const heading = lead ? titleOf(store, lead, viewer, own) : "";
  const closing = [isHere && movementSince(store, lead), lead && pointerTo(store, lead)];
  const last: Line[] = [
    ...own.map((item) => ({ heading, label: labelOf(item), ...lineOf(item), isOfLead: true })),
    ...closing.flatMap((text) => (text ? [{ heading, text, rank: 2, isOfLead: true }] : [])),
  ];

  const { followers, rest } = stillOpen(own, earlier);

  // The user may go on with a session that ran beside the lead, or with a question since, so its outcome is told.
  const planner = lead?.follows?.isPlanner && lead.follows.id;
  const beside = earlier.filter(({ id, updatedAt }) => updatedAt > (lead?.startedAt ?? 0) && id !== planner);
  const [neighbour] = [...quickQuestionSince(lead, handoff.records, viewer), ...beside];
  const outcome = neighbour && outcomeOf(neighbour, OUTCOME_TOKENS);
  const closed = rest.slice(0, Math.max(1, CLOSED_SESSIONS_SHOWN - followers.length));
  const withOutcome = (record: SessionRecord): Line => {
    const line = inBrief(summaryOf(record), 5);
    return record === neighbour && outcome ? { ...line, longer: `${line.text} Agent said: ${quoted(outcome)}` } : line;
  };
  const otherLines = [
    ...followers.flatMap(({ record, items }, position) => {
      const label = `${dayOf(record.updatedAt)}, ${onlyAdds(record) ? "added to the handoff" : quoted(headlineOf(record))} (${record.id})`;
      return items.map((item) => ({ heading: STILL_OPEN, label, ...lineOf(item), rank: 1 + position }));
    }),
    ...live.map((record) => inBrief(liveLine(record, viewer), 0)),
    ...unique([...(outcome ? [neighbour] : []), ...closed]).map(withOutcome),
    ...others.map((record) => inBrief(summaryOf(record), 4)),
  ];

  const where = (path: string): string => code(shownPath(store, path));
  const beyond = { "older session": rest.length - closed.length };
  return {
    lead,
    parts: [
      {
        name: "last session",
        share: 0.36,
        lines: last,
        where: code(`carryover show ${lead?.id}`),
        reason: lead ? undefined : "no session has worked here yet",
      },
      { name: "bridge, by hand", share: 0.1, lines: handLines(store, handoff), where: where(handoff.paths.bridge) },
      { name: "other sessions", share: 0.1, lines: otherLines, where: where(`${handoff.paths.journal}/`), beyond },
    ],
  };
}

/** It displaces nothing, but what it found is worth a line. */
function quickQuestionSince(
  lead: SessionRecord | undefined,
  records: SessionRecord[],
  viewer: Viewer,
): SessionRecord[] {
  const since = records.filter((record) => lead && record.updatedAt > lead.updatedAt && record.id !== viewer.self);
  const hasFound = ({ requests, scripted, forkOf }: SessionRecord): boolean =>
    !scripted && !forkOf && requests.some(({ points }) => points?.some(({ isFinding }) => isFinding));
  return since.filter((record) => inLane(record, viewer) && !isWorking(record) && hasFound(record)).slice(0, 1);
}

/** Only a session that had a transcript here has a conversation. */
function pointerTo({ config }: Store, { id, requests }: SessionRecord): string {
  return config.conversations && requests.length > 0
    ? `Full conversation: ${code(`carryover show ${id} --full`)}`
    : `More of it: ${code(`carryover show ${id}`)}`;
}

function labelOf({ section, isAccount }: Item): string {
  return isAccount && section === "discoveries" ? FOUND : LABELS[section];
}

function inBrief(text: string, rank: number): Line {
  return { heading: "Other work", text: `- ${text}`, rank, noun: "other session" };
}

function lineOf({ section, text, minor, isAccount, keys: [key] }: Item): Omit<Line, "heading"> {
  const isLong = isAccount && text.length > SHORT_ACCOUNT;
  return {
    ...(isLong ? { text: `- ${clip(text, SHORT_ACCOUNT)}"`, longer: `- ${text}` } : { text: `- ${text}` }),
    rank: RANKS[section] + (minor ? MINOR : 0),
    noun: "handoff item",
    isWaiting: section === "waiting",
    key,
  };
}

function titleOf(store: Store, lead: SessionRecord, viewer: Viewer, own: Item[]): string {
  if (lead.id === viewer.self) return "This session so far";
  const folder = lead.place.cwd && pathWithin(store.project.root, lead.place.cwd);
  const facts = [
    dayOf(lead.updatedAt),
    lead.branch && lead.branch !== viewer.branch && `on branch ${lead.branch}`,
    lead.worktree !== viewer.worktree && (lead.worktree ? `in worktree ${lead.worktree}` : "in the main worktree"),
    folder && `in ${folder}/`,
    lead.mergedFrom && `on ${lead.mergedFrom}, since merged`,
    lead.imported && "from the bridge",
    isLive(lead) && "still open in another terminal",
    own.some(({ progress }) => progress === "cutOff") && "cut off mid-turn",
  ];
  return `Last session: ${oneLine(facts.filter(Boolean).join(", "))}`;
}

function liveLine(record: SessionRecord, viewer: Viewer): string {
  const isSameCheckout = record.worktree === viewer.worktree;
  const where = isSameCheckout ? "same checkout" : `${record.branch ?? "elsewhere"} in another worktree`;
  const paths = record.files.map(({ path }) => path);
  const files = listFiles(paths, 5);
  const editing = files && `; editing ${files}.${isSameCheckout ? " Leave those changes alone." : ""}`;
  return `Open in another terminal, ${where}: ${quoted(headlineOf(record))} (${record.id})${editing}`;
}

/** A waiting line that someone has ticked or struck out is done. */
function filed(line: BridgeLine): BridgeLine {
  if (line.heading !== SECTIONS.waiting && line.heading !== EARLIER) return line;
  return {
    ...line,
    heading: FINISHED.test(line.text) || worded`[(（]${"done"}[)）]`.test(line.text) ? SECTIONS.done : SECTIONS.waiting,
  };
}

function handLines(store: Store, { hand, paths }: Handoff): Line[] {
  const heading = `Written into ${code(shownPath(store, paths.bridge))}`;
  // A foreign bridge's title, motto and reading order tell a briefed agent nothing.
  const telling = hand.filter((line) =>
    line.heading === READING_ORDER ? !/^\d\. /.test(line.text) : line.heading || !/^[#>]/.test(line.text),
  );
  return telling.map(filed).map((line) => {
    const isWaiting = line.heading === SECTIONS.waiting;
    const text = oneLine(store.redact(handText(line))).replace(/^#+ /, "");
    const bullet = `- ${isWaiting ? `[${waitingId(handKey(line))}] ` : ""}`;
    const title = line.heading === READING_ORDER ? "" : oneLine(store.redact(line.heading)).replace(/^#+/, "");
    const label = clip(title, 60) || "Notes";
    const rank = line.heading === SECTIONS.done ? 2 : Number(!isWaiting);
    const [short, longer] = [bullet + clip(text, 240), bullet + clip(text, 1000)];
    return { heading, label, text: short, longer, rank, noun: "bridge line", isWaiting, key: handKey(line) };
  });
}
