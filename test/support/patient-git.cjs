// Carryover gives up on a git that takes seconds. Once this is loaded, only a hang is too slow.
const childProcess = require("node:child_process");
const { syncBuiltinESMExports } = require("node:module");

const HANG_MS = 10 * 60_000;
const { spawnSync } = childProcess;

childProcess.spawnSync = (program, args, options) =>
  spawnSync(program, args, program === "git" && options ? { ...options, timeout: HANG_MS } : options);
syncBuiltinESMExports();
