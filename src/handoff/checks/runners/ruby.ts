import type { Toolchain } from "./runner.ts";

export const ruby: Toolchain = {
  cues: [".rb", "rake aborted", "failure/error"],
  runners: [
    {
      tests: ["rspec"],
      prints: () => ({
        testsFailed: [/^Failed examples:/, /^rspec \S+ # /],
        causes: [
          /^ *Failure\/Error:.*\n +(expected.*)(?:\n +(got:.*))?/,
          /^ *Failure\/Error:.*\n *([\w:]+(?:Error|Invalid|Found):)\n(.+)/,
        ],
      }),
    },
    {
      tests: ["rails test"],
      tasks: ["rake", "rails"],
      interpreters: ["ruby"],
      prints: () => ({
        gaveUp: [/^rake aborted!/, /^\(See full trace/],
        libraryPath: [/\/gems\//],
        causes: [/^(?: +\d+\) )?(?:Failure|Error):\n.+\n(.+)(?:\n +(Actual: .+))?/],
      }),
    },
    {
      checks: ["rubocop", "standardrb"],
      prints: () => ({
        checkFailed: [/inspected, [1-9]\d* offenses? detected(?!, \d+ offenses? corrected$)/],
        checkPassed: [/no offenses detected/],
      }),
    },
  ],
};
