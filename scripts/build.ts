// Builds dist/, the whole app: the CLI, one bundle per hook, and the files they read.
// Usage: build.ts [FOLDER]
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions } from "esbuild";
import glob from "fast-glob";
import { shortHash } from "../src/store/hash.ts";
import { LAZY_PACKAGES, lazyImports } from "./lazy-imports.ts";

// Users build with any Node 20, and import.meta.dirname came in 20.11.
const root = fileURLToPath(new URL("..", import.meta.url));
const dist = resolve(process.argv[2] ?? join(root, "dist"));
if (existsSync(dist) && readdirSync(dist).length > 0 && !existsSync(join(dist, "cli.cjs"))) {
  throw new Error(`${dist} is not an earlier build, so it is not replaced. Name a new folder.`);
}
const staging = `${dist}.${process.pid}`;
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as { version: string };

const readers = await glob("src/{store,notes,recall}/**/*.ts", { cwd: root, absolute: true });
const buildId = shortHash(
  readers
    .sort()
    .map((file) => readFileSync(file, "utf8"))
    .join(""),
  10,
);

const hooks = await glob("hooks/*.ts", { cwd: root });

const common: BuildOptions = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  // jsonc-parser's main file is a UMD wrapper that cannot be bundled.
  mainFields: ["module", "main"],
  minify: true,
  outExtension: { ".js": ".cjs" },
  define: { "import.meta.dirname": "__dirname", BUILD_ID: JSON.stringify(buildId) },
  logLevel: "warning",
};

try {
  await Promise.all([
    build({ ...common, entryPoints: ["scripts/cli.ts"], outdir: staging, banner: { js: "#!/usr/bin/env node" } }),
    build({
      ...common,
      entryPoints: hooks,
      outdir: join(staging, "hooks", "bundles"),
      outExtension: {},
      banner: { js: "(function (require, __dirname) {" },
      footer: { js: "})" },
      plugins: [lazyImports],
    }),
    build({
      ...common,
      entryPoints: hooks.map((hook) => ({ in: "scripts/hook-loader.ts", out: basename(hook, ".ts") })),
      outdir: join(staging, "hooks"),
    }),
    build({
      ...common,
      entryPoints: Object.fromEntries(LAZY_PACKAGES.map((name) => [name, name])),
      outdir: join(staging, "vendor"),
    }),
    build({
      ...common,
      entryPoints: ["src/hosts/opencode/plugin.ts"],
      outfile: join(staging, "opencode", "carryover.js"),
      format: "esm",
      minify: false,
    }),
  ]);
  // The loader reads a bundle as Latin-1, which takes no decoding. esbuild escapes strings, but not regexes.
  for (const bundle of await glob("hooks/bundles/*.js", { cwd: staging, absolute: true })) {
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    writeFileSync(bundle, readFileSync(bundle, "utf8").replace(/[\u0080-\uffff]/g, escaped));
  }
  for (const folder of ["templates", "skills"]) cpSync(join(root, folder), join(staging, folder), { recursive: true });
  writeFileSync(join(staging, "package.json"), `${JSON.stringify({ name: "carryover", version }, null, 2)}\n`);

  if (existsSync(dist)) rmSync(dist, { recursive: true });
  renameSync(staging, dist);
} finally {
  rmSync(staging, { recursive: true, force: true });
}
