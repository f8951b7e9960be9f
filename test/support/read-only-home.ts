// As in Codex's sandbox: a command has its own pids and temporary folder, and can write neither the home folder nor .git.
import assert from "node:assert/strict";
import { join } from "node:path";
import { execaSync } from "execa";
import { freshBuild } from "../../scripts/fresh-build.ts";
import { DIST, Sandbox } from "./sandbox.ts";

const CONFINE = `mount -t tmpfs tmpfs "$TMPDIR" || exit
for folder in "$HOME" \${READ_ONLY:-.git}; do
  mount --bind "$folder" "$folder" && mount -o remount,bind,ro "$folder" || exit
done
if [ -n "$WRITABLE" ]; then mount --bind "$WRITABLE" "$WRITABLE" && mount -o remount,bind,rw "$WRITABLE" || exit; fi
cd "$PWD" && exec "$@"`;

/** Each runs the rest of its arguments. */
export const OWN_PIDS = ["unshare", "-rmpf", "--mount-proc"];
export const READ_ONLY_HOME = [...OWN_PIDS, "sh", "-c", CONFINE, "sh"];

function confined(box: Sandbox, ...argv: string[]) {
  const [program, ...args] = [...READ_ONLY_HOME, ...argv];
  return execaSync(program, args, box.options({ input: "" }));
}

export const skip = confined(new Sandbox(), "true").exitCode !== 0 && "this system gives no namespaces";

/** READ_ONLY in the sandbox's environment names a folder in place of .git, and WRITABLE an exception within it. */
export function cli(box: Sandbox, ...args: string[]) {
  const build = process.env.CARRYOVER_DIST ? DIST : freshBuild();
  return confined(box, process.execPath, join(build, "cli.cjs"), ...args);
}

export function succeeds(box: Sandbox, ...args: string[]) {
  const { exitCode, stdout, stderr } = cli(box, ...args);
  assert.deepEqual([exitCode, stderr], [0, ""], args.join(" "));
  return stdout;
}
