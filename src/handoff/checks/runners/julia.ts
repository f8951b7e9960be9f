import type { Toolchain } from "./runner.ts";

export const julia: Toolchain = {
  cues: [".jl"],
  runners: [
    {
      tests: ["julia"],
      onlyIf: /Pkg\.test|runtests/,
      interpreters: ["julia"],
      prints: () => ({
        testsFailed: [/^Test Summary:.*\| .*\b(?:Fail|Error)\b/, /Some tests did not pass/],
        testsPassed: [/^Test Summary: *\| Pass +(?:Broken +)?Total/, /Testing \S+ tests passed/],
        gaveUp: [/^ERROR: (?:LoadError: Some tests|Package \S+ errored)/, /^in expression starting at/],
        causes: [/Test Failed at .+\n +(Expression: .+)(?:\n +(Evaluated: .+))?/],
      }),
    },
  ],
};
