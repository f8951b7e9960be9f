// A throwaway HOME with a cleared environment, in which tests run real git, the CLI and the hooks.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execaSync, execa } from "execa";
import { freshBuild } from "../../scripts/fresh-build.ts";
import { machineOf } from "../../src/store/machine.ts";
import { openStore } from "../../src/store/store.ts";
import { builtCli } from "./built-cli.ts";
import { cliInProcess, hookInProcess } from "./in-process.ts";

export const ROOT = resolve(import.meta.dirname, "../..");
/** CARRYOVER_DIST points the tests at a build made with `npm run build -- FOLDER`. */
export const DIST = resolve(process.env.CARRYOVER_DIST ?? join(ROOT, "dist"));
export const FIXTURES = join(ROOT, "test/fixtures");
/** It only ends a hang. */
export const HANG_MS = 10 * 60_000;
/** Maintenance would cost each commit a second process. */
const GIT_CONFIG = "[user]\nname = Test\nemail = test@example.com\n[maintenance]\nauto = false\n";

/** These copy the build, or compare its files. */
const VERBS_OF_THE_BUILD = ["install", "uninstall", "doctor"];
/** As NODE_OPTIONS. */
export const PATIENT = `--require ${JSON.stringify(join(import.meta.dirname, "patient.cjs"))}`;

let build = process.env.CARRYOVER_DIST && DIST;
let template: string | undefined;
const builtFile = (name: string) => join((build ||= freshBuild()), name);

/** `launcher` is a command that runs the rest of its arguments, such as `unshare`. */
function startNode(args: string[], { launcher = [], ...options }) {
  const [program, ...rest] = [...launcher, process.execPath, ...args];
  return execa(program, rest, { ...options, env: { NODE_OPTIONS: PATIENT, ...options.env } });
}

const made: string[] = [];
process.on("exit", () => made.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

export class Sandbox {
  readonly base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "carryover-test-")));
  readonly home: string;
  /** The project's folder. Relative paths and commands start here. */
  dir: string;
  env: Record<string, string>;
  /** CARRYOVER_TEST_BUILT=1 runs every test against the build. */
  isBuilt = Boolean(process.env.CARRYOVER_TEST_BUILT);

  constructor({ git = true, home = "home", project = "app" } = {}) {
    made.push(this.base);
    this.home = join(this.base, home);
    this.dir = join(this.base, project);
    this.env = {
      HOME: this.home,
      PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
      TMPDIR: join(this.base, "tmp"),
      GIT_CONFIG_NOSYSTEM: "1",
      ...(process.env.TZ && { TZ: process.env.TZ }),
    };
    for (const folder of [this.home, this.dir, this.env.TMPDIR]) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(join(this.home, ".gitconfig"), GIT_CONFIG);
    if (git) this.makeRepository();
  }

  /** The same HOME, seen from another folder. */
  at(folder: string): this {
    const dir = resolve(this.dir, folder);
    fs.mkdirSync(dir, { recursive: true });
    return Object.assign(Object.create(this), { dir });
  }

  /** The same sandbox, in which each command and each hook is a real process of the build. */
  built(): this {
    return Object.assign(Object.create(this), { isBuilt: true });
  }

  /** A repository with one empty commit. Its reflog, by which Carryover tells one clone from another, is its own. */
  makeRepository() {
    fs.cpSync((template ??= templateRepository()), this.path(".git"), { recursive: true });
    this.edit(".git/logs/HEAD", (line) => `${line.trimEnd()} ${this.dir}\n`);
    return this;
  }

  path(file: string) {
    return file.startsWith("~/") ? join(this.home, file.slice(2)) : resolve(this.dir, file);
  }

  write(file: string, data: string | Uint8Array) {
    fs.mkdirSync(dirname(this.path(file)), { recursive: true });
    fs.writeFileSync(this.path(file), data);
    return this.path(file);
  }

  writeAll(files: Record<string, string | Uint8Array>) {
    for (const [file, data] of Object.entries(files)) this.write(file, data);
    return this;
  }

  read(file: string) {
    return fs.readFileSync(this.path(file), "utf8");
  }

  edit(file: string, change: (text: string) => string) {
    this.write(file, change(this.read(file)));
  }

  exists(file: string) {
    return fs.existsSync(this.path(file));
  }

  /** Every file below a folder, as bytes in Latin-1, by relative path. */
  snapshot(folder = "."): Record<string, string> {
    const top = this.path(folder);
    const names = fs.existsSync(top) ? (fs.readdirSync(top, { recursive: true }) as string[]).sort() : [];
    const files = names.filter((name) => fs.lstatSync(join(top, name)).isFile());
    return Object.fromEntries(files.map((name) => [name, fs.readFileSync(join(top, name), "latin1")]));
  }

  options(extra = {}) {
    const env = { ...this.env, ...extra.env };
    return { cwd: this.dir, extendEnv: false, reject: false, timeout: HANG_MS, ...extra, env };
  }

  git(...args: string[]) {
    return execaSync("git", args, this.options({ reject: true })).stdout;
  }

  commitAll(message = "Work") {
    this.git("add", "-A");
    this.git("commit", "-q", "--allow-empty", "-m", message);
  }

  /** The CLI, or with `file` that of another build. Gives `stdout`, `stderr` and `exitCode`. */
  cli(args: string[], { file, ...extra } = {}) {
    const options = this.options({ input: "", ...extra });
    if (this.isBuilt) return execaSync(process.execPath, [file ?? builtFile("cli.cjs"), ...args], options);
    if (!file && !VERBS_OF_THE_BUILD.includes(args[0])) return cliInProcess(args, options);
    return cliInProcess(args, options, builtCli(file ?? builtFile("cli.cjs")));
  }

  /** The built CLI, as a process that runs beside the test. */
  cliAsync(args: string[], extra = {}) {
    return startNode([builtFile("cli.cjs"), ...args], this.options({ input: "", ...extra }));
  }

  /** What a command that must succeed printed. */
  run(...args: string[]): string {
    return this.cli(args, { reject: true }).stdout;
  }

  json(...args: string[]) {
    return JSON.parse(this.run(...args, "--json"));
  }

  /** A hook, given a payload. */
  hook(name: string, payload: object, { host = "claude-code", ...extra } = {}) {
    const options = this.options({ input: JSON.stringify({ cwd: this.dir, ...payload }), ...extra });
    if (!this.isBuilt) return hookInProcess(name, host, options);
    return execaSync(process.execPath, [builtFile(`hooks/${name}.cjs`), host], options);
  }

  /** A built hook, as a process that runs beside the test. */
  hookAsync(name: string, payload: object, { host = "claude-code", ...extra } = {}) {
    const options = this.options({ input: JSON.stringify({ cwd: this.dir, ...payload }), ...extra });
    return startNode([builtFile(`hooks/${name}.cjs`), host], options);
  }

  /** The store, for calling the source directly. */
  store(now?: string) {
    return openStore(this.dir, machineOf(this.env, now ? () => new Date(now) : undefined));
  }
}

/** Copying it takes a fraction of the time of starting git twice. */
function templateRepository(): string {
  const box = new Sandbox({ git: false });
  box.git("init", "-q", "-b", "main");
  box.git("commit", "-q", "--allow-empty", "-m", "Start");
  for (const sample of fs.readdirSync(box.path(".git/hooks"))) fs.rmSync(box.path(`.git/hooks/${sample}`));
  return box.path(".git");
}
