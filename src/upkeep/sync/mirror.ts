// Git's part. The mirror is bare and nothing is checked out, so no link, attribute or hook of the remote's takes effect.
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CarryoverError, errorCode } from "../../store/errors.ts";
import type { Machine } from "../../store/machine.ts";
import { statOf } from "../../store/read-file.ts";
import { clip, oneLine } from "../../text/strings.ts";
import { shownAddress, withoutLogin } from "./address.ts";

export interface TreeFile {
  blob: string;
  size: number;
  /** It is no link and no submodule. */
  isRegular: boolean;
}

export interface Branch {
  name: string;
  /** Nothing on an empty remote. */
  commit?: string;
  at: number;
  files: Map<string, TreeFile>;
}

/** The fault is not in the mirror. */
export class RemoteError extends CarryoverError {}

const TIMEOUT_MS = 15 * 60_000;
const MOST_OUTPUT = 2 ** 30;
const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.ignoreCase=false",
  "protocol.ext.allow=never",
  "gc.autoDetach=false",
  "maintenance.autoDetach=false",
  "http.lowSpeedLimit=1",
  "http.lowSpeedTime=60",
];
const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: "0",
  GCM_INTERACTIVE: "never",
  SSH_ASKPASS: "false",
  SSH_ASKPASS_REQUIRE: "force",
};
/** Inherited from a git hook, these would point git at another repository. */
const OTHER_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE)$/;
const WANTS_LOGIN = /could not read (?:Username|Password)|Authentication failed|publickey|Host key verification/i;
const LOGIN_CURE =
  "Git could not log in. Run `carryover sync` in a terminal, or give git a credential helper or an SSH key that needs no prompt.";
const TREE_LINE = /^(\d+) \w+ (\w+) +(\S+)\t(.*)$/s;
const [FETCHED, OUTGOING] = ["refs/remotes/sync/", "refs/outgoing"];

export class Mirror {
  /** Its objects have text that this run has erased. */
  holdsErased = false;

  constructor(
    private readonly folder: string,
    private readonly address: string,
    private readonly machine: Machine,
    private readonly mayPrompt: boolean,
  ) {}

  /** The latest commit of each branch, the newest first. */
  fetch(): Branch[] {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    if (!statOf(join(this.folder, "HEAD"))) this.git(["init", "--quiet", "--bare", "--template=", "."]);
    const branches = `+refs/heads/*:${FETCHED}*`;
    const run = this.run(["fetch", "--quiet", "--depth=1", "--prune", "--no-tags", "--", this.address, branches]);
    // A shallow fetch of an empty repository ends with 1, and says nothing.
    if (run.status !== 0 && (run.status !== 1 || run.stderr.length > 0))
      throw this.failure("could not be reached", run, "Check the address and the connection, and sync again.");
    const format = "--format=%(objectname) %(committerdate:unix) %(refname)";
    const lines = this.git(["for-each-ref", "--sort=-committerdate", format, FETCHED]).toString().split("\n");
    return lines.filter(Boolean).map((line) => {
      const [commit = "", seconds, ref = ""] = line.split(" ");
      return { name: ref.slice(FETCHED.length), commit, at: Number(seconds) * 1000, files: this.filesOf(commit) };
    });
  }

  /** Only a clone is told what an empty remote will call its first branch. */
  defaultBranch(scratch: string): string | undefined {
    this.run(["clone", "--quiet", "--bare", "--depth=1", "--template=", "--", this.address, scratch]);
    return this.run(["--git-dir", scratch, "symbolic-ref", "--short", "HEAD"]).stdout.toString().trim() || undefined;
  }

  read(blobs: string[]): Map<string, Buffer> {
    const output = blobs.length > 0 ? this.git(["cat-file", "--batch"], `${blobs.join("\n")}\n`) : Buffer.of();
    let end = -1;
    return new Map(
      blobs.map((blob) => {
        const start = output.indexOf("\n", end + 1) + 1;
        const [, , size] = output.toString("latin1", end + 1, start).split(" ");
        if (!size) throw new CarryoverError(`${this.folder} was damaged. Sync again, and it is fetched anew.`);
        end = start + Number(size);
        return [blob, output.subarray(start, end)];
      }),
    );
  }

  /** Adds one commit, and never forces. A path without bytes is deleted. Gives the refusal, if there is one. */
  push({ name, commit }: Branch, changes: Map<string, Buffer | undefined>): RemoteError | undefined {
    const seconds = Math.floor(this.machine.now().getTime() / 1000);
    const head = `commit ${OUTGOING}\ncommitter Carryover <> ${seconds} +0000\ndata 5\nSync\n`;
    const files = [...changes].flatMap(([path, bytes]) =>
      bytes ? [`M 100644 inline ${path}\ndata ${bytes.length}\n`, bytes, "\n"] : [`D ${path}\n`],
    );
    const stream = [head, commit ? `from ${commit}\n` : "", ...files].map((part) => Buffer.from(part));
    this.git(["fast-import", "--quiet", "--force"], Buffer.concat(stream));
    const run = this.run(["push", "--quiet", "--no-signed", "--", this.address, `${OUTGOING}:refs/heads/${name}`]);
    const cure = `Check that you may push to its branch ${name}, and sync again.`;
    return run.status === 0 ? undefined : this.failure("refused the push", run, cure);
  }

  private filesOf(commit: string): Branch["files"] {
    const lines = this.git(["ls-tree", "-r", "-z", "-l", commit]).toString().split("\0").filter(Boolean);
    return new Map(
      lines.map((line) => {
        const [, mode = "", blob = "", size, path = ""] = TREE_LINE.exec(line) ?? [];
        return [path, { blob, size: Number(size), isRegular: mode.startsWith("100") }];
      }),
    );
  }

  private git(args: string[], input?: string | Buffer): Buffer {
    const run = this.run(args, input);
    if (run.status === 0) return run.stdout;
    throw new CarryoverError(`git ${args[0]} failed in ${this.folder} (${this.wordsOf(run)}). Sync again.`);
  }

  private run(args: string[], input?: string | Buffer): SpawnSyncReturns<Buffer> {
    const inherited = Object.entries(this.machine.env).filter(([name]) => !OTHER_REPOSITORY.test(name));
    const run = spawnSync("git", ["--git-dir=.", ...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
      cwd: this.folder,
      env: { ...Object.fromEntries(inherited), ...(this.mayPrompt ? {} : NO_PROMPTS), LANGUAGE: "en" },
      input,
      timeout: TIMEOUT_MS,
      maxBuffer: MOST_OUTPUT,
      windowsHide: true,
    });
    if (errorCode(run.error) === "ENOENT") throw new RemoteError("`sync` needs git. Install it, or add it to PATH.");
    return run;
  }

  private failure(what: string, run: SpawnSyncReturns<Buffer>, usualCure: string): RemoteError {
    const cure = WANTS_LOGIN.test(run.stderr.toString()) ? LOGIN_CURE : usualCure;
    return new RemoteError(`${shownAddress(this.address)} ${what} (${this.wordsOf(run)}). Nothing is lost. ${cure}`);
  }

  private wordsOf({ stderr, error }: SpawnSyncReturns<Buffer>): string {
    const [said = ""] = stderr.toString().trim().split("\n\n");
    return clip(oneLine(withoutLogin(said || String(error?.message), this.address)), 300).replace(/\.$/, "");
  }
}
