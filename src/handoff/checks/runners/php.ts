import type { Toolchain } from "./runner.ts";

export const php: Toolchain = {
  cues: ["php", "failed asserting"],
  runners: [
    {
      scripts: ["composer"],
      interpreters: ["php"],
      prints: () => ({ gaveUp: [/^Script .* returned with error code/] }),
    },
    {
      tests: ["phpunit", "paratest", "pest", "artisan test"],
      prints: () => ({
        testsFailed: [/^(?:FAILURES|ERRORS)!/, /^Tests: \d+, Assertions: \d+.* (?:Errors|Failures): [1-9]/],
        testsPassed: [/^OK(?: \(\d+ tests?|, but )/],
        causes: [/^There w(?:as|ere) \d+ (?:failure|error)s?:\n1\) .+\n(.+)/, /^ *(Failed asserting .+)/],
      }),
    },
    {
      checks: ["phpstan", "psalm"],
      prints: () => ({
        checkFailed: [/\[ERROR\] Found [1-9]/, /^[1-9]\d* errors? found/],
        checkPassed: [/\[OK\] No errors/],
        causes: [/^ +Line +\S+\.php\n[ -]+\n +:?\d+ +(.+)/],
      }),
    },
    {
      checks: ["phpcs"],
      prints: () => ({
        checkFailed: [/^FOUND [1-9]\d* ERROR/, /^PHPCBF CAN FIX/],
        causes: [/^ *\d+ \| ERROR +\| (?:\[.\] )?(.+)/],
      }),
    },
    {
      checks: ["php -l"],
      prints: () => ({
        checkFailed: [/^Errors parsing /],
        checkPassed: [/^No syntax errors detected/],
        causes: [/^(?:PHP )?((?:Parse|Fatal) error: .+)/],
      }),
    },
  ],
};
