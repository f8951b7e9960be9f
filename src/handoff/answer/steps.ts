// The work that an answer, a plan or a summary leaves open.
import { sentencesOf } from "../../text/sentences.ts";
import { clip, unique } from "../../text/strings.ts";
import { opensWith, says, worded } from "../../wording/phrases.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { LEADS_ON, type Line } from "./lines.ts";

const STEP_LENGTH = 200;
const SUBHEADING_LENGTH = 25;
const MOST_STEPS = 12;
/** As a summary lists what the user said, perhaps with a gloss. */
const QUOTATION = /^["“「«][^"”」»]+["”」»](?: \(.*\))?$/;

/** The steps, and the lines that say something else. In an explanation, "you still need to" leaves nothing open. */
export function takeSteps(lines: Line[], isExplanation: boolean): { steps: string[]; rest: Line[] } {
  const steps: string[] = [];
  const rest: Line[] = [];
  let list: { lead: Line; indent?: number } | undefined;
  for (const line of lines) {
    if (list && belongsTo(list, line)) {
      if (line.kind === "prose" && LEADS_ON.test(line.text)) {
        // Words that lead in to a list of something else, such as a step's details, end the steps.
        const sentences = sentencesOf(line.text);
        if (line.text.length < SUBHEADING_LENGTH || says(sentences.at(-1) ?? "", "leadToSteps")) continue;
        if (sentences.length === 1 && list.indent === undefined) continue;
        steps.push(...sentences.slice(0, -1).slice(0, 1));
        list = undefined;
        continue;
      }
      list.indent ??= line.indent;
      if (line.indent <= list.indent) steps.push(line.text);
      continue;
    }
    list = leadsToSteps(line, isExplanation) && !says(line.text, "settledLead") ? { lead: line } : undefined;
    if (list) {
      rest.push({ ...line, text: sentencesOf(line.text).slice(0, -1).join(" ") });
      continue;
    }
    const claims = sentencesOf(line.text).filter((sentence) => {
      const isOpen = (line.kind !== "row" && sentence.startsWith("[ ]")) || (!isExplanation && isUnfinished(sentence));
      const labelled = /[:：]/.test(sentence) ? worded`^${"stepsLabel"}[:：] ?(.{3,})`.exec(sentence)?.[1] : undefined;
      const step = labelled ?? (isOpen ? sentence : undefined);
      if (step) steps.push(step);
      return !step;
    });
    rest.push({ ...line, text: claims.join(" ") });
  }
  return { steps: tidySteps(steps), rest: rest.filter(({ text }) => text) };
}

function isUnfinished(sentence: string): boolean {
  const isStatement = !/[?？:：]$/.test(sentence) && !QUOTATION.test(sentence);
  return isStatement && says(sentence, "unfinished") && !says(sentence, "supposing");
}

function leadsToSteps({ text, kind }: Line, isExplanation: boolean): boolean {
  if (!isExplanation && LEADS_ON.test(text) && worded`${"leadToSteps"}.{0,40}[:：]$`.test(text))
    return !worded`${"finishing"}[^.;,]{0,30}${"whatWasLeft"}`.test(text);
  if ((kind !== "heading" && text.length >= 80) || /[.。!]$/.test(text)) return false;
  return worded`^(?:${"article"} )?${"stepsLabel"}(?: ${"afterStepsLabel"}.{0,30}| \(.{0,40}\))?[:：]?$`.test(text);
}

function belongsTo({ lead, indent }: { lead: Line; indent?: number }, line: Line): boolean {
  if (line.kind === "heading" || line.kind === "row" || /[?？]$/.test(line.text)) return false;
  if (lead.kind === "bullet") return line.indent > lead.indent;
  return line.kind === "bullet" || indent === undefined || line.indent > indent;
}

export function tidySteps(steps: string[]): string[] {
  const open = steps.filter((step) => !/^\[x\]/i.test(step) && !opensWith(step, "nothingLeft") && !isPlaceholder(step));
  const bare = open.map((step) => step.replace(/^\[ \] ?|^\d+[.)] /, "").replace(/[:：]$/, ""));
  return unique(bare.map((step) => clip(step, STEP_LENGTH))).slice(0, MOST_STEPS);
}
