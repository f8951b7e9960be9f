import assert from "node:assert/strict";
import { test } from "node:test";
import { checkCallOf } from "../../src/handoff/checks/check.ts";
import { callsOf } from "../../src/handoff/checks/command-line.ts";
import { asShLine } from "../../src/handoff/checks/powershell.ts";

/** Each check of a line: its runner, its targets, and a `!` if its failure is sure to fail the line. */
const CHECKS = {
  "Set-Location api; pytest tests\\test_a.py": ["pytest api/tests/test_a.py !"],
  '$env:CI = "1"; npm test 2>&1 | Select-Object -Last 20': ["script test ."],
  "npm run lint; npm test": ["script lint .", "script test . !"],
  "npm run lint; if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }; npm test": ["script lint . !", "script test . !"],
  "npm run lint; if ($?) { npm test }": ["script lint . !", "script test . !"],
  "cargo test; exit $LASTEXITCODE": ["cargo test . !"],
  "cargo test; if ($LASTEXITCODE -ne 0) { exit 1 }": ["cargo test . !"],
  'cargo test; Write-Host "code $LASTEXITCODE"': ["cargo test ."],
  '& "C:\\Program Files\\nodejs\\npm.cmd" test': ["script test . !"],
  ".\\.venv\\Scripts\\python.exe -m pytest `\n  tests\\unit": ["pytest tests/unit !"],
  ".\\gradlew.bat test": ["script test . !"],
  'powershell -NoProfile -Command "cargo test"': ["cargo test . !"],
  "cmd /c npm test": ["script test . !"],
  "Get-Content tests\\test_a.py | Select-String build": [],
};

for (const [line, expected] of Object.entries(CHECKS)) {
  test(`the checks of PowerShell's ${JSON.stringify(line)}`, () => {
    const found = callsOf(line).flatMap((call) => checkCallOf(call) ?? []);
    const shown = found.map(({ check, call }) => [check.runner, ...check.targets, ...(call.decidesExit ? "!" : "")]);
    assert.deepEqual(
      shown.map((words) => words.join(" ")),
      expected,
    );
  });
}

test("a line of sh is left as it is, even if it quotes PowerShell", () => {
  const lines = [
    'git commit -m "Use Get-Content for C:\\temp"',
    "grep -rn 'a\\b' src\\ dir && echo $HOME",
    "npm run dev & sleep 2; curl -H Set-Cookie:a localhost \\\n -v | grep a\\ b",
    "printf a\\n; find . -exec rm {} \\;",
  ];
  assert.deepEqual(lines.map(asShLine), lines);
});

test("quoted text in a PowerShell line is not rewritten", () => {
  const [, commit] = callsOf('git add src\\a.ts; git commit -m "Drop Remove-Item and `"\\d`""');
  assert.equal(commit.words.at(-1), 'Drop Remove-Item and "\\d"');
});
