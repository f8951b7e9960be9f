// Built as each file of dist/hooks/. It runs the bundle of the same name in bundles/, tuned for a process that lives
// for milliseconds, where compiling costs more than running. bench:hooks shows what each step is worth.
import { accessSync, constants, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** By default a regex is compiled twice, each time with an analysis that pays off only on long texts. */
const REGEX_FLAGS = ["regexp-tier-up", "regexp-optimization"];
/** V8 prints a complaint about a flag that it does not know. */
const NEWEST_V8_TRIED = 13;

const bundle = __filename.replace(/([^\\/]+)\.cjs$/, "bundles/$1.js");
const cache = `${bundle}.${process.arch}-${process.versions.v8}.cache`;
const source = readFileSync(bundle, "latin1");

const script = new Script(source, {
  filename: bundle,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
if (script.cachedDataRejected !== false) keepCodeCache();
compileRegexesQuickly(true);
(script.runInThisContext() as (load: (name: string) => unknown, folder: string) => void)(load, __dirname);

/** With every function compiled, and not only those that this call happens to run. */
function keepCodeCache(): void {
  try {
    accessSync(__dirname, constants.W_OK);
    setFlagsFromString("--no-lazy");
    const eager = new Script(source, { filename: `${bundle} ` });
    setFlagsFromString("--lazy");
    writeFileSync(`${cache}.${process.pid}`, eager.createCachedData());
    renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // Where it cannot be kept, the hook is only slower.
  }
}

function compileRegexesQuickly(quickly: boolean): void {
  if (parseInt(process.versions.v8) > NEWEST_V8_TRIED) return;
  setFlagsFromString(REGEX_FLAGS.map((flag) => `--${quickly ? "no-" : ""}${flag}`).join(" "));
}

/** Node's own code cache holds only under V8's default flags. */
function load(name: string): unknown {
  if (name !== "node:child_process") return module.require(name);
  compileRegexesQuickly(false);
  const loaded: unknown = module.require(name);
  compileRegexesQuickly(true);
  return loaded;
}
