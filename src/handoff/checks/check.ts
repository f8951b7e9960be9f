// Which commands are checks (tests, builds, lints), and when a later one answers an earlier one.
import { posix } from "node:path";
import { unwrapped } from "../../text/wrappers.ts";
import { callsOf, isChoreCall, onlyLooks, programOf, within, type Call } from "./command-line.ts";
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

/** A check where it stands in a command line. */
export interface CheckCall {
  call: Call;
  check: Check;
  /** The entry of the program that was called, if we know it. */
  tool?: Runner;
}

const CHECKING_TASK =
  /(?:^|[^a-z])(?:(?:unit|run)?tests?|specs?|e2e|lint|(?:type)?check|types|build|compile|verify|validate|tsc|ci)(?![a-z])/i;
const TESTING_TASK = /test|spec|e2e/i;
/** These make a check of any program, as in `odin test`. */
const CHECKING_VERBS = ["test", "tests", "lint", "check", "typecheck", "build", "compile", "analyze", "vet"];
/** `lint:fix` passes only if it leaves nothing for `lint` to find. */
const FIXING_SUFFIX = /(?<=^script \S+)[:_-]fix$/;
const RUN_WORDS = ["run", "run-script"];

const NO_RUN =
  `-h --help --version --collect-only --co --list --listTests --list-tests --markers --fixtures --no-run --init
  --dry-run --watch --showConfig --print-config`.split(/\s+/);
const FILTER_FLAGS = `-k -m -t -g -p -F -run -pl -Dtest --grep --filter --package --project --workspace --tests --ignore
  --testNamePattern --test-name-pattern --testPathPattern --testPathPatterns --deselect --exclude --skip --name
  --plain-name --example --only --tag --group --testsuite --tests-regex -R --gtest_filter --match`.split(/\s+/);
/** These select tests too, and take no value. */
const FILTER_SWITCHES = "--lf --last-failed --lib --doc --onlyChanged --changed -short -DskipTests".split(" ");
const FOLDER_FLAGS = ["-C", "--prefix", "--dir", "--cwd", "--directory"];
const VALUE_FLAGS = `-n -j -c -o -W --tb --reporter --timeout --config --maxfail --format --import --require --cov --ext
  --max-warnings -timeout -count -tags --verbosity --logger --configuration --test-dir --dialect`.split(/\s+/);
/** What follows one of these is not the task. */
const TASK_OPTIONS = ["--filter", "--workspace", "workspace", "-pl", "-w", "-F", "-j", "-f"];

interface Invocation extends Pick<Check, "runner" | "isTest"> {
  /** The words after the command. */
  rest: string[];
  tool?: Runner;
  /** Only its name says that it is a check. */
  isGuess?: boolean;
}

/** The checks behind a package script, which npm and its kin echo. */
export function echoedChecks(output: string, folder: string, redact: (text: string) => string): CheckCall[] {
  const echoed = output.match(/(?<=^[>$] )(?!\S+@)[a-z].*/gm) ?? [];
  return echoed.flatMap((line) => callsOf(redact(line))).flatMap((call) => checkCallOf(call, folder) ?? []);
}

/** A call of an unknown program, taken for a check. It is known by all its words. */
export function asCheck(call: Call): CheckCall {
  return { call, check: { runner: call.words.join(" "), isTest: false, targets: [call.folder], filters: [] } };
}

export function checkCallOf(call: Call, folder = "."): CheckCall | undefined {
  if (onlyLooks(call) || call.words.some((word) => NO_RUN.includes(word))) return undefined;
  const found = invocationOf([programOf(call), ...call.words.slice(1)]) ?? verbOf(call);
  if (!found) return undefined;

  const { runner, isTest, rest, tool } = found;
  const { allFlag, recursiveSuffix, valueFlags = [] } = tool ?? {};
  const named = call.words.find((_word, index) => FOLDER_FLAGS.includes(call.words[index - 1] ?? ""));
  const here = within(within(folder, call.folder), named ?? ".");
  const check: Check = { runner, isTest, targets: [], filters: [] };
  const selects = (flag: string): boolean =>
    FILTER_FLAGS.includes(flag) && flag !== allFlag && !valueFlags.includes(flag);
  const targetOf = (word: string): string => {
    const path = within(here, word.replace(/\/?(?:\.\.\.|\*\*.*)$/s, "")).replace(/\/$/, "");
    return recursiveSuffix && !word.endsWith(recursiveSuffix) ? `${path}:` : path;
  };
  rest.forEach((word, index) => {
    const [flag = "", before = ""] = [word.split("=")[0], rest[index - 1]];
    const isValue = selects(before) || [...VALUE_FLAGS, ...FOLDER_FLAGS, ...valueFlags].includes(before);
    if (FILTER_SWITCHES.includes(flag)) check.filters.push(word);
    else if (selects(flag)) check.filters.push(word === flag ? `${flag}=${rest[index + 1] ?? ""}` : word);
    else if (!isValue && !/^(?:-|\d+$|run$)/.test(word)) check.targets.push(targetOf(word));
  });
  if (check.targets.length === 0) check.targets.push(targetOf("."));
  return { call, check, tool };
}

function invocationOf([path = "", ...others]: string[]): Invocation | undefined {
  // `cargo +nightly test` names a toolchain first.
  const words = [posix.basename(path), ...others.filter((word) => !word.startsWith("+"))];
  const line = `${words.join(" ")} `;
  const opens = (command: string): boolean => line.startsWith(command) && line[command.length] === " ";
  for (const tool of RUNNERS) {
    const test = tool.tests?.find(opens);
    const command = test ?? tool.checks?.find(opens);
    if (!command || tool.onlyIf?.test(line) === false) continue;
    const rest = words.slice(command.split(" ").length);
    return { runner: tool.name ?? command, isTest: test !== undefined, rest, tool };
  }
  return taskOf(words);
}

/** A script, a task or a file, as in `npm run lint`, `make test` and `./check.sh`. */
function taskOf([program = "", ...rest]: string[]): Invocation | undefined {
  const unversioned = program.replace(/^python[\d.]+$/, "python");
  const interpreter = RUNNERS.find(({ interpreters }) => interpreters?.includes(unversioned));
  if (interpreter && rest.includes("--test")) return { runner: "node --test", isTest: true, rest, tool: interpreter };

  const scripts = RUNNERS.find(({ scripts }) => scripts?.includes(program));
  const tasks = RUNNERS.find(({ tasks }) => tasks?.includes(program));
  const tool = scripts ?? tasks ?? interpreter;
  const isOperand = (word: string, index: number): boolean => {
    const isValue = [...TASK_OPTIONS, ...FOLDER_FLAGS].includes(rest[index - 1] ?? "");
    return !isValue && !/^-|^\w+=/.test(word) && ![...RUN_WORDS, "clean", "workspace"].includes(word);
  };
  const isChecking = (name: string): boolean =>
    CHECKING_TASK.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, "-")) || tool?.checkingTasks?.test(name) === true;
  // A build tool takes several tasks, as in `make deps test`.
  const first = rest.findIndex((word, index) => isOperand(word, index) && (!tasks || isChecking(word)));
  const task = rest[first] ?? "";
  const others = rest.filter((word, index) => index !== first && !RUN_WORDS.includes(word));
  const mayCallTool = (scripts ?? interpreter) && first >= 0 && !/\s/.test(task);
  const inner = mayCallTool && invocationOf(unwrapped([...(task === "exec" ? [program] : []), ...rest.slice(first)]));
  if (inner && !inner.isGuess) return inner;
  if (tasks?.buildsByDefault && !rest.some(isOperand) && !rest.includes("clean"))
    return { runner: program, isTest: false, rest: others, tool };
  if (scripts && task === "ci" && !rest.includes("run")) return undefined;
  const module = tasks?.moduleSeparator ? task.split(tasks.moduleSeparator).filter(Boolean) : [];
  if (module.length > 1) return taskOf([program, ...module.slice(-1), module.slice(0, -1).join("/"), ...others]);
  const named = scripts ?? tasks ?? (interpreter && /^[\w./-]+\.\w+$/.test(task));
  const name = named ? (task.split("/").at(-1) ?? "") : program;
  if (!isChecking(name) || (!named && name === "test")) return undefined;
  return {
    runner: `script ${name}`,
    isTest: TESTING_TASK.test(name),
    rest: named ? others : rest,
    tool,
    isGuess: true,
  };
}

function verbOf(call: Call): Invocation | undefined {
  const [, verb = "", ...rest] = call.words;
  if (!CHECKING_VERBS.includes(verb) || isChoreCall(call)) return undefined;
  return { runner: `${programOf(call)} ${verb}`, isTest: TESTING_TASK.test(verb), rest };
}

/** Whether `later` is the same runner on the same or wider targets. */
export function isAsWide(later: Check, earlier: Check): boolean {
  const isSameRunner =
    [later.runner, later.runner.replace(FIXING_SUFFIX, "")].includes(earlier.runner) ||
    RUNNERS.some(({ implies }) => implies?.[later.runner]?.includes(earlier.runner));
  const reaches = (wide: string, narrow: string): boolean =>
    wide === "." || narrow === wide || narrow.startsWith(`${wide}/`) || narrow.startsWith(`${wide}:`);
  return (
    isSameRunner &&
    later.filters.every((filter) => earlier.filters.includes(filter)) &&
    earlier.targets.every((narrow) => later.targets.some((wide) => reaches(wide, narrow)))
  );
}
