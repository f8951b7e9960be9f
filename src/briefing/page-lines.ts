// A whole page as lines of a briefing, so that a cut falls between its items.
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import type { Note, Slot } from "../notes/note.ts";
import { dateOf, marksOf, placeOf } from "../notes/present.ts";
import { trailRole, topicsOf, hasRole } from "../notes/read/headings.ts";
import { firstDayIn } from "../text/dates.ts";
import { sectionsOf, withoutMarkup } from "../text/markdown.ts";
import { clip, oneLine, unique } from "../text/strings.ts";
import type { Line } from "./fit.ts";
import { pagePointsIn, statementIn } from "./page-points.ts";
import { SLOT_NAMES, SLOT_RULES } from "./slot-rules.ts";

const [SHORT, LONG] = [220, 600];
const WEIGHTS = { ahead: 1, other: 2, behind: 4 };
const TICKED = /^(?:\[x\]|✅|~~)/i;

type Item = Pick<Line, "label" | "text"> & { rank: number };

/** The first items of every section come before the later ones of any, and what is ahead before what is done. */
export function pageLines(catalogue: Catalogue, note: Note, slot: Slot): { lines: Line[]; beyond: number } {
  const facts = [placeOf(catalogue, note), note.updated ?? dateOf(note)].filter(Boolean).join(", ");
  // Of the usual pages the file's name says as much.
  const subject = note.kind === "change" ? `: ${clip(note.title.replace(/^Current Feature[:：] */i, ""), 80)}` : "";
  const heading = [`${SLOT_NAMES[slot].heading}${subject} (${facts})`, ...marksOf(catalogue, note)].join(" ");
  const items = itemsIn(["# Title", ...note.body.split("\n")], note.slot !== "brief");
  const best = new Set(items.toSorted((left, right) => left.rank - right.rank).slice(0, SLOT_RULES[slot].pages));
  const kept = items.filter((item) => best.has(item));
  const lines = kept.map(({ label, text, rank }) => {
    return { heading, label, rank, text: `- ${clip(text, SHORT)}`, longer: `- ${clip(text, LONG)}`, noun: "line" };
  });
  return { lines, beyond: items.length - lines.length };
}

function itemsIn(lines: string[], isState: boolean): Item[] {
  const topics = topicsOf(sectionsOf(lines));
  const days = topics.flatMap(({ trail }) => firstDayIn(trail.join()) ?? []);
  const newestFirst = unique(days).sort().reverse();
  /** How many items the earlier subsections of each section have had. */
  const siblings = new Map<string, number>();

  return topics.flatMap((topic, index): Item[] => {
    if (trailRole(topic.trail, ["manual"])) return [];
    const points = pagePointsIn(lines, topic);
    const isLeaf = (topics[index + 1]?.level ?? 0) <= topic.level;
    const statement = isLeaf && points.length === 0 && topic.end - topic.start < 3 && statementIn(topic);
    if (statement) return [{ text: statement, rank: WEIGHTS.other }];
    const [own = "", parent] = topic.trail.map((heading) => oneLine(withoutMarkup(heading)).replace(/^#+|^\d+\. /, ""));
    const role = isState ? trailRole(topic.trail.toReversed(), ["behind", "ahead"]) : undefined;
    const top = topic.trail.at(-1) ?? "";
    const age = newestFirst.indexOf(firstDayIn(topic.trail.join()) ?? "");
    const before = age >= 0 ? age * 3 : (siblings.get(top) ?? 0);
    if (points.length > 0) siblings.set(top, before + 1);

    // A brief says first what matters most.
    const weight = isState ? WEIGHTS[role ?? (own ? "other" : "ahead")] : 1 + index / 3;
    const label = clip(parent ? `${clip(parent, 40)}: ${own}` : own, 100) || undefined;
    const order = inOrderOfNeed(points.map(({ text }) => text));
    return points.map(({ text, lead }) => {
      const place = before + (order.get(text) ?? 0) + 1;
      const isDone = TICKED.test(text) || hasRole(own, "behind");
      const rank = place * (isState && isDone ? WEIGHTS.behind : weight) + index / topics.length;
      return { label: [label, lead].filter(Boolean).join(": ") || undefined, text, rank };
    });
  });
}

/** Open items before ticked ones, and in a log the newest first, at whichever end it grows. */
function inOrderOfNeed(texts: string[]): Map<string, number> {
  const [first, last] = [texts[0], texts.at(-1)].map((text) => firstDayIn(text?.slice(0, 30) ?? ""));
  const ordered = first && last && first < last ? texts.toReversed() : texts;
  const ranked = ordered.toSorted((left, right) => Number(TICKED.test(left)) - Number(TICKED.test(right)));
  return new Map(ranked.map((text, position) => [text, position]));
}
