// UserPromptSubmit: the notes and earlier turns that bear on the prompt, the line that asks for a lesson, or silence.
import { briefLine, briefOf, doubtfulLine, partOf, MOST, type Brief } from "../briefing/load/brief.ts";
import { chooseFor, doubtfulFor } from "../briefing/load/choose.ts";
import { gapsFor } from "../briefing/load/gaps.ts";
import { isToldByTurns, lineOfTurn, shelfForPrompt, turnsForPrompt } from "../briefing/load/turns.ts";
import { turnMark } from "../conversations/turn.ts";
import { withoutPastes } from "../handoff/record/pastes.ts";
import { isSteering } from "../handoff/record/request.ts";
import type { HookInput, Reply } from "../hosts/host.ts";
import { withCatalogue, type Catalogue } from "../notes/catalogue/catalogue.ts";
import type { Note } from "../notes/note.ts";
import { isRisky, isFollowUp, isTrivialEdit, pointsBack } from "../recall/intent.ts";
import { THRESHOLDS, Task } from "../recall/task.ts";
import { shelfOf, withIndex, type WordIndex } from "../recall/word-index.ts";
import { askForLesson, isLessonDue } from "../sessions/ask-for-lesson.ts";
import { cueListsOf, filesToCheck, keepCues, keepWatch } from "../sessions/cue-lists.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { recallOnce, type Unseen } from "../sessions/inject-once.ts";
import { shortHash } from "../store/hash.ts";
import { joined, withoutMiddle } from "../text/strings.ts";
import type { Hook } from "./run-hook.ts";

const FRESHNESS = { files: 100, history: false, budgetMs: 250 };
const POOL = 10;
const MOST_NOTES = 5;
const LONGEST_PROMPT = 50_000;

export const promptHook: Hook = { name: "prompt", handle: answerPrompt };

export function answerPrompt(call: HookCall): Reply {
  const { store, input, id } = call;
  const { prompt = "" } = input;
  const checked = filesToCheck(call);
  const freshness = { ...FRESHNESS, files: checked ?? FRESHNESS.files };
  const updateLists = (catalogue: Catalogue): void => {
    keepCues(call, catalogue);
    keepWatch(call, catalogue, checked);
  };
  if (isSteering(prompt)) {
    if (cueListsOf(store)) withCatalogue(store, updateLists, freshness);
    return {};
  }

  const text = asksForWork(input) ? ownWords(prompt) : undefined;
  let mayHoldLesson = false;
  const recalled = recallOnce(call, "prompt", (unseen) => {
    const briefFrom = (index: WordIndex): Brief | undefined => {
      updateLists(index.catalogue);
      mayHoldLesson = isLessonDue(call, shelfOf(index, "turns"));
      return text === undefined ? undefined : briefForPrompt(index, text, unseen, id);
    };
    const history = text !== undefined && isRisky(text);
    return withIndex(store, briefFrom, { ...freshness, history }, shelfForPrompt(store, prompt, id));
  });
  return { context: joined([recalled?.context, mayHoldLesson && askForLesson(call)], "\n\n") };
}

export function asksForWork({ prompt = "" }: Pick<HookInput, "prompt">): boolean {
  if (isSteering(prompt)) return false;
  return !(isTrivialEdit(prompt) || isFollowUp(prompt)) || pointsBack(prompt);
}

/** Without a command's name, and with each paste shrunk to its telling line. */
export function ownWords(prompt: string): string {
  const text = withoutMiddle(prompt, LONGEST_PROMPT);
  const written = text.includes("\n") ? withoutPastes(text, (sample) => ` ${sample}`) : text;
  return written.replace(/^\/[\w:-]+ |\[image\]/g, " ");
}

export function briefForPrompt(index: WordIndex, text: string, unseen: Unseen, session?: string): Brief | undefined {
  const { catalogue } = index;
  const task = new Task(shelfOf(index, "notes"), text, POOL);
  const { current, history } = chooseFor(task, { bar: pointsBack(text) ? THRESHOLDS.leaning : THRESHOLDS.unasked });
  const isOwn = ({ id }: Note): boolean => session !== undefined && id.startsWith(`${session}-`);
  // The best are chosen before the given ones are taken out, or each repeat of a prompt would dig up worse ones.
  const notes = current.slice(0, MOST_NOTES).filter(unseen.note);
  const titles = doubtfulFor(task)
    .filter((note) => !notes.includes(note) && unseen.note(note))
    .map((note) => doubtfulLine(catalogue, note))
    .filter(({ noteId }) => unseen.mark(noteId));
  const spoken = shelfOf(index, "turns");
  const recalled = spoken.size > 0 ? turnsForPrompt(task.on(spoken), session) : [];
  const turns = recalled.filter(({ note }) => unseen.mark(turnMark(note.turn)));
  const events = history
    .filter((note) => !isOwn(note) && !isToldByTurns(catalogue.store, note))
    .slice(0, MOST.history)
    .filter(unseen.note);
  const gaps = gapsFor(task).map((gap) => ({ heading: "Gaps", text: gap, noteId: shortHash(gap, 7) }));
  if (notes.length + titles.length + turns.length + events.length + gaps.length === 0) return undefined;

  const parts = [
    partOf(
      notes.map((note) => briefLine(catalogue, note, "For this prompt", task.terms)),
      3,
    ),
    partOf(titles),
    partOf(turns.map(lineOfTurn), 3),
    partOf(
      events.map((note) => briefLine(catalogue, note, "History, which does not bind", task.terms)),
      2,
    ),
    partOf(gaps.filter(({ noteId }) => unseen.mark(noteId))),
  ];
  return briefOf(
    catalogue.store,
    parts,
    '`carryover load "task"`',
    current.slice(MOST_NOTES).filter(unseen.note).length,
  );
}
