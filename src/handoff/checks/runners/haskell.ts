import type { Toolchain } from "./runner.ts";

export const haskell: Toolchain = {
  cues: [".hs", "cabal"],
  runners: [
    {
      tests: ["cabal test", "stack test"],
      prints: () => ({
        testsFailed: [/^Test suite \S+: FAIL/, /Tests failed for test:/, /^[1-9]\d* out of \d+ tests failed/],
        testsPassed: [
          /^Test suite \S+: PASS/,
          /^(?<suites>\d+) of \k<suites> test suites .* passed/,
          /Test suite \S+ passed/,
        ],
        gaveUp: [/^(?:Error: )?cabal: (?:Tests failed|Failed to build)/],
        causes: [/^ +\d+\) .+\n +(expected: .*)\n +(but got: .*)/],
      }),
    },
    {
      checks: ["ghc", "cabal build", "stack build"],
      prints: () => ({
        checkFailed: [/^\S+\.hs:\S+ error:/],
        causes: [/^\S+\.hs:\S+ (error:)(?: \[GHC-\d+\])?\n? +(.+)/],
      }),
    },
    {
      checks: ["hlint"],
      prints: () => ({
        checkFailed: [/^[1-9]\d* hints?$/],
        checkPassed: [/^No hints/],
        causes: [/^(Found:\n.+\nPerhaps:\n.+)/],
      }),
    },
  ],
};
