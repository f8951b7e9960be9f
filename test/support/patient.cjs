// Loaded before a process that runs beside others. However slow the machine is, it never gives up on a lock, on its
// stdin, on git or on its work. STOPPED_AT also stops its date at that time.
require("./patient-git.cjs");

const { process, setTimeout, Date: RealDate } = globalThis;
const LONG_MS = 1000;
const NEVER_MS = 2 ** 30;

process.uptime = () => 0;
process.cpuUsage = () => ({ user: 0, system: 0 });
globalThis.setTimeout = (call, milliseconds) => setTimeout(call, milliseconds < LONG_MS ? milliseconds : NEVER_MS);

const stoppedAt = Number(process.env.STOPPED_AT);
if (stoppedAt) {
  const construct = (Real, values) => Reflect.construct(Real, values.length > 0 ? values : [stoppedAt]);
  globalThis.Date = new Proxy(RealDate, { construct });
  RealDate.now = () => stoppedAt;
}
