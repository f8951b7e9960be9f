import type { Toolchain } from "./runner.ts";

export const zig: Toolchain = {
  cues: [".zig", "the following test command", "the following build command"],
  runners: [
    {
      tests: ["zig test", "zig build test"],
      checks: ["zig build"],
      prints: () => ({
        checkFailed: [/^\S+\.zig:\d+:\d+: error: /],
        gaveUp: [/^error: the following (?:test|build) command failed/],
        libraryPath: [/\/std\/\w+\.zig/],
        causes: [/^\d+\/\d+ \S.*\.\.\.(?!OK|SKIP)(.+)/],
      }),
    },
  ],
};
