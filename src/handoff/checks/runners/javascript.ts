import type { Toolchain } from "./runner.ts";

export const javascript: Toolchain = {
  cues: [
    ".js",
    ".mjs",
    ".cjs",
    ".ts",
    ".mts",
    ".vue",
    ".svelte",
    "css",
    "received",
    "not ok",
    "npm",
    "yarn",
    "elifecycle",
    "×",
    "turbo",
  ],
  runners: [
    {
      scripts: ["npm"],
      keepsGoingIf: / (?:--workspaces|-ws)\b/,
      prints: () => ({ chatter: [/^npm (?:warn|notice) /] }),
    },
    {
      scripts: ["yarn"],
      prints: () => ({
        checkPassed: [/^Done in [\d.]+s\.$/],
        chatter: [/^yarn run v/],
        gaveUp: [/^info Visit https:\/\/yarnpkg/],
      }),
    },
    {
      scripts: ["pnpm", "bun"],
      announcesFailure: true,
      prints: () => ({ gaveUp: [/^\s*(?:ELIFECYCLE|ERR_PNPM_RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL)/, /^Failed$/] }),
    },
    {
      tasks: ["turbo", "nx", "lerna"],
      prints: () => ({
        checkPassed: [
          /^\s*Tasks: +[1-9]\d* successful, \d+ total\n.*\n\s*Time:.*(?![^])/,
          /Successfully ran targets? /,
        ],
        gaveUp: [/^Failed: +\S+#/, /ERROR +(?:run failed|command )/, /Running targets? .* failed$/],
      }),
    },
    {
      interpreters: ["node", "tsx", "ts-node"],
      prints: () => ({
        testsFailed: [/^[#ℹ] (?:fail|cancelled) [1-9]/, /^✖ failing tests:/],
        testsPassed: [/^[#ℹ] fail 0/],
        looksFailed: [/^ +at .+:\d+:\d+\)?$/, /^ +operator: '\w+'$/],
        libraryPath: [/node_modules/, /node:internal/],
        causes: [
          /^ +error: \|-\n(.+)(?:(?<=:)\n(.+))?/,
          /^ +error: (?!'test failed'|'\d+ subtests? failed')['"](.+)['"]$/,
        ],
      }),
    },
    {
      tests: ["jest", "vitest", "react-scripts test", "ng test"],
      prints: () => ({
        testsFailed: [/^ ?FAIL +\S/, /^ +Errors +[1-9]\d* errors?$/],
        testsPassed: [/^PASS +\S/],
        checkFailed: [/^Jest: .*coverage threshold/, /^ERROR: Coverage for /],
        causes: [
          /^[ \t]*(Expected\b.{0,30}: .+)\n\s*(Received\b.*)/,
          /^ +● (?!Console).+\n +(?!expect\(.*\n +Expected\b.{0,30}: )(\S.+)/,
          /^ FAIL .+\n(\w*Error: .+)/,
          /^(Jest: .*coverage threshold.*)/,
        ],
      }),
    },
    {
      tests: ["playwright test"],
      // `tail` may leave only the end of the list of failed tests, and the count of the others.
      prints: () => ({
        testsFailed: [/(?<![^]) *(?:\[.+\] › )?\S+:\d+:\d+ › /],
        testsPassed: [/\n +[1-9]\d* passed \(/],
        gaveUp: [/^ +Error Context: /],
      }),
    },
    {
      tests: ["bun test"],
      prints: () => ({
        testsFailed: [/^ *[1-9]\d* fail$/],
        testsPassed: [/^ *0 fail$/],
        causes: [
          /^error: (?!expect\()(.+)(?=\n(?:(?!error: ).*\n){0,30}\(fail\))/,
          /^# Unhandled error between tests\n-+\n(?:.*\n){0,8}?(\w*[Ee]rror: .+)/,
        ],
      }),
    },
    {
      tests: ["mocha", "jasmine", "tap"],
      prints: () => ({ causes: [/^ +\d+\) (?:.+\n){1,4}? +(\w*Error\b(?!: expect\().+)(?:(?<=:)\n(.+))?/] }),
    },
    { tests: ["ava"], prints: () => ({ causes: [/^ +✘ \[fail\]: (.+)/] }) },
    {
      tests: ["cypress run"],
      prints: () => ({ testsFailed: [/✖ +\d+ of \d+ failed/], testsPassed: [/All specs passed!/] }),
    },
    {
      tests: ["deno test"],
      checks: ["deno check", "deno lint"],
      scripts: ["deno"],
      prints: () => ({
        testsFailed: [/^FAILED \| /],
        checkFailed: [/^Found [1-9]\d* problems?$/],
        chatter: [/^Checked \d+ files?$/],
      }),
    },
    {
      checks: ["tsc", "tsgo", "vue-tsc", "svelte-check", "astro check"],
      prints: () => ({ checkFailed: [/\berror TS\d+/, /^svelte-check found [1-9]/] }),
    },
    {
      checks: ["eslint", "stylelint", "next lint"],
      prints: () => ({
        checkFailed: [/problems? \([1-9]\d* errors?/, /^ESLint found too many warnings/, /^ +\d+:\d+ +(?:error|✖) /],
        checkPassed: [/No ESLint warnings or errors/],
        causes: [/^[ \t]*\d+:\d+ +(error +.+)/, /^[ \t]*\d+:\d+ +✖ +(.+)/],
      }),
    },
    {
      checks: ["biome check", "biome lint", "biome ci"],
      prints: () => ({
        checkFailed: [/━━\n +× /],
        checkPassed: [/^Checked \d+ files? in /],
        gaveUp: [/× Some (?:errors|warnings) were emitted/],
        causes: [/^(?: at )?(\S+ format) ━+\n +× (.+)/, /(?<=━━\n) +× (.+)/],
      }),
    },
    {
      checks: ["oxlint"],
      prints: () => ({ checkFailed: [/^Found \d+ warnings? and [1-9]/], causes: [/^ +[x×] ([\w-]+\([\w-]+\): .+)/] }),
    },
    {
      checks: ["prettier"],
      onlyIf: /--check| -c /,
      prints: () => ({
        checkFailed: [/^\[warn\] Code style issues found/],
        checkPassed: [/^All matched files use Prettier/],
        causes: [/^(\[warn\] \S+)\n/],
      }),
    },
    {
      checks: ["vite build", "nuxt build", "astro build", "rollup"],
      prints: () => ({
        checkFailed: [/^error during build/],
        checkPassed: [/^✓ built in /, /^created \S+ in [\d.]+m?s$/],
        gaveUp: [/^[✗x] Build failed/],
        causes: [/^error during build:\n(.+)/],
      }),
    },
    {
      checks: ["next build", "webpack", "ng build"],
      prints: () => ({
        checkFailed: [/^Failed to compile/, /compiled with [1-9]\d* errors?/, /^> Build (?:failed|error occurred)/],
        checkPassed: [/\bcompiled (?:successfully|with \d+ warnings?)/, /prerendered as static content/],
        causes: [/^(Type error: .+|Module not found: .+)/],
      }),
    },
  ],
};
