import assert from "node:assert/strict";
import { test } from "node:test";
import { itemsOf } from "../../src/handoff/record/items.ts";
import { readNewEvents } from "../../src/handoff/record/read-transcript.ts";
import { newRecord } from "../../src/handoff/record/record.ts";
import { claudeCode } from "../../src/hosts/claude-code/host.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, journalOf, section, Session } from "../support/session.ts";

const box = new Sandbox();
const PYTEST =
  "E   AssertionError: assert 1 == 2\ntests/test_a.py:19: AssertionError\n=== 1 failed, 4 passed in 0.2s ===";

function linesAfter(play: (session: Session) => unknown, wanted = "error") {
  const session = new Session(box).prompt("Fix the tests");
  play(session);
  const record = { ...newRecord(session.id, "claude-code", 1), transcript: session.transcript };
  readNewEvents(box.store(), record, claudeCode.transcript);
  return itemsOf(record)
    .flatMap(({ section, text }) => (section === wanted ? [text] : []))
    .join("\n");
}

const DIAGNOSES = [
  [
    "uv run pytest",
    PYTEST,
    `failed (1 failed, 4 passed). Output: "AssertionError: assert 1 == 2" at \`tests/test_a.py:19\``,
  ],
  [
    "npx tsc --noEmit",
    "src/a.ts(3,7): error TS2322: Type 'x' is wrong.",
    `"error TS2322: Type 'x' is wrong." at \`src/a.ts:3\``,
  ],
  [
    "cargo build",
    "error[E0308]: mismatched types\n --> src/main.rs:4:5\nerror: could not compile",
    `mismatched types" at \`src/main.rs:4\``,
  ],
  [
    "go test ./...",
    "--- FAIL: TestSum (0.00s)\n    sum_test.go:9: got 1, want 2\nFAIL",
    `"got 1, want 2" at \`sum_test.go:9\``,
  ],
  [
    "npm run lint",
    `${box.dir}/src/a.ts\n  3:1  error  Unexpected var  no-var\n\n✖ 1 problem (1 error, 0 warnings)`,
    `no-var" at \`src/a.ts:3\``,
  ],
  [
    "pnpm vitest run",
    "\x1b[31mAssertionError: expected 1 to be 2\x1b[0m\n ❯ node_modules/x/y.js:1:1\n ❯ test/a.test.ts:88:3\n Tests  1 failed | 11 passed (12)",
    `to be 2" at \`test/a.test.ts:88\``,
  ],
  ["make", "a.c:2:10: fatal error: b.h: No such file or directory\nmake: *** [all] Error 1", "`a.c:2`"],
  [
    "npx jest",
    "FAIL src/a.test.ts\n  ● sums\n\n    expect(received).toBe(expected)\n\n    Expected: 5\n    Received: -1\n\n      at Object.<anonymous> (src/a.test.ts:4:21)",
    `"Expected: 5 Received: -1" at \`src/a.test.ts:4\``,
  ],
  [
    "cargo test",
    "thread 'sums' panicked at src/lib.rs:9:5:\nassertion `left == right` failed\n  left: 1\n right: 2\nerror: test failed, to rerun pass `--lib`",
    `failed left: 1 right: 2" at \`src/lib.rs:9\``,
  ],
  [
    "mvn test",
    "org.opentest4j.AssertionFailedError: expected: <5>\n\tat org.junit.jupiter.api.AssertionUtils.fail(AssertionUtils.java:151)\n\tat a.SumTest.adds(SumTest.java:14)",
    "`SumTest.java:14`",
  ],
  [
    "dotnet test",
    `  Failed Sums [3 ms]\n  Error Message:\n   Assert.Equal() Failure\nExpected: 5\nActual:   -1\n  Stack Trace:\n     at T.Sums() in ${box.dir}/T.cs:line 14`,
    `Expected: 5 Actual: -1" at \`T.cs:14\``,
  ],
  ["./scripts/run-tests.sh", "boom", `Output: "boom"`],
];
for (const [command, output, expected] of DIAGNOSES) {
  test(`a failed \`${command}\` gives its line and place`, () => {
    const line = linesAfter((session) => session.fails(command, output));
    assert.ok(line.includes(expected), line);
  });
}

const RERUNS: [failed: string, passed: string, clears: boolean][] = [
  ["pytest tests/test_a.py", "uv run pytest tests/test_a.py -v", true],
  ["pytest tests/test_a.py::test_x", "python -m pytest tests/", true],
  ["pytest tests/test_a.py", `pytest ${box.dir}/tests/test_a.py`, true],
  ["cd tests && pytest test_a.py", "pytest", true],
  ["pytest -k slow", "pytest", true],
  ["ruff check . && pytest", "pytest", true],
  ["npm test", "npm run test", true],
  ["pytest", "pytest tests/test_b.py", false],
  ["pytest", "pytest -k fast", false],
  ["cargo test -p core", "cargo test --workspace", true],
  ["./gradlew :app:test --tests SumTest", "./gradlew test", true],
  ["go test ./pkg/sum", "go test ./...", true],
  ["go test ./pkg/sum", "go test", false],
  ["pytest", "git stash && pytest; git stash pop", false],
  ["pytest", "pytest --ignore=tests/test_a.py", false],
  ["cargo test", "cargo test --no-run", false],
  ["mvn test", "mvn test -Dtest=Other", false],
  ["make -C api test", "make -C web test", false],
  ["pytest", "ruff check", false],
  ["pytest", "pytest --collect-only", false],
  ["cd api && npm test", "cd web && npm test", false],
];
for (const [failed, passed, clears] of RERUNS) {
  test(`a pass of \`${passed.replace(box.dir, "ROOT")}\` ${clears ? "clears" : "does not clear"} \`${failed}\``, () => {
    assert.equal(linesAfter((session) => session.fails(failed, PYTEST).passes(passed, "3 passed")) === "", clears);
  });
}

test("a package script and the runner behind it answer each other", () => {
  assert.equal(
    linesAfter((s) => s.fails("npm test", "> app@1 test\n> vitest run\nTests 1 failed").passes("npx vitest run")),
    "",
  );
});

test("a run of a folder clears a run of everything if it had as many tests", () => {
  assert.equal(
    linesAfter((s) => s.fails("pytest", PYTEST).passes("pytest tests/", "5 passed in 1s")),
    "",
  );
});

test("a push that is rejected after the tests pass is no open error", () => {
  assert.equal(
    linesAfter((s) => s.fails("npm test && git push", "Tests 4 passed\nerror: failed to push some refs")),
    "",
  );
});

test("a commit that the session reset is not done", () => {
  const play = (s: Session) =>
    s
      .passes("git commit -m A", "[main 1111111] A")
      .passes("git commit -m B", "[main 2222222] B")
      .passes("git reset --hard HEAD~1");
  assert.equal(linesAfter(play, "done"), 'Commit 1111111 "A"');
});

test("a failure behind a pipe is judged by its output", () => {
  assert.match(
    linesAfter((session) => session.passes("pytest 2>&1 | tail -5", PYTEST)),
    /^`pytest` failed/,
  );
});

test("the user's own command counts", () => {
  const play = (s: Session) =>
    s.prompt("<bash-input>pytest</bash-input>").prompt(`<bash-stdout>${PYTEST}</bash-stdout>`);
  assert.match(linesAfter(play), /assert 1 == 2/);
  assert.match(
    linesAfter((s) => play(s).prompt("fix these"), "goal"),
    /"fix these" \(after running `pytest`\)/,
  );
});

test("refusals, mistyped paths and commands that are no checks never count", () => {
  const line = linesAfter((session) =>
    session
      .tool(
        "Bash",
        { command: "pytest" },
        "Claude requested permissions to use Bash, but you haven't granted it yet.",
        { failed: true },
      )
      .fails("pytest tset/a.py", "ERROR: file or directory not found: tset/a.py")
      .fails("ruff check b.py", "b.py:1:1: E902 No such file or directory (os error 2)\nFound 1 error.")
      .fails("npm run tests", 'npm error Missing script: "tests"')
      .fails("cd nope && pytest", "bash: cd: nope: No such file or directory")
      .fails("grep -r 'npm test' .", "")
      .fails("test -f a", "")
      .passes(`cat > notes.txt <<EOF\npytest\nEOF`, "1 failed"),
  );
  assert.equal(line, "");
});

test("files edited since the failure are named", () => {
  assert.match(
    linesAfter((s) => s.edit("before.py").fails("pytest", PYTEST).edit("after.py")),
    /without a full rerun: `after.py`\.$/,
  );
});

test("a check that passed before the last edit does not vouch for it", () => {
  assert.match(
    linesAfter((s) => s.passes("pytest").edit("a.py"), "done"),
    /`pytest`; not checked since the last edit/,
  );
  assert.doesNotMatch(
    linesAfter((s) => s.edit("a.py").passes("pytest"), "done"),
    /not checked/i,
  );
});

test("quiet and amended commits, and files written by the shell, are recorded", () => {
  const done = linesAfter(
    (session) =>
      session
        .passes(`git commit -q -m "$(cat <<'EOF'\nAdd the index\n\nWhy\nEOF\n)"`)
        .passes("git commit -m Typo", "[main 1111111] Typo")
        .passes("git commit --amend -m 'Fix it'", "[main 2222222] Fix it")
        .passes("git log", "[main 3333333] Not ours")
        .passes("cat > src/new.py <<EOF\nx\nEOF\nsed -i 's/a/b.c/' src/old.py; echo x > /tmp/scratch.txt"),
    "done",
  );
  assert.match(done, /^Commit "Add the index"\nCommit 2222222 "Fix it"\nEdited: `src\/new.py`, `src\/old.py`\n/);
});

test("a quiet commit that was refused is not recorded where a later command hides its status", () => {
  const done = linesAfter(
    (session) =>
      session
        .passes("git commit -qm Unsigned; git status", "error: gpg failed to sign the data")
        .passes("git commit -qm Unlinted 2>&1 | tail -3", "husky - pre-commit script failed (code 1)")
        .passes("git commit -qm Unstaged || true", 'no changes added to commit (use "git add")')
        .passes("./seed.sh && git commit -qm Seeded && git status", "error: no cache, which is fine")
        .passes("git commit -qm Listed; git log --oneline -1", "1111111 Listed"),
    "done",
  );
  assert.deepEqual(done.match(/(?<=^Commit ").*(?=")/gm), ["Seeded", "Listed"]);
});

test("a later session's pass clears the error, and the journal says what fixed it", () => {
  const own = new Sandbox();
  new Session(own).prompt("Fix rounding").fails("pytest", PYTEST).say("It fails.").stop();
  assert.match(section(briefing(own), "Open Error"), /assert 1 == 2/);
  new Session(own).prompt("Try the other way").edit("round.py").passes("pytest").say("Fixed.").stop();
  assert.doesNotMatch(briefing(own), /assert 1 == 2/);
  assert.match(
    section(journalOf(own).split("Try the other way").at(-1), "Challenges"),
    /assert 1 == 2.*passed after editing `round.py`/,
  );
});

test("the error of a test in TAP is quoted once", () => {
  const box = new Sandbox();
  const output =
    "TAP version 13\nnot ok 1 - typo\n  ---\n  error: 'distance is not defined'\n  ...\n# pass 2\n# fail 1";
  new Session(box).prompt("Fix it").edit("a.js").fails("node --test", output).say("Ok.").stop();
  assert.match(briefing(box), /Output: "distance is not defined"/);
});
