// A whole page as lines of a briefing, so that a cut falls between its items.
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { currentBody, type Note, type Slot } from "../notes/note.ts";
import { dateOf, marksOf, placeOf } from "../notes/present.ts";
import { trailRole, topicsOf, hasRole, type Topic } from "../notes/read/headings.ts";
import { newestEntriesFirst, tellsTime } from "../notes/read/log-order.ts";
import { sectionsOf, withoutMarkup } from "../text/markdown.ts";
import { clip, oneLine } from "../text/strings.ts";
import type { Line } from "./fit.ts";
import { pagePointsIn, statementIn, type PagePoint } from "./page-points.ts";
import { SLOT_NAMES, SLOT_RULES } from "./slot-rules.ts";

const [SHORT, LONG] = [220, 600];
const WEIGHTS = { ahead: 0.6, other: 2, behind: 4 };
/** An entry of a log gets this many items before the next older one gets its first. */
const ITEMS_PER_AGE = 3;
const TICKED = /^(?:\[x\]|✅|~~)/i;

type Item = Pick<Line, "label" | "text"> & { rank: number };

/** The first items of every section come before the later ones of any, and what is ahead before what is done. */
export function pageLines(catalogue: Catalogue, note: Note, slot: Slot): { lines: Line[]; beyond: number } {
  const facts = [placeOf(catalogue, note), note.updated ?? dateOf(note)].filter(Boolean).join(", ");
  // Of the usual pages the file's name says as much.
  const subject = note.kind === "change" ? `: ${clip(note.title.replace(/^Current Feature[:：] */i, ""), 80)}` : "";
  const heading = [`${SLOT_NAMES[slot].heading}${subject} (${facts})`, ...marksOf(catalogue, note)].join(" ");
  const items = itemsIn(["# Title", ...currentBody(note).split("\n")], note);
  const best = new Set(items.toSorted((left, right) => left.rank - right.rank).slice(0, SLOT_RULES[slot].pages));
  const kept = items.filter((item) => best.has(item));
  const lines = kept.map(({ label, text, rank }) => {
    const [short, longer] = [`- ${clip(text, SHORT)}`, `- ${clip(text, LONG)}`];
    return { heading, label, rank, text: short, longer, noun: "line", page: note.path };
  });
  return { lines, beyond: items.length - lines.length };
}

function itemsIn(lines: string[], { slot, kind }: Note): Item[] {
  const [isState, isDay] = [slot !== "brief", kind === "journal"];
  const topics = topicsOf(sectionsOf(lines));
  const ages = agesOf(topics, isDay);
  const logStart = topics.findIndex((topic) => ages.has(topic));
  /** How many items the earlier subsections of each section have had. */
  const siblings = new Map<string, number>();

  return topics.flatMap((topic, index): Item[] => {
    if (trailRole(topic.trail, ["manual"])) return [];
    const age = ages.get(topic);
    const points = pagePointsIn(lines, topic);
    const isLeaf = (topics[index + 1]?.level ?? 0) <= topic.level;
    const statement = isLeaf && points.length === 0 && topic.end - topic.start < 3 && statementIn(topic);
    if (statement) return [{ text: statement, rank: WEIGHTS.other * (1 + (age ?? 0)) }];
    const [own = "", parent] = topic.trail.map((heading) => oneLine(withoutMarkup(heading)).replace(/^#+|^\d+\. /, ""));
    const role = trailRole(topic.trail.toReversed(), ["behind", "ahead"]) ?? (own ? "other" : "ahead");
    const top = topic.trail.at(-1) ?? "";
    const before = age === undefined ? (siblings.get(top) ?? 0) : age * (isDay ? 1 : ITEMS_PER_AGE);
    if (points.length > 0) siblings.set(top, before + 1);

    const label = clip(parent ? `${clip(parent, 40)}: ${own}` : own, 100) || undefined;
    const order = inOrderOfNeed(points, isDay && !own);
    return points.map((point) => {
      const { text, lead } = point;
      const place = before + (order.get(point) ?? 0) + 1;
      const isDone = TICKED.test(text) || hasRole(own, "behind");
      // What an older entry of a log saw ahead is no more urgent than what it had done.
      const inState = WEIGHTS[isDone || (age ?? 0) > 0 ? "behind" : role];
      // A brief says first what matters most.
      const weight = isState ? inState : 1 + (age === undefined ? index : logStart) / 3;
      return {
        label: [label, lead].filter(Boolean).join(": ") || undefined,
        text,
        rank: place * weight + index / topics.length,
      };
    });
  });
}

/** For each section that is, or stands under, an entry of a log: how many entries are newer. A day's sections are all entries. */
function agesOf(topics: Topic[], isDay: boolean): Map<Topic, number> {
  const entries: Topic[][] = [];
  let level = 0;
  for (const topic of topics) {
    if (level > 0 && topic.level > level) entries.at(-1)?.push(topic);
    else {
      level = topic.trail.length > 0 && (isDay || tellsTime(topic.heading)) ? topic.level : 0;
      if (level > 0) entries.push([topic]);
    }
  }
  const ordered = newestEntriesFirst(entries, ([first]) => first?.heading ?? "", isDay);
  return new Map(ordered.flatMap((entry, age) => entry.map((topic) => [topic, age] as const)));
}

/** Open items before ticked ones, and in a log the newest first. */
function inOrderOfNeed(points: PagePoint[], isAppended: boolean): Map<PagePoint, number> {
  const ordered = newestEntriesFirst(points, ({ text }) => text, isAppended);
  const ranked = ordered.sort((left, right) => Number(TICKED.test(left.text)) - Number(TICKED.test(right.text)));
  return new Map(ranked.map((point, position) => [point, position]));
}
