// Built as each file of dist/hooks/. It runs the hook's bundle, tuned for a process that lives for milliseconds, where
// compiling costs more than running.
import { accessSync, constants, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

declare const HOOK: string;
declare const BUNDLE: string;

/**
 * V8 compiles a regex twice, with an analysis that pays off only on long texts, and optimises hot functions on another
 * thread, which the exit then waits for. Turning these off takes node:v8, and only the larger bundles earn that back.
 */
const TURNED_OFF = ["stop", "session-start"].includes(BUNDLE)
  ? ["regexp-tier-up", "regexp-optimization", "turbofan"]
  : [];
/** V8 prints a complaint about a flag that it does not know. */
const NEWEST_V8_TRIED = 13;

/** A bundle asks for node:fs once for each of its source files. */
const modules: Record<string, unknown> = {};
const bundle = `${__dirname}/bundles/${BUNDLE}.js`;
const cache = `${__dirname}/bundles/${HOOK}.${process.arch}-${process.versions.v8}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(bundle, "latin1"), { filename: bundle, cachedData });

// The cache holds the functions that have run so far. An install takes each hook along its usual way to fill it.
const keepsCache = script.cachedDataRejected !== false || Boolean(process.env.CARRYOVER_WARM_UP);
if (keepsCache) process.on("exit", keepCodeCache);
tune(true);
(script.runInThisContext() as (load: (name: string) => unknown, folder: string, hook: string) => void)(
  load,
  __dirname,
  HOOK,
);

function keepCodeCache(): void {
  try {
    accessSync(__dirname, constants.W_OK);
    // Containers that share the build have the same pids.
    const temporary = `${cache}.${Math.random().toString(36).slice(2)}`;
    writeFileSync(temporary, script.createCachedData());
    renameSync(temporary, cache);
  } catch {
    // Where it cannot be kept, the hook is only slower.
  }
}

/** A cache that is made after a change of flags can be refused even if they were changed back, as on Node 22. */
function tune(isTuned: boolean): void {
  if (keepsCache || TURNED_OFF.length === 0 || parseInt(process.versions.v8) > NEWEST_V8_TRIED) return;
  const v8 = module.require("node:v8") as typeof import("node:v8");
  v8.setFlagsFromString(TURNED_OFF.map((flag) => `--${isTuned ? "no-" : ""}${flag}`).join(" "));
}

/** Node's own code cache, like ours, holds only under V8's default flags. */
function load(name: string): unknown {
  if (name !== "node:child_process") return (modules[name] ??= module.require(name));
  tune(false);
  const loaded: unknown = module.require(name);
  tune(true);
  return loaded;
}
