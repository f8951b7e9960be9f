// Runs in Windows Node, in a folder that holds carryover.tgz. Each step builds on those before it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fire, home, inCmd, inNode, isWine, makeProfile, npmFolder, project, read, told, write } from "./profile.ts";

const memory = join(home, ".carryover");
const dist = join(npmFolder, "node_modules", "carryover", "dist");
const ownCommand = `"${join(memory, "bin", "carryover.cmd")}"`;
const THEIR_SETTINGS = '{\r\n  "model": "opus"\r\n}\r\n';
const PITFALL = "A retried webhook pays the café twice";
const slashed = project.slice(2).replaceAll("\\", "/");
const drive = project.charAt(0).toLowerCase();

const cli = (...args: string[]) => inNode([join(memory, "bin", "carryover.cjs"), ...args]);
/** Wine's cmd stops at a `goto` in the batch file that npm writes, so there Node is given the script that it names. */
const npmCommand = (args: string) => inCmd(isWine ? `node "${join(dist, "cli.cjs")}" ${args}` : `carryover ${args}`);
const start = (id: string, cwd = project, options = {}) =>
  told("SessionStart", { session_id: id, source: "startup", cwd }, options);

before(makeProfile);

test("npm installs the package, and the demo plays", async () => {
  const npm = join(dirname(process.execPath), "node_modules", "npm", "bin", "npm-cli.js");
  await inNode([npm, "install", "-g", "--offline", "--no-audit", "--prefix", npmFolder, resolve("carryover.tgz")]);
  assert.match(await npmCommand("install --demo"), /briefing that the next session gets[^]*Refunds are applied/);
});

test("install wires the hosts, and doctor passes", async () => {
  write(join(home, ".claude", "settings.json"), THEIR_SETTINGS);
  const output = await npmCommand("install --host claude-code --host gemini --host opencode");
  assert.equal(output.match(/ok +Handoff/g)?.length, 3, output);
  assert.ok(read(home, ".claude", "settings.json").includes('"PowerShell(carryover save *)"'));
  await npmCommand("uninstall --host gemini --host opencode");
  assert.match(await inCmd(`${ownCommand} doctor`), /ok +Handoff[^]*ok +Command/);
});

test("a session is handed to the next one", async () => {
  await cli("init");
  const transcript = join(home, "one.jsonl");
  const recording = read(dist, "templates", "demo", "claude-code.jsonl")
    .replaceAll("{{project}}", `${drive}:${slashed}`)
    .replaceAll("{{session}}", "one")
    .replaceAll("{{time}}", new Date().toISOString());
  write(transcript, recording);
  await fire("Stop", { session_id: "one", transcript_path: transcript });
  const variables = { CLAUDE_ENV_FILE: join(home, "env.sh") };
  assert.match(await start("two", `/${drive}:${slashed}`, { variables }), /Refunds are applied twice[^]*`src\/refunds/);
  assert.match(read(home, "env.sh"), /^export PATH="\$PATH":'\/[a-z]\/[^:\\]+\/bin'\n$/);
});

test("notes are recalled for a prompt, for a file in any spelling, and for the PowerShell tool", async () => {
  await inCmd(`${ownCommand} save pitfall "${PITFALL}" --file "/${drive}${slashed}/src/refunds.js"`);
  await cli("save", "pitfall", "`npm test` fails with Error: no database unless Postgres runs");
  const prompt = "Why does a retried webhook pay the café twice?";
  assert.match(await told("UserPromptSubmit", { session_id: "prompt", prompt }), new RegExp(PITFALL));
  const file = join(project, "src", "refunds.js");
  for (const path of [`/${drive}${slashed}/src/refunds.js`, `\\\\?\\${file}`, file.toUpperCase()]) {
    const call = { session_id: path, tool_name: "Read", tool_input: { file_path: path } };
    assert.match(await told("PreToolUse", call), new RegExp(PITFALL), path);
  }
  const call = { tool_name: "PowerShell", tool_input: { command: '$env:CI = "1"; npm.cmd test' } };
  const failure = { session_id: "failure", ...call, error: "Exit code 1\r\nError: no database\r\n" };
  assert.match(await told("PostToolUseFailure", failure), /unless Postgres runs/);
});

test("parallel saves all arrive", async () => {
  const rules = ["Money is integer cents", "Dates are UTC", "Logs hold no addresses", "Queues retry thrice"];
  await Promise.all(rules.map((rule) => cli("save", "constraint", rule)));
  const listed = await cli("list");
  for (const rule of rules) assert.ok(listed.includes(rule), rule);
});

test("a save waits for a file that is held open, and names the cause if it stays so", async () => {
  const notes = fs.readdirSync(project, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".md"));
  const list = join(project, notes.find((name) => read(project, name).includes("Dates are UTC")) ?? "");
  const held = fs.openSync(list, "r");
  const args = [join(dist, "cli.cjs"), "save", "constraint", "Exports are gzipped"];
  assert.match(await inNode(args, { status: 1 }), /another program has it open/);

  const saving = inNode(args);
  let isOver = false;
  void saving.catch(() => {}).finally(() => (isOver = true));
  const isReplacing = () => fs.readdirSync(dirname(list)).some((name) => /^\.carryover-\d.*\.tmp$/.test(name));
  while (!isOver && !isReplacing()) await setTimeout(10);
  await setTimeout(200);
  fs.closeSync(held);
  await saving;
  assert.match(read(list), /Exports are gzipped/);
});

test("an upgrade switches builds while hooks run", async () => {
  const settings = read(home, ".claude", "settings.json");
  write(join(dist, "package.json"), JSON.stringify({ name: "carryover", version: "99.0.0" }));
  let isOver = false;
  const upgrade = npmCommand("install --host claude-code").finally(() => (isOver = true));
  for (let count = 0; !isOver; count++) assert.match(await start(`during-${count}`), /Dates are UTC/);
  await upgrade;
  assert.match(await inCmd(`${ownCommand} --version`), /^99\.0\.0/);
  assert.equal(read(home, ".claude", "settings.json"), settings);
  assert.ok(!fs.existsSync(join(memory, "app")));
});

test("the command passes on a failure, and an uninstall leaves only the memory", async () => {
  await inCmd(`${ownCommand} no-such-verb`, { status: 2 });
  await cli("uninstall");
  assert.equal(read(home, ".claude", "settings.json"), THEIR_SETTINGS);
  assert.deepEqual(
    ["bin", "builds", "projects"].filter((name) => fs.existsSync(join(memory, name))),
    ["projects"],
  );
});
