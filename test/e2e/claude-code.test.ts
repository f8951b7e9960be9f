import assert from "node:assert/strict";
import { test } from "node:test";
import { SETTINGS } from "../support/installed.ts";
import { Sandbox } from "../support/sandbox.ts";
import { installed, session } from "./support/agent.ts";
import { call, claudeCode, UNATTENDED } from "./support/claude-code.ts";

const GOAL = "Make the invoice exporter write ISO dates";
const FILE = "src/invoice-export.js";
const OPEN_WORK = "Migrate the archived invoices";
const WITH_TODOS = { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" };

const claude = (box, prompt, options) => session(claudeCode, box, prompt, options);

/** A session that plans a step and writes a file, then gives `answer`. */
function work(box, { answer = [{ text: "The exporter now writes ISO dates." }], ...options } = {}) {
  const turn = [
    call("TaskCreate", { subject: OPEN_WORK, description: "They have the old format" }),
    call("Write", { file_path: box.path(FILE), content: "export const format = (date) => date.toISOString();\n" }),
    ...answer,
  ];
  return claude(box, GOAL, { turn, args: UNATTENDED, env: WITH_TODOS, ...options });
}

/** Only what the hook added counts: the agent also sends the model its own git status and summary. */
function assertBriefed({ requests }) {
  const { strings } = requests.find(({ purpose }) => purpose === "turn");
  const briefing = strings.map((text) => /# Carryover[^]*carryover search/.exec(text)?.[0] ?? "").join("");
  for (const fact of [GOAL, FILE, OPEN_WORK]) assert.ok(briefing.includes(fact), `${fact} is not in:\n${briefing}`);
  return briefing;
}

test("after a normal end, the next session has the goal, files and open work", async () => {
  const box = await installed(claudeCode, { box: new Sandbox({ home: "Ann O'Neil $HOME 小明" }) });
  const first = await work(box);
  assert.equal(JSON.parse(first.stdout).result, "The exporter now writes ISO dates.");
  assert.equal(first.turns.length, 3, "no hook prolongs the turn");
  assert.equal(first.stderr, "");
  assert.doesNotMatch(assertBriefed(await claude(box, "Where were we?")), /cut off/i);
  assert.equal(box.git("status", "--porcelain"), "?? src/");
  assert.match(box.run("doctor"), /ok +Failures/);
});

test("after SIGKILL in mid-turn, the next session has them too, and knows of the cut", async () => {
  const box = await installed(claudeCode);
  const isOnDisk = () =>
    Object.values(box.snapshot("~/.claude/projects")).some((text) => text.includes("File created"));
  const killed = await work(box, { answer: [], kill: { signal: "SIGKILL", when: isOnDisk } });
  assert.equal(killed.signal, "SIGKILL");
  assert.match(assertBriefed(await claude(box, "Where were we?")), /cut off/i);
});

test("after an API error, the next session has them too", async () => {
  const box = await installed(claudeCode);
  const failed = await work(box, { answer: [{ status: 429, text: "Slow down" }] });
  assert.equal(failed.exitCode, 1);
  assertBriefed(await claude(box, "Where were we?"));
});

test("after /compact, both that session and the next have what the summary lost", async () => {
  const box = await installed(claudeCode);
  await work(box);
  const summary = [{ text: "<summary>Some work was done.</summary>" }];
  const compacted = await claude(box, "/compact", { args: ["--continue"], summary });
  assert.ok(compacted.requests.some(({ purpose }) => purpose === "summary"));
  assertBriefed(await claude(box, "Go on", { args: ["--continue"] }));
  assertBriefed(await claude(box, "Where were we?"));
});

test("after a compaction in mid-turn, the very next request has them", async () => {
  const box = await installed(claudeCode);
  const { requests } = await work(box, {
    answer: [{ ...call("Bash", { command: "ls" }), inputTokens: 990_000 }],
    summary: [{ text: "<summary>Some work was done.</summary>" }],
  });
  const compaction = requests.findIndex(({ purpose }) => purpose === "summary");
  assert.ok(compaction > 0);
  assertBriefed({ requests: requests.slice(compaction) });
});

test("a skill runs as a slash command with no permission prompt", async () => {
  const box = await installed(claudeCode);
  const turn = [call("Bash", { command: 'carryover handoff --next "Ask finance about leap days"' })];
  const { stdout, opening } = await claude(box, "/memory-handoff", { turn });
  assert.match(opening, /carryover handoff/);
  assert.doesNotMatch(opening, /Installed by Carryover/);
  assert.deepEqual(JSON.parse(stdout).permission_denials, []);
  assert.match((await claude(box, "Where were we?")).opening, /Ask finance about leap days/);
});

test("outside a skill, the agent may read memory unasked, and must ask to init or uninstall", async () => {
  const box = await installed(claudeCode);
  const commands = ["carryover context", "carryover init --dry-run", "carryover init", "carryover uninstall"];
  const { stdout, turns } = await claude(box, "Look around", {
    turn: commands.map((command) => call("Bash", { command })),
  });
  assert.deepEqual(
    JSON.parse(stdout).permission_denials.map(({ tool_input }) => tool_input.command),
    commands.slice(2),
  );
  assert.match(turns.at(-1), /dry run: nothing was written/);
});

test("installed for one project, it serves a session that starts in a subfolder", async () => {
  const box = await installed(claudeCode, { args: ["--project", "."] });
  await work(box);
  assert.ok(box.read("memory/session-bridge.md").includes(GOAL));
  assertBriefed(await claude(box.at("src"), "Where were we?"));
});

test("the user's own hook runs beside ours, and still runs after uninstall", async () => {
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: "echo their-hook-$((6 * 7))" }] }] };
  const box = await installed(claudeCode, { box: new Sandbox().writeAll({ [SETTINGS]: JSON.stringify({ hooks }) }) });
  assert.match((await work(box)).opening, /their-hook-42/);
  box.run("uninstall");
  const { opening } = await claude(box, "Where were we?");
  assert.match(opening, /their-hook-42/);
  assert.doesNotMatch(opening, /# Carryover|memory-handoff/);
});
