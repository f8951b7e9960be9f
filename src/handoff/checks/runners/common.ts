// What many tools print alike, and what is tried when no tool's own form fits.
import type { Runner } from "./runner.ts";

export const common: Runner = {
  prints: () => ({
    testsFailed: [
      /^[\s=]*(?:(?:Tests?|Test Files|Test Suites):? +)?(?:\d+ (?:passed|skipped|todo|flaky)[,;] )*[1-9]\d* (?:tests? )?(?:failed|failing)\b/,
      /^\s*\d+ (?:tests?|examples?|specs?|runs?|doctests?),.* [1-9]\d* (?:failures?|errors?|failed)\b/,
    ],
    testsPassed: [
      /\b[1-9]\d* (?:tests? )?pass(?:ing\b|ed\b(?! \([\d.]+[ms]+\)$))/,
      /^\s*[1-9]\d* (?:tests?|examples?|specs?|runs?|doctests?),.* 0 (?:failures|failed)/,
      /^\W*All (?:\d+ )?tests passed/,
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
