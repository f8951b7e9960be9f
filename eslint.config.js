import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

// Top to bottom: a folder of src/ imports only from the folders after it.
const LAYERS = [
  "commands",
  "ui",
  "demo",
  "install",
  "memory",
  "upkeep",
  "lifecycle",
  "sessions",
  "hosts",
  "briefing",
  "conversations",
  "handoff",
  "recall",
  "notes",
  "store",
  "wording",
  "text",
];

const OPERATIONS = LAYERS.slice(LAYERS.indexOf("memory") + 1, LAYERS.indexOf("store")).join("|");
/** The parts of store/ that know nothing of a project's memory. */
const PLUMBING =
  "app|encoding|errors|hash|held-files|limits|machine|paths|pause|programs|project|read-file|windows-paths";

const throughMemory = {
  regex: `^(\\.\\./|\\./src/)((${OPERATIONS})/|store/(?!(${PLUMBING})\\.ts$))`,
  message: "Operations are reached through src/memory or src/install.",
};
const onlyMemory = {
  regex: `^(\\.\\./)+((demo|install|${OPERATIONS})/|store/(?!(${PLUMBING})\\.ts$))`,
  message: "The page's server calls only src/memory.",
};
const noCommands = { regex: "^\\./src/commands/", message: "The API and the CLI share only src/memory." };
const noNodeModules = {
  regex: `^(node:|(${[...builtinModules, "execa", "fast-glob"].join("|")})$)`,
  message: "src/text is pure: it reads, writes and runs nothing.",
};
const FURTHER_LIMITS = { commands: [throughMemory], ui: [onlyMemory], text: [noNodeModules] };

const restricted = (patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const importDirection = LAYERS.map((layer, position) => {
  const above = [...LAYERS.slice(0, position), "hooks", "scripts", "test", "bench"].join("|");
  const upward = { regex: `^(\\.\\./)+(${above})/`, message: `src/${layer} imports only from the folders below it.` };
  return { files: [`src/${layer}/**`], rules: restricted([upward, ...(FURTHER_LIMITS[layer] ?? [])]) };
});

export default defineConfig(
  { ignores: ["dist", "**/node_modules", "test/fixtures"] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { "no-nested-ternary": "error", eqeqeq: "error" } },
  {
    files: ["src/**", "hooks/**", "scripts/**/*.ts", "index.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["**/*.cjs"],
    languageOptions: { sourceType: "commonjs" },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  importDirection,
  { files: ["index.ts"], rules: restricted([throughMemory, noCommands]) },
  { files: ["src/text/**"], rules: { "no-restricted-globals": ["error", "process", "console", "fetch", "require"] } },
);
