// The work that an answer, a plan or a summary leaves open.
import { sentencesOf } from "../../text/sentences.ts";
import { clip, unique } from "../../text/strings.ts";
import { opensWith, says, worded } from "../../wording/phrases.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { linesOf, type Line } from "./lines.ts";

const STEP_LENGTH = 200;
const MOST_STEPS = 12;

export function stepsOfPlan(markdown: string): string[] {
  const lines = linesOf(markdown).filter(({ indent, text }) => indent === 0 && !/^\[x\]/i.test(text));
  const forms = [
    lines.filter(({ text }) => text.startsWith("[ ]")),
    lines.filter(({ kind, text }) => kind === "heading" && worded`^(?:${"step"} )?\d`.test(text)),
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
      const isOpen = sentence.startsWith("[ ]") || (says(sentence, "unfinished") && !/[?？:：]$/.test(sentence));
      const labelled = /[:：]/.test(sentence) ? worded`^${"stepsLabel"}[:：] ?(.{3,})`.exec(sentence)?.[1] : undefined;
      const step = labelled ?? (isOpen ? sentence : undefined);
      if (step) steps.push(step);
      return !step;
    });
    rest.push({ ...line, text: claims.join(" ") });
  }
  return { steps: tidySteps(steps), rest: rest.filter(({ text }) => text) };
}

function leadsToSteps({ text, kind }: Line): boolean {
  if (/[:：]$/.test(text) && worded`${"leadToSteps"}.{0,40}[:：]$`.test(text))
    return !worded`${"finishing"}[^.;,]{0,30}${"whatWasLeft"}`.test(text);
  if ((kind !== "heading" && text.length >= 80) || /[.。!]$/.test(text)) return false;
  return worded`^(?:${"article"} )?${"stepsLabel"}(?: ${"afterStepsLabel"}.{0,30}| \(.{0,40}\))?[:：]?$`.test(text);
}

function belongsTo({ lead, indent }: { lead: Line; indent?: number }, line: Line): boolean {
  if (line.kind === "heading" || /[?？]$/.test(line.text)) return false;
  if (lead.kind === "bullet") return line.indent > lead.indent;
  return line.kind === "bullet" || indent === undefined || line.indent > indent;
}

function tidySteps(steps: string[]): string[] {
  const open = steps.filter((step) => !/^\[x\]/i.test(step) && !opensWith(step, "nothingLeft") && !isPlaceholder(step));
  const bare = open.map((step) => step.replace(/^\[ \] ?|^\d+[.)] /, "").replace(/[:：]$/, ""));
  return unique(bare.map((step) => clip(step, STEP_LENGTH))).slice(0, MOST_STEPS);
}
