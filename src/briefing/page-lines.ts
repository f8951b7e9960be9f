// A whole page as lines of a briefing, so that a cut falls between its items.
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import type { Note } from "../notes/note.ts";
import { dateOf, marksOf, placeOf } from "../notes/present.ts";
import { isTable } from "../notes/read/entries.ts";
import { HEADINGS, roleOf, topicsOf, type Topic } from "../notes/read/headings.ts";
import { blocksOf, BULLET, isPlaceholder, sectionsOf, withoutMarkup, type Block } from "../store/markdown.ts";
import { clip, oneLine } from "../store/text.ts";
import type { Line } from "./fit.ts";
import type { SlotRule } from "./slot-rules.ts";

const [SHORT, LONG] = [220, 600];
const WEIGHTS = { ahead: 1, other: 2, behind: 4 };
const DAY = /\d{4}-\d\d-\d\d/;
const TICKED = /^(?:\[x\]|✅|~~)/i;
/** What a template asks for, or what a page says of itself. */
const FILLER = [
  /^(?:_[^_]+_|\*[^*]+\*|\{[^}]*\}|\[(?:[^\]]{4,})\])$/,
  /^(?:[^:：]{1,40}[:：] ?)?[(（](?:e\.g\.|example|例|変更なし|no changes?\b)[^]*[)）]$/i,
  /^this (?:document|file|page|section) (?:outlines|tracks|describes|contains|provides|serves|lists|captures|records)\b/i,
  /^(?:\[ \]|[^:：]{1,40}[:：])? ?(?:none|n\/a|null|[无無]|なし)?\.?$/i,
];
const READING_STEP = /^(?:then |read |leia |[阅閱]?[读讀]|先[读讀]|再[读讀]|然[后後])|you are here/i;

interface Item {
  label?: string;
  text: string;
  rank: number;
}

/** The first items of every section come before the later ones of any, and what is ahead before what is done. */
export function pageLines(catalogue: Catalogue, note: Note, rule: SlotRule): { lines: Line[]; beyond: number } {
  const facts = [placeOf(catalogue, note), note.updated ?? dateOf(note)].filter(Boolean).join(", ");
  // Of the usual pages the file's name says as much.
  const subject = note.kind === "change" ? `: ${clip(note.title.replace(/^Current Feature[:：] */i, ""), 80)}` : "";
  const heading = [`${rule.heading}${subject} (${facts})`, ...marksOf(catalogue, note)].join(" ");
  const items = itemsIn(note.body.split("\n"), note.slot !== "brief");
  const best = new Set(items.toSorted((left, right) => left.rank - right.rank).slice(0, rule.pages));
  const lines = items
    .filter((item) => best.has(item))
    .map(({ label, text, rank }) => {
      return { heading, label, rank, text: `- ${clip(text, SHORT)}`, longer: `- ${clip(text, LONG)}`, noun: "line" };
    });
  return { lines, beyond: items.length - lines.length };
}

function itemsIn(lines: string[], isState: boolean): Item[] {
  const topics = topicsOf(sectionsOf(["# Title", ...lines])).map((topic) => ({
    ...topic,
    start: Math.max(0, topic.start - 1),
    end: Math.max(0, topic.end - 1),
  }));
  const days = topics.flatMap(({ trail }) => DAY.exec(trail.join())?.[0] ?? []);
  const newestFirst = [...new Set(days)].sort().reverse();
  /** How many items the earlier subsections of each section have had. */
  const siblings = new Map<string, number>();

  return topics.flatMap((topic, index) => {
    if (roleOf(topic.trail, ["manual"])) return [];
    const texts = textsIn(lines, topic);
    const [own = "", parent] = topic.trail.map((heading) => oneLine(withoutMarkup(heading)).replace(/^#+|^\d+\. /, ""));
    const role = isState ? roleOf(topic.trail.toReversed(), ["behind", "ahead"]) : undefined;
    const top = topic.trail.at(-1) ?? "";
    const age = newestFirst.indexOf(DAY.exec(topic.trail.join())?.[0] ?? "");
    const before = age >= 0 ? age * 3 : (siblings.get(top) ?? 0);
    if (texts.length > 0) siblings.set(top, before + 1);

    // A brief says first what matters most.
    const weight = isState ? WEIGHTS[role ?? (own ? "other" : "ahead")] : 1 + index / 3;
    const label = clip(parent ? `${clip(parent, 40)}: ${own}` : own, 100) || undefined;
    const order = inOrderOfNeed(texts);
    return texts.map((text) => {
      const place = before + (order.get(text) ?? 0) + 1;
      const isDone = TICKED.test(text) || HEADINGS.behind.test(own);
      return { label, text, rank: place * (isState && isDone ? WEIGHTS.behind : weight) + index / topics.length };
    });
  });
}

/** Open items before ticked ones, and in a log the newest first, at whichever end it grows. */
function inOrderOfNeed(texts: string[]): Map<string, number> {
  const [first, last] = [texts[0], texts.at(-1)].map((text) => DAY.exec(text?.slice(0, 30) ?? "")?.[0]);
  const ordered = first && last && first < last ? texts.toReversed() : texts;
  const ranked = ordered.toSorted((left, right) => Number(TICKED.test(left)) - Number(TICKED.test(right)));
  return new Map(ranked.map((text, position) => [text, position]));
}

function textsIn(lines: string[], topic: Topic): string[] {
  const isReadingOrder = roleOf(topic.trail, ["readingOrder"]) !== undefined;
  return blocksOf(lines, topic)
    .flatMap(textsOf)
    .filter((text) => {
      const isLeadIn = /[:：]$/.test(text) && text.length < 120;
      const isMotto = topic.trail.length === 0 && text.startsWith(">") && !DAY.test(text);
      const isFiller = isPlaceholder(text) || FILLER.some((pattern) => pattern.test(text));
      return !isLeadIn && !isMotto && !isFiller && !(isReadingOrder && READING_STEP.test(text));
    })
    .map((text) => text.replace(/^[>#]+ ?/, ""));
}

function textsOf(block: Block): string[] {
  const plain = (text: string): string => oneLine(withoutMarkup(text.slice(0, 2 * LONG)));
  const [first = "", ...rest] = block.lines;
  if (isTable(block)) return rest.slice(1).map((row) => plain(row).replace(/^\| ?| ?\|$/g, ""));
  // A command or an error is worth its line. A diagram or a listing is lost on one.
  if (/^\s*(?:```|~~~)/.test(first))
    return rest.length <= 4 && !/mermaid/.test(first) ? [plain(rest.slice(0, -1).join("; "))] : [];
  if (!block.isBullet && rest.length > 0 && block.lines.every((line) => line.startsWith("**")))
    return block.lines.map(plain);

  const joined = rest.slice(0, 60).reduce((text, line) => {
    const item = line.replace(BULLET, "");
    if (item === line) return `${text} ${line}`;
    return isPlaceholder(item) ? text : `${text.trimEnd()}${/[:：.。;]\**$/.test(text.trimEnd()) ? " " : "; "}${item}`;
  }, first);
  return [plain(joined)];
}
