// The installer as it runs on Windows, with the launchers that it writes there run by this system's Node and sh.
import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { execaSync } from "execa";
import { commandsIn, fire, otherBuild, SETTINGS, writeScript } from "../support/installed.ts";
import { DIST, Sandbox } from "../support/sandbox.ts";

/** execa is loaded first, so that it starts programs in this system's way. */
const AS_WINDOWS = `require(require("node:path").join(process.argv[1], "../vendor/execa.cjs"));
  Object.defineProperty(process, "platform", { value: "win32" });`;

/** Its `powershell` is sh, which reads our commands alike. */
function windowsBox() {
  const box = new Sandbox({ home: "Zoë (R&D) O'Lee" });
  const preload = box.write("../win32.cjs", AS_WINDOWS);
  const tools = dirname(writeScript(box, "../tools/powershell.exe", 'PATH=${PATH%%;*}; exec /bin/sh -c "$4"'));
  for (const name of ["node", "node.exe"]) fs.symlinkSync(process.execPath, join(tools, name));
  const onWindows = (args: string[], app = DIST) => {
    const options = box.options({ env: { PATH: `${tools};`, TEMP: box.env.TMPDIR } });
    return execaSync(process.execPath, ["-r", preload, join(app, "cli.cjs"), ...args], options);
  };
  return { box, onWindows };
}

test("on Windows, an install replaces that of the first release, whose commands go on working", () => {
  const { box, onWindows } = windowsBox();
  box.run("install");
  box.run("save", "constraint", "Money is integer cents");
  const earlier = commandsIn(box);

  const { stdout, exitCode } = onWindows(
    ["install"],
    otherBuild(box, { "package.json": '{"version":"9.0.0"}' }).folder,
  );
  assert.equal(exitCode, 0, stdout);
  assert.match(stdout, /SetEnvironmentVariable\('Path', '.*O''Lee\/\.local\/bin;'/);
  const [now, before] = [commandsIn(box), earlier].map((commands) => Object.values(commands).flat());
  assert.equal(now.filter((command) => command.startsWith('node "')).length, before.length);
  assert.equal(now.length, before.length);
  assert.ok(!box.exists("~/.carryover/app"));

  const input = JSON.stringify({ session_id: "old", cwd: box.dir });
  assert.match(execaSync("/bin/sh", ["-c", earlier.SessionStart[0]], box.options({ input })).stdout, /integer cents/);
  assert.match(fire(box, "SessionStart").stdout, /integer cents/);

  const title = 'Say "no" & stop';
  const env = { CARRYOVER_ARGUMENTS: JSON.stringify(["save", "constraint", title]) };
  execaSync(process.execPath, [box.path("~/.local/bin/carryover.cjs")], box.options({ env, reject: true }));
  assert.ok(box.run("list").includes(title));

  fs.rmSync(box.path("~/.carryover/builds/current"));
  const broken = fire(box, "SessionStart");
  assert.equal(broken.exitCode, 0);
  assert.match(JSON.parse(broken.stdout).systemMessage, /^Carryover is not running: .*carryover install/);
  assert.match(box.read("~/.carryover/log"), /session-start: Its files are missing/);

  box.write("~/.carryover/builds/current", "");
  assert.equal(onWindows(["uninstall"]).exitCode, 0);
  const left = [SETTINGS, "~/.local/bin", "~/.carryover/bin", "~/.carryover/builds"].filter((path) => box.exists(path));
  assert.deepEqual(left, []);
});
