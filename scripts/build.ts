// Builds dist/, the whole app: the CLI, one bundle per hook, and the files they read.
// Usage: build.ts [FOLDER]
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type Plugin } from "esbuild";
import glob from "fast-glob";
import { shortHash } from "../src/store/hash.ts";
import { buildHooks } from "./hook-bundles.ts";
import { FOREIGN_WORDS, LAZY_PACKAGES, lazyImports, stemmersIn } from "./lazy-imports.ts";
import { licencesOf } from "./licences.ts";
import { buildPage } from "./page-bundle.ts";
import { addPlugin, type About } from "./plugin.ts";

// Users build with any Node 20, and import.meta.dirname came in 20.11.
const root = fileURLToPath(new URL("..", import.meta.url));
const dist = resolve(process.argv[2] ?? join(root, "dist"));
if (existsSync(dist) && readdirSync(dist).length > 0 && !existsSync(join(dist, "cli.cjs"))) {
  throw new Error(`${dist} is not an earlier build, so it is not replaced. Name a new folder.`);
}
const staging = `${dist}.${process.pid}`;
const about = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as About;

// What one build has worked out and kept, no other uses.
const sources = await glob("src/**/*.ts", { cwd: root, absolute: true });
const buildId = shortHash(
  sources
    .sort()
    .map((file) => readFileSync(file, "utf8"))
    .join(""),
  10,
);

const ENTRY_FILES = {
  "cli.cjs": '#!/usr/bin/env node\nrequire("./app.cjs").main();\n',
  "index.cjs": ["CarryoverError", "openMemory"]
    .map((name) => `exports.${name} = require("./app.cjs").${name};\n`)
    .join(""),
};

const common: BuildOptions = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  // jsonc-parser's main file is a UMD wrapper that cannot be bundled.
  mainFields: ["module", "main"],
  minify: true,
  metafile: true,
  // Rewritten as a call, an unused regex with \p{…} would stay in each bundle and be parsed at each start.
  supported: { "dynamic-import": false, "regexp-unicode-property-escapes": true },
  outExtension: { ".js": ".cjs" },
  define: { "import.meta.dirname": "__dirname", BUILD_ID: JSON.stringify(buildId) },
  logLevel: "warning",
};

/** Ajv is half of the MCP SDK, which needs it only to check a user's answer to a form. The server shows none. */
const withoutAjv: Plugin = {
  name: "without-ajv",
  setup: (bundler) =>
    bundler.onLoad({ filter: /validation[\\/]ajv-provider\.js$/ }, () => ({
      contents: 'export class AjvJsonSchemaValidator { getValidator() { throw new Error("Built without Ajv."); } }',
    })),
};

/** Two thirds of htmlparser2 build, query and print a DOM. A README is read from the parser's events alone. */
const onlyHtmlParser: Plugin = {
  name: "only-html-parser",
  setup: (bundler) =>
    bundler.onLoad({ filter: /htmlparser2[\\/]dist[\\/]esm[\\/]index\.js$/ }, () => ({
      contents: 'export { Parser } from "./Parser.js";',
    })),
};

try {
  const vendor: BuildOptions = { ...common, outdir: join(staging, "vendor") };
  // Escaped, a Cyrillic or Arabic letter takes three times the room.
  const languages: BuildOptions = { ...vendor, charset: "utf8" };
  const foreign = await build({
    ...languages,
    metafile: true,
    entryPoints: [FOREIGN_WORDS],
    plugins: [lazyImports("..")],
  });
  const builds = await Promise.all([
    Promise.resolve(foreign),
    build({ ...languages, entryPoints: stemmersIn(foreign.metafile).map((name) => ({ in: name, out: name })) }),
    build({ ...common, entryPoints: ["scripts/app.ts"], outdir: staging, plugins: [lazyImports(".")] }),
    buildHooks(root, join(staging, "hooks"), common),
    buildPage(root, join(staging, "ui")),
    build({
      ...vendor,
      entryPoints: {
        ...Object.fromEntries(LAZY_PACKAGES.map((name) => [name, name])),
        "mcp-sdk": "src/commands/mcp-sdk.ts",
      },
      plugins: [withoutAjv, onlyHtmlParser],
    }),
    build({
      ...common,
      entryPoints: ["scripts/launchers/hook.ts", "scripts/launchers/cli.ts"],
      outdir: join(staging, "launchers"),
      target: "node12",
      minify: false,
    }),
    build({
      ...common,
      entryPoints: ["src/hosts/opencode/plugin.ts"],
      outfile: join(staging, "opencode", "carryover.js"),
      format: "esm",
      minify: false,
    }),
  ]);
  for (const [name, code] of Object.entries(ENTRY_FILES)) writeFileSync(join(staging, name), code);
  for (const folder of ["templates", "skills"]) cpSync(join(root, folder), join(staging, folder), { recursive: true });
  writeFileSync(
    join(staging, "package.json"),
    `${JSON.stringify({ name: about.name, version: about.version }, null, 2)}\n`,
  );
  cpSync(join(root, "api.d.ts"), join(staging, "index.d.cts"));
  writeFileSync(
    join(staging, "THIRD-PARTY-LICENCES.md"),
    licencesOf(
      root,
      builds.flatMap((done) => done?.metafile ?? []),
    ),
  );
  addPlugin(staging, about);
  chmodSync(join(staging, "cli.cjs"), 0o755);

  if (existsSync(dist)) rmSync(dist, { recursive: true });
  renameSync(staging, dist);
} finally {
  rmSync(staging, { recursive: true, force: true });
}
