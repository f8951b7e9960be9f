import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

// Top to bottom: a folder of src/ imports only from the folders after it.
const LAYERS = [
  "commands",
  "install",
  "memory",
  "upkeep",
  "lifecycle",
  "sessions",
  "hosts",
  "briefing",
  "handoff",
  "recall",
  "notes",
  "store",
  "wording",
  "text",
];

const importDirection = LAYERS.map((layer, position) => {
  const above = [...LAYERS.slice(0, position), "hooks", "scripts", "test", "bench"].join("|");
  const pattern = { regex: `^(\\.\\./)+(${above})/`, message: `src/${layer} imports only from the folders below it.` };
  return { files: [`src/${layer}/**`], rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] } };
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
  importDirection,
);
