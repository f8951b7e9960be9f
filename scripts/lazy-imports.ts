// A process pays for every module that it loads, and needs these only now and then. In the bundles, each of their
// functions is replaced by one that loads the module on its first call. The source keeps its plain imports.
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Metafile, Plugin } from "esbuild";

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
/** A file each, so that a user loads only those of their own languages. */
const STEMMER = /^@orama\/stemmers\/\w+$/;
/** With its lists it is too large to be in every bundle, so it is in vendor/ too. */
export const FOREIGN_WORDS = realpathSync(fileURLToPath(new URL("../src/text/foreign/foreign.ts", import.meta.url)));
/** These stay in a hook's bundle, and only their set-up waits. They export nothing but functions. */
const LAZY_SOURCES = [
  "text/quotations.ts",
  "text/stems.ts",
  "store/config.ts",
  "store/shell-words.ts",
  "store/secret-blocks.ts",
  "store/secret-generated.ts",
  "store/secret-sentences.ts",
  "store/secret-tokens.ts",
  "store/secret-values.ts",
  "notes/shell/mentions.ts",
  "notes/write/save.ts",
  "sessions/finish-deferred.ts",
  "handoff/checks/check.ts",
  "handoff/checks/diagnosis.ts",
  "handoff/checks/output.ts",
  "handoff/checks/verdict.ts",
  "handoff/record/apply-event.ts",
  "handoff/record/event-paths.ts",
  "handoff/record/pastes.ts",
].map((file) => realpathSync(fileURLToPath(new URL(`../src/${file}`, import.meta.url))));
const QUICK_PATH = realpathSync(fileURLToPath(new URL("quick-path.ts", import.meta.url)));
const LAZY_BUILTINS = ["node:child_process", "node:crypto", "node:http", "node:os", "node:url"];

/** Its name in vendor/, if it is there. */
function vendored(name: string): string | undefined {
  if (name === FOREIGN_WORDS) return "foreign";
  return LAZY_PACKAGES.includes(name) || STEMMER.test(name) ? name : undefined;
}

async function standIn(name: string, top: string): Promise<string> {
  const real = (await import(name)) as Record<string, unknown>;
  const file = vendored(name);
  const load = `require(${JSON.stringify(file ? `${top}/vendor/${file}.cjs` : name)})`;
  const named = Object.keys(real)
    .filter((key) => /^(?!default$)\w+$/.test(key) && typeof real[key] === "function")
    .map((key) =>
      /^[A-Z]/.test(key)
        ? `export function ${key}(...args) { return new (${load}.${key})(...args); }`
        : `export const ${key} = (...args) => ${load}.${key}(...args);`,
    );
  return [...named, `export default (...args) => (${load}.default ?? ${load})(...args);`].join("\n");
}

/** The stemmers that a bundle asks for. */
export function stemmersIn({ inputs }: Metafile): string[] {
  return Object.keys(inputs)
    .map((input) => input.replace("lazy:", ""))
    .filter((name) => STEMMER.test(name));
}

/** `top` is the way from the bundle to the top of the build. */
export function lazyImports(top: string): Plugin {
  return {
    name: "lazy-imports",
    setup(build) {
      build.onResolve({ filter: /\/mcp-sdk\.ts$/ }, () => ({ path: `${top}/vendor/mcp-sdk.cjs`, external: true }));
      build.onResolve({ filter: /^[^/]/ }, ({ path, namespace, importer, resolveDir }) => {
        if (namespace === "lazy") return { path, external: true };
        if (top !== "." && path === "node:path" && importer !== QUICK_PATH) return { path: QUICK_PATH };
        const source = resolve(resolveDir, path);
        if (source === FOREIGN_WORDS || (top !== "." && LAZY_SOURCES.includes(source)))
          return { path: source, namespace: "lazy" };
        const isLazy = (vendored(path) !== undefined || LAZY_BUILTINS.includes(path)) && !importer.startsWith(PACKAGES);
        return isLazy ? { path, namespace: "lazy" } : undefined;
      });
      build.onLoad({ filter: /./, namespace: "lazy" }, async ({ path }) => ({
        contents: await standIn(path, top),
        resolveDir: PACKAGES,
      }));
    },
  };
}
