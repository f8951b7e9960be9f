import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { execaSync } from "execa";
import { commandsIn } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";

const LOCAL = ".claude/settings.local.json";

test("--project wires that project alone and creates its memory, which uninstall keeps", () => {
  const box = new Sandbox();
  box.at("src").run("install", "--project", ".");
  assert.equal(commandsIn(box, LOCAL).SessionStart.length, 1);
  assert.ok(box.exists(".claude/skills/memory-init/SKILL.md") && box.exists("memory/MEMORY.md"));
  assert.ok(!box.exists("~/.claude"));
  box.at("../elsewhere").run("uninstall");
  assert.ok(!box.exists(".claude") && box.exists("memory/MEMORY.md"));
});

test("with --no-memory, git status stays clean, and uninstall leaves the repository as it was", () => {
  const box = new Sandbox();
  const before = box.snapshot();
  box.run("install", "--project", box.dir, "--no-memory");
  assert.ok(box.exists(LOCAL) && !box.exists("memory"));
  assert.equal(box.git("status", "--porcelain"), "");
  box.run("uninstall", "--project", box.dir);
  assert.deepEqual(box.snapshot(), before);
});

test("the app stays while another installation needs it", () => {
  const box = new Sandbox({ git: false });
  box.run("install");
  box.run("install", "--project", ".", "--no-memory");
  assert.deepEqual(commandsIn(box, LOCAL).SessionStart, commandsIn(box).SessionStart);
  assert.match(box.run("uninstall", "--project", "."), /Still installed for Claude Code in every project/);
  assert.ok(!box.exists(".claude"));
  assert.equal(box.json("doctor").ok, true);
});

test("a project that was moved is uninstalled by its new path", () => {
  const box = new Sandbox();
  box.run("install", "--project", ".", "--no-memory");
  fs.renameSync(box.dir, `${box.dir}-moved`);
  box.dir = `${box.dir}-moved`;
  assert.equal(box.json("doctor").ok, true);
  box.run("uninstall", "--project", ".");
  assert.doesNotMatch(JSON.stringify(box.snapshot(".claude")), /carryover/i);
  assert.ok(!box.exists("~/.carryover/app"));
});

test("a project's link cannot lead the install out of it", () => {
  const box = new Sandbox();
  fs.symlinkSync(box.at("../outside").dir, box.path(".claude"));
  assert.match(box.cli(["install", "--project", ".", "--no-memory"]).stderr, /leads out of/);
  assert.deepEqual(box.snapshot("../outside"), {});
});

test("doctor never runs a command that came with a repository", () => {
  const box = new Sandbox();
  box.run("install", "--project", ".", "--no-memory");
  box.edit(LOCAL, (text) => text.replaceAll('"command": "', `"command": "touch ${box.path("ran")}; `));
  assert.match(box.cli(["doctor"]).stdout, /fail .*hook that we did not write/);
  assert.ok(!box.exists("ran"));
});

test("a project that links its skill folders keeps its skills, out of git, beside the user's own", () => {
  const box = new Sandbox().writeAll({ ".agents/skills/theirs/SKILL.md": "Theirs\n", ".claude/notes.md": "" });
  fs.symlinkSync("../.agents/skills", box.path(".claude/skills"));
  box.commitAll();
  box.run("install", "--host", "claude-code", "--project", ".", "--no-memory");
  assert.equal(box.git("status", "--porcelain"), "");
  box.run("install", "--host", "codex", "--project", ".", "--no-memory");
  box.run("install", "--host", "gemini");
  assert.ok(box.exists(".claude/skills/memory-init/SKILL.md"));
});

test("settings that the team has committed never get this machine's paths", () => {
  const box = new Sandbox().writeAll({ ".gemini/settings.json": "{}\n" });
  box.commitAll();
  assert.match(box.cli(["install", "--host", "gemini", "--project", "."]).stderr, /Git tracks .*Leave out --project/);
  assert.equal(box.git("status", "--porcelain"), "");
});

test("uninstalling from one worktree leaves another's files out of git", () => {
  const box = new Sandbox();
  box.git("worktree", "add", "-q", "../other");
  for (const top of [".", "../other"]) box.run("install", "--project", top, "--no-memory");
  box.run("uninstall", "--project", "../other");
  assert.equal(box.git("status", "--porcelain"), "");
  box.run("uninstall");
  assert.doesNotMatch(box.read(".git/info/exclude"), /Carryover/);
});

test("the home folder is refused as a project, since its settings are every project's", () => {
  const box = new Sandbox();
  assert.equal(box.cli(["install", "--host", "codex", "--project", "~", "--no-memory"]).exitCode, 2);
  assert.deepEqual(Object.keys(box.snapshot("~/")), [".gitconfig"]);
});

test("doctor's cure runs as it is printed, and wires nothing else", () => {
  const box = new Sandbox({ project: "my app" }).writeAll({ "~/.codex/config.toml": "" });
  box.env.PATH += `:${box.path("~/.local/bin")}`;
  box.run("install", "--host", "claude-code", "--project", ".", "--no-memory");
  box.write(LOCAL, "{}");
  const [, cure] = /Run `(.+)`/.exec(box.cli(["doctor"]).stdout);
  execaSync("/bin/sh", ["-c", cure], box.options({ reject: true }));
  assert.deepEqual([box.json("doctor").ok, box.exists(".codex")], [true, false]);
});
