// A whole page as lines of a briefing, so that a cut falls between its items.
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import type { Note } from "../notes/note.ts";
import { dateOf, marksOf, placeOf } from "../notes/present.ts";
import { blocksOf, isPlaceholder, sectionsOf, withoutMarkup } from "../store/markdown.ts";
import { clip, oneLine } from "../store/text.ts";
import type { Line } from "./fit.ts";

const [SHORT, LONG, MOST_LINES] = [220, 700, 150];
const AHEAD =
  /current|active|focus|next|waiting|pending|block|todo|left|remaining|issue|error|[当當現现]|下一|待|次の/i;
const BEHIND = /done|complete|recent|log|history|完成|完了/i;

/** The first items of every section come before the later ones of any, and what is ahead before what is done. */
export function pageLines(catalogue: Catalogue, note: Note, title: string): Line[] {
  const facts = [placeOf(catalogue, note), note.updated ?? dateOf(note)].filter(Boolean).join(", ");
  const heading = [`${title} (${facts})`, ...marksOf(catalogue, note)].join(" ");
  const lines = note.body.split("\n");
  const all = sectionsOf(lines).flatMap((section) => {
    const label = clip(oneLine(withoutMarkup(section.heading)).replace(/^#+/, ""), 80) || undefined;
    const weight = BEHIND.test(section.heading) ? 3 : 1 + Number(!AHEAD.test(section.heading) && section.level > 0);
    const texts = blocksOf(lines, section).map((block) =>
      oneLine(withoutMarkup(block.lines.join(" ").slice(0, 2 * LONG))),
    );
    const telling = texts.filter((text) => !isPlaceholder(text) && !(section.level === 0 && text.startsWith(">")));
    return telling.map((text, index): Line => {
      const rank = (index + 1) * weight;
      return { heading, label, text: `- ${clip(text, SHORT)}`, longer: `- ${clip(text, LONG)}`, rank, noun: "line" };
    });
  });
  const best = new Set(all.toSorted((left, right) => (left.rank ?? 0) - (right.rank ?? 0)).slice(0, MOST_LINES));
  return all.filter((line) => best.has(line));
}
