import { tmpdir } from "node:os";
import { execa } from "execa";
import { bundleTests } from "../../scripts/test-bundles.ts";
import { PRIVATE_FILES } from "../../src/store/state-files.ts";
import { ROOT, Sandbox } from "../../test/support/sandbox.ts";
import { damagedState } from "./damage.ts";
import { fullDisk, readOnlyStore } from "./disks.ts";
import { hooks, imports, killing, lintFix, saves, turns } from "./kills.ts";
import { acrossNamespaces } from "./namespaces.ts";
import { changedTranscript, crowd, jumpingClock, midRebase } from "./situations.ts";
import { Trial, type Result } from "./trial.ts";

export interface Fault {
  name: string;
  run: (trial: Trial) => Promise<void>;
  /** It runs in a mount namespace of its own. */
  mounts?: boolean;
}

export const FAULTS: Fault[] = [
  { name: "SIGKILL in a hook", run: killing(hooks, 4500) },
  { name: "SIGKILL in the writing of a conversation", run: killing(turns, 4000, `/${PRIVATE_FILES.conversations}/`) },
  { name: "SIGKILL in save", run: killing(saves, 1100) },
  { name: "SIGKILL in lint --fix", run: killing(lintFix, 200) },
  { name: "SIGKILL in import", run: killing(imports, 200) },
  { name: "Writers at once across PID namespaces", run: acrossNamespaces },
  { name: "Sessions at once in one project", run: crowd(1) },
  { name: "Sessions at once across worktrees", run: crowd(4) },
  { name: "A full disk", run: fullDisk, mounts: true },
  { name: "A read-only store", run: readOnlyStore, mounts: true },
  { name: "Damaged state files", run: damagedState },
  { name: "A clock that jumps", run: jumpingClock },
  { name: "A transcript rewritten or deleted", run: changedTranscript },
  { name: "A repository in mid-rebase", run: midRebase },
];

const UNSHARE = ["--map-root-user", "--mount"];

export async function tryFault(fault: Fault, seed: number, quick: boolean): Promise<Result> {
  const trial = new Trial(seed, quick);
  if (!fault.mounts) return fault.run(trial).then(() => trial.result);

  const probe = await execa("unshare", [...UNSHARE, "mount", "-t", "tmpfs", "tmpfs", tmpdir()], { reject: false });
  if (probe.failed) return { ...trial.result, skipped: `no mount namespace here (${probe.stderr || probe.code})` };
  const { bundles } = await bundleTests(ROOT, ["bench/stress/in-namespace.ts"], new Sandbox({ git: false }).dir);
  const inside = [process.execPath, ...bundles];
  const { stdout } = await execa("unshare", [...UNSHARE, ...inside, JSON.stringify([fault.name, seed, quick])], {
    cwd: ROOT,
  });
  return JSON.parse(stdout);
}
