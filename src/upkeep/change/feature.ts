// Edits the text of current-feature.md, and leaves alone whatever else was written there.
import { PLAN_HEADING, stepsIn } from "../../notes/change.ts";
import { addToSection } from "../../store/add-to-section.ts";
import { fromTemplate } from "../../store/app.ts";
import { CarryoverError } from "../../store/errors.ts";
import { CLOSING_DAY } from "../../text/dates.ts";
import { listOf, readPage, withFields } from "../../text/front-matter.ts";
import type { TaskItem } from "../../text/markdown.ts";
import { comparable, unique } from "../../text/strings.ts";

type Ticked = { text: string; step: string; isNew?: true };

const PLACES = {
  criteria: { heading: "Acceptance Criteria", matches: /^acceptance/i },
  plan: { heading: "Implementation Plan", matches: PLAN_HEADING },
  notes: { heading: "Notes" },
};

export function newFeature(name: string, description: string | undefined, today: string, started: Date): string {
  const about = description ? asParagraph(description) : "(none yet)";
  const text = fromTemplate("memory/current-feature.md", { name, description: about });
  return withFields(text, { type: "memory", created: today, updated: today, started: started.toISOString() });
}

/** A description must not become a heading. */
function asParagraph(description: string): string {
  return description.replace(/^(?=[#`~<])/, "\\");
}

/** What the description says already may be written by hand, so it stays. */
export function withDescription(text: string, description: string | undefined): string {
  if (!description || text.includes(description)) return text;
  return addToSection(text, { heading: "Description" }, [asParagraph(description)]);
}

export function withItems(text: string, place: keyof typeof PLACES, items: string[]): string {
  const known = new Set(place === "plan" ? plannedSteps(text).map((step) => comparable(step.text)) : []);
  const lines = unique(items)
    .filter((item) => !known.has(comparable(item)))
    .map((item) => `- ${place === "plan" ? "[ ] " : ""}${item}`)
    .filter((line) => !text.includes(`\n${line}\n`));
  return lines.length > 0 ? addToSection(text, PLACES[place], lines) : text;
}

/** Without the day on which each was ticked. */
function plannedSteps(text: string): TaskItem[] {
  return stepsIn(text).map((step) => ({ ...step, text: step.text.replace(CLOSING_DAY, "") }));
}

/** Ticks a step, named by its number or its words; without either, the next. Words that fit no step become one. */
export function withStepDone(text: string, wanted: string | undefined, today: string): Ticked {
  const step = findStep(plannedSteps(text), wanted);
  const added = `- [x] ${wanted} (${today})`;
  if (!step) return { text: addToSection(text, PLACES.plan, [added]), step: wanted ?? "", isNew: true };
  const lines = text.split("\n");
  if (!step.done) lines[step.line] = `${lines[step.line]?.replace(/\[[^\]]*\]/, "[x]").trimEnd()} (${today})`;
  return { text: lines.join("\n"), step: step.text };
}

function findStep(steps: TaskItem[], wanted: string | undefined): TaskItem | undefined {
  const refuse = (cause: string, among: TaskItem[]): never => {
    const listed = among.map((step) => `\n  ${steps.indexOf(step) + 1}. ${step.text}`).join("");
    const cure = listed ? `Give one of these numbers:${listed}` : 'Say what was done: `carryover change step "words"`.';
    throw new CarryoverError(`${cause}, so nothing was changed. ${cure}`);
  };
  const open = steps.filter(({ done }) => !done);
  if (wanted === undefined) return open[0] ?? refuse("No step of the plan is open", []);
  if (/^\d+$/.test(wanted)) return steps[Number(wanted) - 1] ?? refuse(`The plan has no step ${wanted}`, open);

  const words = comparable(wanted);
  const exact = [...open, ...steps].find((step) => comparable(step.text) === words);
  const partial = open.filter((step) => words && comparable(step.text).includes(words));
  return exact ?? (partial.length > 1 ? refuse(`Several steps match "${wanted}"`, partial) : partial[0]);
}

/** Brings the count of steps, the date and the branches that the work was done on up to date. */
export function withProgress(text: string, today: string, branch: string | undefined): string {
  const steps = stepsIn(text);
  const progress = `${steps.filter(({ done }) => done).length}/${steps.length}`;
  const branches = unique([...listOf(readPage(text).fields.branches), ...(branch ? [branch] : [])]);
  const counted = text.replace(/^(Steps Completed: *).*/m, `$1${progress}`);
  return withFields(counted, { updated: today, ...(branches.length > 0 && { branches }) });
}
