// After a command has failed: what fixed the same error before, and the pitfalls that match it.
import type { Line } from "../briefing/fit.ts";
import { briefLine, briefOf, commandMark, partOf } from "../briefing/load/brief.ts";
import { callsOf } from "../handoff/checks/command-line.ts";
import { diagnose, type Diagnosis } from "../handoff/checks/diagnosis.ts";
import { readable, signatureOf } from "../handoff/checks/output.ts";
import { fixesFor } from "../handoff/journal/known-errors.ts";
import { remedyOf } from "../handoff/record/items.ts";
import type { HookInput, Reply } from "../hosts/host.ts";
import { AUTHORITY, type Note } from "../notes/note.ts";
import { isServed } from "../notes/truth.ts";
import { notesOnCommands } from "../recall/commands.ts";
import { hitsOf } from "../recall/hits.ts";
import { ROLE } from "../recall/postings.ts";
import { isTelling } from "../recall/query.ts";
import { THRESHOLDS, Task } from "../recall/task.ts";
import { withIndex, type WordIndex } from "../recall/word-index.ts";
import type { HookCall } from "../sessions/hook-call.ts";
import { recallOnce, type Unseen } from "../sessions/inject-once.ts";
import { shortHash } from "../store/hash.ts";
import { dayOf } from "../text/dates.ts";
import { clip, code, oneLine, unique } from "../text/strings.ts";
import { termsIn } from "../text/words.ts";
import type { Hook } from "./run-hook.ts";

const FRESHNESS = { files: 100, history: false, budgetMs: 250 };
const POOL = 12;
const MOST_NOTES = 3;
const EXIT_LINE = /^Exit code:? -?\d+$/gim;
const COMPLAINT = /error|fatal|exception|panic|denied|refused|not found|cannot|timed out|\bE[A-Z]{4,}\b/i;
/** As compilers and Python print it. By extension, since a host with its port has the same form. */
const SOURCE_LINE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kt|swift|cs|cc|cpp|[ch]|exs?|vue|svelte)(?:[:(]\d|::|",$)/;
const TEST_FILE = /[._](?:test|spec)\.\w|(?:^|\/)test_\w+\.py/;
const MOST_COMPLAINTS = 3;
/** These say how to work, not what went wrong, though they often name the command. */
const OTHER_KINDS = ["preference", "identity", "user", "pattern", "question"];

export const toolFailureHook: Hook = { name: "tool-failure", handle: recallForFailure, concerns: hasError };

/** A command that fails without a word, such as a grep that finds nothing, has no error to match. */
function hasError({ failure }: HookInput): boolean {
  return /\S/.test(failure?.output.slice(0, 10_000).replace(EXIT_LINE, "") ?? "");
}

function recallForFailure(call: HookCall): Reply | undefined {
  const { store, input } = call;
  if (!input.failure || !hasError(input)) return undefined;
  const output = readable(store.redact(readable(input.failure.output)));
  const diagnosis = diagnose(output);
  const complaints = output.split("\n").filter((other) => COMPLAINT.test(other) && !/^\s+at /.test(other));
  const error = unique([diagnosis.line, ...complaints.slice(0, MOST_COMPLAINTS)])
    .join("\n")
    .replaceAll(store.project.root, "");
  const command = clip(oneLine(input.failure.command.slice(0, 1000)), 200).replaceAll(store.project.root, "");
  const calls = callsOf(input.failure.command).map(({ wrapped }) => wrapped);

  return recallOnce(call, "tool-failure", (unseen) => {
    const [pitfalls, named] = withIndex(
      store,
      (index) => [pitfallLines(index, error, command, unseen), notesOnCommands(index.catalogue, calls)] as const,
      FRESHNESS,
    );
    const fixes = fixLines(call, diagnosis).filter(({ noteId = "" }) => unseen.mark(noteId));
    const brief = briefOf(store, [partOf(fixes), partOf(pitfalls, 2)], '`carryover search "words"`');
    // Where the command hook runs after the command, it may come second, and must not repeat these.
    const given = named.filter(({ note }) => brief?.marks.includes(note.id)).map(({ note }) => commandMark(note.id));
    return brief && { ...brief, marks: [...brief.marks, ...given.filter(unseen.mark)] };
  });
}

function fixLines({ store, id, input }: HookCall, diagnosis: Diagnosis): Line[] {
  // A subagent has not seen what its parent did.
  const isEarlier = (session?: string): boolean => session !== id || input.agent !== undefined;
  const known = fixesFor(store, diagnosis).findLast(({ session }) => isEarlier(session));
  if (!known) return [];
  const text = `- On ${dayOf(known.at)}, ${code(known.command)} failed with the same error. ${remedyOf(known)}`;
  const source = `(\`carryover show ${known.session}\`)`;
  return [
    {
      heading: "Seen before",
      text: `${clip(oneLine(text), 600)} ${source}`,
      noteId: shortHash(signatureOf(known.line), 7),
    },
  ];
}

/** A note must share a telling word with the error: one that only names the command or the file would come every time. */
function pitfallLines(index: WordIndex, error: string, command: string, unseen: Unseen): Line[] {
  const task = new Task(index, `${error}\n${command}`, POOL);
  const telling = task.overlapWith(withoutPlaces(error)).all.filter(isTelling);
  const sharesWord = (terms: Set<string>): boolean => telling.some(({ term }) => terms.has(term));
  const explains = (note: Note): boolean =>
    note.authority !== AUTHORITY.working &&
    !OTHER_KINDS.includes(note.kind) &&
    sharesWord(termsIn(`${note.title}\n${note.description ?? ""}\n${note.body}`));
  const fitting = task.fitting(ROLE.note, THRESHOLDS.unasked).filter(({ note }) => explains(note));
  return hitsOf(index.catalogue, fitting, { kinds: ["pitfall"] })
    .filter(({ truth }) => isServed(truth))
    .slice(0, MOST_NOTES)
    .filter(({ note }) => unseen.note(note))
    .map(({ note }) => briefLine(index.catalogue, note, "May explain this failure", task.terms));
}

/** Without the files that it arose in. One that it is about, such as a missing module, stays. */
function withoutPlaces(error: string): string {
  return error.replace(/\S+/g, (word) => (SOURCE_LINE.test(word) || TEST_FILE.test(word) ? " " : word));
}
