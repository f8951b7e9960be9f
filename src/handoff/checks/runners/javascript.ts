import type { Runner } from "./runner.ts";

export const JAVASCRIPT: Runner[] = [
  {
    scripts: ["npm", "pnpm", "yarn", "bun"],
    tasks: ["turbo", "nx"],
    checkFailed: [/^npm (?:ERR!|error) /, /ELIFECYCLE/],
  },
  {
    interpreters: ["node", "tsx"],
    testsFailed: [/^[#ℹ] fail [1-9]/],
    passed: [/^[#ℹ] fail 0/],
    libraryPath: [/node_modules/, /node:internal/],
    errorLines: [[50, /^[ \t]*error: (['"].+)/m]],
  },
  {
    tests: ["jest", "vitest", "playwright test", "bun test"],
    passed: [/^PASS\b/],
    nothingRan: [/No tests? (?:files )?found/],
    errorLines: [[10, /^[ \t]*(Expected\b[^\n]{0,30}: .+\n\s*Received\b.*)/m]],
  },
  { tests: ["mocha", "ava", "tap", "cypress run", "ng test"] },
  { tests: ["deno test"], checks: ["deno check", "deno lint"] },
  { checks: ["tsc", "tsgo", "vue-tsc", "svelte-check"], checkFailed: [/\berror TS\d+/] },
  {
    checks: ["eslint", "oxlint", "stylelint", "biome check", "biome lint", "biome ci"],
    checkFailed: [/problems? \([1-9]\d* errors?/],
    errorLines: [[80, /^[ \t]*\d+:\d+[ \t]+(error[ \t].+)/m]],
  },
  { checks: ["prettier"], onlyIf: /--check/ },
  { checks: ["webpack", "vite build", "next build", "nuxt build", "astro build", "ng build"] },
];
