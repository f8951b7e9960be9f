import type { Toolchain } from "./runner.ts";

export const go: Toolchain = {
  cues: [".go:", "--- fail", "fail\t", "panic: "],
  runners: [
    {
      tests: ["go test", "gotestsum"],
      implies: { "go test": ["go build"] },
      recursiveSuffix: "...",
      prints: () => ({
        testsFailed: [/^\s*--- FAIL/, /^FAIL(?:\t|$)/, /^DONE \d+ tests?,.* [1-9]\d* (?:failures?|errors?)/],
        testsPassed: [/^ok +\t(?!.*no tests to run)/, /^PASS$(?!\nok.*no tests to run)/, /^DONE [1-9]\d* tests?/],
        gaveUp: [/^FAIL(?:\t|$)/],
        nothingRan: [/\[no tests to run\]/],
        looksFailed: [/^\s*panic: /],
        libraryPath: [/\/(?:go|libexec)[\d.-]*\/src\/(?:runtime|testing|reflect|net)\//, /\/pkg\/mod\//],
        causes: [
          /^\s+Error Trace:.*\n(?:.*\.go:\d+\n)*\s+Error: +\t?(.+)(?:\n\s+(expected *:.+)\n\s+(actual *:.+))?/,
          /(?<=^\s*--- FAIL.*\n) +\S+\.go:\d+: (.+)/,
          /^ +\S+\.go:\d+: (.+)(?=\n\s*--- FAIL)/,
          /^(panic: .+?)(?: \[recovered.*)?$/,
        ],
      }),
    },
    {
      checks: ["go build", "go vet", "staticcheck"],
      recursiveSuffix: "...",
      prints: () => ({ checkFailed: [/^(?:vet: )?\S+\.go:\d+:\d+: /], causes: [/^(?:vet: )?\S+\.go:\d+:\d+: (.+)/] }),
    },
    {
      checks: ["golangci-lint run", "golangci-lint"],
      name: "golangci-lint",
      onlyIf: /^golangci-lint (?!version|cache|config|fmt|linters)/,
      prints: () => ({ checkFailed: [/^[1-9]\d* issues:/], checkPassed: [/^0 issues\./] }),
    },
  ],
};
