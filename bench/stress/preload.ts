// Loaded before a hook or the CLI, to kill it at a chosen step of its writing, or to set its clock.
import fs from "node:fs";

const STEPS = [
  "mkdirSync",
  "openSync",
  "writeSync",
  "writeFileSync",
  "appendFileSync",
  "fsyncSync",
  "renameSync",
  "unlinkSync",
  "rmSync",
  "utimesSync",
];

/** Steps count from the first on a path that holds `from`. */
function killAtStep(last: number, from: string): void {
  let [step, isCounting] = [0, false];
  for (const name of STEPS) {
    const real = fs[name];
    fs[name] = (target, data, ...rest) => {
      const onlyReads = name === "openSync" && (typeof data === "number" || data === "r");
      isCounting ||= !onlyReads && String(target).includes(from);
      if (onlyReads || !isCounting || ++step !== last) return real(target, data, ...rest);
      if (name.endsWith("FileSync")) real(target, data.slice(0, data.length / 2), ...rest);
      process.kill(process.pid, "SIGKILL");
    };
  }
}

function shiftClock(milliseconds: number): void {
  const now = Date.now;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, values) => Reflect.construct(Real, values.length > 0 ? values : [now() + milliseconds]),
  });
  Date.now = () => now() + milliseconds;
}

if (process.env.KILL_AT_STEP) killAtStep(Number(process.env.KILL_AT_STEP), process.env.KILL_FROM ?? "");
if (process.env.CLOCK_SHIFT_MS) shiftClock(Number(process.env.CLOCK_SHIFT_MS));
