import { join } from "node:path";
import { buildSync } from "esbuild";
import { readFailures } from "../../src/store/failures.ts";
import { machineOf } from "../../src/store/machine.ts";
import { Sandbox } from "../../test/support/sandbox.ts";

export interface Usage {
  /** Peak resident memory. */
  megabytes: number;
  /** CPU time, which other work on the machine disturbs least. */
  milliseconds: number;
}

const scratch = new Sandbox({ git: false });
const [probe, file] = [scratch.path("probe.cjs"), scratch.path("usage.json")];
buildSync({ entryPoints: [join(import.meta.dirname, "probe.ts")], format: "cjs", outfile: probe });

/** What one hook or command used. `run` passes its options on. */
export function usageOf(box: Sandbox, run: (options: object) => { exitCode?: number }): Usage {
  const { exitCode } = run({ env: { NODE_OPTIONS: `--require ${JSON.stringify(probe)}`, USAGE_FILE: file } });
  // A hook that fails uses little, and exits with 0.
  const failure = readFailures(machineOf(box.env))[0]?.what;
  if (exitCode !== 0 || failure) throw new Error(failure ?? `It ended with ${exitCode}`);
  return JSON.parse(scratch.read(file));
}
