// Runs the end-to-end tests, where the system allows it in a network namespace that has only loopback.
// Usage: run.ts [FILE ...]
import { execa } from "execa";

const LOOPBACK_ONLY = ["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"];

async function isolation(): Promise<string[]> {
  for (const flags of ["-n", "-rn"]) {
    const { exitCode } = await execa("unshare", [flags, ...LOOPBACK_ONLY, "true"], { reject: false });
    if (exitCode === 0) return ["unshare", flags, ...LOOPBACK_ONLY];
  }
  console.log("No network namespace can be had here. The agents still get a made-up key and a model on loopback.");
  return [];
}

const targets = process.argv.length > 2 ? process.argv.slice(2) : ["test/e2e"];
const tests = [process.execPath, "--import", "tsx", "scripts/run-tests.ts", ...targets];
const [program, ...args] = [...(await isolation()), ...tests];
const env = { CARRYOVER_TEST_BUILT: "1" };
process.exitCode = (await execa(program, args, { env, stdio: "inherit", reject: false })).exitCode ?? 1;
