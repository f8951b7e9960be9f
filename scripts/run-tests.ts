// Runs tests under a throwaway HOME with a cleared environment. Usage: run-tests.ts [--NODE-FLAG ...] [FOLDER or FILE ...]
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import glob from "fast-glob";
import { freshBuild } from "./fresh-build.ts";
import { bundleTests } from "./test-bundles.ts";

const ROOT = resolve(import.meta.dirname, "..");
const KEPT_VARIABLES = /^(?:PATH|TZ|TERM|CI|NO_COLOR|FORCE_COLOR|SystemRoot|CARRYOVER_(?:DIST|TEST_\w+|E2E\w*))$/;
/** The tests of the package need the registry and the cache that this machine is set up with. */
const NPM_VARIABLES = /^npm_config_(?:userconfig|registry|cache|cafile)$|proxy$|^NODE_EXTRA_CA_CERTS$/i;

const args = process.argv.slice(2);
const files = testFiles(args.filter((arg) => !arg.startsWith("-")));
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "carryover-tests-")));
try {
  const { bundles, sources } = await bundleTests(ROOT, files, join(scratch, "bundles"));
  const env = environment();
  if (sources.some(readsTheBuild)) env.CARRYOVER_DIST ??= freshBuild();
  const flags = ["--enable-source-maps", "--test", "--test-reporter=spec", "--test-concurrency=2"];
  const given = args.filter((arg) => arg.startsWith("-"));
  const run = spawnSync(process.execPath, [...flags, ...given, ...bundles], { cwd: ROOT, env, stdio: "inherit" });
  process.exitCode = run.status ?? 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function testFiles(targets: string[]): string[] {
  const patterns = targets
    .map((target) => relative(ROOT, target))
    .map((target) => (target.endsWith(".ts") ? target : `${target}/**/*.test.ts`));
  const all = ["test/**/*.test.ts", "!test/e2e/**"];
  const found = glob.sync(targets.length > 0 ? patterns : all, { cwd: ROOT, ignore: ["**/node_modules/**"] });
  if (found.length === 0) throw new Error(`No tests in ${targets.join(", ")}`);
  return found.sort();
}

function environment(): Record<string, string | undefined> {
  const matching = (names: RegExp): Record<string, string | undefined> =>
    Object.fromEntries(Object.entries(process.env).filter(([name]) => names.test(name)));
  const [HOME, TMPDIR] = [join(scratch, "home"), join(scratch, "tmp")];
  for (const folder of [HOME, TMPDIR]) mkdirSync(folder);
  return { ...matching(KEPT_VARIABLES), HOME, TMPDIR, CARRYOVER_TEST_NPM: JSON.stringify(matching(NPM_VARIABLES)) };
}

/** The sandbox itself asks for the build, when a test first starts a process from it. */
function readsTheBuild(source: string): boolean {
  return source !== "test/support/sandbox.ts" && /\bDIST\b/.test(readFileSync(join(ROOT, source), "utf8"));
}
