// The same piece of work, for any agent.
import assert from "node:assert/strict";
import type { Sandbox } from "../../support/sandbox.ts";
import { session, type Agent, type SessionOptions } from "./agent.ts";
import type { Reply } from "./model-api.ts";

export const INVOICES = {
  goal: "Make the invoice exporter write ISO dates",
  file: "src/invoice-export.js",
  open: "Migrate the archived invoices",
  error: "RangeError: no such day in the invoices",
};
type Task = typeof INVOICES;

/** Plans a step, writes a file and runs a test that fails, then gives `answer`. */
export function work(
  agent: Agent,
  box: Sandbox,
  task: Task,
  { answer, ...options }: SessionOptions & { answer?: Reply[] } = {},
) {
  const { run, write, plan } = agent.tools;
  const check = `test-${agent.host}.js`;
  box.write(check, `console.error(${JSON.stringify(task.error)}); process.exit(1);\n`);
  const calls = [plan(task.open), write(box.path(task.file), "export {};"), run(`node ${check}`)];
  const turn = [...calls.map((call) => ({ calls: [call] })), ...(answer ?? [{ text: "The first half is written." }])];
  return session(agent, box, task.goal, { turn, ...options });
}

/** The briefings in a request. Only these count: an agent also sends its own history and git status. */
export function briefingsIn(request: string): string[] {
  return request.match(/# Carryover: [^]*?carryover search/g) ?? [];
}

export function assertBriefed(request: string, task: Partial<Task>) {
  const briefing = briefingsIn(request).at(-1) ?? "";
  for (const fact of Object.values(task)) assert.ok(briefing.includes(fact), `${fact} is not in:\n${briefing}`);
  return briefing;
}
