import type { Toolchain } from "./runner.ts";

export const lua: Toolchain = {
  cues: [".lua"],
  runners: [
    {
      tests: ["busted"],
      interpreters: ["lua", "luajit"],
      prints: () => ({
        testsFailed: [/^\d+ success(?:es)? \/ (?:[1-9]|0 failures \/ [1-9])/],
        testsPassed: [/^[1-9]\d* success(?:es)? \/ 0 failures \/ 0 errors/],
        causes: [/^\S+\.lua:\d+: (.+)(?:\n(Passed in:\n.+\nExpected:\n.+))?/],
      }),
    },
    { checks: ["luacheck"], prints: () => ({ checkFailed: [/^Total: (?:[1-9]\d* warning|0 warnings \/ [1-9])/] }) },
  ],
};
