import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose } from "../../../src/handoff/checks/diagnosis.ts";
import { recordAfter, verdictsAfter } from "../../support/runs.ts";

const ok = (command: string, output = "") => ({ command, output, failed: false });
const bad = (command: string, output: string) => ({ command, output: `Exit code 1\n${output}`, failed: true });
const TYPE_ERROR = "src/a.ts(1,7): error TS2304: Cannot find name 'price'.";
const [TESTS_PASS, TESTS_FAIL] = ["Tests: 4 passed, 4 total", "Tests: 1 failed, 3 passed, 4 total"];

const LINES: [behaviour: string, runs: ReturnType<typeof ok>[], verdicts: string[]][] = [
  [
    "a count of failures outweighs an exit status of 0",
    [ok("./test.sh", "5 runs, 7 assertions, 1 failures, 0 errors")],
    ["failed ./test.sh"],
  ],
  [
    "one suite's failure outweighs another's pass",
    [ok("make test | tail -30", `${TESTS_FAIL}\n${TESTS_PASS}`)],
    ["failed make test"],
  ],
  [
    "an error that passing tests log fails nothing",
    [ok("npx jest | tail", `${TYPE_ERROR.replace("TS2304", "")}\n${TESTS_PASS}`)],
    ["passed npx jest"],
  ],
  [
    "what tests count for their own ends is no summary",
    [ok("pytest", "3 uploaded, 1 failed\n2 passed in 1s")],
    ["passed pytest"],
  ],
  [
    "mixed results that a test logs leave it to the exit status",
    [ok("pytest -s", "Results: 3 passed, 1 failed\n2 passed in 1s")],
    ["passed pytest -s"],
  ],
  [
    "behind a pipe, one suite's mixed results keep another's from being a pass",
    [ok("./test.sh | tail", "api: 3 passed, 1 failed\nweb: 2 passed")],
    [],
  ],
  [
    "a linter's errors after the tests' count are not the tests'",
    [ok("npx jest | tail; npm run lint | tail", `${TESTS_PASS}\nFound 2 errors.`)],
    ["passed npx jest", "failed npm run lint"],
  ],
  [
    "the exit status outweighs a summary that only counts passes",
    [bad("pytest --cov", "4 passed in 1s")],
    ["failed pytest --cov"],
  ],
  [
    "silence is a compiler's pass",
    [ok("npx tsc --noEmit 2>&1 | head -20", "(Bash completed with no output)")],
    ["passed npx tsc --noEmit"],
  ],
  ["silence is no pass of tests", [ok("pytest | tail -5")], []],
  ["silence behind grep is no pass", [ok("npx tsc | grep Cart")], []],
  ["silence behind a redirection is no pass", [ok("go build ./... 2>/dev/null; ls", "")], []],
  ["words that we do not know are no pass", [ok("npm run lint | tail -5", "três problemas")], []],
  ["make would have said that it failed", [ok("make 2>&1 | tail -5", "cc -o shop shop.c")], ["passed make"]],
  ["a pass that head cut short may hide a failure", [ok("go test ./... | head -2", "ok  \ta\t1s\nok  \tb\t1s")], []],
  ["a run of no tests is no pass", [ok("go test -run Nope ./...", "ok  \ta\t1s [no tests to run]")], []],
  ["a run that timed out has no verdict", [bad("npm test", "2 passing\nCommand timed out after 2m 0.0s")], []],
  ["a run in the background has no verdict", [ok("make test &")], []],
  ["an echoed status is believed", [ok('./test.sh > log 2>&1; echo "exit: $?"', "exit: 0")], ["passed ./test.sh"]],
  ["an echoed failure is believed", [ok("./test.sh; echo $?", "hmm\n3")], ["failed ./test.sh"]],
  ["the echoed status of a pipe is not the check's", [ok('./test.sh | tail -5; echo "exit: $?"', "hmm\nexit: 0")], []],
  ["an echo that needs success shows it", [ok("./test.sh && echo fine || echo broken", "fine")], ["passed ./test.sh"]],
  [
    "an echo that needs failure shows it",
    [ok("./test.sh && echo fine || echo broken", "broken")],
    ["failed ./test.sh"],
  ],
  [
    "with pipefail, the exit status is the check's",
    [ok("set -o pipefail; ./test.sh | tail -5", "hmm")],
    ["passed set -o pipefail; ./test.sh"],
  ],
  ["a piped group hides its status", [ok("(cd api && ./test.sh) 2>&1 | tail -5", "hmm")], []],
  [
    "a later command's failure is not the check's",
    [bad("npx jest && ./ship.sh", `${TESTS_PASS}\nno key`)],
    ["passed npx jest"],
  ],
  [
    "a search after a check does not fail it",
    [ok("go vet ./... 2>&1 | tail; echo ---; grep -n x a.go", "---\na.go:1:1: x")],
    ["passed go vet ./..."],
  ],
  [
    "each check of a line has its own verdict",
    [ok("npx tsc | tail; npx jest | tail", `${TYPE_ERROR}\n${TESTS_PASS}`)],
    ["passed npx jest", "failed npx tsc"],
  ],
  [
    "tests that ran show that the build before them passed",
    [bad("npx tsc && npx jest", TESTS_FAIL)],
    ["passed npx tsc", "failed npx jest"],
  ],
  ["tests behind a failed build did not run", [bad("npx tsc && npx jest", TYPE_ERROR)], ["failed npx tsc"]],
  [
    "of two linters, the one whose words show is blamed",
    [bad("ruff check && mypy .", "All checks passed!\nFound 1 error in 1 file")],
    ["passed ruff check", "failed mypy ."],
  ],
  [
    "of several scripts, the last one with a heading is blamed",
    [
      bad(
        "npm run lint && npm run typecheck && npm run build",
        `> shop@1 lint\n> eslint\n> shop@1 typecheck\n> tsc\n${TYPE_ERROR}`,
      ),
    ],
    ["passed npm run lint", "failed npm run typecheck"],
  ],
  ["an error that grep would still show is gone", [bad("npx tsc", TYPE_ERROR), ok("npx tsc | grep 'error TS'")], []],
  [
    "an error that grep would not show stays",
    [bad("npx tsc", TYPE_ERROR), ok("npx tsc | grep Cart")],
    ["failed npx tsc"],
  ],
  ["any program's verb `test` is a check", [bad("odin test .", "boom")], ["failed odin test ."]],
  ["a folder named build is no check", [ok("mkdir build"), ok("rm -rf test")], []],
  ["an unknown command that fails is no open error", [bad("dune exec shop", "boom")], []],
  [
    "an unknown command that failed and then passes is a check",
    [bad("nim r shop", "boom"), ok("nim r shop")],
    ["passed nim r shop"],
  ],
  [
    "and is an open error when it fails again",
    [bad("nim r shop", "boom"), ok("nim r shop"), bad("nim r shop", "bang")],
    ["failed nim r shop"],
  ],
  ["an unknown command does not pass behind a pipe", [bad("nim r shop", "boom"), ok("nim r shop | tail", "boom")], []],
  [
    "an unknown command that counts failed tests is a check",
    [bad("./go.sh", "4 examples, 1 failure")],
    ["failed ./go.sh"],
  ],
  ["a chore that failed and then passes is no check", [bad("git push", "rejected"), ok("git push")], []],
];
for (const [behaviour, runs, verdicts] of LINES)
  test(behaviour, () => assert.deepEqual(verdictsAfter(...runs), verdicts));

const WRAPPED = [
  "uv run --with httpx pytest",
  "timeout -k 5 60 python3.12 -m pytest",
  ".venv/bin/python -m pytest",
  "CI=1 conda run -n shop pytest",
  "docker compose -f ci.yml exec -T -e CI=1 web pytest",
  "docker run --rm -v .:/app shop:dev sh -c 'pip install . && pytest'",
  "nix develop .#ci -c pytest",
  "# don't cache\nif pytest; then echo fine; fi",
  "pnpm --filter api exec pytest",
];
for (const command of WRAPPED) {
  test(`the runner is found in ${JSON.stringify(command)}`, () => {
    assert.deepEqual(
      recordAfter(ok(command, "1 failed in 1s")).failures[0].checks.map(({ runner }) => runner),
      ["pytest"],
    );
  });
}

const SUMMARIES = {
  failed: [
    "Results: 12 passed, 1 failed",
    "Total: 5 | 4 passed | 1 failed",
    "Summary: 1 failed, 4 passed",
    "❌ 2 tests failed, 3 tests passed",
    "4 tests passed. 1 test failed.",
    "4 passed (1 failure)",
    "4 passed, 2 errors in 1s",
    "Results: 0 passed, 3 failed",
    "Passed: 4  Failed: 1",
    "✓ 4 passed\n✗ 1 failed",
    "✗ 1 failed\n✓ 4 passed",
    "4 passed\nFailures: 2",
    "1/2 passed, 1 failed\nSee the log.",
  ],
  passed: [
    "Results: 12 passed, 0 failed",
    "0 failed / 4 passed",
    "4 passed\nFAILED: 0",
    "5/5 tests passed",
    "10 out of 10 tests passed",
    "12 passed, 1 xfailed, 2 skipped",
    "5 passed, 1 expected failure",
    "test cases: 6 | 5 passed | 1 failed as expected",
    "3 uploaded, 1 failed\n12 passed",
  ],
};
for (const [verdict, summaries] of Object.entries(SUMMARIES)) {
  test(`a project's own summary says that its tests ${verdict}, however it is worded`, () => {
    for (const summary of summaries)
      for (const command of ["npm test", "npm test 2>&1 | tail -5"])
        assert.deepEqual(verdictsAfter(ok(command, summary)), [`${verdict} npm test`], summary);
  });
}

test("a share that falls short of the whole is no pass", () => {
  for (const summary of ["4/5 tests passed", "0/5 tests passed", "1 / 11 passing", "9 out of 10 tests passed"])
    assert.deepEqual(verdictsAfter(ok("npm test | tail", summary)), [], summary);
});

test("behind a pipe, words of a pass count for nothing beside a later or another fault", () => {
  const afterTests = [
    "4 passed\nSegmentation fault (core dumped)",
    "4 passed\nTraceback (most recent call last):\nKeyError: 'x'",
    "All tests passed\nsuite two\nFAILED",
    "4 passed\nSome tests failed",
    "4 passed, 1 timed out",
    "✅ 4 passed\n⏭ 1 skipped\n❌ 2 failed",
    "Ran 5 tests: 2 failures, 0 errors",
  ];
  const afterLint = ["api: 3 errors\nweb: 0 errors", "web: No issues found\napi: 2 issues found"];
  for (const output of afterTests) assert.deepEqual(verdictsAfter(ok("npm test | tail", output)), [], output);
  for (const output of afterLint) assert.deepEqual(verdictsAfter(ok("npm run lint | tail", output)), [], output);
  const warned = ok("npm run lint | tail", "✖ 3 problems (0 errors, 3 warnings)");
  assert.deepEqual(verdictsAfter(warned), ["passed npm run lint"]);
});

test("where ctest's end is all there is, it names the test", () => {
  assert.equal(diagnose("The following tests FAILED:\n\t  3 - rounding (Failed)").line, "rounding (Failed)");
});

test("a subshell's folder ends with it", () => {
  const [{ checks }] = recordAfter(ok("(cd api && ls) && pytest", "1 passed")).passes;
  assert.deepEqual(checks[0].targets, ["."]);
});

test("what passing tests logged is not the cause of a later check's failure", () => {
  const output = `Error: no database\n${TESTS_PASS}\nsrc/a.js:1:1: unused\nFound 1 error.`;
  assert.equal(recordAfter(ok("npx jest | tail; npm run lint | tail", output)).failures[0].line, "unused");
});

const CAUSES: [behaviour: string, output: string, line: string, namesFault: boolean][] = [
  [
    "a warning",
    "a.c:1:1: warning: cannot inline\nld: library not found for -lssl",
    "ld: library not found for -lssl",
    true,
  ],
  ["a warning in a file named for errors", "error.py:1: UserWarning: failed\nno such table", "no such table", true],
  ["the name of a test that passed", "✓ fails when denied\nport 80 is taken", "port 80 is taken", true],
  ["make's closing line", "port 80 is taken\nmake: *** [test] Error 1", "port 80 is taken", true],
  ["npm's closing lines", "port 80 is taken\nnpm error code 1\nnpm error command failed", "port 80 is taken", true],
  [
    "a closing line that stands alone",
    'error: script "lint" exited with code 1',
    'error: script "lint" exited with code 1',
    false,
  ],
  ["a project's own count", "Results: 3 passed, 1 failed\nDone", "Results: 3 passed, 1 failed", false],
  ["a count", "Tests: 1 failed, 4 total\nTime: 1 s", "Tests: 1 failed, 4 total", false],
];
for (const [behaviour, output, line, namesFault] of CAUSES) {
  test(`${behaviour} is not taken for the cause`, () => {
    const found = diagnose(output);
    assert.deepEqual([found.line, found.namesFault], [line, namesFault]);
  });
}

test("an error may speak of warnings", () => {
  assert.match(diagnose("error: treating warning: unused as fatal\ndone").line, /^error: treating/);
});
