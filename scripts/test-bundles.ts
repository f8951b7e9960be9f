// Bundles test files with the source that they call. Loading it file by file through tsx costs seconds for each.
import { readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";

/** These look for files beside their own, or are too large to be worth it. */
const UNBUNDLED = ["axe-core", "esbuild", "eslint", "js-tiktoken", "playwright-core", "prettier", "typescript"];
/** For the CommonJS packages inside. */
const REQUIRE = `import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);`;

const ownPlace: Plugin = {
  name: "import.meta names the source file",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const meta = JSON.stringify({ dirname: dirname(path), filename: path, url: pathToFileURL(path) });
      const contents = readFileSync(path, "utf8").replace(/(?<!["'`])\bimport\.meta(?=\.)/g, () => `(${meta})`);
      return { contents, loader: "ts" };
    });
  },
};

/** Gives the bundle of each file, in their order, and the source files that went into them. */
export async function bundleTests(
  root: string,
  files: string[],
  outdir: string,
): Promise<{ bundles: string[]; sources: string[] }> {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: files,
    outbase: ".",
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    platform: "node",
    target: "node20",
    format: "esm",
    // jsonc-parser's main file is a UMD wrapper that cannot be bundled.
    mainFields: ["module", "main"],
    external: UNBUNDLED,
    banner: { js: REQUIRE },
    sourcemap: true,
    sourcesContent: false,
    metafile: true,
    plugins: [ownPlace],
  });
  symlinkSync(join(root, "node_modules"), join(outdir, "node_modules"), "junction");
  const bundles = files.map((file) => join(outdir, file.replace(/\.ts$/, ".mjs")));
  return { bundles, sources: Object.keys(metafile.inputs).filter((file) => /^(?:test|bench)\/.*\.ts$/.test(file)) };
}
