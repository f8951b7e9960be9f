import type { Toolchain } from "./runner.ts";

export const c: Toolchain = {
  cues: [
    ".c:",
    ".cc:",
    ".cpp:",
    ".cxx:",
    ".h:",
    "ld: ",
    "collect2",
    "ninja",
    "cmake",
    "ctest",
    "the following tests failed",
    "meson",
    "[  failed  ]",
  ],
  runners: [
    {
      checks: ["gcc", "g++", "cc", "c++", "clang", "clang++", "clang-tidy", "cppcheck"],
      prints: () => ({
        checkFailed: [/^\S+\.[ch]\w*:\d+:\d+: (?:fatal )?error: /, /(?:ld returned \d|linker command failed)/],
        chatter: [/^Checking \S+ \.\.\.$/],
        gaveUp: [/^collect2: error: /, /linker command failed/],
        causes: [
          /(undefined reference to .+|multiple definition of .+)/,
          /^(Undefined symbols.*)\n(.+)/,
          /(Assertion `.+' failed)/,
        ],
      }),
    },
    {
      checks: ["cmake --build", "ninja", "meson compile"],
      prints: () => ({
        checkFailed: [/^CMake Error/],
        checkPassed: [
          /^\[100%\] Built target/,
          /^ninja: no work to do\.(?![^])/,
          /^\[(?<step>\d+)\/\k<step>\] Linking/,
        ],
        gaveUp: [/^ninja: build stopped/, /^FAILED: /],
        causes: [/^(CMake Error.*)\n(.+)/],
      }),
    },
    {
      tests: ["ctest"],
      prints: () => ({
        testsFailed: [
          /tests passed, [1-9]\d* tests failed/,
          /^The following tests FAILED/,
          /^Errors while running CTest/,
        ],
        testsPassed: [/^100% tests passed/],
        gaveUp: [/^Errors while running CTest/],
        causes: [/^The following tests FAILED:\n\s*\d+ - (.+)/],
      }),
    },
    {
      tests: ["meson test"],
      prints: () => ({
        testsFailed: [/^(?:Fail|Timeout): +[1-9]/],
        testsPassed: [/^Fail: +0/],
        causes: [/^ *\d+\/\d+ (.+ (?:FAIL|TIMEOUT)) +[\d.]+s(.*)/],
      }),
    },
    {
      tests: ["bazel test"],
      checks: ["bazel build"],
      runsAnything: true,
      prints: () => ({
        testsFailed: [/^Executed \d+ out of \d+ tests?: .*\bfail/],
        testsPassed: [/^Executed \d+ out of \d+ tests?: \d+ tests? pass(?:es)?\./],
        checkPassed: [/^INFO: Build completed successfully/],
        gaveUp: [/^(?:ERROR|FAILED): Build did NOT complete/],
      }),
    },
    // GoogleTest
    {
      prints: () => ({
        testsFailed: [/^\[ {2}FAILED {2}\]/],
        testsPassed: [/^\[ {2}PASSED {2}\] [1-9]/],
        causes: [/^\S+:\d+: Failure\n(.+)((?:\n +\S.*){0,4})/],
      }),
    },
    // Catch2
    {
      prints: () => ({
        testsFailed: [/^test cases:.*\| +[1-9]\d* failed(?! as expected)/],
        causes: [/^\S+:\d+: FAILED:\n(.+)(?:\n(with expansion:\n.+))?/],
      }),
    },
  ],
};
