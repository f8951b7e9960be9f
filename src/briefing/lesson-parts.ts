// What the user said, in their words: in this session before a compaction, and earlier without having confirmed it.
import type { SessionRecord } from "../handoff/record/record.ts";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import type { Note } from "../notes/note.ts";
import { marksOf, noteGist, noteLine, UNCONFIRMED_MARK } from "../notes/present.ts";
import { isBinding, resolveAll, truthOf } from "../notes/truth.ts";
import { textOf } from "../text/front-matter.ts";
import { clip, quoted } from "../text/strings.ts";
import { sizeOf, type Line, type Part } from "./fit.ts";

const DEMANDS = "The user said in this session, oldest first (later words win)";
const UNCONFIRMED =
  "The user said earlier, unconfirmed (newest first; if they take one back: `carryover review ID --reject`)";
/** Of the budget, however much of it is free: no one has looked these over. */
const UNCONFIRMED_SHARE = 0.1;
const GIST = 160;
const MOST_READ = 60;

/** The oldest are cut first, so that none is shown without what may have lifted it. */
export function demandsPart(demands: SessionRecord["demands"] = []): Part {
  const lines = demands.map(({ text, isFirm }, index): Line => ({
    heading: DEMANDS,
    text: `- ${quoted(text)}`,
    rank: (isFirm ? 0 : demands.length) - index,
    noun: "instruction",
  }));
  return { name: "said in this session", share: 0.25, lines };
}

/** The newest first. */
export function unconfirmedNotes(catalogue: Catalogue): Note[] {
  return catalogue.find(KEYS.candidate, MOST_READ).filter((note) => truthOf(catalogue, note).isUnconfirmed);
}

export function unconfirmedPart(
  catalogue: Catalogue,
  unconfirmed: Note[],
  demands: SessionRecord["demands"] = [],
): Part {
  const notes = unconfirmed.filter(({ fields }) => !demands.some(({ text }) => text === textOf(fields.quote)));
  let room = UNCONFIRMED_SHARE * catalogue.store.config.budget.briefingTokens;
  const lines: Line[] = [];
  for (const note of notes) {
    const line = lineOf(catalogue, note);
    if ((room -= sizeOf(`${line.text}\n`).tokens) < 0) break;
    lines.push(line);
  }
  const beyond = { "unconfirmed note": notes.length - lines.length };
  return { name: "unconfirmed", share: UNCONFIRMED_SHARE, lines, beyond, where: "`carryover review`" };
}

/** The heading gives its source and its mark. */
function lineOf(catalogue: Catalogue, note: Note): Line {
  const replaced = resolveAll(catalogue, note.relations.updates, note).filter((old) =>
    isBinding(truthOf(catalogue, old)),
  );
  const marks = [
    ...marksOf(catalogue, note).filter((mark) => mark !== UNCONFIRMED_MARK),
    ...replaced.map(({ title }) => `[in place of ${quoted(clip(title, 60))}]`),
  ];
  return {
    heading: UNCONFIRMED,
    text: `- ${noteLine(catalogue, { ...note, source: note.id }, { length: GIST, place: false, marks })}`,
    noun: "unconfirmed note",
    isNote: true,
    isUnconfirmed: true,
    noteId: noteGist(note, GIST).whole ? note.id : undefined,
  };
}
