import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { execaSync } from "execa";
import { readFailures } from "../../src/store/failures.ts";
import { machineOf } from "../../src/store/machine.ts";
import { fire, writeScript } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";

const NODE_PATH = "~/.carryover/bin/node-path";
const NO_PATH = { env: { PATH: "/nowhere" } };

/** An installation whose start hook is this script. */
function withHook(script = 'console.log("ran")') {
  const box = new Sandbox();
  box.run("install");
  box.write("~/.carryover/app/hooks/session-start.cjs", script);
  return box;
}

function withNodeRemoved() {
  const box = withHook();
  box.write(NODE_PATH, `${box.path("~/.nvm/versions/node/v20.0.0/bin/node")}\n`);
  // The machine that runs the tests may have a Node in one of the system's usual places.
  for (const launcher of ["~/.carryover/bin/carryover-hook", "~/.carryover/bin/carryover"]) {
    box.edit(launcher, (text) => text.replace(/ (?=\/[\w/]+\/bin\/node\b)/g, " /nowhere"));
  }
  return box;
}

const linkNode = (box, folder) => writeScript(box, `${folder}/node`, `exec '${process.execPath}' "$@"`);
const outcome = ({ stdout, stderr, exitCode }) => [stdout, stderr, exitCode];
const failures = (box) => readFailures(machineOf(box.env)).map(({ what }) => what);

test("hooks and the command run with a PATH that has no Node, and no other program", () => {
  const box = withHook();
  assert.deepEqual(outcome(fire(box, "SessionStart", {}, NO_PATH)), ["ran", "", 0]);
  assert.match(execaSync(box.path("~/.local/bin/carryover"), ["--version"], box.options(NO_PATH)).stdout, /^\d+\.\d+/);
});

test("the hook gets its host, payload and memory folder, and not the user's Node settings", () => {
  const box = withHook(`const { CARRYOVER_HOME, NODE_OPTIONS, NODE_EXTRA_CA_CERTS } = process.env;
    const { source } = JSON.parse(require("fs").readFileSync(0, "utf8"));
    console.log(process.argv[2], source, CARRYOVER_HOME, NODE_OPTIONS, NODE_EXTRA_CA_CERTS)`);
  const env = { HOME: "/nowhere", NODE_OPTIONS: "--require missing", NODE_EXTRA_CA_CERTS: "/missing.pem" };
  const { stdout } = fire(box, "SessionStart", { source: "clear" }, { env });
  assert.equal(stdout, `claude-code clear ${box.path("~/.carryover")} undefined undefined`);
});

test("once the Node that installed is gone, one on PATH takes over and is remembered", () => {
  const box = withNodeRemoved();
  writeScript(box, "~/old/node", "echo");
  writeScript(box, "~/shim/node", "echo 'no version is set' >&2; exit 126");
  writeScript(box, "node", `: > '${box.path("ran-from-the-project")}'`);
  linkNode(box, "~/new one");
  const PATH = [".", "", box.path("~/old"), box.path("~/shim"), box.path("~/new one")].join(":");
  assert.deepEqual(outcome(fire(box, "SessionStart", {}, { env: { PATH } })), ["ran", "", 0]);
  assert.equal(box.read(NODE_PATH), `${process.execPath}\n`);
  assert.ok(!box.exists("ran-from-the-project"));
});

test("with none on PATH, a version manager's Node takes over", () => {
  const box = withNodeRemoved();
  const managers = [
    "~/.nvm/versions/node/v22.1.0/bin",
    "~/.local/share/fnm/node-versions/v22.1.0/installation/bin",
    "~/Library/Application Support/fnm/node-versions/v22.1.0/installation/bin",
    "~/.volta/tools/image/node/22.1.0/bin",
    "~/.asdf/installs/nodejs/22.1.0/bin",
    "~/.local/share/mise/installs/node/22.1.0/bin",
  ];
  for (const folder of managers) {
    fs.rmSync(box.path(NODE_PATH));
    const node = linkNode(box, folder);
    assert.equal(fire(box, "SessionStart", {}, NO_PATH).stdout, "ran", folder);
    fs.rmSync(node);
  }
});

test("with no Node at all, hooks exit 0, log it, and the start tells the user", () => {
  const box = withNodeRemoved();
  assert.deepEqual(outcome(fire(box, "Stop", {}, NO_PATH)), ["", "", 0]);
  const start = fire(box, "SessionStart", {}, NO_PATH);
  assert.equal(start.exitCode, 0);
  assert.match(JSON.parse(start.stdout).systemMessage, /Node\.js 20 or later was not found/);
  assert.match(failures(box).join("\n"), /^stop: Node\.js 20.*\nsession-start: Node\.js 20/);

  const command = execaSync(box.path("~/.carryover/bin/carryover"), ["context"], box.options(NO_PATH));
  assert.deepEqual([command.exitCode, /was not found/.test(command.stderr)], [1, true]);
});

test("a Node that no longer starts costs one hook, and is then replaced", () => {
  const box = withHook();
  box.write(NODE_PATH, `${writeScript(box, "~/broken/node", "exit 127")}\n`);
  assert.match(fire(box, "SessionStart").stdout, /status 127/);
  assert.equal(fire(box, "SessionStart").stdout, "ran");
});

test("a hook that ends itself with SIGKILL prints and logs nothing, under sh and bash", () => {
  const box = withHook('process.kill(process.pid, "SIGKILL")');
  const args = [box.path("~/.carryover/bin/carryover-hook"), "claude-code", "session-start"];
  for (const shell of ["sh", "bash"]) assert.deepEqual(outcome(execaSync(shell, args, box.options())), ["", "", 0]);
  assert.deepEqual(failures(box), []);
});

test("a missing app exits 0 and is logged", () => {
  const box = withHook();
  fs.rmSync(box.path("~/.carryover/app"));
  assert.deepEqual(outcome(fire(box, "Stop")), ["", "", 0]);
  assert.deepEqual(failures(box), ["stop: Node ended with status 1. Run install.sh again."]);
});
