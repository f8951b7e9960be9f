// Built as each file of dist/hooks/. It runs the bundle of the same name in bundles/, tuned for a process that lives
// for milliseconds, where compiling costs more than running.
import { accessSync, constants, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

/** V8 prints a complaint about a flag that it does not know. */
const NEWEST_V8_TRIED = 13;

const bundle = __filename.replace(/([^\\/]+)\.cjs$/, "bundles/$1.js");
const cache = `${bundle}.${process.arch}-${process.versions.v8}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(bundle, "latin1"), { filename: bundle, cachedData });

// The cache holds the functions that have run so far. An install takes each hook along its usual way to fill it.
if (script.cachedDataRejected !== false || process.env.CARRYOVER_WARM_UP) process.on("exit", keepCodeCache);
compileRegexesOnce(true);
(script.runInThisContext() as (load: NodeJS.Require, folder: string) => void)(require, __dirname);

function keepCodeCache(): void {
  try {
    accessSync(__dirname, constants.W_OK);
    compileRegexesOnce(false);
    writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // Where it cannot be kept, the hook is only slower.
  }
}

/**
 * V8 compiles a regex twice, each time with an analysis that pays off only on long texts. Reading a turn takes a
 * hundred regexes; the other hooks would lose more by loading node:v8.
 */
function compileRegexesOnce(once: boolean): void {
  const readsTurns = ["stop.js", "compact.js", "session-end.js"].some((name) => bundle.endsWith(name));
  if (!readsTurns || parseInt(process.versions.v8) > NEWEST_V8_TRIED) return;
  const no = once ? "no-" : "";
  const v8 = module.require("node:v8") as typeof import("node:v8");
  v8.setFlagsFromString(`--${no}regexp-tier-up --${no}regexp-optimization`);
}
