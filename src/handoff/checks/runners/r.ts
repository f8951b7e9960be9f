import type { Toolchain } from "./runner.ts";

export const r: Toolchain = {
  cues: [".r:", "execution halted"],
  runners: [
    {
      tests: ["Rscript", "R"],
      name: "testthat",
      onlyIf: /testthat|devtools::test/,
      interpreters: ["Rscript"],
      prints: () => ({
        testsFailed: [/^\[ FAIL [1-9]/],
        testsPassed: [/^\[ FAIL 0 .* PASS [1-9]/],
        gaveUp: [/^Error: Test failures/, /^Execution halted/],
        causes: [/^(?:── )?(?:Failure|Error) \(.+\n(.+)/],
      }),
    },
    {
      checks: ["R CMD check"],
      prints: () => ({ checkFailed: [/^Status: .*\d ERROR/], checkPassed: [/^Status: (?:OK|\d+ (?:WARNING|NOTE))/] }),
    },
  ],
};
