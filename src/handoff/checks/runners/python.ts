import type { Runner } from "./runner.ts";

export const PYTHON: Runner[] = [
  {
    tests: ["pytest", "py.test", "tox", "nox"],
    testsFailed: [/^FAILED \S+::/, /^=+ .*\b[1-9]\d* errors? in /],
    nothingRan: [/no tests ran/, /collected 0 items$/, /\/ 0 selected$/],
    errorLines: [[40, /^E {2,}((?:[\w.]+(?:Error|Exception)|assert|Failed)\b.*)/m]],
  },
  { tests: ["unittest", "manage.py test"], testsFailed: [/^FAILED \(/], passed: [/^OK\b/] },
  {
    interpreters: ["python"],
    tasks: ["poe"],
    looksFailed: [/^\s*Traceback \(/],
    libraryPath: [/site-packages/, /\/lib\/python/],
  },
  { checks: ["black", "ruff format"], onlyIf: /--check/ },
  {
    checks: ["ruff check", "ruff"],
    name: "ruff check",
    onlyIf: /^ruff(?! format)/,
    passed: [/All checks passed/],
    errorLines: [[110, /^([A-Z]{1,4}\d{3,4} .+)/m]],
  },
  { checks: ["mypy", "ty check", "flake8", "pylint"], passed: [/no issues found/] },
  { checks: ["pyright", "basedpyright"], checkFailed: [/^[1-9]\d* errors?, \d+ warnings?/] },
];
