// Which commands are checks (tests, builds, lints), and when a later one answers an earlier one.
import { callsOf, programOf, within, type Call } from "./command-line.ts";
import type { Runner } from "./runners/runner.ts";
import { RUNNERS } from "./runners/runners.ts";

export interface Check {
  /** Such as `pytest`, `cargo test` or `script lint`. */
  runner: string;
  isTest: boolean;
  /** Paths from the project's top, or names of tests. */
  targets: string[];
  /** Flags that select tests, such as `-k slow`. */
  filters: string[];
}

const CHECKING_TASK =
  /(?:^|[^a-z])(?:(?:unit)?tests?|specs?|e2e|lint|(?:type)?check|build|compile|verify|validate|tsc|ci)(?![a-z])/i;
const TESTING_TASK = /test|spec|e2e/i;
const RUN_WORDS = ["run", "run-script"];

const NO_RUN = "-h --help --version --collect-only --co --list --no-run --init --dry-run --watch".split(" ");
const FILTER_FLAGS = `-k -m -t -g -p -F -run -pl -Dtest --grep --filter --package --project --workspace --tests --ignore
  --testNamePattern --test-name-pattern --testPathPattern --testPathPatterns --deselect --exclude --skip`.split(/\s+/);
/** These select tests too, and take no value. */
const FILTER_SWITCHES = "--lf --last-failed --lib --doc --onlyChanged --changed -short -DskipTests".split(" ");
const FOLDER_FLAGS = ["-C", "--prefix", "--dir", "--cwd", "--directory"];
const VALUE_FLAGS = `-n -j -c -o -W --tb --reporter --timeout --config --maxfail --format --import --require --cov --ext
  --max-warnings`.split(/\s+/);
/** What follows one of these is not the task. */
const TASK_OPTIONS = ["--filter", "--workspace", "-pl", "-w", "-F", "-j"];

interface Invocation extends Pick<Check, "runner" | "isTest"> {
  /** The words after the command. */
  rest: string[];
  quirks?: Runner;
  /** Only its name says that it is a check. */
  isGuess?: boolean;
}

/** The checks of a command line that ran in `folder`. */
export function checksOf(calls: Call[], folder = "."): Check[] {
  return calls.flatMap((call) => checkOf(call, folder) ?? []);
}

/** The checks behind a package script, which npm and its kin echo. */
export function echoedChecks(output: string, folder: string): Check[] {
  const echoed = output.match(/(?<=^[>$] )[a-z].*/gm) ?? [];
  return checksOf(echoed.flatMap(callsOf), folder);
}

export function checkOf(call: Call, folder = "."): Check | undefined {
  if (call.words.some((word) => NO_RUN.includes(word))) return undefined;
  const found = invocationOf([programOf(call), ...call.words.slice(1)]);
  if (!found) return undefined;

  const { runner, isTest, rest, quirks: { allFlag, recursiveSuffix } = {} } = found;
  const named = call.words.find((_word, index) => FOLDER_FLAGS.includes(call.words[index - 1] ?? ""));
  const here = within(within(folder, call.folder), named ?? ".");
  const check: Check = { runner, isTest, targets: [], filters: [] };
  const selects = (flag: string): boolean => FILTER_FLAGS.includes(flag) && flag !== allFlag;
  const targetOf = (word: string): string => {
    const path = within(here, word.replace(/\/?(?:\.\.\.|\*\*.*)$/s, "")).replace(/\/$/, "");
    return recursiveSuffix && !word.endsWith(recursiveSuffix) ? `${path}:` : path;
  };
  rest.forEach((word, index) => {
    const [flag = "", before = ""] = [word.split("=")[0], rest[index - 1]];
    const isValue = selects(before) || VALUE_FLAGS.includes(before) || FOLDER_FLAGS.includes(before);
    if (FILTER_SWITCHES.includes(flag)) check.filters.push(word);
    else if (selects(flag)) check.filters.push(word === flag ? `${flag}=${rest[index + 1] ?? ""}` : word);
    else if (!isValue && !/^(?:-|\d+$|run$)/.test(word)) check.targets.push(targetOf(word));
  });
  if (check.targets.length === 0) check.targets.push(targetOf("."));
  return check;
}

function invocationOf(words: string[]): Invocation | undefined {
  const line = `${words.join(" ")} `;
  const opens = (command: string): boolean => line.startsWith(command) && line[command.length] === " ";
  for (const quirks of RUNNERS) {
    const test = quirks.tests?.find(opens);
    const command = test ?? quirks.checks?.find(opens);
    if (!command || quirks.onlyIf?.test(line) === false) continue;
    const rest = words.slice(command.split(" ").length);
    return { runner: quirks.name ?? command, isTest: test !== undefined, rest, quirks };
  }
  return taskOf(words);
}

/** A script, a task or a file, as in `npm run lint`, `make test` and `./check.sh`. */
function taskOf([program = "", ...rest]: string[]): Invocation | undefined {
  const unversioned = program.replace(/^python[\d.]+$/, "python");
  const isInterpreter = RUNNERS.some(({ interpreters }) => interpreters?.includes(unversioned));
  if (isInterpreter && rest.includes("--test")) return { runner: "node --test", isTest: true, rest };

  const isScript = RUNNERS.some(({ scripts }) => scripts?.includes(program));
  const taskRunner = RUNNERS.find(({ tasks }) => tasks?.includes(program));
  const first = rest.findIndex((word, index) => {
    const isValue = [...TASK_OPTIONS, ...FOLDER_FLAGS].includes(rest[index - 1] ?? "");
    return !isValue && !word.startsWith("-") && !RUN_WORDS.includes(word) && word !== "clean";
  });
  const task = rest[first] ?? "";
  const others = rest.filter((word, index) => index !== first && !RUN_WORDS.includes(word));
  const inner = (isScript || isInterpreter) && first >= 0 && !/\s/.test(task) && invocationOf(rest.slice(first));
  if (inner && !inner.isGuess) return inner;
  if (taskRunner?.buildsByDefault && first < 0) return { runner: program, isTest: false, rest: others };
  if (isScript && task === "ci" && !rest.includes("run")) return undefined;
  const module = taskRunner?.moduleSeparator ? task.split(taskRunner.moduleSeparator).filter(Boolean) : [];
  if (module.length > 1) return taskOf([program, ...module.slice(-1), module.slice(0, -1).join("/"), ...others]);
  const named = isScript || taskRunner || (isInterpreter && /^[\w./-]+\.\w+$/.test(task));
  const name = named ? (task.split("/").at(-1) ?? "") : program;
  if (!CHECKING_TASK.test(name) || (!named && name === "test")) return undefined;
  return { runner: `script ${name}`, isTest: TESTING_TASK.test(name), rest: named ? others : rest, isGuess: true };
}

/** Whether `later` is the same runner on the same or wider targets. */
export function isAsWide(later: Check, earlier: Check): boolean {
  const isSameRunner =
    later.runner === earlier.runner || RUNNERS.some(({ implies }) => implies?.[later.runner]?.includes(earlier.runner));
  const reaches = (wide: string, narrow: string): boolean =>
    wide === "." || narrow === wide || narrow.startsWith(`${wide}/`) || narrow.startsWith(`${wide}:`);
  return (
    isSameRunner &&
    later.filters.every((filter) => earlier.filters.includes(filter)) &&
    earlier.targets.every((narrow) => later.targets.some((wide) => reaches(wide, narrow)))
  );
}
