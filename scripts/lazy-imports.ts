// A hook pays for every module that it loads, and needs these only now and then. In the hook bundles, each of their
// functions is replaced by one that loads the module on its first call. The source keeps its plain imports.
import { createRequire } from "node:module";
import type { Plugin } from "esbuild";

export const LAZY_PACKAGES = ["yaml", "jsonc-parser", "picomatch"];
const LAZY_BUILTINS = ["node:child_process", "node:os"];

function standIn(name: string): string {
  const real = createRequire(import.meta.url)(name) as Record<string, unknown>;
  const load = `require(${JSON.stringify(LAZY_BUILTINS.includes(name) ? name : `../vendor/${name}.cjs`)})`;
  const named = Object.keys(real)
    .filter((key) => typeof real[key] === "function")
    .map((key) => `export const ${key} = (...args) => ${load}.${key}(...args);`);
  return [...named, `export default (...args) => ${load}(...args);`].join("\n");
}

export const lazyImports: Plugin = {
  name: "lazy-imports",
  setup(build) {
    build.onResolve({ filter: /^[^/]/ }, ({ path, namespace }) => {
      if (namespace === "lazy") return { path, external: true };
      return [...LAZY_PACKAGES, ...LAZY_BUILTINS].includes(path) ? { path, namespace: "lazy" } : undefined;
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({ contents: standIn(path) }));
  },
};
