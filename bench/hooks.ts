// Times each installed hook, through the shell and the launcher as an agent runs it, against `node -e 0`.
// Usage: hooks.ts [--rounds N] [WORD of the cases to run]
import { readFailures } from "../src/store/failures.ts";
import { machineOf } from "../src/store/machine.ts";
import { commandFor, commandsIn } from "../test/support/installed.ts";
import { ROOT, Sandbox } from "../test/support/sandbox.ts";
import { CASES, type Case } from "./hooks/cases.ts";
import { Project } from "./hooks/project.ts";
import { median } from "./median.ts";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execaSync } from "execa";

const WARM_UP_ROUNDS = 2;
const TIMER = join(import.meta.dirname, "hooks/time-pair.mjs");

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "21" } },
  allowPositionals: true,
});
const rounds = Number(values.rounds);
const chosen = CASES.filter(({ name }) => name.toLowerCase().includes(positionals[0]?.toLowerCase() ?? ""));

const machine = new Sandbox({ git: false });
execaSync("bash", [join(ROOT, "install.sh"), "--host", "claude-code"], machine.options({ reject: true }));
const untimed = Object.keys(commandsIn(machine)).filter((event) => !CASES.some((one) => one.event === event));
if (untimed.length > 0) throw new Error(`No case times ${untimed.join(", ")}. Add one to bench/hooks/cases.ts.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; medians of ${rounds} interleaved runs\n`);
console.log("| Hook | ms | `node -e 0`, ms | Ratio | Target |\n|---|--:|--:|--:|--:|");
const projects: Record<number, Project> = {};
for (const one of chosen) {
  const { hook, bare, ratio } = measure(one, (projects[one.notes] ??= new Project(machine, one.notes)));
  const isSlow = one.target !== undefined && ratio > one.target;
  const cells = [
    one.name,
    hook.toFixed(1),
    bare.toFixed(1),
    ratio.toFixed(2),
    `${one.target ?? ""}${isSlow ? ", missed" : ""}`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
  if (isSlow) process.exitCode = 1;
}

function measure({ name, event, prepare }: Case, project: Project): { hook: number; bare: number; ratio: number } {
  const { box } = project;
  project.endSessions();
  const nextRound = prepare(project);
  const samples = Array.from({ length: WARM_UP_ROUNDS + rounds }, () => {
    const { payload, verify } = nextRound();
    const input = JSON.stringify({ cwd: box.dir, hook_event_name: event, ...payload });
    const args = [TIMER, commandFor(machine, event, payload)];
    const timed = execaSync(process.execPath, args, box.options({ input, reject: true }));
    const { hook, bare, stdout } = JSON.parse(timed.stdout) as { hook: number; bare: number; stdout: string };
    // A hook that fails is fast, and exits with 0.
    const failure = readFailures(machineOf(box.env))[0]?.what ?? (verify(stdout) ? undefined : "it did nothing");
    if (failure) throw new Error(`${name}: ${failure}`);
    return { hook, bare };
  }).slice(WARM_UP_ROUNDS);
  return {
    hook: median(samples.map(({ hook }) => hook)),
    bare: median(samples.map(({ bare }) => bare)),
    // Taken pair by pair, since a shared machine changes speed from one second to the next.
    ratio: median(samples.map(({ hook, bare }) => hook / bare)),
  };
}
