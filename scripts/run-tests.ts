// Runs tests under a throwaway HOME with a cleared environment.
// Usage: run-tests.ts [--FLAG-OF-NODE ...] [FOLDER or FILE ...]
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import glob from "fast-glob";
import { freshBuild } from "./fresh-build.ts";
import { bundleTests } from "./test-bundles.ts";

type Variables = Record<string, string | undefined>;

const ROOT = resolve(import.meta.dirname, "..");
const KEPT_VARIABLES =
  /^(?:PATH|TZ|TERM|CI|NO_COLOR|FORCE_COLOR|SystemRoot|EVERY_PIECE|CARRYOVER_(?:DIST|TEST_(?:BUILT|HISTORY|SEEDS|STEPS)))$/;
/** The tests of the package need the registry and the cache that this machine is set up with. */
const NPM_VARIABLES = /^npm_config_(?:userconfig|registry|cache|cafile)$|proxy$|^NODE_EXTRA_CA_CERTS$/i;
/** They start first, so that no core idles at the end. */
const SLOWEST_FOLDERS = [
  "upgrade",
  "install",
  "package",
  "notes",
  "upkeep",
  "released",
  "stress.test.ts",
  "handoff",
  "built",
];
const MEMORY_FOLDER = "/dev/shm";
const ROOM_BYTES = 4e9;

const args = process.argv.slice(2);
const files = testFiles(args.filter((arg) => !arg.startsWith("-")));
const scratch = fs.realpathSync(fs.mkdtempSync(join(quickFolder(), "carryover-tests-")));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

const { bundles, sources } = await bundleTests(ROOT, files, join(scratch, "bundles"));
const env = environment();
if (sources.some(readsTheBuild)) env.CARRYOVER_DIST ??= freshBuild();
// One more than the cores, since some tests wait for a lock or for the network.
const concurrency = `--test-concurrency=${availableParallelism() + 1}`;
const flags = ["--enable-source-maps", "--test", "--test-reporter=spec", concurrency];
const given = args.filter((arg) => arg.startsWith("-"));
const run = spawn(process.execPath, [...flags, ...given, ...writeGroups()], { cwd: ROOT, env, stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => run.kill());
await once(run, "exit");
process.exitCode = run.exitCode ?? 1;

function testFiles(targets: string[]): string[] {
  const patterns = targets
    .map((target) => relative(ROOT, target))
    .map((target) => (target.endsWith(".ts") ? target : `${target}/**/*.test.ts`));
  const all = ["test/**/*.test.ts", "!test/{e2e,browser}/**"];
  const found = glob.sync(targets.length > 0 ? patterns : all, { cwd: ROOT, ignore: ["**/node_modules/**"] });
  if (found.length === 0) throw new Error(`No tests in ${targets.join(", ")}`);
  return found.sort();
}

/** In memory, a write that is flushed waits for no disk. The agents of test/e2e get the usual folder. */
function quickFolder(): string {
  const mounts = fs.existsSync("/proc/mounts") ? fs.readFileSync("/proc/mounts", "utf8").split("\n") : [];
  const mount = mounts.findLast((line) => line.includes(` ${MEMORY_FOLDER} tmpfs rw`));
  if (!mount || mount.includes("noexec") || files.some(isEndToEnd)) return tmpdir();
  const { bavail, bsize } = fs.statfsSync(MEMORY_FOLDER);
  return bavail * bsize > ROOM_BYTES ? MEMORY_FOLDER : tmpdir();
}

function isEndToEnd(file: string): boolean {
  return file.startsWith("test/e2e/");
}

function environment(): Variables {
  const matching = (names: RegExp): Variables =>
    Object.fromEntries(Object.entries(process.env).filter(([name]) => names.test(name)));
  const [HOME, TMPDIR] = [join(scratch, "home"), join(scratch, "tmp")];
  for (const folder of [HOME, TMPDIR]) fs.mkdirSync(folder);
  return { ...matching(KEPT_VARIABLES), HOME, TMPDIR, CARRYOVER_TEST_NPM: JSON.stringify(matching(NPM_VARIABLES)) };
}

/** The sandbox itself asks for the build, when a test first starts a process from it. */
function readsTheBuild(source: string): boolean {
  return source !== "test/support/sandbox.ts" && /\bDIST\b/.test(fs.readFileSync(join(ROOT, source), "utf8"));
}

/** The files of one folder of test/ share a process, which loads and optimises the source once for all of them. */
function writeGroups(): string[] {
  const groups = new Map<string, string[]>();
  for (const [index, file] of files.entries()) {
    const [, folder = "", name] = file.split("/");
    const group = isEndToEnd(file) ? `${name}` : folder;
    const bundle = JSON.stringify(pathToFileURL(`${bundles[index]}`));
    groups.set(group, [...(groups.get(group) ?? []), `describe(${JSON.stringify(file)}, () => import(${bundle}));`]);
  }
  return [...groups].map(([group, suites]) => {
    // Node starts them in the order of their names.
    const path = join(scratch, `${SLOWEST_FOLDERS.includes(group) ? SLOWEST_FOLDERS.indexOf(group) : 9}-${group}.mjs`);
    fs.writeFileSync(path, ['import { describe } from "node:test";', ...suites].join("\n"));
    return path;
  });
}
