import type { Toolchain } from "./runner.ts";

export const python: Toolchain = {
  cues: [".py", "traceback", "reformatted", "assert"],
  runners: [
    {
      interpreters: ["python"],
      tasks: ["poe", "invoke"],
      prints: () => ({
        looksFailed: [/^\s*Traceback \(/],
        libraryPath: [/(?:site|dist)-packages/, /\/lib\/python/, /<frozen /],
      }),
    },
    {
      tests: ["pytest", "py.test"],
      valueFlags: ["-p"],
      prints: () => ({
        testsFailed: [/^(?:FAILED|ERROR) \S+\.py(?:::| - |$)/, /^(?:=+ )?(?:\d+ \w+, )*[1-9]\d* errors? in \d/],
        checkFailed: [/^FAIL Required test coverage/],
        nothingRan: [/no tests ran/, /collected 0 items$/, /\/ 0 selected$/, /^(?:=+ )?\d+ deselected in /],
        causes: [
          /^E {2,}((?:[\w.]+(?:Error|Exception)|assert|Failed|fixture)\b.*)/,
          /^(?:FAILED|ERROR) (\S+\.py\S*(?: - .+)?)/,
          /^FAIL (Required test coverage.+)/,
        ],
      }),
    },
    {
      tests: ["unittest", "manage.py test", "django-admin test"],
      prints: () => ({ testsFailed: [/^FAILED \(/], testsPassed: [/^OK(?: \(|$)/], nothingRan: [/^NO TESTS RAN/] }),
    },
    {
      tests: ["tox", "nox"],
      prints: () => ({
        testsPassed: [/^ *congratulations :\)/, /^nox > Session \S+ was successful/],
        gaveUp: [
          /^ERROR: +(?:InvocationError|\S+: commands failed)/,
          /evaluation failed :\(/,
          /^nox > Session \S+ failed/,
        ],
      }),
    },
    {
      checks: ["black", "ruff format", "isort"],
      onlyIf: /--check/,
      prints: () => ({
        checkFailed: [/^\d+ files? would be reformatted/, /Imports are incorrectly sorted/],
        checkPassed: [/^\d+ files? (?:would be left unchanged|already formatted)/],
        causes: [/^([Ww]ould reformat:? .+)/, /^unformatted: (.+)/],
      }),
    },
    {
      checks: ["ruff check", "ruff"],
      name: "ruff check",
      onlyIf: /^ruff(?! format| rule| clean)/,
      prints: () => ({
        checkFailed: [/^Found [1-9]\d* errors?(?:\.| \(\d+ fixed, [1-9].*)$/],
        checkPassed: [/^All checks passed/, /fixed, 0 remaining\)/],
        causes: [/^([A-Z]{1,5}\d{3,4} .+)(?=\n +--> )/],
      }),
    },
    { checks: ["flake8"], prints: () => ({ checkFailed: [/^\S+\.py:\d+:\d+: [A-Z]+\d{3} /] }) },
    {
      checks: ["pylint"],
      prints: () => ({
        checkFailed: [/^\S+\.py:\d+:\d+: [CRWEF]\d{4}: /],
        checkPassed: [/rated at 10\.00\/10/],
      }),
    },
    {
      checks: ["mypy"],
      prints: () => ({ checkFailed: [/^Found [1-9]\d* errors? in /], checkPassed: [/^Success: no issues/] }),
    },
    {
      checks: ["ty check"],
      prints: () => ({ checkFailed: [/^error\[[a-z-]+\]/], looksFailed: [/^Found \d+ diagnostic/] }),
    },
    { checks: ["pyright", "basedpyright"], prints: () => ({ checkFailed: [/^[1-9]\d* errors?, \d+ warnings?/] }) },
  ],
};
