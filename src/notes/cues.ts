// A cue is text that a tool's call must have for a note to bear on it. It may be in many other calls too.
import { parseAnchor } from "./anchors.ts";
import { isHistory, type Mention, type Note } from "./note.ts";
import { signsOf } from "./shell/programs.ts";

/** A `file` cue is part of `/PATH/`, from the project's top. A `command` cue is a whole word. An empty one is in all. */
export interface Cues {
  file: string[];
  command: string[];
}

/** From the first alternative or class to the last, a wildcard, or what cannot stand in a list of lines. */
const NOT_LITERAL = /[{[].*[}\]]|[*?{[\r\n]/s;

export function cuesOf(note: Note): Cues | undefined {
  const mentions = (note.commands ?? []).filter(({ stance }) => stance !== "remedy");
  if (isHistory(note) || note.anchors.length + mentions.length === 0) return undefined;
  return { file: note.anchors.map(anchorCue), command: mentions.flatMap(commandCues) };
}

function anchorCue(written: string): string {
  const { path } = parseAnchor(written);
  return path.startsWith("!") ? "" : longest(`/${path}/`.split(NOT_LITERAL));
}

/** A subcommand tells more than its program: most calls of git are no `git push`. */
function commandCues({ program, operands: [first], flags: [flag = ""] }: Mention): string[] {
  return signsOf(first ?? (program || flag)).map((form) => longest(form.split(/\W/)));
}

function longest(texts: string[]): string {
  return texts.reduce((best, text) => (text.length > best.length ? text : best), "");
}
