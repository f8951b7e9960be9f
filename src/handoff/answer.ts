// What the next session needs from an agent's prose: its claim, its next steps and its closing question.
import { BULLET, fencedLines, isPlaceholder, withoutMarkup } from "../store/markdown.ts";
import { clip, hasAny, oneLine, plainText, unique } from "../store/text.ts";
import { sentencesOf } from "./prose.ts";

export interface Answer {
  gist?: string;
  steps: string[];
  question?: string;
  decisions: string[];
}

interface Line {
  text: string;
  kind: "heading" | "bullet" | "prose";
  indent: number;
  numbered: boolean;
  beforeCode: boolean;
}

const GIST_LENGTH = 280;
const ENOUGH_GIST = 110;
const SHORTEST_GIST = 30;
const ITEM_LENGTH = 100;
const STEP_LENGTH = 200;
const MOST_STEPS = 12;

const EMOJI = /(?:[\u2600-\u27bf\u2b50]|\ufe0f|\u200d|[\ud83c-\ud83e][\udc00-\udfff])+ ?/g;
const PLEASANTRY =
  /^(?:(?:perfect|excellent|great(?: question| idea| catch| news| point)?|good(?: question| idea| catch| news| point)?|awesome|wonderful|fantastic|brilliant|nice|sure|certainly|absolutely|of course|ok(?:ay)?|alright|all (?:done|set)|done|success|got it|you(?:'re| are) (?:absolutely |completely |totally )?(?:right|correct|welcome)|i apologi[sz]e[^.!]{0,60}|sorry[^.!]{0,60}|thanks?(?: you)?[^.!]{0,60}|好的|完美|太好了|没问题)(?:[!.,:！。，]+| [-—–]|$)\s*)+/i;
const CHEER = /\b(?:Perfect|Excellent|Great|Awesome)!\s*/g;
const EMPTY_SENTENCE =
  /^(?:let me know|.{0,80}\blet me summari[sz]e\b|feel free|hope this|happy to|if you(?:'d| would)? (?:need|have|want|like)|here(?:'s| is| are) (?:a |the )?(?:brief |quick |complete )?(?:summary|what)|let me (?:summari[sz]e|provide|create a summary|give)|summary\b.{0,20}$|now I have)/i;
const ANNOUNCEMENT =
  /(?:^|[.!] )(?:(?:now|next|first|then|so),? )?(?:let me(?! know)|let's|I'll|I will|I need to|I'm going to)\b[^.!?]{0,300}[.:…]*$|[:：]$/i;

const STEPS_LABEL =
  "(?:(?:suggested |recommended |optional |possible |immediate )?next(?: steps?| up| actions?)?|(?:what(?:'s| is) )?(?:still )?(?:left|remaining|pending|outstanding)(?: to do| work| tasks?| steps?| items?| issues?)?|what(?:'s| is) next|what remains|(?:still )?to[- ]?dos?|still (?:open|needed|missing|failing)|follow[- ]?ups?|open (?:items|tasks|issues)|not (?:yet )?done(?: yet)?|blocke(?:rs?|d)|下一步|后续(?:工作|步骤)?|待办(?:事项)?|剩余(?:工作|任务)?|次のステップ)";
const STEPS_HEADING = new RegExp(
  `^(?:the )?${STEPS_LABEL}(?: (?:for|are|is|would be)\\b.{0,30}| \\(.{0,40}\\))?[:：]?$`,
  "i",
);
const STEPS_LEAD = /\b(?:next steps?|remain(?:s|ing)?|left to do|still (?:needs?|to do|open|have to))\b.{0,40}[:：]$/i;
const INLINE_STEP = new RegExp(`^${STEPS_LABEL}[:：] ?(.{3,})`, "i");
const UNFINISHED_CUES = ["next", "left", "remain", "still", "yet", "get to", "gotten", "need to", "还需要", "尚未"];
const UNFINISHED =
  /^(?:(?:the )?next(?: step)?(?: is| would be|,? (?:I|we|you)\b)|what(?:'s| is) left is|what remains is)|\b(?:still needs?(?: to)?|still (?:have|has) to|remains? to be|(?:is|are) still (?:missing|failing|pending|unfinished|to do|to be)|(?:I|we) (?:haven't|have not|didn't|did not) (?:yet|get to|gotten to)|(?:I|we) (?:haven't|have not) .{3,80} yet|not (?:yet (?:been )?(?:implemented|done|tested|written)|(?:implemented|done|tested|written) yet)|you(?:'ll| will) (?:still )?need to)\b|还需要|尚未/i;
const NOTHING_LEFT =
  /^(?:none|nothing|no (?:\w+ ){0,3}(?:tasks?|steps?|work)|there (?:are|is) no|all (?:\w+ ){0,3}(?:done|complete))/i;
const IDLE_QUESTION =
  /anything else|any (?:other |more |further )?questions|(?:can|may|how) I (?:help|assist)|make sense|还有什么|其他问题/i;
const DECISION_CUES = ["deci", "chose", "went with", "opted", "settled", "决定"];
const DECISION =
  /\b(?:I|we)(?:'ve| have)? (?:decided|chose|chosen|went with|opted|settled on)\b|^decision:|决定(?:使用|采用)/i;

/** Whether words lead up to an action, and so are no final answer. */
export function isAnnouncement(words: string): boolean {
  return words.length < 1200 && ANNOUNCEMENT.test(words.trim().slice(-400));
}

export function readAnswer(markdown: string): Answer {
  const lines = linesOf(markdown);
  const { steps, rest } = takeSteps(lines);
  const closing = lines.slice(-6).findLast(({ kind }) => kind !== "bullet");
  const asked = sentencesOf(closing?.text ?? "").filter((one) => /[?？]$/.test(one) && !IDLE_QUESTION.test(one));
  const question = closing?.kind === "prose" && asked.length > 0 ? clip(asked.slice(-2).join(" "), 240) : undefined;
  const decisions = rest
    .flatMap(({ text }) => sentencesOf(text))
    .filter((sentence) => hasAny(sentence, DECISION_CUES) && DECISION.test(sentence));
  return { gist: gistOf(rest), steps, question, decisions: decisions.map((text) => clip(text, STEP_LENGTH)) };
}

/** The end of what an agent said in mid-turn. */
export function lastWordsOf(markdown: string): string | undefined {
  const line = linesOf(markdown).findLast(({ kind }) => kind === "prose");
  const sentences = sentencesOf(line?.text ?? "").map(withoutPleasantry);
  return clip(sentences.filter(Boolean).slice(-2).join(" ").replace(/:$/, "."), 240) || undefined;
}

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

function linesOf(markdown: string): Line[] {
  const written = plainText(markdown).split("\n");
  const fenced = fencedLines(written);
  return written.flatMap((raw, index): Line[] => {
    if (fenced[index] || /^\s*(?:\||[-*_=]{3,}\s*$|<\/?\w+>\s*$)/.test(raw)) return [];
    const bullet = BULLET.exec(raw);
    const ticked = raw.slice(bullet?.[0].length, 2000).replace(/^\s*(?:✅|✓|✔)/, bullet ? "[x]" : "");
    const content = ticked.replace(EMOJI, "").trim();
    const isHeading = /^#{1,6} /.test(content) || (!bullet && /^\*\*[^*]+\*\*[:：]?$/.test(content));
    const text = oneLine(withoutMarkup(content.replace(/^(?:#{1,6}|>) /, "")).replace(CHEER, ""));
    const beforeCode = /^\s*(?:```|\|)/.test(written[index + 1] || (written[index + 2] ?? ""));
    const kind = isHeading ? "heading" : (bullet && "bullet") || "prose";
    return text ? [{ text, kind, indent: raw.search(/\S/), numbered: /\d/.test(bullet?.[0] ?? ""), beforeCode }] : [];
  });
}

function takeSteps(lines: Line[]): { steps: string[]; rest: Line[] } {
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
    list = STEPS_HEADING.test(line.text) || STEPS_LEAD.test(line.text) ? { lead: line } : undefined;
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

/** The opening prose. A list counts only where that prose leads up to it, and then by its items' labels. */
function gistOf(lines: Line[]): string | undefined {
  const said: string[] = [];
  const length = (): number => said.join(" ").length;
  for (const [index, line] of lines.entries()) {
    const isLeadIn = said.length === 0 || /[:：]$/.test(said.at(-1) ?? "");
    if (line.kind !== "prose" && !isLeadIn && length() >= SHORTEST_GIST) break;
    if (line.kind === "heading") continue;
    if (line.kind === "bullet") {
      said.push(listGist(lines.slice(index), GIST_LENGTH - length()));
      break;
    }
    const sentences = sentencesOf(line.text)
      .map(withoutPleasantry)
      .filter((sentence) => sentence && !EMPTY_SENTENCE.test(sentence) && !/[?？]$/.test(sentence));
    for (const sentence of sentences) {
      if (length() < ENOUGH_GIST || length() + sentence.length <= GIST_LENGTH) said.push(sentence);
    }
    // What a lead-in points at was code or a table.
    if (line.beforeCode && said.length > 1 && /[:：]$/.test(said.at(-1) ?? "")) said.pop();
    if (length() >= ENOUGH_GIST && !/[:：]$/.test(said.at(-1) ?? "")) break;
  }
  if (said.length > 1 && /[:：]$/.test(said.at(-1) ?? "")) said.pop();
  return clip(said.join(" ").replace(/:$/, "."), GIST_LENGTH) || undefined;
}

function listGist([first, ...rest]: Line[], room: number): string {
  const end = rest.findIndex(({ kind, indent }) => kind !== "bullet" && indent === 0);
  const items = [first, ...rest.slice(0, end < 0 ? undefined : end)].filter((line) => line?.indent === first?.indent);
  const texts = items.map((line) => (line?.text ?? "").replace(/^\[x\] ?/i, "").replace(/[.:：]$/, ""));
  const labels = texts.map((text) => clip(/^(\S+ .{4,}?)(?:: | [-—–] |\. )/.exec(text)?.[1] ?? text, ITEM_LENGTH));
  const whole = texts.join("; ");
  return clip(whole.length <= room ? whole : labels.join("; "), Math.max(room, ITEM_LENGTH));
}

function withoutPleasantry(sentence: string): string {
  const bare = sentence.replace(PLEASANTRY, "").replace(/\bsuccessfully /gi, "");
  return bare === sentence ? bare : bare.charAt(0).toUpperCase() + bare.slice(1);
}
