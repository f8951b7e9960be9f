// Packs Carryover and takes it through scenario.ts with Windows Node: natively on Windows, and elsewhere under Wine.
// CARRYOVER_WINDOWS_NODE names a folder with node.exe and npm; without it, they are fetched from conda-forge.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { execaSync } from "execa";
import { freshBuild } from "../../scripts/fresh-build.ts";
import { machineOf } from "../../src/store/machine.ts";
import { findProgram } from "../../src/store/programs.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const CACHE = process.env.CARRYOVER_WINDOWS_CACHE ?? join(ROOT, "node_modules/.cache/windows");
const HANG_MS = 20 * 60_000;

function needed(program: string, cure: string): string {
  const found = findProgram(machineOf(process.env), program);
  if (found) return found;
  console.error(`test:windows needs ${program}. ${cure}`);
  return process.exit(1);
}

/** Puts the package and the scenario there. */
function stage(folder: string): void {
  const app = join(folder, "package");
  fs.cpSync(freshBuild(), join(app, "dist"), { recursive: true });
  // npm would run `prepare`, and so build again.
  const manifest = { ...JSON.parse(fs.readFileSync(join(ROOT, "package.json"), "utf8")), scripts: undefined };
  fs.writeFileSync(join(app, "package.json"), JSON.stringify(manifest));
  const { stdout } = execaSync("npm", ["pack", "--silent"], { cwd: app });
  fs.renameSync(join(app, stdout), join(folder, "carryover.tgz"));
  const entryPoints = [join(import.meta.dirname, "scenario.ts")];
  buildSync({ entryPoints, bundle: true, platform: "node", outfile: join(folder, "scenario.cjs") });
}

function windowsNode(): string {
  const folder = process.env.CARRYOVER_WINDOWS_NODE ?? join(CACHE, "node");
  if (fs.existsSync(join(folder, "node.exe"))) return folder;
  const micromamba = needed("micromamba", "Or unpack Node.js for Windows, and name it in CARRYOVER_WINDOWS_NODE.");
  const args = ["create", "-y", "-p", folder, "--platform", "win-64", "-c", "conda-forge", "nodejs=20"];
  execaSync(micromamba, args, { stdio: "inherit" });
  return folder;
}

function runNatively(): number {
  const folder = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), "carryover-windows-")));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  stage(folder);
  return execaSync(process.execPath, ["scenario.cjs"], { cwd: folder, stdio: "inherit", reject: false }).exitCode ?? 1;
}

function runUnderWine(): number {
  const wine = needed("wine", "On Debian: apt-get install --no-install-recommends wine wine64");
  const [node, prefix] = [windowsNode(), join(CACHE, "prefix")];
  const env = {
    PATH: `${dirname(wine)}:/usr/bin:/bin`,
    HOME: join(CACHE, "home"),
    LANG: "C.UTF-8",
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml=",
  };
  const options = { env, extendEnv: false, stdio: "ignore", timeout: HANG_MS } as const;
  fs.mkdirSync(env.HOME, { recursive: true });
  try {
    if (!fs.existsSync(prefix)) execaSync(wine, ["winecfg", "-v", "win10"], options);
    const folder = join(prefix, "drive_c/carryover");
    fs.rmSync(folder, { recursive: true, force: true });
    stage(folder);
    fs.rmSync(join(prefix, "drive_c/node"), { recursive: true, force: true });
    fs.cpSync(node, join(prefix, "drive_c/node"), { recursive: true });
    // Under Wine, Node cannot write to a Unix pipe.
    const log = fs.openSync(join(folder, "log.txt"), "w");
    const args = ["C:\\node\\node.exe", "scenario.cjs"];
    const run = execaSync(wine, args, { ...options, cwd: folder, stdio: ["ignore", log, log], reject: false });
    console.log(fs.readFileSync(join(folder, "log.txt"), "utf8"));
    return run.exitCode ?? 1;
  } finally {
    // Only the server of this prefix.
    execaSync("wineserver", ["-k"], { ...options, reject: false });
  }
}

process.exitCode = process.platform === "win32" ? runNatively() : runUnderWine();
