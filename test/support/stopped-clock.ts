/**
 * Carryover's time budgets read `process.uptime` and `process.cpuUsage`. Here work takes no time on either, so no
 * budget runs out on a slow machine. Sleeping still counts, so a wait for a lock ends. Gives the way back.
 */
export function stopTheClock(): () => void {
  const [{ uptime, cpuUsage }, { wait }] = [process, Atomics];
  const used = cpuUsage();
  let seconds = uptime();
  Object.assign(process, { uptime: () => seconds, cpuUsage: () => used });
  Atomics.wait = (array, index, value, milliseconds) => {
    seconds += milliseconds / 1000;
    return wait(array, index, value, milliseconds);
  };
  return () => {
    Object.assign(process, { uptime, cpuUsage });
    Atomics.wait = wait;
  };
}

/** Between two processes the date always moves on. Two calls in one process could share a millisecond. */
export function waitUntilAfter(time: number) {
  while (Date.now() <= time) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.25);
}
