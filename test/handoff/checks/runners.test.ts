// Every runner, by the outputs in test/fixtures/runners.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkCallOf } from "../../../src/handoff/checks/check.ts";
import { callsOf } from "../../../src/handoff/checks/command-line.ts";
import { RUNNERS } from "../../../src/handoff/checks/runners/runners.ts";
import { recordAfter, SAMPLES, verdictsAfter } from "../../support/runs.ts";

/** How the line that names each sample's fault begins, its place, and the count. */
const FAULTS: Record<string, [line: string, place?: string, tally?: string]> = {
  "beam/eunit": ["expected: 4 got: 3", undefined, "1 failed"],
  "beam/mix-compile": ["(CompileError) lib/sum.ex:2: undefined function price/0", "lib/sum.ex:2"],
  "beam/mix-test": ["Assertion with == failed left: 3 right: 4", "test/sum_test.exs:3", "1 failed"],
  "c/bazel": ["//:sum_test (see"],
  "c/catch2": ["REQUIRE( 1 + 2 == 4 ) with expansion: 3 == 4", "sum_test.cpp:4", "1 failed"],
  "c/cmake": ["error: ‘price’ undeclared (first use in this function)", "sum.c:3"],
  "c/cppcheck": ["error: Array 'a[2]' accessed at index 2, which is out of", "sum.c:3"],
  "c/ctest": ["Assertion `1 + 2 == 4' failed", "sum.c:3", "1 failed"],
  "c/gcc": ["error: ‘price’ undeclared (first use in this function)", "sum.c:3"],
  "c/googletest": ["Expected equality of these values: 1 + 2 Which is: 3 4", "sum_test.cpp:3", "1 failed"],
  "c/linker": ["undefined reference to `price()'"],
  "c/make": ["error: ‘price’ undeclared (first use in this function)", "sum.c:3"],
  "c/meson": ["adds FAIL killed by signal 6 SIGABRT", undefined, "1 failed"],
  "c/ninja": ["error: ‘price’ undeclared (first use in this function)", "sum.c:3"],
  "dart/dart-analyze": ["Undefined name 'price'. Try correcting the name to one", "lib/sum.dart:1", "1 issue"],
  "dart/flutter-test": ["Expected: <4> Actual: <3>", "test/sum_test.dart:4"],
  "dotnet/dotnet-build-de": ['error CS0029: Der Typ "string" kann nicht implizit in', "Sum.cs:3"],
  "dotnet/dotnet-build-ja": ["error CS0029: 型 'string' を 'int' に暗黙的に変換できません", "Sum.cs:3"],
  "dotnet/dotnet-build": ["error CS0029: Cannot implicitly convert type 'string' to", "Sum.cs:3", "1 error"],
  "dotnet/dotnet-test-pt": ["System.InvalidOperationException : Sequence contains no", "SumTests.cs:8"],
  "dotnet/dotnet-test": [
    "Assert.Equal() Failure: Values differ Expected: 4 Actual:",
    "SumTests.cs:8",
    "1 failed, 1 passed",
  ],
  "dotnet/pester": ["Expected 4, but got 3.", "Sum.Tests.ps1:3", "1 failed, 1 passed"],
  "go/go-build": ["undefined: price", "sum.go:3"],
  "go/go-test-panic": ["panic: runtime error: index out of range [3] with length 1", "sum_test.go:6"],
  "go/go-test-verbose": ["got 3, want 4", "sum_test.go:11"],
  "go/go-test": ["got 3, want 4", "sum_test.go:11"],
  "go/go-vet": ['fmt.Sprintf format %d has arg "3" of wrong type string', "sum.go:5"],
  "go/golangci-lint": ["func total is unused (unused)", "sum.go:3", "1 issues"],
  "haskell/cabal": ["expected: 4 but got: 3", "Spec.hs:2", "1 failed"],
  "haskell/ghc": ["error: Variable not in scope: price", "Sum.hs:2"],
  "haskell/hlint": ["Found: (3) Perhaps: 3"],
  "javascript/ava": ["adds", "test/sum.mjs:2", "1 failed"],
  "javascript/biome": ["This is an unexpected use of the debugger statement.", "src/sum.js:2", "1 error"],
  "javascript/bun-script": ["error Unexpected 'debugger' statement no-debugger", "src/sum.js:2", "1 error"],
  "javascript/bun-test": ["Expected: 4 Received: 3", "sum.test.js:3", "1 failed, 1 passed"],
  "javascript/cypress": ["AssertionError: expected 3 to equal 4", "cypress/e2e/sum.cy.js:2", "1 failed"],
  "javascript/deno-lint": ["error[no-debugger]: `debugger` statement is not allowed", "sum.js:2"],
  "javascript/deno-test": ["AssertionError: Expected values to be strictly equal: 3", "sum_test.js:2", "1 failed"],
  "javascript/eslint": ["error Unexpected 'debugger' statement no-debugger", "src/sum.js:2", "1 error"],
  "javascript/jest": ["Expected: 4 Received: 3", "sum.test.js:2", "1 failed, 1 passed"],
  "javascript/mocha": ["AssertionError [ERR_ASSERTION]: Expected values to be", "test/sum.js:2", "1 failed, 1 passed"],
  "javascript/next": ["Type error: Cannot find name 'price'.", "app/page.tsx:3"],
  "javascript/node-test-load": ["Error: ledger is off by one", "sum.test.mjs:1", "1 failed"],
  "javascript/node-test-spec": [
    "AssertionError [ERR_ASSERTION]: Expected values to be",
    "sum.test.js:3",
    "1 failed, 1 passed",
  ],
  "javascript/node-test": ["Expected values to be strictly equal: 3 !== 4", "sum.test.js:3", "1 failed, 1 passed"],
  "javascript/npm-script": [
    "AssertionError [ERR_ASSERTION]: Expected values to be",
    "test/sum.js:2",
    "1 failed, 1 passed",
  ],
  "javascript/npm-workspaces": ["AssertionError [ERR_ASSERTION]: Expected values to be", "test/sum.js:1", "1 failed"],
  "javascript/oxlint": ["eslint(no-debugger): `debugger` statement is not allowed", "src/sum.js:2", "1 error"],
  "javascript/playwright": ["Expected: 4 Received: 3", "sum.spec.js:3", "1 failed"],
  "javascript/pnpm-recursive": ["AssertionError [ERR_ASSERTION]: Expected values to be", "test/sum.js:1", "1 failed"],
  "javascript/pnpm-script": ["error TS2322: Type 'string' is not assignable to type", "src/sum.ts:1"],
  "javascript/prettier": ["[warn] src/sum.js"],
  "javascript/stylelint": ['Invalid hex color "#ffg" color-no-invalid-hex', "a.css:1", "1 error"],
  "javascript/tsc-pretty": ["error TS2322: Type 'string' is not assignable to type", "src/sum.ts:1", "1 error"],
  "javascript/tsc": ["error TS2322: Type 'string' is not assignable to type", "src/sum.ts:1"],
  "javascript/turbo": ["AssertionError [ERR_ASSERTION]: Expected values to be", "test/sum.js:1", "1 failed"],
  "javascript/vite": ['Could not resolve "./cart.js" from "main.js"'],
  "javascript/vitest-colours": [
    "AssertionError: expected 3 to be 4 // Object.is equality",
    "sum.test.mjs:3",
    "1 failed, 1 passed",
  ],
  "javascript/vitest": [
    "AssertionError: expected 3 to be 4 // Object.is equality",
    "sum.test.mjs:3",
    "1 failed, 1 passed",
  ],
  "javascript/yarn-script": ["error Unexpected 'debugger' statement no-debugger", "src/sum.js:2", "1 error"],
  "julia/julia-test": ["Expression: 1 + 2 == 4 Evaluated: 3 == 4", "test/runtests.jl:3", "1 failed"],
  "jvm/ant": ["error: incompatible types: String cannot be converted to", "src/main/java/Sum.java:2", "1 error"],
  "jvm/checkstyle": ["Unused import - java.util.List. [UnusedImports]", "Sum.java:1", "1 errors"],
  "jvm/gradle-compile": ["/home/dev/shop/src/main/java/Sum.java:2: error:", "src/main/java/Sum.java:2", "1 error"],
  "jvm/gradle-kotlin": ["Unresolved reference 'price'.", "app/src/Sum.kt:3"],
  "jvm/gradle": ["SumTest > adds FAILED java.lang.AssertionError at", "SumTest.java:4", "1 failed"],
  "jvm/javac": ["error: incompatible types: String cannot be converted to", "src/main/java/Sum.java:2", "1 error"],
  "jvm/kotlinc": ["error: initializer type mismatch: expected 'Int', actual", "Sum.kt:1"],
  "jvm/maven-compile": [
    "incompatible types: java.lang.String cannot be converted",
    "src/main/java/Sum.java:2",
    "1 error",
  ],
  "jvm/maven": ["org.opentest4j.AssertionFailedError: expected: <4> but", "SumTest.java:4", "1 failed"],
  "jvm/sbt": ["adds 3 did not equal 4 (SumSpec.scala:5)", "SumSpec.scala:5"],
  "jvm/scalac": ["error: not found: value price", "Sum.scala:1"],
  "lua/busted": ["Expected objects to be equal. Passed in: (number) 3", "spec/sum_spec.lua:2", "1 failed"],
  "lua/luacheck": ["unused variable total", "sum.lua:1"],
  "perl/perlcritic": ["Code before strictures are enabled at line 2"],
  "perl/prove": ["Failed test 'adds' got: '3' expected: '4'", "t/sum.t:2", "1 failed"],
  "php/composer-script": ["Failed asserting that 3 is identical to 4.", "tests/SumTest.php:4", "1 failed"],
  "php/pest": ["Failed asserting that 3 is identical to 4.", "tests/Unit/SumTest.php:4", "1 failed, 2 passed"],
  "php/php-lint": ['Parse error: syntax error, unexpected token ";" in', "sum.php:2"],
  "php/phpcs": ["TRUE, FALSE and NULL must be lowercase; expected", "sum.php:3", "1 error"],
  "php/phpstan": ["Undefined variable: $price", undefined, "1 error"],
  "php/phpunit": ["Failed asserting that 3 is identical to 4.", "tests/SumTest.php:4", "1 failed"],
  "python/black": ["would reformat /home/dev/shop/cart.py"],
  "python/flake8": ["F401 'os' imported but unused", "cart.py:2"],
  "python/mypy": ["error: Incompatible types in assignment (expression has", "cart.py:1", "1 error"],
  "python/pylint": ["W0611: Unused import os (unused-import)", "cart.py:2"],
  "python/pyright": ["error: Type \"Literal['3']\" is not assignable to declared", "cart.py:1", "1 error"],
  "python/pytest-import": ["ModuleNotFoundError: No module named 'ledger'", "tests/test_sum.py:1", "1 error"],
  "python/pytest-quiet": ["tests/test_sum.py::test_adds - assert (1 + 2) == 4", undefined, "1 failed, 1 passed"],
  "python/pytest": ["assert (1 + 2) == 4", "tests/test_sum.py:4", "1 failed, 1 passed"],
  "python/ruff-format": ["File would be reformatted", "cart.py:1"],
  "python/ruff": ["I001 [*] Import block is un-sorted or un-formatted", "cart.py:2", "2 errors"],
  "python/script": ["KeyError: 'pears'", "check_stock.py:2"],
  "python/tox": ["AssertionError: 3 != 4", "test_sum.py:5", "1 failed"],
  "python/ty": ["error[unresolved-reference]: Name `price` used when not", "cart.py:1", "1 diagnostic"],
  "python/unittest": ["AssertionError: 3 != 4", "test_sum.py:5", "1 failed"],
  "r/r-cmd-check": ["* checking examples ... ERROR", undefined, "1 error"],
  "r/testthat": ["1 + 2 not equal to 4.", "test-sum.R:2", "1 failed"],
  "ruby/minitest-error": ["NoMethodError: undefined method `succ' for nil:NilClass", "test/sum_test.rb:4", "1 errors"],
  "ruby/minitest": ["Expected: 4 Actual: 3", "test/sum_test.rb:4", "1 failed"],
  "ruby/rspec-load": ["NameError: uninitialized constant Ledger", "spec/sum_spec.rb:1", "1 error"],
  "ruby/rspec": ["expected: 4 got: 3", "spec/sum_spec.rb:2", "1 failed"],
  "ruby/rubocop": ["W: Lint/UselessAssignment: Useless assignment to variable", "sum.rb:3", "1 offense"],
  "rust/cargo-build": ["error[E0308]: mismatched types", "src/lib.rs:3"],
  "rust/cargo-fmt": ["Diff in /home/dev/shop/src/lib.rs:1:", "src/lib.rs:1"],
  "rust/cargo-test": ["assertion `left == right` failed left: 3 right: 4", "src/lib.rs:4", "1 failed"],
  "rust/clippy": ["error: unneeded `return` statement", "src/lib.rs:2"],
  "rust/nextest": ["assertion `left == right` failed left: 3 right: 4", "src/lib.rs:4", "1 failed"],
  "shell/act": ["assert 3 == 4", undefined, "1 failed, 1 passed"],
  "shell/bats": ["`[ $((1 + 2)) -eq 4 ]' failed", "test/sum.bats:2"],
  "shell/docker-build": ["error TS2304: Cannot find name 'price'.", "src/sum.ts:1"],
  "shell/just": ["AssertionError: 3 != 4", "test_sum.py:5", "1 failed"],
  "shell/make-test": ["got 3, want 4", "sum_test.go:11"],
  "shell/pre-commit": ["F401 'os' imported but unused", "cart.py:2"],
  "shell/shellcheck": ["SC2086 (info): Double quote to prevent globbing and word", "sum.sh:2"],
  "shell/terraform": ["Error: Reference to undeclared input variable", "main.tf:2"],
  "sql/dbt": ["Failure in test unique_orders_id (models/schema.yml)"],
  "sql/sqlfluff": ["L010 | Keywords must be consistently upper case.", "sum.sql:1"],
  "swift/swift-build": ["error: cannot find 'price' in scope", "Sources/Sum.swift:1"],
  "swift/swift-test": ['XCTAssertEqual failed: ("3") is not equal to ("4")', "Tests/SumTests.swift:5", "1 failed"],
  "swift/swift-testing": ["Expectation failed: (1 + 2 → 3) == 4", "SumTests.swift:4", "1 failed"],
  "swift/swiftlint": ["error: Force Cast Violation: Force casts should be", "Sum.swift:1"],
  "swift/xcodebuild-test": ["XCTAssertTrue failed", "ShopTests/SumTests.swift:5", "1 failed"],
  "swift/xcodebuild": ["error: cannot find 'price' in scope", "Shop/Sum.swift:1", "1 failed"],
  "zig/zig-build-test": ["error: 'sum.test.adds' failed: expected 4, found 3", "sum.zig:3", "1 failed, 1 passed"],
  "zig/zig-test": ["expected 4, found 3", "sum.zig:3", "1 failed"],
};

/** A pass that only warns looks like the start of a failure, so only the exit status can tell. */
const PASSES_UNSEEN = ["c/gcc"];

const kept = (choose: (lines: string[]) => string[]) => (output: string) => choose(output.split("\n")).join("\n");
const PIPES = Object.entries({
  "tail -20": kept((lines) => lines.slice(-20)),
  "tail -n 5": kept((lines) => lines.slice(-5)),
  "tail -3": kept((lines) => lines.slice(-3)),
  "tail -1": kept((lines) => lines.slice(-1)),
  "head -5": kept((lines) => lines.slice(0, 5)),
  "head -12": kept((lines) => lines.slice(0, 12)),
  "grep -iE 'error|fail'": kept((lines) => lines.filter((line) => /error|fail/i.test(line))),
});

for (const { name, command, passed, failed } of SAMPLES) {
  test(`${name}: a pass, a failure and its cause are read, with or without the exit status`, () => {
    const [wasPassed, wasFailed] = [[`passed ${command}`], [`failed ${command}`]];
    assert.deepEqual(verdictsAfter({ command, output: passed, failed: false }), wasPassed);
    const hidden = (output: string) => verdictsAfter({ command: `${command} || true`, output, failed: false });
    assert.deepEqual([hidden(passed), hidden(failed)], [PASSES_UNSEEN.includes(name) ? [] : wasPassed, wasFailed]);

    const [line, place, tally] = FAULTS[name];
    const [found] = recordAfter({ command, output: failed, failed: true }).failures;
    assert.deepEqual([found.line.slice(0, line.length), found.place, found.tally], [line, place, tally]);
  });

  test(`${name}: no pipe turns a verdict into its opposite`, () => {
    for (const [pipe, cut] of PIPES) {
      const seen = (output: string) =>
        verdictsAfter({ command: `${command} 2>&1 | ${pipe}`, output: cut(output), failed: false });
      assert.doesNotMatch(seen(passed).join(), /^failed/, pipe);
      assert.doesNotMatch(seen(failed).join(), /^passed/, pipe);
    }
  });
}

test("every runner with forms of its own has a sample", () => {
  const sampled = SAMPLES.flatMap(({ command }) => callsOf(command).map((call) => checkCallOf(call)?.tool));
  const named = RUNNERS.filter((runner) => runner.prints && !sampled.includes(runner)).map(
    ({ tests = [], checks = [], scripts = [], tasks = [], interpreters = [] }) => [
      ...tests,
      ...checks,
      ...scripts,
      ...tasks,
      ...interpreters,
    ],
  );
  assert.deepEqual(named.flat(), []);
});
