import type { Toolchain } from "./runner.ts";

export const dart: Toolchain = {
  cues: [".dart", "some tests failed"],
  runners: [
    {
      tests: ["dart test", "flutter test"],
      prints: () => ({
        testsFailed: [/^\d\d:\d\d \+\d+(?: ~\d+)? -[1-9]/],
        testsPassed: [/: All (?:other )?tests passed!/],
        libraryPath: [/^(?:package|dart):/],
        causes: [/ \[E\]\n(.+)(?:\n +(Actual: .+))?/],
      }),
    },
    {
      checks: ["dart analyze", "flutter analyze", "flutter build"],
      prints: () => ({
        checkFailed: [/^ *error [-•] /],
        checkPassed: [/^✓ +Built /],
        causes: [/^ *error - \S+ - (.+)/, /^ *error • (.+?) • /],
      }),
    },
  ],
};
