// A plan as a document: its title, its reasons and its steps.
import { sentencesOf } from "../../text/sentences.ts";
import { clip } from "../../text/strings.ts";
import { contains, isJust, opensWith, says, worded } from "../../wording/phrases.ts";
import { linesOf, type Line } from "./lines.ts";
import { filesNamedIn } from "./named-files.ts";
import { pointsOf, type Point } from "./points.ts";
import { tidySteps } from "./steps.ts";

export interface PlanDocument {
  /** Empty if it has no heading that names it. */
  title: string;
  reasons: Point[];
  steps: string[];
  /** By step: the files that its nearest heading names, or else the plan's only path. */
  files: Map<string, string[]>;
}

const TITLE_LENGTH = 120;
const OPTION_LABEL_LENGTH = 12;
const OPENING_LENGTH = 2000;
/** "1. Types", "Step 2", "Fix 3:", "Partie 4 —". */
const NUMBERED_HEADING = /^(?:\d{1,2}[.):]? |[^\s`\d]{1,12} ?\d{1,2}(?:[.):：]| [-—–(]|$))/;
/** Such a heading needs its section's first sentence to say what is to be done. */
const NAMES_ONLY_A_FILE = /^(?:[^`]{0,16}[.:] )?`[^`]+`(?: \(.*\))?$/;

/** Its first line, without a label that only says that it is a plan. */
export function planTitleOf(markdown: string): string {
  const [first] = linesOf(markdown.slice(0, OPENING_LENGTH));
  return clip(first?.text.replace(worded`^${"planLabel"} ?[:：] ?(?=.)`, "") ?? "", TITLE_LENGTH);
}

export function readPlan(markdown: string): PlanDocument {
  const [first, ...rest] = linesOf(markdown);
  if (!first) return { title: "", reasons: [], steps: [], files: new Map() };
  const isSection = NUMBERED_HEADING.test(first.text) || isJust(first.text, "planReasonsHeading");
  const isTitled = first.kind === "heading" && (first.level === 1 || !isSection);
  const lines = (isTitled ? rest : [first, ...rest]).map((line) => ({
    ...line,
    under: line.under.filter((text) => !isTitled || text !== first.text),
  }));
  const steps = stepLinesOf(lines);
  const paths = filesNamedIn(lines.map(({ text }) => text).join(" ")).filter((name) => name.includes("/"));
  const filesOver = ({ under }: Line): string[] =>
    under.map(filesNamedIn).findLast((names) => names.length > 0) ?? (paths.length === 1 ? paths : []);
  const isOfSteps = (line: Line): boolean =>
    steps.some((step) => step === line || line.under.includes(step.text)) || sectionOf(line) === "aside";
  return {
    title:
      isTitled && !isJust(first.text, "planLabel") && !isJust(first.text, "planStepsHeading")
        ? planTitleOf(markdown)
        : "",
    reasons: pointsOf(lines.filter((line) => !isOfSteps(line) && line.kind !== "heading")),
    steps: tidySteps(steps.map((step) => stepText(step, lines))),
    files: new Map(steps.flatMap((step) => tidySteps([stepText(step, lines)]).map((text) => [text, filesOver(step)]))),
  };
}

/** What there is, outside an answer, to say that it is a plan. With none, its own words have to. */
export type PlanSign = "expected" | "possible" | "none";

/** The plan in an answer, if it gives one: a list that it calls so, numbered steps on request, or headings such as "Phase 1". */
export function planIn(markdown: string, sign: PlanSign): PlanDocument | undefined {
  if (sign !== "expected" && !says(markdown, "plan") && !contains(markdown, "step")) return undefined;
  const isStep = (line: Line): boolean => {
    const { text, kind, numbered, under } = line;
    if ([text.slice(0, OPTION_LABEL_LENGTH), ...under].some((one) => says(one, "options"))) return false;
    const isNumbered = numbered || isStepParagraph(line) || (kind === "heading" && NUMBERED_HEADING.test(text));
    if (isNumbered && sign === "expected") return true;
    if (isNumbered && kind === "heading" && sign === "possible" && opensWith(text, "step")) return true;
    return (
      (isNumbered ? under : under.slice(-1)).some((lead) => says(lead, "planLead")) && (isNumbered || kind === "bullet")
    );
  };
  return linesOf(markdown).filter(isStep).length > 1 ? readPlan(markdown) : undefined;
}

/** "Step 2: Copy the rows", on a line that is neither a heading nor an item. */
function isStepParagraph({ kind, text }: Line): boolean {
  return kind === "prose" && NUMBERED_HEADING.test(text) && opensWith(text, "step");
}

type Role = "steps" | "reasons" | "aside";

function roleOf(heading: string): Role | undefined {
  if (NUMBERED_HEADING.test(heading) || heading.length > 60) return undefined;
  if (says(heading, "leftAlone")) return "reasons";
  if (says(heading, "planAsideHeading")) return "aside";
  if (says(heading, "planStepsHeading")) return "steps";
  return says(heading, "planReasonsHeading") || says(heading, "findingsHeading") ? "reasons" : undefined;
}

/** The outermost heading with a role decides, but a section of steps may have its asides. */
function sectionOf({ under }: Line): Role | undefined {
  const roles = under.flatMap((text) => roleOf(text) ?? []);
  return roles.find((role) => role !== "steps") ?? roles[0];
}

/** Of the forms that steps come in, the first that the plan has. */
function stepLinesOf(lines: Line[]): Line[] {
  const possible = lines.filter((line) => line.indent === 0 && sectionOf(line) !== "reasons");
  const headings = possible.filter(({ kind, text }) => kind === "heading" && !says(text, "leftAlone"));
  const items = possible.filter((line) => line.kind === "bullet" && sectionOf(line) !== "aside");
  const forms = [
    items.filter(({ text }) => text.startsWith("[ ]")),
    headings.filter(({ text }) => NUMBERED_HEADING.test(text)),
    items.filter((line) => line.numbered && sectionOf(line) === "steps"),
    items.filter(({ numbered }) => numbered),
    possible.filter((line) => isStepParagraph(line) && sectionOf(line) !== "aside"),
    headings.filter((line) => sectionOf(line) === "steps" && !roleOf(line.text)),
    items.filter((line) => sectionOf(line) === "steps"),
    items.filter(({ under }) => under.length === 0),
  ];
  const found = forms.find((form) => form.length > 0) ?? [];
  return found.filter(({ under }) => !found.some(({ text }) => under.includes(text)));
}

function stepText({ text }: Line, lines: Line[]): string {
  if (!NAMES_ONLY_A_FILE.test(text)) return text;
  const detail = lines.find(({ under }) => under.at(-1) === text)?.text ?? "";
  return [text, ...sentencesOf(detail).slice(0, 1)].join(": ");
}
