// The commands that a note has something to say about, and what it says of each.
import { clip, joined } from "../../text/strings.ts";
import { says } from "../../wording/phrases.ts";
import { AUTHORITY, currentBody, type Mention, type Note } from "../note.ts";
import { invocationOf, nameOf } from "./invocation.ts";
import { passagesIn, passagesOfBody, type Named, type Passage } from "./passages.ts";
import { hasSubcommands, rivalsOf } from "./programs.ts";
import { actIn, followsRun, spansIn } from "./spans.ts";

/** All that a short note of these kinds says is meant to be heeded. */
const HEEDED_KINDS = ["constraint", "pitfall", "rule", "feedback", "preference"];
const SHORT_BODY = 700;
const LONGEST_BODY = 20_000;
const LONGEST_PASSAGE = 300;
const MOST_MENTIONS = 40;

export function withMentions(note: Note): Note {
  const commands = note.listing || note.authority > AUTHORITY.notes ? [] : mentionsOf(note);
  return commands.some(({ stance }) => stance !== "remedy") ? { ...note, commands } : note;
}

function mentionsOf(note: Note): Mention[] {
  const { title, description = "", kind, when, fields } = note;
  const body = currentBody(note);
  const isHeeded = HEEDED_KINDS.includes(kind);
  const isAllHeeded = isHeeded && body.length <= SHORT_BODY;
  const headlines = [title, description].flatMap((text) => passagesIn(text, { isHeadline: true, hasActs: isHeeded }));
  const withPassage = (passage: Passage): Mention[] => {
    const words = clip(joined([passage.text, passage.sequel], " "), LONGEST_PASSAGE);
    return mentionsInPassage(passage, isAllHeeded).map((mention) => ({ ...mention, passage: words }));
  };
  const all = [
    ...when.flatMap((phrase) => mentionsInOccasion(phrase, "when" in fields)),
    ...headlines.flatMap((passage) => mentionsInPassage(passage, true)),
    ...displacedBy(headlines.flatMap(({ named }) => named)),
    ...passagesOfBody(body.slice(0, LONGEST_BODY), isAllHeeded).flatMap(withPassage),
  ]
    .filter(nameOf)
    .slice(0, MOST_MENTIONS);
  // "Never `git push --force`, use `git push --force-with-lease`" asks nothing of a plain push.
  const judged = new Set(all.filter(({ stance }) => stance === "warned" || stance === "subject").map(nameOf));
  return all.map((one) => (one.stance === "wanted" && judged.has(nameOf(one)) ? { ...one, stance: "remedy" } : one));
}

/** The programs that a title asks for by themselves, as "Use pnpm, not npm" does for pnpm. */
export function toolsChosenIn(title: string): string[] {
  return chosenAmong(passagesIn(title, { isHeadline: true }).flatMap(({ named }) => named));
}

function chosenAmong(named: Named[]): string[] {
  return named.flatMap(({ stance, words }) => (stance === "wanted" && words.length === 1 ? words : []));
}

/** "We use pnpm here" is about npm, without naming it. */
function displacedBy(named: Named[]): Mention[] {
  const rivals = chosenAmong(named).flatMap(rivalsOf);
  const unnamed = rivals.filter((rival) => !named.some(({ words }) => words[0] === rival));
  return unnamed.map((rival) => ({ ...invocationOf([rival]), stance: "warned" }));
}

/**
 * A symptom is left to the hook that sees the error. Other tools' fields, such as `applies_when`, name commands in
 * passing, so there one must be said to be run.
 */
function mentionsInOccasion(phrase: string, isOurField: boolean): Mention[] {
  if (says(phrase, "trouble")) return [];
  const spans = spansIn(phrase, true).filter(({ start }) => isOurField || followsRun(phrase, start));
  const act = isOurField && spans.length === 0 && actIn(phrase);
  const named = act ? [act] : spans.flatMap(({ commands }) => commands);
  return named.map((words) => ({ ...invocationOf(words), stance: "warned" }));
}

/** Where not every word is to be heeded, a command is taken for an example, unless the words are outright. */
function mentionsInPassage({ text, named }: Passage, isHeeded: boolean): Mention[] {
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
