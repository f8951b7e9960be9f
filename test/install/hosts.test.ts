import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { commandsIn, otherBuild, writeScript } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";

const [CODEX, GEMINI, PLUGIN] = [
  "~/.codex/hooks.json",
  "~/.gemini/settings.json",
  "~/.config/opencode/plugins/carryover.js",
];
const SKILL = "~/.agents/skills/memory-handoff/SKILL.md";
const ALL = ["codex", "gemini", "opencode"].flatMap((host) => ["--host", host]);

const handlersIn = (box, file) =>
  Object.entries(JSON.parse(box.read(file)).hooks).flatMap(([event, groups]) =>
    groups.map(({ hooks }) => ({ event, ...hooks[0] })),
  );
const findings = (box, name) =>
  JSON.parse(box.cli(["doctor", "--json"]).stdout).checks.filter((check) => check.name === name);

test("it installs for the agents that have a folder or a program, shares their skills, and says what to approve", () => {
  const box = new Sandbox().writeAll({ "~/.codex/config.toml": "# mine\n" });
  box.env.PATH += `:${dirname(writeScript(box, "~/bin/opencode", "exit 1"))}`;
  const output = box.run("install");
  assert.match(output, /^Carryover for Codex, OpenCode, in every project[^]*Hooks need review/);
  assert.deepEqual(
    [CODEX, PLUGIN, SKILL, GEMINI, "~/.claude"].map((file) => box.exists(file)),
    [true, true, true, false, false],
  );
  assert.equal(output.match(/skills\/memory-handoff/g).length, 1);
  assert.deepEqual(Object.keys(box.snapshot("~/.codex")), ["config.toml", "hooks.json"]);
  assert.equal(box.read("~/.codex/config.toml"), "# mine\n", "trust is the user's to give");
});

test("entries follow the user's own, keep each host's units, and stay the same on upgrade", () => {
  const theirs = { hooks: { Stop: [{ hooks: [{ type: "command", command: "say done" }] }] } };
  const box = new Sandbox().writeAll({
    [CODEX]: JSON.stringify(theirs),
    [GEMINI]: '{\n  // Mine\n  "theme": "dark"\n}\n',
  });
  const before = [box.read(CODEX), box.read(GEMINI)];
  box.run("install", ...ALL);
  assert.equal(commandsIn(box, CODEX).Stop[0], "say done");
  assert.equal(handlersIn(box, CODEX).find(({ event }) => event === "SessionEnd").timeout, 3);
  assert.match(box.read(GEMINI), /\/\/ Mine[^]*"timeout": 15000/);
  assert.doesNotMatch(box.read(GEMINI), /PreCompress|SessionStart/);

  const written = [box.read(CODEX), box.read(GEMINI)];
  assert.equal(
    otherBuild(box, { "package.json": '{"name":"carryover","version":"99.0.0"}' }).cli("install", ...ALL).exitCode,
    0,
  );
  assert.deepEqual([box.read(CODEX), box.read(GEMINI)], written);
  box.run("uninstall");
  assert.deepEqual([box.read(CODEX), box.read(GEMINI)], before);
});

test("shared skills stay until their last host goes, and then nothing is left", () => {
  const box = new Sandbox();
  box.run("install", ...ALL);
  box.run("uninstall", "--host", "codex", "--host", "gemini");
  assert.deepEqual(
    [CODEX, GEMINI, PLUGIN, SKILL].map((file) => box.exists(file)),
    [false, false, true, true],
  );
  rmSync(box.path("~/.carryover/installed.json"));
  assert.equal(findings(box, "OpenCode")[0].status, "ok", "the plugin is found without a receipt");
  box.run("uninstall");
  assert.deepEqual(
    Object.keys(box.snapshot("~/")).filter((file) => !file.startsWith(".carryover/backups")),
    [".gitconfig"],
  );
});

test("each host's own variable moves its folder, and a project's files stay out of git", () => {
  const box = new Sandbox();
  Object.assign(box.env, {
    CODEX_HOME: box.path("~/c"),
    GEMINI_CLI_HOME: box.path("~/g"),
    XDG_CONFIG_HOME: box.path("~/x"),
  });
  box.run("install", ...ALL);
  box.run("install", ...ALL, "--project", ".", "--no-memory");
  const files = [
    "~/c/hooks.json",
    "~/g/.gemini/settings.json",
    "~/x/opencode/plugins/carryover.js",
    ".codex/hooks.json",
    ".gemini/settings.json",
    ".opencode/plugins/carryover.js",
  ];
  assert.deepEqual(
    files.filter((file) => !box.exists(file)),
    [],
  );
  assert.equal(box.git("status", "--porcelain"), "");
});

test("shared skills are in the project only while the user has none, whichever came first", () => {
  const box = new Sandbox();
  const places = () => [SKILL, SKILL.slice(2)].filter((file) => box.exists(file));
  const forProject = ["install", "--host", "codex", "--project", ".", "--no-memory"];
  box.run(...forProject);
  assert.deepEqual(places(), [SKILL.slice(2)]);
  box.run("install", "--host", "gemini");
  box.run(...forProject);
  assert.deepEqual([places(), findings(box, "Skills").map(({ status }) => status)], [[SKILL], ["ok", "ok"]]);
  box.run("uninstall", "--host", "gemini");
  assert.deepEqual(places(), [SKILL.slice(2)]);
});

test("doctor warns of a host until one of its sessions has run, and its own trial is none", () => {
  const box = new Sandbox();
  box.run("install", ...ALL);
  const awaited = () => findings(box, "Approval").map(({ detail }) => detail.split(" has never run")[0]);
  assert.match(box.run("doctor"), /works, except where its hooks await approval\.$/);
  assert.deepEqual(awaited(), ["Codex", "Gemini CLI"]);
  box.hook("turn-start", { session_id: "one", prompt: "Hello" }, { host: "gemini" });
  assert.deepEqual(awaited(), ["Codex"]);
});

test("doctor names what keeps each host from running the hooks", () => {
  const box = new Sandbox();
  box.run("install", ...ALL);
  box.edit(CODEX, (text) => `// Mine\n${text}`);
  box.edit(GEMINI, (text) => JSON.stringify({ ...JSON.parse(text), hooksConfig: { enabled: false } }));
  rmSync(box.path(PLUGIN));
  assert.match(
    box.cli(["doctor"]).stdout,
    /fail +Codex .*comment[^]*fail +Gemini CLI .*hooksConfig\.enabled[^]*fail +OpenCode .*missing/,
  );
});

test("an agent that cannot find the command is told its path", () => {
  const box = new Sandbox();
  box.run("install", "--host", "codex");
  const start = (id, env = {}) => box.hook("session-start", { session_id: id }, { host: "codex", env }).stdout;
  assert.ok(start("one").includes(box.path("~/.carryover/bin/carryover")));
  assert.doesNotMatch(start("two", { PATH: box.path("~/.local/bin") }), /not on PATH/);
});

test("hooks that are written anew await approval again, and those that an upgrade leaves do not", () => {
  const box = new Sandbox();
  box.run("install", "--host", "codex");
  box.hook("session-start", { session_id: "one" }, { host: "codex" });
  box.run("install", "--host", "codex");
  assert.match(box.run("doctor"), /Carryover works\.$/);
  box.write(CODEX, "{}");
  box.run("install", "--host", "codex");
  assert.match(box.run("doctor"), /will work once its hooks are approved\.$/);
});

test("skills that two hosts share through a link stay until both have gone", () => {
  const box = new Sandbox();
  for (const folder of ["~/.agents/skills", "~/.claude"]) mkdirSync(box.path(folder), { recursive: true });
  symlinkSync("../.agents/skills", box.path("~/.claude/skills"));
  const output = box.run("install", "--host", "claude-code", "--host", "codex");
  assert.equal(output.match(/skills\/memory-handoff/g).length, 1);
  box.run("uninstall", "--host", "claude-code");
  assert.ok(box.exists(SKILL));
  box.run("uninstall");
  assert.deepEqual([box.exists(SKILL), box.exists("~/.claude/skills")], [false, true]);
});

test("a place that cannot be written stops the install before it changes anything", () => {
  const box = new Sandbox().writeAll({ "~/.claude/settings.json": "{}", "~/.agents": "a file" });
  const before = box.snapshot("~/");
  const { stderr } = box.cli(["install", "--host", "claude-code", "--host", "codex"]);
  assert.match(stderr, /\.agents is a file\. Move it away, or choose other agents with --host/);
  assert.deepEqual(box.snapshot("~/"), before);
});
