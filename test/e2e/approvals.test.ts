// Headless, an agent refuses whatever it would otherwise ask about.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { installed, session, type Agent } from "./support/agent.ts";
import { call, claudeCode } from "./support/claude-code.ts";
import { codex } from "./support/codex.ts";
import { gemini } from "./support/gemini.ts";
import { opencode } from "./support/opencode.ts";

const NOTE = "Refunds are rounded half up";
const READING = [
  "carryover context --explain",
  'carryover search "refunds rounded" --history',
  'carryover load "change how refunds are rounded"',
  "carryover show s-aaaaaa --full",
  "carryover list",
  "carryover status",
  "carryover timeline --since yesterday",
  "carryover why src/refunds.ts:4",
  "carryover retro --since 90d",
  "carryover review",
  "carryover migrate --dry-run",
];
const THE_USERS = [
  "carryover search refunds --all-projects",
  'carryover timeline "--all-projects"',
  "carryover list -C ..",
  "carryover -C .. list",
  "carryover review f-aaaaaa --accept",
  "carryover forget --project",
  "carryover export",
  "carryover migrate",
  "carryover list && carryover forget --project",
];

async function withNote(agent: Agent): Promise<Sandbox> {
  const box = await installed(agent);
  box.run("save", "decision", NOTE);
  return box;
}

const running = ({ tools }: Agent, commands: string[]) => commands.map((command) => ({ calls: [tools.run(command)] }));
const refusedIn = (stdout: string): string[] =>
  JSON.parse(stdout).permission_denials.map(({ tool_name, tool_input }) => tool_input.command ?? tool_name);

function assertSent(request: string, pattern: RegExp): void {
  assert.ok(pattern.test(request), `${pattern} is not in the request, which ends:\n${request.slice(-3000)}`);
}

test("claude-code: this project's memory is read unasked; other projects, erasing and deciding are not", async () => {
  const skills = ["search", "load", "retro", "migrate"].map((name) => call("Skill", { skill: `memory-${name}` }));
  const turn = [...skills, ...running(claudeCode, [...READING, ...THE_USERS])];
  const { stdout, turns } = await session(claudeCode, await withNote(claudeCode), "Look around", { turn });
  assert.deepEqual(refusedIn(stdout), THE_USERS);
  assertSent(turns.at(-1), /# Search the memory[^]*No candidates are waiting/);
});

test("claude-code: the searcher reads unasked", async () => {
  const task = { subagent_type: "memory-searcher", description: "Recall", prompt: "When?", run_in_background: false };
  const turn = [call("Agent", task), ...running(claudeCode, ["carryover timeline --branch gone"])];
  const { stdout, turns } = await session(claudeCode, await withNote(claudeCode), "Look around", { turn });
  assert.deepEqual(refusedIn(stdout), []);
  assertSent(turns[2], /You answer one question[^]*No session matches the filters|No session matches[^]*You answer/);
});

test("gemini: this project's memory is read unasked; other projects, erasing and deciding are not", async () => {
  const box = await withNote(gemini);
  const path = `${box.path("~/.local/bin")}:${box.env.PATH}`;
  const prepare: Agent["prepare"] = (...given) => {
    const { args, env } = gemini.prepare(...given);
    return { args: args.map((word) => (word === "yolo" ? "default" : word)), env: { ...env, PATH: path } };
  };
  const commands = [...READING, ...THE_USERS];
  const skill = { calls: [{ tool: "activate_skill", input: { name: "memory-search" } }] };
  const turn = [...running(gemini, commands), skill];
  const { turns } = await session({ ...gemini, prepare }, box, "Look around", { turn });
  const refusals = turns.map((sent) => sent.split("denied by policy").length);
  assert.deepEqual(
    commands.filter((_, index) => refusals[index + 1] > refusals[index]),
    THE_USERS,
  );
  assertSent(turns.at(-1), /No candidates are waiting[^]*# Search the memory/);
});

for (const agent of [codex, opencode]) {
  test(`${agent.host}: memory is read unasked, with no rule`, async () => {
    const turn = running(
      agent,
      ["review", "timeline --branch gone"].map((verb) => `~/.carryover/bin/carryover ${verb}`),
    );
    const { turns } = await session(agent, await withNote(agent), "Look around", { turn });
    assertSent(turns.at(-1), /No candidates are waiting[^]*No session matches the filters/);
  });
}
