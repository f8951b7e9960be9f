// The places on disk that an event tells of.
import { dirname } from "node:path";
import { expandHome } from "../../store/machine.ts";
import { ancestorsOf } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { resolvePath } from "../../store/windows-paths.ts";
import { unique } from "../../text/strings.ts";
import { checkCallOf } from "../checks/check.ts";
import { callsOf, commitsBy, filesWrittenBy, within, type Call } from "../checks/command-line.ts";
import type { Event } from "./event.ts";

/** Where relative paths and `~` start. */
export interface Starts {
  cwd: string;
  home: string;
}

/** All are absolute. */
export interface EventFolders {
  /** Those in which it wrote a file or made a commit. */
  changed: string[];
  committed: string[];
  checked: string[];
  /** Those in which it did anything at all. */
  visited: string[];
}

const HOME_VARIABLE = /^\$\{?HOME\}?(?=\/|$)/;
/** What stands around a path in prose, in a flag's value or in a script. */
const AROUND_A_PATH = /[\s@=,;"'`()<>]+/;
const END_OF_SENTENCE = /(?<=\w)[.:!?]$/;
const MOST_WORDS = 2000;
const LONGEST_PATH = 1000;

export function foldersOf(event: Event, starts: Starts): EventFolders {
  const folderOf = (file: string): string => dirname(absolute(file, starts));
  if (event.type === "edit") return { changed: [folderOf(event.path)], committed: [], checked: [], visited: [] };
  if (event.type !== "command")
    return { changed: [], committed: [], checked: [], visited: filesOf(event).map(folderOf) };

  const calls = callsOf(event.command);
  const committed = calls
    .filter((call) => commitsBy([call], event).length > 0)
    .map((call) => absolute(workFolderOf(call), starts));
  return {
    changed: [...(event.failed ? [] : filesWrittenBy(calls)).map(folderOf), ...committed],
    committed,
    checked: calls.filter((call) => checkCallOf(call)).flatMap((call) => targetsOf(call, starts)),
    visited: calls.map((call) => absolute(workFolderOf(call), starts)),
  };
}

/** Every file and folder that an event may have had in its hands, where `foldersOf` has only those that it surely had. */
export function pathsNamedIn(event: Event, starts: Starts): string[] {
  const command = event.type === "tool" ? event.action.command : event.type === "command" && event.command;
  const calls = command ? callsOf(command) : [];
  const text = event.type === "prompt" ? event.text : command || "";
  const words = [
    ...text.split(AROUND_A_PATH).filter((word) => word.includes("/")),
    ...calls.flatMap(({ folder, words }) => words.map((word) => within(folder, word))),
  ];
  const existing = unique(words.filter((word) => word.length <= LONGEST_PATH))
    .slice(0, MOST_WORDS)
    .flatMap((word) => existingPartOf(absolute(word.replace(END_OF_SENTENCE, ""), starts)) ?? []);
  const named = [
    ...filesOf(event),
    ...calls.flatMap(({ folder, outputs }) => [folder, ...outputs.map((file) => within(folder, file))]),
  ];
  return [...named.map((path) => absolute(path, starts)), ...unique(existing)];
}

/** Of a glob, a file with a line number or one that is gone, a folder above is still there. `/api/users` names none. */
function existingPartOf(path: string): string | undefined {
  return ancestorsOf(path).slice(0, -1).find(statOf);
}

function filesOf(event: Event): string[] {
  const file = event.type === "tool" ? (event.action.edit ?? event.action.path) : event.type === "edit" && event.path;
  return file ? [file] : [];
}

function workFolderOf({ words: [, flag, value], folder }: Call): string {
  return flag === "-C" && value ? within(folder, value.replace(HOME_VARIABLE, "~")) : folder;
}

/** `npm --prefix api test` and `pytest api/tests` check `api`, wherever they run. */
function targetsOf(call: Call, starts: Starts): string[] {
  const operands = call.words
    .slice(1)
    .map((word) => word.replace(/^--?[\w-]+=/, ""))
    .filter(Boolean);
  const named = operands.map((word) => absolute(within(call.folder, word), starts)).filter(statOf);
  return named.length > 0 ? named : [absolute(call.folder, starts)];
}

function absolute(path: string, { cwd, home }: Starts): string {
  const written = path.replace(HOME_VARIABLE, "~");
  return /^~(?:\/|$)/.test(written) ? expandHome(written, home) : resolvePath(cwd, written);
}
