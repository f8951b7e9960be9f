import { COMPILED } from "./compiled.ts";
import { JAVASCRIPT } from "./javascript.ts";
import { PYTHON } from "./python.ts";
import type { Runner } from "./runner.ts";

const OTHERS: Runner[] = [
  {
    tests: ["rspec", "rails test"],
    checks: ["rubocop"],
    tasks: ["rake"],
    testsFailed: [/\d+ examples?, [1-9]\d* failures?/],
  },
  { tests: ["phpunit", "pest", "artisan test"], checks: ["phpstan"], tasks: ["composer"], testsFailed: [/^FAILURES!/] },
  { tests: ["act"], checkFailed: [/Job failed/], passed: [/Job succeeded/] },
  { tests: ["mix test", "flutter test", "dart test", "forge test", "bats"], checks: ["mix compile", "mkdocs build"] },
  { checks: ["golangci-lint", "staticcheck", "shellcheck", "pre-commit run", "terraform validate", "docker build"] },
  { tasks: ["just", "task", "mise"], interpreters: ["bash", "sh", "zsh", "ruby", "php"] },
];

const EXCEPTION =
  /^[ \t]*(?:Uncaught )?((?:[\w.]+Exception|[\w.]*Error)(?: \[\w+\])?: (?!Command failed|Process completed).+)/m;

/** What many tools print alike. */
const COMMON: Runner = {
  testsFailed: [
    /^[\s=]*(?:(?:Tests?|Test Files|Test Suites):?\s+)?(?:\d+ \w+[,|] )*[1-9]\d* (?:failed|failing)\b/,
    /^FAIL\b/,
  ],
  checkFailed: [/^Found [1-9]\d* errors?(?!.* 0 remaining)/],
  passed: [/\b\d+ pass(?:ed|ing)\b/, /\b0 (?:errors|failures)/],
  looksFailed: [/^\s*not ok /, /^\s*(?:fatal )?error\b[: ]/, /^\s*[\w.]*(?:Error|Exception)\b.{0,30}: /, /:\d+:\d+: /],
  nothingRan: [/^Exit code 12[67]\b/],
  errorLines: [
    [60, EXCEPTION],
    [70, /\b(error(?: TS\d+|\[[\w-]+\])?: (?!could not compile|test failed|Recipe ).+)/m],
    [90, /(panicked at .+|^panic: .+)/m],
    [100, /^[ \t]*\S+\.\w+:\d+(?::\d+)?:? (.+)/m],
    [120, /^[ \t]*(?:FAILED|FAIL|--- FAIL:|not ok \d+ -|[✖✗×●]) +(.+)/m],
    [130, /^(.*\b(?:error|fatal|failed|failure|denied|refused|cannot|timed out)\b.*)/im],
  ],
};

export const RUNNERS: Runner[] = [...JAVASCRIPT, ...PYTHON, ...COMPILED, ...OTHERS, COMMON];
