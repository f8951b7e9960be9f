import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { bridgePath } from "../../src/handoff/paths.ts";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { Sandbox } from "../support/sandbox.ts";
import { installed, session } from "./support/agent.ts";
import { copilot } from "./support/copilot.ts";
import { holdsError, testHost } from "./support/host-suite.ts";
import { addNotes } from "./support/notes.ts";
import { assertBriefed, briefingsIn, INVOICES, work } from "./support/work.ts";

const { run, write } = copilot.tools;
const calling = (...calls) => calls.map((call) => ({ calls: [call] }));
const view = (path: string) => ({ tool: "view", input: { path } });
const copiesOf = (words: string, request: string) => request.split(words).length - 1;
const filed = (box: Sandbox) => readRecords(box.store()).map(({ host, requests }) => [host, requests.length]);

testHost(copilot, (box) => holdsError(box, "~/.copilot/session-state", '"exitCode":1'));

test("copilot: after a compaction in mid-turn, the briefing comes again with a tool's result", async () => {
  const box = await installed(copilot);
  box.run("save", "constraint", "Money is integer cents");
  const { turns } = await work(copilot, box, INVOICES, {
    answer: [{ calls: [run("true")], inputTokens: 165_000 }, ...calling(run("sleep 0.5"), run("true"))],
    summary: [{ text: "<overview>Squeezed</overview>\n<next_steps>\n- Tell finance about the format\n</next_steps>" }],
  });
  assert.match(turns.at(-1), /Squeezed/);
  assert.equal(briefingsIn(turns.at(-1)).length, 1);
  assert.match(assertBriefed(turns.at(-1), INVOICES), /across the compaction/);
  assert.equal(copiesOf("Money is integer cents", turns.at(-1)), 1);
  assert.match(box.run("context"), /Tell finance about the format/);
});

test("copilot: a subagent is told the constraints, and neither its task nor a block reason is a prompt", async () => {
  const reason = "Check the Stripe webhook signature verification";
  const command = `grep -qE 'agent_id|"stop_hook_active":true' || echo '{"decision":"block","reason":"${reason}"}'`;
  const own = JSON.stringify({ version: 1, hooks: { Stop: [{ type: "command", command }] } });
  const box = await installed(copilot, { box: new Sandbox().writeAll({ "~/.copilot/hooks/own.json": own }) });
  box.run("save", "constraint", "Money is integer cents");
  addNotes(box);

  const task = { name: "helper", description: "Write", prompt: reason, agent_type: "general-purpose", mode: "sync" };
  const turn = [
    ...calling({ tool: "task", input: task }, write(box.path(INVOICES.file), "export {};")),
    { text: "Delegated words." },
    { text: "The exporter took its locale from the ledger." },
  ];
  const { turns } = await session(copilot, box, INVOICES.goal, { turn });
  assert.deepEqual([copiesOf("Money is integer cents", turns[1]), briefingsIn(turns[1])], [1, []]);
  assert.equal(turns.length, 5);
  assert.doesNotMatch(turns.join("\n"), /prompt-answer/);
  const bridge = box.read(bridgePath(box.store()));
  assert.match(bridge, /invoice-export\.js/);
  assert.match(bridge, /took its locale from the ledger/);
  assert.doesNotMatch(bridge, /Stripe|Delegated/);
});

test("copilot: the agent can run `carryover`, and its handoff goes to its own session", async () => {
  const box = await installed(copilot);
  const turn = calling(run('~/.carryover/bin/carryover handoff --next "Ask finance about the dates"'));
  const { opening } = await session(copilot, box, INVOICES.goal, { turn });
  assert.match(opening, /run it as `[^`]*\.carryover\/bin\/carryover`/);
  assert.deepEqual(filed(box), [["copilot", 1]]);
  assert.match(box.run("context"), /Ask finance about the dates/);
});

for (const hosts of [["claude-code"], ["claude-code", "copilot"]]) {
  test(`copilot: with the project hooks of ${hosts.join(" and ")}, all comes once, and a deleted launcher denies nothing`, async () => {
    const box = new Sandbox().writeAll({ "src/rates.js": "export const rates = 'the-content';\n" });
    box.run("install", ...hosts.flatMap((host) => ["--host", host]), "--project", ".");
    box.run("save", "constraint", "Money is integer cents");
    addNotes(box);

    const read = calling(view(box.path("src/rates.js")));
    const answer = [...read, { text: "The exporter took its locale from the ledger." }];
    const last = (await work(copilot, box, INVOICES, { answer })).turns.at(-1);
    const given = ["# Carryover: ", "Money is integer cents", "file-answer", "<name>memory-handoff<"];
    assert.deepEqual(
      given.map((words) => copiesOf(words, last)),
      [1, 1, 1, 1],
    );
    assert.deepEqual(filed(box), [["copilot", 1]]);
    assert.match(box.read("memory/session-bridge.md"), /took its locale from the ledger/);

    rmSync(box.path("~/.carryover"), { recursive: true });
    const turn = [...read, ...calling(write(box.path("written"), "1"), run("touch ran"))];
    const { turns } = await session(copilot, box, "Look around", { turn });
    assert.match(turns[1], /the-content/);
    assert.deepEqual([box.exists("written"), box.exists("ran")], [true, true]);
  });
}
