// The substance of an agent's prose: its sentences, each weighed by what it tells the next session.
import { sentencesOf } from "../../text/sentences.ts";
import { clip } from "../../text/strings.ts";
import { estimateTokens } from "../../text/tokens.ts";
import { opensWith, says, worded } from "../../wording/phrases.ts";
import { isFiller, withoutPleasantry } from "./gist.ts";
import { LEADS_ON, type Line } from "./lines.ts";

export interface Point {
  text: string;
  /** The heading or the lead-in without which it would be misread. */
  lead?: string;
  weight: number;
  /** It gives a cause, a decision, a thing ruled out or a thing left for later. */
  isFinding?: boolean;
}

/** Of a line's first sentence. A later one has a share of that. */
const WEIGHTS = { prose: 1.2, bullet: 1, nested: 0.6, row: 0.6 };
const SHARES = { laterSentence: 0.7, laterItem: 0.95, inventory: 0.65 };
const BONUSES = { opening: 0.9, closing: 0.3, finding: 0.9, afterFinding: 0.4, qualified: 0.4, underFindings: 0.6 };
const LENGTHS = { point: 320, lead: 90 };
/** A shorter sentence says little alone. */
const FEW_TOKENS = 14;
const MOST_POINTS = 80;
/** Between passages that are quoted from different places. */
export const GAP = " … ";
/** As in a list of the files that were touched. */
const OPENS_WITH_FILE = /^`[^` ]+\.\w{1,6}[:\d-]*`/;

export function pointsOf(lines: Line[]): Point[] {
  const telling = lines.filter((line, index) => !isOnlyLead(line, lines[index + 1]));
  let place = 0;
  const points = telling.flatMap((line, index) => {
    const lead = leadOf(line);
    place = line.kind !== "prose" && line.under.at(-1) === telling[index - 1]?.under.at(-1) ? place + 1 : 0;
    const isClosing = line.kind === "prose" && index === telling.length - 1;
    const isInventory = [line.text, ...line.under].some((text) => OPENS_WITH_FILE.test(text));
    const base =
      WEIGHTS[line.kind === "heading" ? "bullet" : (line.indent > 0 && "nested") || line.kind] *
      SHARES.laterItem ** place *
      (isInventory ? SHARES.inventory : 1);
    const isUnderFindings = line.under.some((text) => says(text, "findingsHeading"));
    const statements = statementsOf(line);
    const findings = statements.map((text) => says(text, "finding") || says(text, "deciding"));
    return statements.map((text, position): Point => {
      const isFinding = findings[position] === true;
      const bonus =
        (isFinding ? BONUSES.finding : 0) +
        (!isFinding && findings[position - 1] ? BONUSES.afterFinding : 0) +
        (!isFinding && says(text, "but") ? BONUSES.qualified : 0) +
        (isUnderFindings ? BONUSES.underFindings : 0) +
        (isClosing ? BONUSES.closing : 0);
      const weight = base * (position > 0 ? SHARES.laterSentence : 1) + bonus;
      return { text: clip(text, LENGTHS.point), lead, weight, isFinding: isFinding || isUnderFindings || undefined };
    });
  });
  const opening = points.find(({ text }) => estimateTokens(text) >= FEW_TOKENS) ?? points[0];
  if (opening) opening.weight += BONUSES.opening;
  const kept = new Set(points.toSorted((one, other) => other.weight - one.weight).slice(0, MOST_POINTS));
  return points.filter((point) => kept.has(point)).map((point) => ({ ...point, weight: +point.weight.toFixed(2) }));
}

/** A heading, or an item that only names what stands under it, is told with those lines. */
function isOnlyLead({ kind, text }: Line, next: Line | undefined): boolean {
  const leads = next?.under.includes(text) === true;
  return kind === "heading" ? leads || !says(text, "finding") : leads && kind === "bullet" && LEADS_ON.test(text);
}

/** The nearest lead that says something, and any further one that could turn the sense. */
function leadOf({ under }: Line): string | undefined {
  const leads = under
    .map((text) => (sentencesOf(text).at(-1) ?? "").replace(/^\d+[.)] /, "").replace(LEADS_ON, ""))
    .filter((text) => text && !isFiller(text));
  const turnsSense = (text: string): boolean => says(text, "negation") || says(text, "findingsHeading");
  const kept = leads.filter((text, index) => index === leads.length - 1 || turnsSense(text));
  return kept.map((text) => clip(text, LENGTHS.lead)).join(": ") || undefined;
}

/** A sentence that leans on the one before it stays with that, and so does one that follows a few words. */
function statementsOf({ text, snippet }: Line): string[] {
  const sentences = sentencesOf(text).map(withoutPleasantry);
  const last = sentences.at(-1) ?? "";
  // What a lead-in points at is told under it, or was code.
  if (LEADS_ON.test(last)) sentences.splice(-1, 1, ...(snippet ? [`${last} ${snippet}`] : []));
  const statements: string[] = [];
  // "No." may be all that answers a question.
  const isVerdict = (one: string): boolean => one === sentences[0] && worded`^${"verdict"}[.。]$`.test(one);
  for (const sentence of sentences.filter((one) => isVerdict(one) || !(isFiller(one) || isAboutToAct(one)))) {
    const previous = statements.at(-1);
    const leans = opensWith(sentence, "leaning") || estimateTokens(previous ?? "") < FEW_TOKENS;
    if (previous && leans && previous.length + sentence.length < LENGTHS.point)
      statements[statements.length - 1] = `${previous} ${sentence}`;
    else statements.push(sentence);
  }
  return statements;
}

function isAboutToAct(sentence: string): boolean {
  return worded`^(?:${"beforeAnnouncing"},? )?${"announcing"}`.test(sentence) && !says(sentence, "finding");
}

/** Points in their order, with each lead said once. What an outer lead says holds until the next gap. */
export function pointsAsText(points: Point[]): string {
  const pieces = points.map(({ text, lead }, index) => {
    const previous = points[index - 1];
    const leads = lead?.split(": ") ?? [];
    if (!previous) return [...leads, text].join(": ");
    const isClosed = /[.!?…。！？]$/.test(previous.text);
    if (previous.lead === lead) return `${isClosed ? "" : ";"} ${text}`;
    const earlier = previous.lead?.split(": ") ?? [];
    const firstNew = leads.findIndex((one, depth) => one !== earlier[depth]);
    // A lead such as "Ruled out" must not seem to reach further than it does.
    const goesOn = firstNew > 0 && firstNew >= earlier.length - 1;
    return goesOn
      ? `${isClosed ? "" : "."} ${[...leads.slice(firstNew), text].join(": ")}`
      : GAP + [...leads, text].join(": ");
  });
  return pieces.join("");
}
