// The word cap of hot.md. What leaves it goes to hot-archive.md, where search still finds each entry.
import { join } from "node:path";
import { readFile, updateFile, withProjectLock, type Store } from "../../store/store.ts";
import { fewest, groupBy } from "../../text/collections.ts";
import { firstDayIn } from "../../text/dates.ts";
import { readPage } from "../../text/front-matter.ts";
import { CJK, compareText } from "../../text/strings.ts";
import { isAhead } from "../read/headings.ts";
import { keepsOffLists } from "./branch.ts";
import { withOlderLink } from "./listings.ts";
import { copyEntries, isSafeToRewrite, listEntries, withoutEntries, type ListEntry } from "./move-blocks.ts";

/** What would be left of the text. */
type Remainder = (leaving: ListEntry[]) => string;

const HOT_ARCHIVE = "hot-archive.md";
/** A Chinese word is about this many characters long, and Japanese is near it. */
const CHARACTERS_PER_WORD = 1.5;
/** 500 words, where the trimming starts at 550. */
const TARGET_SHARE = 10 / 11;

/** Without front matter. A script that writes no spaces is counted by its characters. */
export function wordCount(text: string): number {
  const { body } = readPage(text);
  const unspaced = new RegExp(`(?![\\uac00-\\ud7af])[${CJK}]`, "g");
  const characters = body.match(unspaced)?.length ?? 0;
  const words = body.replace(unspaced, " ").match(/[^\s\u3000-\u303f\uff00-\uff20]+/g)?.length ?? 0;
  return words + Math.ceil(characters / CHARACTERS_PER_WORD);
}

export function capHot(store: Store): void {
  const { hotWords, hotTrimWords } = store.config.caps;
  const limit = Math.min(hotWords, hotTrimWords);
  const target = Math.round(limit * TARGET_SHARE);
  moveOutOfHot(store, (text, without) => {
    if (wordCount(text) <= limit) return [];
    const queue = inOrderOfLeaving(listEntries(text), target, store.today);
    const fits = (steps: number): boolean => wordCount(without(queue.slice(0, steps))) <= target;
    return queue.slice(0, fewest(queue.length, fits));
  });
}

export function moveOutOfHot(store: Store, choose: (text: string, without: Remainder) => ListEntry[]): void {
  if (keepsOffLists(store)) return;
  const [hot, path] = [join(store.paths.wiki, "hot.md"), join(store.paths.wiki, HOT_ARCHIVE)];
  withProjectLock(store, () => {
    const text = readFile(store, hot);
    if (text === undefined || !isSafeToRewrite(text)) return;
    const without: Remainder = (leaving) => withOlderLink(store, withoutEntries(text, leaving), path);
    const leaving = choose(text, without).sort((left, right) => left.start - right.start);
    if (leaving.length === 0) return;
    const purpose = "Entries that no longer fit in hot.md. Search finds them as before.";
    copyEntries(store, { path, name: "Older Entries", purpose }, leaving);
    updateFile(store, hot, (now) => (now === text ? without(leaving) : undefined));
  });
}

/** The oldest first. What is under way, and the newest of each section, stay longest. */
function inOrderOfLeaving(entries: ListEntry[], target: number, today: string): ListEntry[] {
  const movable = entries.filter(({ text }) => !text.includes(`/${HOT_ARCHIVE.replace(".md", "")}|`));
  const sections = groupBy(movable, ({ section }) => section);

  const ranked = [...sections].flatMap(([{ heading }, own]) => {
    const days = own.flatMap(({ text }) => firstDayIn(text) ?? []);
    // The newest stands first, unless the dates say that the list grows at its end.
    const newestFirst = (days[0] ?? "") < (days.at(-1) ?? "") ? own.toReversed() : own;
    const isLive = /pulse/i.test(heading) || isAhead(heading);
    let day = today;
    return newestFirst.map((entry, place) => {
      day = firstDayIn(entry.text) ?? day;
      // One entry of that size would push out all the others.
      const tier = wordCount(entry.text) > target / 2 ? -1 : Number(isLive) + (place === 0 ? 2 : 0);
      return { entry, tier, day, place };
    });
  });
  ranked.sort((one, other) => one.tier - other.tier || compareText(one.day, other.day) || other.place - one.place);
  return ranked.map(({ entry }) => entry);
}
