// Builds hooks/: for each entry point a small loader, and in bundles/ the code that it runs.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import glob from "fast-glob";
import { compiledWording, writeLanguages } from "./compiled-wording.ts";
import { lazyImports } from "./lazy-imports.ts";

/** A hook shares the bundle that has nearly all of its code, which keeps the package small. */
const SHARED: Record<string, string> = {
  command: "prompt",
  file: "prompt",
  compact: "stop",
  "session-end": "session-start",
  "subagent-start": "session-start",
  "tool-failure": "session-start",
  "turn-start": "session-start",
};

export async function buildHooks(root: string, folder: string, common: BuildOptions): Promise<undefined> {
  const hooks = (await glob("hooks/*.ts", { cwd: root })).map((file) => basename(file, ".ts"));
  const bundleOf = (hook: string): string => SHARED[hook] ?? hook;

  const bundles = [...new Set(hooks.map(bundleOf))].map(async (bundle) => {
    const own = hooks.filter((hook) => bundleOf(hook) === bundle);
    const choice = own.map((hook) => `if (hook === "${hook}") require("./hooks/${hook}.ts");`).join("\n");
    const outfile = join(folder, "bundles", `${bundle}.js`);
    const options: BuildOptions = {
      ...common,
      stdin: { contents: own.length > 1 ? choice : `import "./hooks/${bundle}.ts";`, resolveDir: root },
      outfile,
      banner: { js: "(function (require, __dirname, hook) {" },
      footer: { js: "})" },
    };
    const bare = await build({ ...options, write: false, plugins: [lazyImports(".."), compiledWording("")] });
    await build({ ...options, plugins: [lazyImports(".."), compiledWording(bare.outputFiles[0]?.text ?? "")] });
    // The loader reads a bundle as Latin-1, which takes no decoding. esbuild escapes strings, but not regexes.
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    writeFileSync(outfile, readFileSync(outfile, "utf8").replace(/[\u0080-\uffff]/g, escaped));
  });
  const loaders = hooks.map((hook) =>
    build({
      ...common,
      entryPoints: ["scripts/hook-loader.ts"],
      outfile: join(folder, `${hook}.cjs`),
      define: { HOOK: JSON.stringify(hook), BUNDLE: JSON.stringify(bundleOf(hook)) },
    }),
  );
  await Promise.all([...bundles, ...loaders]);
  writeLanguages(join(folder, "bundles"));
}
