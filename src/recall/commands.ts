// The notes that have something to say about the commands that are about to run.
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { readingsOf, type Called } from "../notes/shell/invocation.ts";
import type { Mention, Note, Stance } from "../notes/note.ts";
import { isServed, truthOf } from "../notes/truth.ts";
import { unique } from "../text/strings.ts";

export interface CommandHit {
  note: Note;
  mention: Mention;
}

/** Of the notes on one program, the newest this many are looked at. */
const MOST_READ = 200;
const WEIGHTS: Record<Stance, number> = { warned: 3, subject: 2, wanted: 1, remedy: 0 };
const ONLY_ASKING = ["--help", "--version"];

/** `calls` are the words of each, with its wrappers. Warnings come first, then the newest. */
export function notesOnCommands(catalogue: Catalogue, calls: string[][]): CommandHit[] {
  const running = calls.filter((words) => !words.some((word) => ONLY_ASKING.includes(word))).map(readingsOf);
  const names = running
    .flat()
    .flatMap(({ program, flags }) => [program, ...flags.filter((flag) => flag.startsWith("--"))]);
  const notes = unique(unique(names).flatMap((name) => catalogue.find(KEYS.command(name), MOST_READ)));
  const hits = notes.flatMap((note) => {
    const [mention] = running.flatMap((readings) => mentionsMet(note.commands ?? [], readings)).sort(byWeight);
    return mention && isServed(truthOf(catalogue, note)) ? [{ note, mention }] : [];
  });
  return hits.sort((left, right) => byWeight(left.mention, right.mention) || right.note.order - left.note.order);
}

function byWeight(left: Mention, right: Mention): number {
  return WEIGHTS[right.stance] - WEIGHTS[left.stance];
}

/** A call that already does what the note asks for has no need of it. */
function mentionsMet(mentions: Mention[], readings: Called[]): Mention[] {
  const asked = mentions.filter(({ stance }) => stance === "wanted" || stance === "remedy");
  const followed = asked.filter((one) => readings.some((call) => isCallOf(one, call) && hasAll(call, extrasOf(one))));
  return mentions.filter((mention) => {
    if (mention.stance === "remedy") return false;
    if (mention.stance === "wanted") return followed.length === 0 && readings.some((call) => isCallOf(mention, call));
    // Without `sudo` it is another act, but `npx` is only one of the ways to start a program.
    const needed = [...mention.flags, ...mention.prefix.filter((word) => word === "sudo" || word.endsWith("="))];
    const isMet = readings.some((call) => isCallOf(mention, call) && hasAll(call, needed));
    return isMet && !followed.some((remedy) => goesBeyond(remedy, mention));
  });
}

/** Whether it has the program and the operands, whatever its flags and wrappers. */
function isCallOf({ program, operands }: Mention, call: Called): boolean {
  const [first] = operands;
  const hasOperands = (!first || call.firsts.includes(first)) && operands.every((one) => call.operands.includes(one));
  return !program || (program === call.program && hasOperands);
}

function extrasOf({ flags, prefix }: Mention | Called): string[] {
  return [...flags, ...prefix];
}

function hasAll(call: Called, extras: string[]): boolean {
  return extras.every((extra) => extrasOf(call).includes(extra));
}

function goesBeyond(remedy: Mention, mention: Mention): boolean {
  const wordsOf = (one: Mention): string[] => [one.program, ...one.operands, ...extrasOf(one)];
  const keepsFlags = mention.flags.every((flag) => remedy.flags.includes(flag));
  return keepsFlags && wordsOf(remedy).some((word) => !wordsOf(mention).includes(word));
}
