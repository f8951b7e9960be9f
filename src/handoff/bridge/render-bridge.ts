// Renders session-bridge.md from the records and from what people wrote into it.
import type { ActiveChange } from "../../notes/change.ts";
import type { Store } from "../../store/store.ts";
import { fewest } from "../../text/collections.ts";
import { dayOf } from "../../text/dates.ts";
import { withFields } from "../../text/front-matter.ts";
import { unique, quoted } from "../../text/strings.ts";
import { isLive } from "../record/activity.ts";
import { headlineOf } from "../record/headline.ts";
import { SECTIONS, type Item } from "../record/item.ts";
import { itemsOf, openItemsOf, summaryOf } from "../record/items.ts";
import type { Lane } from "../record/lanes.ts";
import type { SessionRecord } from "../record/record.ts";
import { orderSessions, stillOpen } from "../record/session-order.ts";
import { stampLine } from "../record/stamp.ts";
import {
  ACTIVE_CHANGE,
  EARLIER,
  labelOf,
  NONE,
  OTHER_WORK,
  READING_ORDER,
  TITLE,
  type Bridge,
  type BridgeLine,
} from "./read-bridge.ts";

interface Entry extends BridgeLine {
  /** Over the cap, the lowest tier goes first. */
  tier: number;
  byHand?: boolean;
  /** Under Active Change, a hand-written line with the same label takes its place. */
  label?: string;
}

/** A bridge before people's lines are added and the cap is applied. */
interface Draft {
  lead?: SessionRecord;
  entries: Entry[];
}

const TIER = {
  minorDone: 0,
  other: 1,
  earlier: 2,
  minor: 3,
  handDone: 4,
  done: 5,
  hand: 6,
  major: 7,
  handWaiting: 8,
  fixed: 9,
};
const NEWEST_ON_TOP = [EARLIER, OTHER_WORK, SECTIONS.waiting];
const ORDER = ["", ACTIVE_CHANGE, ...Object.values(SECTIONS), EARLIER, OTHER_WORK];
/** These stand even when they are empty, so that there is a place to write. */
const STANDING: string[] = [SECTIONS.done, SECTIONS.waiting, SECTIONS.pitfalls, SECTIONS.discoveries];

export function draftBridge(store: Store, records: SessionRecord[], lane: Lane, change?: ActiveChange): Draft {
  const { lead, earlier, live, others } = orderSessions(records, lane);
  const entries: Entry[] = [];
  const add = (heading: string, text: string, tier: number): void => void entries.push({ heading, text, tier });

  const from = lead?.branch && lead.branch !== lane.branch ? ` (this handoff is from ${lead.branch})` : "";
  const facts = { Change: change?.name, Phase: change?.progress, Branch: `${lane.branch ?? "none"}${from}` };
  for (const [name, fact] of Object.entries(facts)) {
    entries.push({
      heading: ACTIVE_CHANGE,
      text: `- **${name}**: ${fact ?? "none"}`,
      tier: TIER.fixed,
      label: name.toLowerCase(),
    });
  }

  const own = lead ? itemsOf(lead, { running: isLive(lead) }) : [];
  for (const item of own) add(SECTIONS[item.section], `- ${item.text}`, tierOf(item));

  const { followers, rest } = stillOpen(own, earlier);
  for (const { record, items } of followers) {
    add(EARLIER, `### ${dayOf(record.updatedAt)}: ${quoted(headlineOf(record))} (${record.id})`, TIER.earlier);
    for (const item of items) add(EARLIER, `- ${item.text}`, TIER.earlier);
  }
  for (const record of [...live, ...rest.filter((one) => openItemsOf(one).length > 0), ...others]) {
    add(OTHER_WORK, `- ${summaryOf(record, { running: isLive(record) })}`, TIER.other);
  }

  const { memoryDir, wikiDir } = store.config;
  const order = `Read this file, [[${memoryDir}/MEMORY]], [[${wikiDir}/hot]] and [[${wikiDir}/index]], then docs and code as needed.`;
  add(READING_ORDER, store.initialised ? order : "Read this file, then docs and code as needed.", TIER.fixed);
  return { lead, entries };
}

function tierOf({ section, minor, isAccount }: Item): number {
  if (isAccount) return TIER.done;
  if (section === "done") return minor ? TIER.minorDone : TIER.done;
  return minor || section === "pitfalls" || section === "discoveries" ? TIER.minor : TIER.major;
}

/** The new text, our lines in it, and the hand-written lines that did not fit. What records say is in the journal already. */
export function renderBridge(
  store: Store,
  draft: Draft,
  old: Bridge,
): { text: string; written: string[]; overflow: BridgeLine[] } {
  const hand = old.hand.map((line): Entry => ({ ...line, tier: handTier(line), byHand: true }));
  const isOverruled = ({ heading, label }: Entry): boolean =>
    label !== undefined && hand.some((line) => line.heading === heading && labelOf(line.text) === label);
  const all = [...draft.entries.filter((entry) => !isOverruled(entry)), ...hand];
  const updated = draft.lead ? dayOf(draft.lead.updatedAt) : store.today;
  const known = old.frontMatter || "---\ntype: memory\n---";
  const frontMatter = draft.lead || !old.frontMatter ? withFields(known, { updated }) : known;

  const cap = store.config.caps.bridgeLines;
  const length = (entries: Entry[], spaced: boolean): number =>
    layOut(frontMatter, entries, draft, spaced).split("\n").length - 1;
  // The oldest goes first: that is the top of a list, but the bottom of the sessions and of the steps ahead.
  const leaving = all
    .map((entry, index) => ({ entry, age: !entry.byHand && NEWEST_ON_TOP.includes(entry.heading) ? index : -index }))
    .filter(({ entry }) => entry.tier < TIER.fixed)
    .sort((left, right) => left.entry.tier - right.entry.tier || right.age - left.age)
    .map(({ entry }) => entry);
  const without = (amount: number): Entry[] => {
    const gone = new Set(leaving.slice(0, amount));
    return all.filter((entry) => !gone.has(entry));
  };
  const fits = (amount: number): boolean => length(without(amount), false) <= cap;
  const kept = fits(0) ? all : without(fewest(leaving.length, fits));
  const staying = new Set(kept);
  return {
    text: layOut(frontMatter, kept, draft, length(kept, true) <= cap),
    written: writtenIn(kept),
    overflow: hand.filter((entry) => !staying.has(entry)),
  };
}

function handTier({ heading }: BridgeLine): number {
  if (heading === SECTIONS.done) return TIER.handDone;
  return heading === SECTIONS.waiting || heading === ACTIVE_CHANGE ? TIER.handWaiting : TIER.hand;
}

function layOut(frontMatter: string, entries: Entry[], { lead }: Draft, spaced: boolean): string {
  const own = entries.map(({ heading }) => heading).filter((heading) => heading !== READING_ORDER);
  const body = unique([...ORDER, ...own, READING_ORDER]).flatMap((heading) => {
    const lines = entries.filter((entry) => entry.heading === heading).map(({ text }) => text);
    if (lines.length === 0 && !STANDING.includes(heading)) return [];
    const title = heading ? [...(spaced ? [""] : []), `## ${heading}`] : [];
    return [...title, ...(lines.length > 0 ? lines : [NONE])];
  });
  return [frontMatter, TITLE, ...body, stampLine(lead?.id ?? "-", lead?.updatedAt ?? 0, writtenIn(entries)), ""].join(
    "\n",
  );
}

function writtenIn(entries: Entry[]): string[] {
  return entries.filter(({ byHand }) => !byHand).map(({ text }) => text);
}
