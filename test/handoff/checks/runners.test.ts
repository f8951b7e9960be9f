import assert from "node:assert/strict";
import { test } from "node:test";
import { checksOf } from "../../../src/handoff/checks/check.ts";
import { callsOf } from "../../../src/handoff/checks/command-line.ts";
import { diagnose, hasPassed } from "../../../src/handoff/checks/output.ts";
import { RUNNERS } from "../../../src/handoff/checks/runners/runners.ts";

/** For each entry: a command, an output that passed, one that failed, and the error's line if that is not all of it. */
const SAMPLES: [command: string, passed: string, failed: string, line?: string][] = [
  ["npm test", "3 passing", "npm error Lifecycle script `test` failed"],
  ["node --test", "# fail 0", "not ok 1 - sums\n  error: 'off by one'\n# fail 1", "'off by one'"],
  ["jest", "PASS a.test.js", "FAIL a.test.js\n  Expected: 3\n  Received: 4", "Expected: 3 Received: 4"],
  ["mocha", "  3 passing", "  1 failing\n  AssertionError: 4 is not 3", "AssertionError: 4 is not 3"],
  ["deno test", "ok | 3 passed | 0 failed", "error: Test failed"],
  ["tsc", "", "a.ts(1,7): error TS2322: Not a number.", "error TS2322: Not a number."],
  ["eslint .", "", "a.js\n  1:7  error  Unused\n✖ 1 problem (1 error, 0 warnings)", "error Unused"],
  ["prettier --check .", "All matched files use Prettier code style!", "SyntaxError: Unexpected token"],
  ["vite build", "built in 1s", "error during build"],
  ["pytest", "3 passed in 0.1s", "E   assert 4 == 3\nFAILED test_a.py::test_sum", "assert 4 == 3"],
  ["python -m unittest", "OK", "FAILED (failures=1)", "(failures=1)"],
  ["python3.12 check.py", "", "Traceback (most recent call last):\nKeyError: 'a'", "KeyError: 'a'"],
  ["black --check .", "All done!", "error: cannot format a.py"],
  ["ruff check", "All checks passed!", "F401 `os` is unused\nFound 1 error.", "F401 `os` is unused"],
  ["mypy .", "Success: no issues found", "a.py:1: error: No such name\nFound 1 error", "error: No such name"],
  ["pyright", "0 errors, 0 warnings", "1 error, 0 warnings"],
  ["cargo test", "test result: ok.", "panicked at a.rs:1:5:\ntoo big\ntest result: FAILED.", "too big"],
  ["go test ./...", "ok  \tshop\t0.1s", "--- FAIL: TestSum\n    sum_test.go:9: got 4", "got 4"],
  ["./gradlew :app:test", "BUILD SUCCESSFUL", "BUILD FAILED in 2s"],
  ["mvn verify", "[INFO] BUILD SUCCESS", "[INFO] BUILD FAILURE"],
  ["dotnet build", "0 errors", "a.cs:1:1: broken\n  Error Message:\n   Values differ", "Values differ"],
  ["make", "", "make: *** [all] Error 1"],
  ["gcc a.c", "", "a.c:1:5: error: expected ';'", "error: expected ';'"],
  ["swift build", "Build complete!", "a.swift:1:5: error: no such module", "error: no such module"],
  ["rspec", "3 examples, 0 failures", "3 examples, 1 failure"],
  ["phpunit", "OK (3 tests)", "FAILURES!"],
  ["act", "[ci] Job succeeded", "[ci] Job failed"],
  ["bats test", "ok 1 sums", "not ok 1 sums"],
  ["golangci-lint run", "", "a.go:1:5: x is unused", "x is unused"],
  ["just lint", "", "error: Recipe `lint` failed"],
];

for (const [command, passed, failed, line = failed] of SAMPLES) {
  test(`the output of ${command} tells how it went, where a pipe hides the exit status`, () => {
    const [check] = checksOf(callsOf(command), ".");
    assert.ok(check);
    const exit = { isOwn: false, isTest: check.isTest };
    assert.deepEqual([hasPassed(passed, exit), hasPassed(failed, exit), diagnose(failed).line], [true, false, line]);
  });
}

test("every runner has samples", () => {
  for (const { tests = [], checks = [], scripts = [], tasks = [], interpreters = [] } of RUNNERS) {
    const names = [...tests, ...checks, ...scripts, ...tasks, ...interpreters];
    const isSampled = SAMPLES.some(([command]) => names.some((name) => command.includes(name)));
    assert.ok(isSampled || names.length === 0, names.join(", "));
  }
});
