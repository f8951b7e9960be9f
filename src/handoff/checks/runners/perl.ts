import type { Toolchain } from "./runner.ts";

export const perl: Toolchain = {
  cues: ["failed test", "(severity: "],
  runners: [
    {
      tests: ["prove"],
      interpreters: ["perl"],
      prints: () => ({
        testsFailed: [/^Result: FAIL/, /^# Looks like you failed/],
        testsPassed: [/^Result: PASS/],
        causes: [/^# +(Failed test .+)(?:\n# +at .+)?(?:\n# +(got: .+)\n# +(expected: .+))?/],
      }),
    },
    {
      checks: ["perlcritic"],
      prints: () => ({
        checkFailed: [/\(Severity: \d\)$/],
        checkPassed: [/ source OK$/],
        causes: [/^(.+? at line \d+), .*\(Severity: /],
      }),
    },
  ],
};
