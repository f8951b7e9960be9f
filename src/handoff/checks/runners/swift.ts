import type { Toolchain } from "./runner.ts";

export const swift: Toolchain = {
  cues: [".swift"],
  runners: [
    {
      tests: ["swift test"],
      prints: () => ({
        testsFailed: [/Executed \d+ tests?, with (?:.* and )?[1-9]\d* failures?/, /Test run with \d+ tests? .*failed/],
        testsPassed: [
          /Executed [1-9]\d* tests?, with (?:.* and )?0 failures/,
          /Test run with [1-9]\d* tests? .*passed/,
        ],
        causes: [/\.swift:\d+: error: .+? : (.+)/, /recorded an issue at \S+ (.+)/],
      }),
    },
    {
      checks: ["swift build", "swiftc"],
      prints: () => ({
        checkFailed: [/^\S+\.swift:\d+:\d+: error: /],
        checkPassed: [/^(?:Build|Compiling).* complete!/],
        gaveUp: [/^error: (?:fatalError|emit-module command failed)/],
      }),
    },
    { tests: ["xcodebuild"], onlyIf: / test(?:-without-building)? / },
    {
      checks: ["xcodebuild"],
      onlyIf: /^(?!.* -(?:list|show\w+|version) )/,
      prints: () => ({
        testsFailed: [/^\*\* TEST (?:EXECUTE )?FAILED/],
        testsPassed: [/^\*\* TEST (?:EXECUTE )?SUCCEEDED/],
        checkFailed: [/^\*\* BUILD FAILED/, /^The following build commands failed/, /^\([1-9]\d* failures?\)$/],
        checkPassed: [/^\*\* BUILD SUCCEEDED/],
      }),
    },
    {
      checks: ["swiftlint"],
      prints: () => ({ checkFailed: [/violations?, [1-9]\d* serious/], checkPassed: [/violations?, 0 serious/] }),
    },
  ],
};
