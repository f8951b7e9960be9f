// Times `node -e 0` and then a shell command, both with this stdin. Forking the benchmark's own large process would add
// as much to each as a silent hook takes. Usage: node time-pair.mjs COMMAND
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import process from "node:process";

const input = readFileSync(0);

function timed(program, ...args) {
  const start = performance.now();
  const { stdout } = spawnSync(program, args, { input, encoding: "utf8" });
  return { milliseconds: performance.now() - start, stdout };
}

// The first child costs more, whatever it is.
timed("/bin/sh", "-c", ":");
const [bare, hook] = [timed(process.execPath, "-e", "0"), timed("/bin/sh", "-c", process.argv[2])];
process.stdout.write(JSON.stringify({ bare: bare.milliseconds, hook: hook.milliseconds, stdout: hook.stdout }));
