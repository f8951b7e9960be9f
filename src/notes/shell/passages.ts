// Reads a text for commands, each with what the words around it do with it.
import { BULLET, closedFences, headingIn, isFence, withoutMarkup } from "../../text/markdown.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { code, oneLine } from "../../text/strings.ts";
import { isJust, says, worded } from "../../wording/phrases.ts";
import type { Stance } from "../note.ts";
import { isProgram } from "./programs.ts";
import { actIn, commandsIn, spansIn } from "./spans.ts";

/** A sentence or a line of a code block, with the commands in it. */
export interface Passage {
  text: string;
  /** The next sentence, which may hold the remedy. */
  sequel?: string;
  named: Named[];
}

export interface Named {
  words: string[];
  stance: Stance;
  /** The words next to it say that it goes wrong, or what it needs. */
  isCautioned?: boolean;
}

const PROSE_LINE = /^\s*[^\s#|]/;
const SHELL_FENCE = /^\s*(?:`{3,}|~{3,})\s*(?:(?:ba|z)?sh|shell|console|text)?\s*$/;
const WORDS = /[\w./-]*\w/g;
const CLAUSE_END = /[.;,!?] /;

/** With `hasActs`, "before you commit" names a command too. */
export function passagesOfBody(body: string, hasActs: boolean): Passage[] {
  const lines = unwrappedLines(body);
  const fenced = closedFences(lines);
  // A list or a code block means what the words above it say.
  let [lead, isShell] = ["", false];
  return lines.flatMap((written, index): Passage[] => {
    const line = written.trim();
    if (isFence(line)) isShell = SHELL_FENCE.test(line);
    if (!line || isFence(line) || (fenced[index] && !isShell)) return [];
    if (fenced[index] && !line.startsWith("#")) {
      const named = commandsIn(line).map((words) => ({ words, stance: stanceUnder(line.split(" # ")[1] ?? lead) }));
      return [{ text: oneLine(`${lead} ${code(line)}`), named }];
    }
    const [above, isItem] = [lead, BULLET.test(line)];
    const text = headingIn(line)?.heading ?? line.replace(BULLET, "");
    if (!isItem || line.endsWith(":")) lead = text;
    const mayName = hasActs || text.includes("`") || text.match(WORDS)?.some(isProgram);
    if (!mayName || fenced[index] || line.startsWith("|")) return [];
    const isListed = isItem && text.startsWith("`") && (above.endsWith(":") || !CLAUSE_END.test(`${above} `));
    return passagesIn(text, { hasActs, lead: isListed ? above : undefined });
  });
}

/** A sentence that an editor has wrapped is on one line again. */
function unwrappedLines(body: string): string[] {
  const written = body.split("\n");
  const fenced = closedFences(written);
  const isProse = (index: number): boolean => !fenced[index] && PROSE_LINE.test(written[index] ?? "");
  const goesOn = (line: string, index: number): boolean => isProse(index - 1) && isProse(index) && !BULLET.test(line);
  return written
    .map((line, index) => (goesOn(line, index) ? ` ${line}` : `\n${line}`))
    .join("")
    .split("\n");
}

export function passagesIn(text: string, { isHeadline = false, hasActs = false, lead = "" }): Passage[] {
  return sentencesOf(oneLine(withoutMarkup(text))).map((sentence, position, sentences) => {
    const named: Named[] = [];
    const spans = spansIn(sentence, isHeadline);
    const isLed = position === 0 && lead !== "";
    let stance: Stance = "subject";
    spans.forEach(({ start, end, commands }, index) => {
      const before = sentence.slice(spans[index - 1]?.end ?? 0, start);
      const after = sentence.slice(end, spans[index + 1]?.start);
      const [last, [flag = ""] = []] = [named.at(-1), commands[0]];
      const narrows = last && flag.startsWith("--") && isJust(before.trim(), "withFlag");
      if (narrows) return void (last.words = [...last.words, ...commands.flat()]);
      if (isLed && start === 0) stance = stanceUnder(lead);
      else if (index === 0 || !isJust(before.trim(), "listJoint")) stance = stanceBetween(before, after);
      const isCautioned = cautions(before, after);
      named.push(...commands.map((words) => ({ words, stance, isCautioned })));
    });
    const act = hasActs && actIn(sentence);
    const isSpelt = act && named.some(({ words, stance }) => stance !== "wanted" && words[1] === act[1]);
    if (act && !isSpelt) named.push({ words: act, stance: "warned" });
    const sequel = sentences[position + 1];
    return { text: isLed ? `${withoutMarkup(lead)} ${sentence}` : sentence, sequel, named: withFlagsPlaced(named) };
  });
}

/** A flag by itself is one of the command that its sentence is about. */
function withFlagsPlaced(named: Named[]): Named[] {
  const isFlag = ({ words }: Named): boolean => words[0]?.startsWith("--") === true;
  const command = named.find((one) => !isFlag(one));
  if (!command) return named;
  const base = command.words.filter((word) => !word.startsWith("-"));
  const isNarrowed = named.some((one) => isFlag(one) && one.stance === "warned") && command.stance === "subject";
  const placed = named.map((one) => (isFlag(one) ? { ...one, words: [...base, ...one.words] } : one));
  return placed.filter((one) => !isNarrowed || one !== command);
}

/** By the words right before and after a command. */
function stanceBetween(before: string, after: string): Stance {
  const ending = before.replace(/[\s"'“‘「:：]+$/, "");
  const opening = after.replace(/^[\s"'”’」]+/, "");
  if (worded`${"askingFor"}$`.test(ending) && worded`${"doublyNegated"}`.test(ending)) return "wanted";
  if (worded`${"banning"}$`.test(ending) || worded`^${"bannedAfter"}`.test(opening)) return "warned";
  if (worded`${"occasion"}$`.test(ending) || worded`^(?:${"qualifying"}|${"trouble"})`.test(opening)) return "subject";
  return worded`${"askingFor"}$`.test(ending) || worded`^${"askedAfter"}`.test(opening) ? "wanted" : "subject";
}

function cautions(before: string, after: string): boolean {
  const isPrepared = worded`${"occasion"} $`.test(before) && says(before, "precondition");
  return isPrepared || worded`^ ?(?:\S{1,9} ?)?(?:${"trouble"}|${"precondition"})`.test(after);
}

/** By the heading, line or comment that stands over a command. */
function stanceUnder(lead: string): Stance {
  const clause = withoutMarkup(lead).split(CLAUSE_END).at(-1) ?? "";
  if (says(clause, "banningLead")) return "warned";
  return says(clause, "askingLead") ? "wanted" : "subject";
}
