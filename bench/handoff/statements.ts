// What a briefing states of a session, read as its agent would read it, and whether the transcript bears that out.
import { basename } from "node:path";
import type { Work } from "./work.ts";

export interface Statement {
  kind: string;
  subject: string;
  isTrue: boolean;
}

interface Kind {
  subjectsIn: (briefing: string, work: Work) => string[];
  isTrue: (subject: string, work: Work) => boolean;
}

const EDITED_FILES = /^- Edited[^:\n]*: .*/gm;
const IN_BACKTICKS = /(?<=`)[^`,][^`]*(?=`)/g;
const PASSED_COMMAND = /(?<=^- Last passing check: `)[^`…]+/gm;
const FAILED_COMMAND = /(?<=^- `)[^`…]+(?=…?`(?: \(in [^)]*\))? failed)/gm;
const COMMIT_SUBJECT = /(?<=^- Commit (?:\w+ )?")[^…\n]+(?=["…])/gm;
const FOLDERS = /[^\s"']*\//g;
const FAILED_TESTS = /\b[1-9]\d* fail(?:ed|ing)\b|^# fail [1-9]/m;
const COUNTED_ERRORS = /\b[1-9]\d* (?:error|diagnostic)s?\b/;

const all = (pattern: RegExp, text: string): string[] => text.match(pattern) ?? [];
const hasFailed = ({ isError, output }: Work["runs"][number]): boolean => isError || FAILED_TESTS.test(output);
/** A briefing shortens the paths in a command. */
const withoutFolders = (command: string): string => command.replace(FOLDERS, "");
const runsOf = (command: string, { runs }: Work): Work["runs"] =>
  runs.filter((run) => withoutFolders(run.command).includes(withoutFolders(command)));
const isFinished = (text: string, { todos }: Work): boolean =>
  todos.some((todo) => todo.text === text && todo.status === "completed");

/** The session's todos that stand under a label of the briefing. */
function todosUnder(label: string): Kind["subjectsIn"] {
  return (briefing, { todos }) => {
    const section = briefing.split("\n\n").find((part) => part.split("\n").includes(label)) ?? "";
    return todos.map(({ text }) => text).filter((text) => section.includes(text));
  };
}

const KINDS: Record<string, Kind> = {
  "file was edited": {
    subjectsIn: (briefing) => all(EDITED_FILES, briefing).flatMap((line) => all(IN_BACKTICKS, line)),
    // A shell command can write a file too.
    isTrue: (file, work) => work.files.some((path) => path.endsWith(file)) || runsOf(basename(file), work).length > 0,
  },
  "todo is done": { subjectsIn: todosUnder("Done"), isTrue: isFinished },
  "todo is waiting": { subjectsIn: todosUnder("Waiting"), isTrue: (text, work) => !isFinished(text, work) },
  "check passed": {
    subjectsIn: (briefing) => all(PASSED_COMMAND, briefing),
    isTrue: (command, work) => runsOf(command, work).some((run) => !hasFailed(run)),
  },
  "check still fails": {
    subjectsIn: (briefing) => all(FAILED_COMMAND, briefing),
    // Behind a pipe, or run by the user, a linter has no exit status.
    isTrue: (command, work) =>
      runsOf(command, work)
        .slice(-1)
        .some((run) => hasFailed(run) || COUNTED_ERRORS.test(run.output)),
  },
  "commit was made": {
    subjectsIn: (briefing) => all(COMMIT_SUBJECT, briefing),
    isTrue: (subject, work) => runsOf(subject, work).some(({ isError }) => !isError),
  },
};

export function statementsIn(briefing: string, work: Work): Statement[] {
  return Object.entries(KINDS).flatMap(([kind, { subjectsIn, isTrue }]) =>
    subjectsIn(briefing, work).map((subject) => ({ kind, subject, isTrue: isTrue(subject, work) })),
  );
}
