// The work that an answer, a plan or a summary leaves open.
import { clip, hasAny, unique } from "../../text/strings.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { sentencesOf } from "./claims.ts";
import { linesOf, type Line } from "./lines.ts";

const STEP_LENGTH = 200;
const MOST_STEPS = 12;

const STEPS_LABEL =
  "(?:(?:suggested |recommended |optional |possible |immediate )?next(?: steps?| up| actions?)?|(?:what(?:'s| is) )?(?:still )?(?:left|remaining|pending|outstanding)(?: to do| work| tasks?| steps?| items?| issues?)?|what(?:'s| is) next|what remains|(?:still )?to[- ]?dos?|still (?:open|needed|missing|failing)|follow[- ]?ups?|open (?:items|tasks|issues)|not (?:yet )?done(?: yet)?|blocke(?:rs?|d)|(?:下一步|接下来|后续|待办|剩余|遗留|未完成|还需要)[^，。：:]{0,8}|次のステップ)";
const STEPS_HEADING = new RegExp(
  `^(?:the )?${STEPS_LABEL}(?: (?:for|are|is|would be)\\b.{0,30}| \\(.{0,40}\\))?[:：]?$`,
  "i",
);
const STEPS_LEAD =
  /\b(?:next steps?|remain(?:s|ing)?|left to do|still (?:needs?|to do|open|have to)|(?:I|we) (?:didn't|did not|haven't|have not) (?:do|done|get to|finish(?:ed)?))\b.{0,40}[:：]$/i;
const FINISHED_LEAD =
  /\b(?:finished|completed|fixed|implemented|addressed|resolved|did|handled|cleared)\b[^.;,]{0,30}\b(?:remaining|next steps?)\b/i;
const INLINE_STEP = new RegExp(`^${STEPS_LABEL}[:：] ?(.{3,})`, "i");
const UNFINISHED_CUES = ["next", "left", "remain", "still", "yet", "get to", "gotten", "need to", "还需要", "尚未"];
const UNFINISHED =
  /^(?:(?:the )?next(?: step)?(?: is| would be|,? (?:I|we|you)\b)|what(?:'s| is) left is|what remains is)|\b(?:still needs?(?: to)?|still (?:have|has) to|remains? to be|remain(?=\.?$)|(?:is|are) still (?:missing|failing|pending|unfinished|to do|to be)|(?:I|we) (?:haven't|have not|didn't|did not) (?:yet|get to|gotten to)|(?:I|we) (?:haven't|have not) .{3,80} yet|not (?:yet (?:been )?(?:implemented|done|tested|written)|(?:implemented|done|tested|written) yet)|you(?:'ll| will) (?:still )?need to)\b|还需要|尚未/i;
const NOTHING_LEFT =
  /^(?:none|nothing|no (?:\w+ ){0,3}(?:tasks?|steps?|work)|there (?:are|is) no|all (?:\w+ ){0,3}(?:done|complete))/i;

export function stepsOfPlan(markdown: string): string[] {
  const lines = linesOf(markdown).filter(({ indent, text }) => indent === 0 && !/^\[x\]/i.test(text));
  const forms = [
    lines.filter(({ text }) => text.startsWith("[ ]")),
    lines.filter(({ kind, text }) => kind === "heading" && /^(?:(?:step|phase) )?\d/i.test(text)),
    lines.filter(({ numbered }) => numbered),
    lines.filter(({ kind }) => kind === "bullet"),
  ];
  return tidySteps((forms.find((found) => found.length > 0) ?? []).map(({ text }) => text));
}

/** The steps, and the lines that say something else. */
export function takeSteps(lines: Line[]): { steps: string[]; rest: Line[] } {
  const steps: string[] = [];
  const rest: Line[] = [];
  let list: { lead: Line; indent?: number } | undefined;
  for (const line of lines) {
    if (list && belongsTo(list, line)) {
      if (line.kind === "prose" && /[:：]$/.test(line.text)) continue;
      list.indent ??= line.indent;
      if (line.indent <= list.indent) steps.push(line.text);
      continue;
    }
    list = leadsToSteps(line) ? { lead: line } : undefined;
    if (list) {
      rest.push({ ...line, text: sentencesOf(line.text).slice(0, -1).join(" ") });
      continue;
    }
    const claims = sentencesOf(line.text).filter((sentence) => {
      const isOpen =
        sentence.startsWith("[ ]") ||
        (hasAny(sentence, UNFINISHED_CUES) && UNFINISHED.test(sentence) && !/[?？:：]$/.test(sentence));
      const step =
        (hasAny(sentence, [":", "："]) ? INLINE_STEP.exec(sentence)?.[1] : undefined) ??
        (isOpen ? sentence : undefined);
      if (step) steps.push(step);
      return !step;
    });
    rest.push({ ...line, text: claims.join(" ") });
  }
  return { steps: tidySteps(steps), rest: rest.filter(({ text }) => text) };
}

function leadsToSteps({ text, kind }: Line): boolean {
  if (/[:：]$/.test(text) && STEPS_LEAD.test(text)) return !FINISHED_LEAD.test(text);
  return (kind === "heading" || text.length < 80) && !/[.。!]$/.test(text) && STEPS_HEADING.test(text);
}

function belongsTo({ lead, indent }: { lead: Line; indent?: number }, line: Line): boolean {
  if (line.kind === "heading" || /[?？]$/.test(line.text)) return false;
  if (lead.kind === "bullet") return line.indent > lead.indent;
  return line.kind === "bullet" || indent === undefined || line.indent > indent;
}

function tidySteps(steps: string[]): string[] {
  const open = steps.filter((step) => !/^\[x\]/i.test(step) && !NOTHING_LEFT.test(step) && !isPlaceholder(step));
  const bare = open.map((step) => step.replace(/^\[ \] ?|^\d+[.)] /, "").replace(/[:：]$/, ""));
  return unique(bare.map((step) => clip(step, STEP_LENGTH))).slice(0, MOST_STEPS);
}
