import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { execa, execaSync } from "execa";
import { commandsIn, fire, otherBuild, SETTINGS, writeScript } from "../support/installed.ts";
import { DIST, HANG_MS, Sandbox } from "../support/sandbox.ts";

const COMMAND = "~/.local/bin/carryover";
const SKILL = "~/.claude/skills/memory-init/SKILL.md";
const page = (name, body) => `---\nname: ${name}\n---\n\n${body}\n`;
const carryover = (box, ...args) => execaSync(box.path(COMMAND), args, box.options({ reject: true })).stdout;

test("the installation works once its source is deleted, with a space, an apostrophe, $ and CJK in every path", () => {
  const box = new Sandbox({ home: "Ann O'Neil $HOME `id` 小明", project: "my $app's 项目" }).built();
  box.env.TMPDIR = box.at("~/tmp $1 '临时'").dir;
  const source = otherBuild(box);
  assert.equal(source.cli("install").exitCode, 0);
  fs.rmSync(source.folder, { recursive: true });
  assert.match(carryover(box, "doctor"), /ok +Handoff/);
  assert.equal(fs.statSync(box.path("~/.carryover")).mode & 0o777, 0o700);
  carryover(box, "uninstall");
  assert.deepEqual(Object.keys(box.snapshot("~/")), [".gitconfig"]);
});

test("an upgrade runs the new code from unchanged settings, and keeps only the build before it", () => {
  const box = new Sandbox();
  box.run("install");
  const settings = box.read(SETTINGS);
  for (const version of ["second", "third"]) {
    const running = fs.realpathSync(box.path("~/.carryover/app/hooks/stop.cjs"));
    otherBuild(box, { "hooks/stop.cjs": `console.log("${version}")` }).cli("install");
    assert.equal(fire(box, "Stop").stdout, version);
    assert.ok(fs.existsSync(running));
  }
  assert.equal(box.read(SETTINGS), settings);
  assert.equal(fs.readdirSync(box.path("~/.carryover/builds")).length, 2);
});

test("the app is whole at every moment of an upgrade", async () => {
  const box = new Sandbox();
  box.run("install");
  const { folder } = otherBuild(box, { "templates/new.md": "new" });
  const upgrade = execa(process.execPath, [join(folder, "cli.cjs"), "install"], box.options());
  const deadline = Date.now() + HANG_MS;
  while (!box.exists("~/.carryover/app/templates/new.md") && Date.now() < deadline) {
    assert.ok(box.exists("~/.carryover/app/hooks/stop.cjs") && box.exists("~/.carryover/app/vendor/yaml.cjs"));
  }
  assert.ok(box.exists("~/.carryover/app/vendor/yaml.cjs"));
  assert.equal((await upgrade).exitCode, 0);
});

test("the installed app can install again what the user removed", () => {
  const box = new Sandbox();
  box.run("install");
  fs.rmSync(box.path("~/.claude"), { recursive: true });
  carryover(box, "install");
  assert.equal(commandsIn(box).Stop.length, 1);
  assert.ok(box.exists(SKILL) && box.exists("~/.carryover/app/cli.cjs"));
});

test("installs that run at once leave each entry once", async () => {
  const box = new Sandbox();
  const runs = await Promise.all([1, 2, 3].map(() => box.cliAsync(["install"])));
  assert.deepEqual(
    runs.map(({ exitCode }) => exitCode),
    [0, 0, 0],
  );
  assert.ok(Object.values(commandsIn(box)).every((commands) => commands.length === new Set(commands).size));
});

test("a dry run names the changes and makes none", () => {
  const box = new Sandbox().writeAll({ [SETTINGS]: "{}" });
  const unchanged = (args, expected) => {
    const before = box.snapshot(box.base);
    assert.match(box.run(...args, "--dry-run"), expected);
    assert.deepEqual(box.snapshot(box.base), before);
  };
  unchanged(["install"], /would update +~\/\.claude\/settings\.json/);
  unchanged(["install", "--project", "."], /would create .*settings\.local\.json[^]*Would create: 15 files/);
  assert.ok(!box.exists("~/.carryover"));
  box.run("install");
  unchanged(["uninstall"], /would restore +~\/\.claude\/settings\.json/);
});

test("someone else's command and skill outlive install and uninstall", () => {
  const box = new Sandbox().writeAll({ [SKILL]: page("memory-init", "Mine.") });
  writeScript(box, COMMAND, "echo mine");
  const before = box.snapshot("~/");
  const output = box.run("install");
  assert.match(output, /skipped +~\/\.local\/bin\/carryover/);
  assert.match(output, /skipped +~\/\.claude\/skills\/memory-init/);
  box.run("uninstall");
  assert.deepEqual(box.snapshot("~/"), before);
});

test("a ~/.local that cannot be written does not stop the install", () => {
  const box = new Sandbox().writeAll({ "~/.local": "a file" });
  assert.match(box.run("install"), /skipped +~\/\.local\/bin\/carryover[^]*ok +Handoff/);
});

test("someone else's folder named app is never replaced", () => {
  const box = new Sandbox().writeAll({ "~/.carryover/app/index.js": "mine" });
  assert.match(box.cli(["install"]).stderr, /app is not Carryover's/);
  box.run("uninstall");
  assert.equal(box.read("~/.carryover/app/index.js"), "mine");
});

test("an upgrade replaces our skills and agents, drops retired ones, and keeps one that the user edited", () => {
  const box = new Sandbox();
  const files = (body) => ({
    "skills/edited/SKILL.md": page("edited", body),
    "skills/plain/SKILL.md": page("plain", body),
    [`skills/plain/more/${body}.md`]: body,
    "templates/agents/finder.md": page("finder", body),
  });
  otherBuild(box, { ...files("old"), "skills/retired/SKILL.md": page("retired", "old") }).cli("install");
  box.edit("~/.claude/skills/edited/SKILL.md", (text) => `${text}My step.\n`);
  assert.match(otherBuild(box, files("new")).cli("install").stdout, /skipped .*edited \(you edited it/);

  assert.deepEqual(Object.keys(box.snapshot("~/.claude/skills/plain")), ["SKILL.md", "more/new.md"]);
  assert.match(box.read("~/.claude/agents/finder.md"), /^---\nname: finder\n# Installed by Carryover.*\n---\n\nnew\n$/);
  assert.ok(!box.exists("~/.claude/skills/retired"));
  box.run("uninstall");
  assert.deepEqual(Object.keys(box.snapshot("~/.claude")), ["skills/edited/SKILL.md"]);
  assert.match(box.read("~/.claude/skills/edited/SKILL.md"), /old\nMy step/);
});

test("every skill of the app is installed", () => {
  const box = new Sandbox();
  box.run("install");
  assert.deepEqual(fs.readdirSync(box.path("~/.claude/skills")), fs.readdirSync(join(DIST, "skills")));
});

test("uninstall removes what was made, keeps the memory and says where it is", () => {
  const box = new Sandbox();
  box.env.CARRYOVER_HOME = box.path("~/notes");
  box.run("install");
  box.write("~/notes/user/memory/tabs.md", "Prefers tabs.");
  delete box.env.CARRYOVER_HOME;
  assert.match(carryover(box, "uninstall"), /Your memory stays in ~\/notes/);
  assert.deepEqual(fs.readdirSync(box.home).sort(), [".gitconfig", "notes"]);
  assert.deepEqual(fs.readdirSync(box.path("~/notes")), ["user"]);
});

test("uninstall with nothing installed says so and writes nothing", () => {
  const box = new Sandbox();
  assert.match(box.run("uninstall"), /nothing to remove/);
  assert.deepEqual(fs.readdirSync(box.home), [".gitconfig"]);
});

test("wrong usage exits with 2", () => {
  const box = new Sandbox();
  for (const args of [["--host", "vim"], ["--project", "missing"], ["--no-memory"], ["--demo", "--project", "."]]) {
    assert.equal(box.cli(["install", ...args]).exitCode, 2, args.join(" "));
  }
  assert.ok(!box.exists("~/.carryover"));
});

test("npm's command counts as ours, and gets no second one that would hide a newer package", () => {
  const box = new Sandbox();
  const [folder, command] = [box.path("~/npm/lib/node_modules/carryover/dist"), box.path("~/npm/bin/carryover")];
  fs.cpSync(DIST, folder, { recursive: true });
  fs.mkdirSync(box.path("~/npm/bin"));
  fs.symlinkSync(`${folder}/cli.cjs`, command);
  box.env.PATH = `${box.path("~/.local/bin")}:${box.path("~/npm/bin")}:${box.env.PATH}`;
  const { stdout } = execaSync(process.execPath, [command, "install"], box.options());
  assert.match(stdout, /ok +Command +~\/npm\/bin\/carryover/);
  assert.ok(!box.exists("~/.local/bin/carryover"));
});
