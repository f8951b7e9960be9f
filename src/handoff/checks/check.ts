// Which commands are checks (tests, builds, lints), and when a later one answers an earlier one.
import { callsOf, programOf, within, type Call } from "./command-line.ts";

export interface Check {
  /** Such as `pytest`, `cargo test` or `script lint`. */
  runner: string;
  isTest: boolean;
  /** Paths from the project's top, or names of tests. */
  targets: string[];
  /** Flags that select tests, such as `-k slow`. */
  filters: string[];
}

const TEST_RUNNERS =
  /^(?:pytest|py\.test|unittest|tox|nox|vitest|jest|mocha|ava|tap|rspec|phpunit|pest|ctest|bats|cypress run|act|(?:playwright|cargo|go|deno|bun|dotnet|swift|mix|flutter|dart|rails|zig|bazel|forge|ng|artisan|manage\.py) test|cargo nextest)(?= |$)/;
const OTHER_RUNNERS =
  /^(?:tsc|tsgo|vue-tsc|svelte-check|eslint|oxlint|stylelint|biome (?:check|lint|ci)|prettier(?= .*--check)|black(?= .*--check)|ruff format(?= .*--check)|ruff(?! format)(?: check)?|mypy|(?:based)?pyright|ty check|flake8|pylint|rubocop|phpstan|shellcheck|golangci-lint|staticcheck|pre-commit run|webpack|ninja|xcodebuild|gcc|g\+\+|clang|javac|rustc|cmake --build|terraform validate|cargo (?:check|clippy)|go vet|deno (?:check|lint)|mix compile|(?:cargo|go|dotnet|swift|zig|bazel|vite|next|nuxt|astro|ng|docker|mkdocs) build)(?= |$)/;
const SCRIPT_RUNNERS = /^(?:npm|pnpm|yarn|bun)$/;
const TASK_RUNNERS = /^(?:make|just|task|rake|turbo|nx|mvnw?|gradlew?|sbt|composer|mise|poe)$/;
const INTERPRETERS = /^(?:bash|sh|zsh|node|tsx|python[\d.]*|ruby|php)$/;
const CHECKING_TASK =
  /(?:^|[^a-z])(?:(?:unit)?tests?|specs?|e2e|lint|(?:type)?check|build|compile|verify|validate|tsc|ci)(?![a-z])/i;
const TESTING_TASK = /test|spec|e2e/i;
const NO_RUN = /^(?:--(?:help|version|collect-only|co|list|no-run|init|dry-run|watch)|-h)$/;
const FILTER_FLAG =
  /^(?:-[kmtgpF]|-run|-pl|-Dtest|--(?:grep|filter|package|project|workspace|tests|testNamePattern|test-name-pattern|testPathPatterns?|ignore|deselect|exclude|skip))$/;
/** These select tests too, and take no value. */
const FILTER_SWITCH = /^(?:--(?:lf|last-failed|lib|doc|onlyChanged|changed)|-short|-DskipTests)$/;
const FOLDER_FLAG = /^(?:-C|--(?:prefix|dir|cwd|directory))$/;
const VALUE_FLAG =
  /^(?:-[njcoWC]|--(?:tb|reporter|timeout|config|maxfail|format|import|require|prefix|cov|ext|max-warnings))$/;

/** A pass of the first also vouches for the others. */
const IMPLIES: Record<string, string[]> = {
  "cargo test": ["cargo build", "cargo check"],
  "cargo build": ["cargo check"],
  "cargo clippy": ["cargo check"],
  "go test": ["go build"],
};

/** The checks of a command line that ran in `folder`. */
export function checksOf(calls: Call[], folder: string): Check[] {
  return calls.flatMap((call) => checkOf(call, folder) ?? []);
}

/** The checks behind a package script, which npm and its kin echo. */
export function echoedChecks(output: string, folder: string): Check[] {
  const echoed = output.match(/(?<=^[>$] )[a-z].*/gm) ?? [];
  return checksOf(echoed.flatMap(callsOf), folder);
}

export function checkOf(call: Call, folder: string): Check | undefined {
  if (call.words.some((word) => NO_RUN.test(word))) return undefined;
  const found = runnerOf([programOf(call), ...call.words.slice(1)]);
  if (!found) return undefined;

  const { runner, isTest, rest } = found;
  const named = call.words.find((_word, index) => FOLDER_FLAG.test(call.words[index - 1] ?? ""));
  const here = within(within(folder, call.folder), named ?? ".");
  const check: Check = { runner, isTest, targets: [], filters: [] };
  // For cargo, --workspace means every package.
  const selects = (flag: string): boolean =>
    FILTER_FLAG.test(flag) && !(flag === "--workspace" && runner.startsWith("cargo"));
  const targetOf = (word: string): string => {
    const path = within(here, word.replace(/\/?(?:\.\.\.|\*\*.*)$/s, "")).replace(/\/$/, "");
    // A Go package does not include those below it.
    return runner.startsWith("go ") && !word.endsWith("...") ? `${path}:` : path;
  };
  rest.forEach((word, index) => {
    const [flag = "", before = ""] = [word.split("=")[0], rest[index - 1]];
    if (FILTER_SWITCH.test(flag)) check.filters.push(word);
    else if (selects(flag)) check.filters.push(word === flag ? `${flag}=${rest[index + 1] ?? ""}` : word);
    else if (/^(?:-|\d+$|run$)/.test(word) || selects(before) || VALUE_FLAG.test(before) || FOLDER_FLAG.test(before))
      return;
    else check.targets.push(targetOf(word));
  });
  if (check.targets.length === 0) check.targets.push(targetOf("."));
  return check;
}

function runnerOf(words: string[]): { runner: string; isTest: boolean; rest: string[] } | undefined {
  const [program = "", ...rest] = words;
  const line = words.join(" ");
  const known = TEST_RUNNERS.exec(line) ?? OTHER_RUNNERS.exec(line);
  if (known) {
    const runner = known[0].replace(/^ruff$/, "ruff check");
    return { runner, isTest: TEST_RUNNERS.test(line), rest: words.slice(known[0].split(" ").length) };
  }
  if (INTERPRETERS.test(program) && rest.includes("--test")) return { runner: "node --test", isTest: true, rest };

  const isScript = SCRIPT_RUNNERS.test(program);
  const first = rest.findIndex((word, index) => {
    const before = rest[index - 1] ?? "";
    return (
      !/^(?:-|run(?:-script)?$|clean$)/.test(word) &&
      !/^(?:--filter|--workspace|-pl|-[wFj])$/.test(before) &&
      !FOLDER_FLAG.test(before)
    );
  });
  const task = rest[first] ?? "";
  const others = rest.filter((word, index) => index !== first && !/^run(?:-script)?$/.test(word));
  if (isScript || INTERPRETERS.test(program)) {
    const inner = first >= 0 && !/\s/.test(task) && runnerOf(rest.slice(first));
    if (inner && !inner.runner.startsWith("script")) return inner;
  }
  if (program === "make" && first < 0) return { runner: "make", isTest: false, rest: others };
  if (isScript && task === "ci" && !rest.includes("run")) return undefined;
  const named = isScript || TASK_RUNNERS.test(program) || (INTERPRETERS.test(program) && /^[\w./-]+\.\w+$/.test(task));
  // Gradle's `:app:test` is the task `test` on the folder `app`.
  const module = program.startsWith("gradle") ? task.split(":").filter(Boolean) : [];
  if (module.length > 1) return runnerOf([program, ...module.slice(-1), module.slice(0, -1).join("/"), ...others]);
  const name = named ? (task.split("/").at(-1) ?? "") : program;
  if (!CHECKING_TASK.test(name) || (!named && name === "test")) return undefined;
  return { runner: `script ${name}`, isTest: TESTING_TASK.test(name), rest: named ? others : rest };
}

/** Whether `later` is the same runner on the same or wider targets. */
export function isAsWide(later: Check, earlier: Check): boolean {
  const isSameRunner = later.runner === earlier.runner || IMPLIES[later.runner]?.includes(earlier.runner);
  const reaches = (wide: string, narrow: string): boolean =>
    wide === "." || narrow === wide || narrow.startsWith(`${wide}/`) || narrow.startsWith(`${wide}:`);
  return (
    Boolean(isSameRunner) &&
    later.filters.every((filter) => earlier.filters.includes(filter)) &&
    earlier.targets.every((narrow) => later.targets.some((wide) => reaches(wide, narrow)))
  );
}
