import type { Toolchain } from "./runner.ts";

export const sql: Toolchain = {
  cues: [".sql"],
  runners: [
    {
      checks: ["sqlfluff lint"],
      prints: () => ({
        checkFailed: [/^== \[.+\] FAIL/, /^L: +\d+ \| P: /],
        chatter: [/^All Finished/],
        causes: [/^L: +\d+ \| P: +\d+ \| +(.+)/],
      }),
    },
    {
      tests: ["dbt test", "dbt build"],
      prints: () => ({
        testsFailed: [/Done\. PASS=\d+ WARN=\d+ ERROR=[1-9]/],
        testsPassed: [/Done\. PASS=[1-9]\d* WARN=\d+ ERROR=0/],
        causes: [/((?:Failure|\w+ Error) in (?:test|model) .+)/],
      }),
    },
  ],
};
