// Before a shell command runs: the notes that name it.
import type { Line } from "../briefing/fit.ts";
import { briefLine, briefOf, commandMark, partOf } from "../briefing/load/brief.ts";
import { callsOf } from "../handoff/checks/command-line.ts";
import type { HookInput, Reply } from "../hosts/host.ts";
import { withCatalogue, type Catalogue } from "../notes/catalogue/catalogue.ts";
import { marksOf, noteGist, noteLine } from "../notes/present.ts";
import { notesOnCommands, type CommandHit } from "../recall/commands.ts";
import { keepCues } from "../sessions/cue-lists.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { recallOnce, type Unseen } from "../sessions/inject-once.ts";
import type { Hook } from "./run-hook.ts";

/** This hook runs many times a turn, so each run checks few files. */
const FRESHNESS = { files: 50, history: false, budgetMs: 250 };
const MOST_NOTES = 3;
const LONGEST_GIST = 420;
/** Every host shows this to the model together with the command's result. */
const HEADING = "About this command";

export const commandHook: Hook = { name: "command", handle: recallForCommand, concerns: hasCommand };

function hasCommand({ command }: HookInput): boolean {
  return command !== undefined;
}

function recallForCommand(call: HookCall): Reply | undefined {
  const calls = callsOf(call.input.command ?? "").map(({ wrapped }) => wrapped);
  const briefFrom = (catalogue: Catalogue, unseen: Unseen): ReturnType<typeof briefOf> => {
    keepCues(call, catalogue);
    const due = notesOnCommands(catalogue, calls).filter((hit) => isDue(hit, unseen));
    const shown = due.slice(0, MOST_NOTES);
    const lines = shown.map((hit) => lineOf(catalogue, hit));
    const brief = briefOf(call.store, [partOf(lines)], '`carryover search "command"`', due.length - shown.length);
    const given = shown.filter(({ note }) => brief?.marks.includes(note.id));
    return (
      brief && { ...brief, marks: given.flatMap((hit) => [hit.note.id, commandMark(hit.note.id)].filter(unseen.mark)) }
    );
  };
  return recallOnce(call, "command", (unseen) =>
    withCatalogue(call.store, (catalogue) => briefFrom(catalogue, unseen), FRESHNESS),
  );
}

/** An agent that runs what it was warned of has lost sight of the warning, so having had it before does not count. */
function isDue(hit: CommandHit, unseen: Unseen): boolean {
  const { note, mention } = hit;
  return mention.stance === "warned" ? !note.onRequest && unseen.mark(commandMark(note.id)) : unseen.note(note);
}

/** A long note is shown by the words that name the command. */
function lineOf(catalogue: Catalogue, { note, mention: { passage } }: CommandHit): Line {
  const line = briefLine(catalogue, note, HEADING);
  if (!passage || noteGist(note, LONGEST_GIST).whole) return line;
  const shown = { ...note, description: undefined, body: passage };
  const text = `- ${noteLine(catalogue, shown, { length: LONGEST_GIST, marks: marksOf(catalogue, note) })}`;
  return { ...line, text, longer: undefined };
}
