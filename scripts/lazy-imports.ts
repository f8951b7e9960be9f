// A process pays for every module that it loads, and needs these only now and then. In the bundles, each of their
// functions is replaced by one that loads the module on its first call. The source keeps its plain imports.
import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";

const PACKAGES = realpathSync(fileURLToPath(new URL("../node_modules", import.meta.url)));
export const LAZY_PACKAGES = [
  "yaml",
  "jsonc-parser",
  "picomatch",
  "gray-matter",
  "htmlparser2",
  "execa",
  "string-width",
];
/** It is small, so it stays in the bundle, and only its set-up waits. */
const LAZY_INSIDE = "porter2";
const LAZY_BUILTINS = ["node:child_process", "node:os"];

async function standIn(name: string, top: string): Promise<string> {
  const real = (await import(name)) as Record<string, unknown>;
  const load = `require(${JSON.stringify(LAZY_PACKAGES.includes(name) ? `${top}/vendor/${name}.cjs` : name)})`;
  const named = Object.keys(real)
    .filter((key) => /^(?!default$)\w+$/.test(key) && typeof real[key] === "function")
    .map((key) =>
      /^[A-Z]/.test(key)
        ? `export function ${key}(...args) { return new (${load}.${key})(...args); }`
        : `export const ${key} = (...args) => ${load}.${key}(...args);`,
    );
  return [...named, `export default (...args) => (${load}.default ?? ${load})(...args);`].join("\n");
}

/** `top` is the way from the bundle to the top of the build. */
export function lazyImports(top: string): Plugin {
  return {
    name: "lazy-imports",
    setup(build) {
      build.onResolve({ filter: /\/mcp-sdk\.ts$/ }, () => ({ path: `${top}/vendor/mcp-sdk.cjs`, external: true }));
      build.onResolve({ filter: /^[^/]/ }, ({ path, namespace, importer }) => {
        if (namespace === "lazy") return path === LAZY_INSIDE ? undefined : { path, external: true };
        const isLazy =
          [LAZY_INSIDE, ...LAZY_PACKAGES, ...LAZY_BUILTINS].includes(path) && !importer.startsWith(PACKAGES);
        return isLazy ? { path, namespace: "lazy" } : undefined;
      });
      build.onLoad({ filter: /./, namespace: "lazy" }, async ({ path }) => ({
        contents: await standIn(path, top),
        resolveDir: PACKAGES,
      }));
    },
  };
}
