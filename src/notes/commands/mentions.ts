// The commands that a note has something to say about, and what it says of each.
import { BULLET, closedFences, headingIn, isFence, withoutMarkup } from "../../text/markdown.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { clip, code, joined, oneLine } from "../../text/strings.ts";
import { isJust, says, worded } from "../../wording/phrases.ts";
import { AUTHORITY, type Mention, type Note, type Stance } from "../note.ts";
import { invocationOf, nameOf } from "./invocation.ts";
import { hasSubcommands, isProgram, rivalsOf } from "./programs.ts";
import { actIn, commandsIn, followsRun, spansIn } from "./spans.ts";

/** A sentence or a line of a code block, with the commands in it. */
interface Passage {
  text: string;
  /** The next sentence, which may hold the remedy. */
  sequel?: string;
  named: Named[];
}

interface Named {
  words: string[];
  stance: Stance;
  /** The words next to it say that it goes wrong, or what it needs. */
  isCautioned?: boolean;
}

/** All that a short note of these kinds says is meant to be heeded. */
const HEEDED_KINDS = ["constraint", "pitfall", "rule", "feedback", "preference"];
const SHORT_BODY = 700;
const LONGEST_BODY = 20_000;
const LONGEST_PASSAGE = 300;
const MOST_MENTIONS = 40;
const SHELL_FENCE = /^\s*(?:`{3,}|~{3,})\s*(?:(?:ba|z)?sh|shell|console|text)?\s*$/;
const WORDS = /[\w./-]*\w/g;
const CLAUSE_END = /[.;,!?] /;

export function withMentions(note: Note): Note {
  const commands = note.listing || note.authority > AUTHORITY.notes ? [] : mentionsOf(note);
  return commands.some(({ stance }) => stance !== "remedy") ? { ...note, commands } : note;
}

function mentionsOf({ title, description = "", body, kind, when, fields }: Note): Mention[] {
  const isHeeded = HEEDED_KINDS.includes(kind);
  const isAllHeeded = isHeeded && body.length <= SHORT_BODY;
  const headlines = [title, description].flatMap((text) => passagesIn(text, { isHeadline: true, hasActs: isHeeded }));
  const withPassage = (passage: Passage): Mention[] => {
    const words = clip(joined([passage.text, passage.sequel], " "), LONGEST_PASSAGE);
    return weighed(passage, isAllHeeded).map((mention) => ({ ...mention, passage: words }));
  };
  const all = [
    ...when.flatMap((phrase) => occasionsIn(phrase, "when" in fields)),
    ...headlines.flatMap((passage) => weighed(passage, true)),
    ...displacedBy(headlines.flatMap(({ named }) => named)),
    ...passagesOfBody(body.slice(0, LONGEST_BODY), isAllHeeded).flatMap(withPassage),
  ]
    .filter(nameOf)
    .slice(0, MOST_MENTIONS);
  // "Never `git push --force`, use `git push --force-with-lease`" asks nothing of a plain push.
  const judged = new Set(all.filter(({ stance }) => stance === "warned" || stance === "subject").map(nameOf));
  return all.map((one) => (one.stance === "wanted" && judged.has(nameOf(one)) ? { ...one, stance: "remedy" } : one));
}

/** "We use pnpm here" is about npm, without naming it. */
function displacedBy(named: Named[]): Mention[] {
  const chosen = named.filter(({ stance, words }) => stance === "wanted" && words.length === 1);
  const rivals = chosen.flatMap(({ words }) => words.flatMap(rivalsOf));
  const unnamed = rivals.filter((rival) => !named.some(({ words }) => words[0] === rival));
  return unnamed.map((rival) => ({ ...invocationOf([rival]), stance: "warned" }));
}

/**
 * A symptom is left to the hook that sees the error. Other tools' fields, such as `applies_when`, name commands in
 * passing, so there one must be said to be run.
 */
function occasionsIn(phrase: string, isOurField: boolean): Mention[] {
  if (says(phrase, "trouble")) return [];
  const spans = spansIn(phrase, true).filter(({ start }) => isOurField || followsRun(phrase, start));
  const act = isOurField && spans.length === 0 && actIn(phrase);
  const named = act ? [act] : spans.flatMap(({ commands }) => commands);
  return named.map((words) => ({ ...invocationOf(words), stance: "warned" }));
}

/** Where not every word is meant to be heeded, a command is an example or part of a story, unless the words are outright. */
function weighed({ text, named }: Passage, isHeeded: boolean): Mention[] {
  return named.flatMap(({ words, stance, isCautioned }): Mention[] => {
    const mention = { ...invocationOf(words), stance };
    const { program, operands, flags, prefix } = mention;
    if (stance === "warned") return isHeeded || (program && says(text, "banningLead")) ? [mention] : [];
    if (!program) return [];
    if (stance === "subject") {
      if (operands.length + flags.length > 0) return isHeeded || isCautioned ? [mention] : [];
      const isTelling = isCautioned || (isHeeded && (says(text, "trouble") || says(text, "precondition")));
      return isTelling && !hasSubcommands(program) ? [mention] : [];
    }
    // Only what has a flag or a wrapper can be run in another way than the note wants.
    const isAsked = flags.length + prefix.length > 0 && (isHeeded || says(text, "insisting"));
    return [{ ...mention, stance: isAsked ? "wanted" : "remedy" }];
  });
}

function passagesOfBody(body: string, hasActs: boolean): Passage[] {
  const lines = body.split("\n");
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

function passagesIn(text: string, { isHeadline = false, hasActs = false, lead = "" }): Passage[] {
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
