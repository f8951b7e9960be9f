import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { claudeCodeSetup } from "../../src/hosts/claude-code/setup.ts";
import { SETUPS } from "../../src/hosts/setups.ts";
import { commandsIn, SETTINGS } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";

const THEIRS = {
  model: "opus",
  env: { ANTHROPIC_API_KEY: `sk-ant-api03-${"a1B2".repeat(20)}` },
  permissions: { allow: ["Bash(ls *)", "Bash(carryover search *)"], deny: ["Read(.env)"] },
  hooks: { Stop: [{ hooks: [{ type: "command", command: "say done" }] }] },
};
const theirs = (indent = 2) => `${JSON.stringify(THEIRS, null, indent)}\n`;
const withSettings = (text) => new Sandbox().writeAll({ [SETTINGS]: text });
const settingsOf = (box) => JSON.parse(box.read(SETTINGS));
const change = (box, edit) => {
  const settings = settingsOf(box);
  edit(settings);
  box.write(SETTINGS, JSON.stringify(settings, null, 2));
};

test("others' entries survive, ours go last, and a private backup is kept", () => {
  const box = withSettings(theirs());
  const output = box.run("install");
  const launcher = box.path("~/.carryover/bin/carryover-hook");
  assert.deepEqual(commandsIn(box).Stop, ["say done", `${launcher} claude-code stop`]);
  assert.deepEqual(
    Object.keys(commandsIn(box)).sort(),
    [...new Set(claudeCodeSetup.hooks.map(({ event }) => event))].sort(),
  );
  assert.deepEqual(settingsOf(box).env, THEIRS.env);
  assert.deepEqual(settingsOf(box).permissions.deny, THEIRS.permissions.deny);
  assert.equal(box.read(SETTINGS), `${JSON.stringify(settingsOf(box), null, 2)}\n`);

  const backup = /backup in (\S+)\)/.exec(output)[1];
  assert.equal(box.read(backup), theirs());
  assert.equal(fs.statSync(box.path(backup)).mode & 0o777, 0o600);
});

test("only the harmless subcommands are allowed", () => {
  const box = new Sandbox();
  box.run("install");
  const reading = "context,search,load,show,list,status,timeline,why,retro,init --dry-run,migrate --dry-run".split(",");
  const verbs = [...reading, "handoff", "save", "lint", "change"];
  assert.deepEqual(settingsOf(box).permissions, {
    allow: [...verbs.map((verb) => `Bash(carryover ${verb} *)`), "Bash(carryover review)"],
    ask: ["Bash(carryover *--all-projects*)", "Bash(carryover * -C*)"],
  });
});

test("no host hooks every tool call", () => {
  const toolRows = SETUPS.flatMap(({ hooks }) => hooks).filter(({ event }) => /Tool/.test(event));
  assert.deepEqual(
    toolRows.filter(({ matcher }) => !matcher || /^\.?\*$/.test(matcher)),
    [],
  );
});

const FORMS = {
  "four spaces": theirs(4),
  "one line": theirs(0).trim(),
  "a BOM, tabs and CRLF": `\ufeff${theirs("\t").replaceAll("\n", "\r\n")}`,
  "nothing in it": "",
  "null and empty entries": '{ "hooks": null, "permissions": { "allow": [] } }',
};

for (const [form, text] of Object.entries(FORMS)) {
  test(`settings with ${form} come back byte for byte after two installs and an uninstall`, () => {
    const box = withSettings(text);
    box.run("install");
    const installed = box.read(SETTINGS);
    assert.equal(installed.startsWith("\ufeff"), text.startsWith("\ufeff"));
    if (text.includes("\r\n")) assert.doesNotMatch(installed, /[^\r]\n|\n /);
    assert.match(box.run("install"), /already up to date/);
    assert.equal(box.read(SETTINGS), installed);
    box.run("uninstall");
    assert.equal(box.read(SETTINGS), text);
  });
}

test("comments are kept, and the user hears that Claude Code ignores such a file", () => {
  const text = '{\n  // mine\n  "model": "opus", /* too */\n}\n';
  const box = withSettings(text);
  const { stdout, exitCode } = box.cli(["install"]);
  assert.equal(exitCode, 1);
  assert.match(stdout, /fail .*settings\.json: Claude Code ignores the whole file/);
  assert.ok(box.read(SETTINGS).startsWith(text.slice(0, -2)));
  box.run("uninstall");
  assert.equal(box.read(SETTINGS), text);
});

test("a linked settings file stays a link, and keeps its mode", () => {
  const box = new Sandbox().writeAll({ "~/dotfiles/claude.json": theirs(), "~/.claude/CLAUDE.md": "" });
  fs.chmodSync(box.path("~/dotfiles/claude.json"), 0o640);
  fs.symlinkSync("../dotfiles/claude.json", box.path(SETTINGS));
  for (const verb of ["install", "uninstall"]) {
    box.run(verb);
    assert.ok(fs.lstatSync(box.path(SETTINGS)).isSymbolicLink());
    assert.equal(fs.statSync(box.path(SETTINGS)).mode & 0o777, 0o640);
    assert.equal(box.read("~/dotfiles/claude.json").includes("carryover-hook"), verb === "install");
  }
});

const UNUSABLE = [
  ['{\n  "model": "opus"\n  "env": {}\n}', /settings\.json:3 is not valid JSON/],
  ["[]", /must hold a JSON object/],
  ['{"hooks": []}', /"hooks" must be an object/],
  ['{"hooks": {"Stop": "say done"}}', /"hooks\.Stop" must be a list/],
  ['{"permissions": {"allow": "all"}}', /"permissions\.allow" must be a list/],
  [Buffer.from("\ufeff{}", "utf16le"), /is not UTF-8/],
];

for (const [text, message] of UNUSABLE) {
  test(`unusable settings stop the install before it writes anything: ${message.source}`, () => {
    const box = withSettings(text);
    const before = box.snapshot("~/");
    const { stderr, exitCode } = box.cli(["install"]);
    assert.equal(exitCode, 1);
    assert.match(stderr, message);
    assert.deepEqual(box.snapshot("~/"), before);
    assert.ok(!box.exists("~/.carryover"));
  });
}

test("after the user's own edits, uninstall removes only ours", () => {
  const box = withSettings(theirs());
  box.run("install");
  const beside = { type: "command", command: "date" };
  change(box, (settings) => {
    settings.theme = "dark";
    settings.hooks.SessionStart[0].hooks.push(beside);
  });
  box.run("install");
  box.run("uninstall");
  const hooks = { ...THEIRS.hooks, SessionStart: [{ hooks: [beside] }] };
  assert.deepEqual(settingsOf(box), { ...THEIRS, theme: "dark", hooks });
});

test("uninstall leaves no null and no empty entry in a file that the user added to", () => {
  const box = new Sandbox();
  box.run("install");
  change(box, (settings) => (settings.theme = "dark"));
  box.run("uninstall");
  assert.equal(box.read(SETTINGS), '{\n  "theme": "dark"\n}');
});

test("uninstall works with no record of the install", () => {
  const box = withSettings('{\n  "model": "opus"\n}\n');
  box.run("install");
  box.write("~/.carryover/installed.json", "damaged");
  box.run("uninstall");
  assert.equal(box.read(SETTINGS), '{\n  "model": "opus"\n}\n');
  assert.deepEqual(box.snapshot("~/.claude/skills"), {});
});

test("uninstall keeps the app while settings that call it cannot be edited", () => {
  const box = new Sandbox();
  box.run("install");
  box.edit(SETTINGS, (text) => `${text}}`);
  assert.match(box.cli(["uninstall"]).stderr, /is not valid JSON/);
  assert.ok(box.exists("~/.carryover/bin/carryover-hook"));
});

test("a second install drops doubled, retired and moved entries, and keeps a timeout that the user set", () => {
  const box = new Sandbox();
  box.run("install");
  const wanted = commandsIn(box);
  change(box, ({ hooks }) => {
    hooks.Stop.push(structuredClone(hooks.Stop[0]));
    hooks.Notification = [structuredClone(hooks.Stop[0])];
    hooks.Stop[0].hooks[0].timeout = 99;
    hooks.SessionEnd[0].hooks[0].command = "'/old home/bin/carryover-hook' claude-code session-end";
  });
  box.run("install");
  assert.deepEqual(commandsIn(box), wanted);
  assert.equal(settingsOf(box).hooks.Stop[0].hooks[0].timeout, 99);
});

test("CLAUDE_CONFIG_DIR is honoured, and uninstall finds that folder without it", () => {
  const box = new Sandbox();
  box.cli(["install"], { env: { CLAUDE_CONFIG_DIR: box.path("~/work claude") }, reject: true });
  assert.ok(box.exists("~/work claude/settings.json") && box.exists("~/work claude/skills/memory-init/SKILL.md"));
  assert.ok(!box.exists("~/.claude"));
  box.run("uninstall");
  assert.ok(!box.exists("~/work claude"));
});
