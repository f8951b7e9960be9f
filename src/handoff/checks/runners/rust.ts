import type { Toolchain } from "./runner.ts";

export const rust: Toolchain = {
  cues: [".rs", "could not compile", "test result", "test run failed", "error: test failed"],
  runners: [
    {
      tests: ["cargo test", "cargo nextest"],
      implies: { "cargo test": ["cargo build", "cargo check"] },
      allFlag: "--workspace",
      valueFlags: ["--features", "--target", "--profile"],
      prints: () => ({
        testsFailed: [
          /^test result: FAILED/,
          /^error: (?:test(?: run)?|doctest|\d+ targets?) failed/,
          /tests? run: .* [1-9]\d* failed/,
        ],
        testsPassed: [/^test result: ok(?!\. 0 passed.* [1-9]\d* filtered)/],
        gaveUp: [/^error: (?:test(?: run)?|doctest|\d+ targets?) failed/],
        nothingRan: [/^test result: ok\. 0 passed.* [1-9]\d* filtered/],
        causes: [/panicked at \S+:\n(.+)(?:\n\s*(left.*)\n\s*(right.*))?/, /(panicked at '.+)/],
      }),
    },
    {
      checks: ["cargo build", "cargo check", "cargo clippy", "cargo doc", "rustc"],
      implies: { "cargo build": ["cargo check"], "cargo clippy": ["cargo check"] },
      allFlag: "--workspace",
      valueFlags: ["--features", "--target", "--profile", "-D", "-A"],
      prints: () => ({
        checkFailed: [/^error\[E\d+\]/, /^error: (?:could not compile|aborting due to|failed to )/],
        checkPassed: [/^\s*Finished .* target\(s\)/],
        gaveUp: [/^error: (?:could not compile|aborting due to)/, /^For more information about (?:this|an) error/],
        libraryPath: [/\.cargo\//, /\/rustc\//],
      }),
    },
    {
      checks: ["cargo fmt"],
      onlyIf: /--check/,
      prints: () => ({ checkFailed: [/^Diff in \S+\.rs/], causes: [/^(Diff in \S+\.rs.*)/] }),
    },
  ],
};
