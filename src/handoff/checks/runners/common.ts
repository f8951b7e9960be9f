// What many tools print alike, and what is tried when no tool's own form fits.
import type { Runner } from "./runner.ts";

const PASSES = /\b\d+ (?:tests? )?pass(?:ed|ing)\b/.source;
/** In "passed: 4 failed: 0", the 4 is not the failures'. */
const FAILURES =
  /\b(?:[1-9]\d* (?:tests? )?fail(?:ed|ing|ures?)\b(?![:=] *\d| as expected)|[Ff]ail(?:ed|ures?)[:=] *[1-9])/.source;
/** What a number may count that casts doubt on a pass, unless it was expected or has been fixed. */
const FAULTS = /(?:fail\w*|FAIL\w*|error\w*|issues? found|crashed|timed out)\b(?![:=]? *\d| as expected| \(\d+ fixed)/
  .source;
/** The 5 of "4/5 tests passed" counts no passes. */
const NO_TOTAL = /(?<!\d ?\/ ?|\d (?:out )?of )/.source;

export const common: Runner = {
  prints: () => ({
    testsFailed: [
      /^[\s=]*(?:(?:Tests?|Test Files|Test Suites):? +)?(?:\d+ (?:passed|skipped|todo|flaky)[,;] )*[1-9]\d* (?:tests? )?(?:failed|failing)\b/,
      /^\s*\d+ (?:tests?|examples?|specs?|runs?|doctests?),.* [1-9]\d* (?:failures?|errors?|failed)\b/,
    ],
    testsPassed: [
      new RegExp(NO_TOTAL + /\b[1-9]\d* (?:tests? )?pass(?:ing\b|ed\b(?! \([\d.]+[ms]+\)$))/.source),
      /\b(?<all>[1-9]\d*)(?: ?\/ ?| (?:out )?of )\k<all> (?:tests? )?pass(?:ed|ing)\b/,
      /^\s*[1-9]\d* (?:tests?|examples?|specs?|runs?|doctests?),.* 0 (?:failures|failed)/,
      /^\W*All (?:\d+ )?tests passed/,
    ],
    partlyFailed: [
      new RegExp(`${PASSES}.*(?:\\n\\W{0,9})?${FAILURES}.*`),
      new RegExp(`(?:${FAILURES}.*|^\\W{0,9}${FAILURES}\\W{0,9}\\n\\W{0,9})${PASSES}.*`),
      new RegExp(`${PASSES}.*\\b[1-9]\\d* errors?\\b.*`),
      /\b[Pp]assed[:=] *\d.*(?:\n\W{0,9})?\b[Ff]ailed[:=] *[1-9].*/,
    ],
    checkFailed: [/^Found [1-9]\d* errors?(?!.* 0 remaining)/],
    checkPassed: [/\b0 errors\b/, /^\W*All checks passed/, /\b[Nn]o (?:issues|errors|problems) found/],
    gaveUp: [
      /^g?make(?:\[\d+\])?: (?:\*\*\* \[.*\] (?:Error \d|Terminated|Killed|Abort|Segm)|\*\*\* Waiting)/,
      /^npm (?:ERR!|error)(?:$| (?:Lifecycle script|code|errno|path|workspace|location|command|Test failed|A complete log)\b)/,
      /^error: (?:script "|Recipe `|Test failed$)/,
      /^(?:[Ee]rror:? )?(?:Command failed|Process completed with exit code|exit status \d+$|Exit status \d+$)/,
    ],
    looksFailed: [
      /^\s*not ok /,
      /^\s*(?:[Ff]atal )?(?:[Ee]rror|ERROR|FAIL(?:ED|URE)?)\b/,
      /^\s*[\w.]*(?:Error|Exception)\b.{0,30}: /,
      /^\S+:\d+:(?:\d+:)? (?![Ww]arning|note)/,
    ],
    doubt: [
      new RegExp(/\b[1-9]\d* (?:(?:test|suite|file|check)s? )?/.source + FAULTS),
      /^\W{0,9}(?:FAIL(?:ED)?|Traceback|Segmentation fault|Killed|Aborted)\b(?![:=]? *0)/,
      /^\W{0,9}(?:Some tests|Tests?|Build) failed\b(?![:=]? *0)/,
    ],
    nothingRan: [/^\W*No (?:tests?|test files|examples) (?:were )?(?:found|executed|ran|to run)/],
    chatter: [/^[>$] /, /^\((?:.* )?[Nn]o (?:output|content)\)$/, /^Shell cwd was reset/],
    libraryPath: [/\/usr\/(?:lib|include|share|local)\//, /\/(?:vendor|nix\/store|opt\/homebrew)\//],
  }),
};

/** The first of these that occurs gives the error's line, as its groups. */
export const GENERAL_CAUSES = [
  /^[# \t]*(?:error: )?([\w.]*Assertion\w*(?:Error|Exception)(?: \[\w+\])?: .+)(?:(?<=:)\n(.+))?/m,
  /^[# \t]*(?:Uncaught |Caused by: |Exception in thread "\w+" )?((?:[\w.]+Exception|[\w.:]*Error)(?: \[\w+\])? ?: (?!Command failed).+)/m,
  /(?<![\w-])((?:fatal )?error(?: [A-Z]+\d+|\[[\w-]+\])? ?: .+)/m,
  /^[ \t]*\S+\.\w+:\d+(?::[\d-]+)?: (?!in |0x)(.+)/m,
  /^[ \t]*(?:FAILED|FAIL:?|--- FAIL:|not ok \d+(?: -)?|\(fail\)|[✖✗✘×✕●]) +(?![(|\d[]\S* |\(\w+=)(.+)/m,
];
