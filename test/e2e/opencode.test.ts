import assert from "node:assert/strict";
import { test } from "node:test";
import { installed, session } from "./support/agent.ts";
import { testHost } from "./support/host-suite.ts";
import { opencode } from "./support/opencode.ts";
import { assertBriefed, briefingsIn, INVOICES, work } from "./support/work.ts";

const { run, write } = opencode.tools;

testHost(opencode);

test("opencode: after a compaction, the very next request has the session's own state; a title gets none", async () => {
  const box = await installed(opencode);
  const { requests } = await work(opencode, box, INVOICES, {
    answer: [{ calls: [run("true")], inputTokens: 199_000 }],
    summary: [{ text: "## Next Steps\n- Tell finance about the format" }],
  });
  const compaction = requests.findIndex(({ purpose }) => purpose === "summary");
  assert.ok(compaction > 0);
  assert.match(assertBriefed(requests[compaction + 1].strings.join("\n"), INVOICES), /Tell finance about the format/);
  assert.deepEqual(briefingsIn(requests.find(({ purpose }) => purpose === "aside").strings.join("\n")), []);
});

test("opencode: a subagent is told the constraints, its edits count for its session, and the agent finds the command", async () => {
  const box = await installed(opencode);
  box.run("init");
  box.run("save", "constraint", "Never edit the vendor folder");
  const task = { tool: "task", input: { description: "Write", prompt: "Delegated words", subagent_type: "general" } };
  const { turns } = await session(opencode, box, INVOICES.goal, {
    turn: [
      { calls: [task] },
      { calls: [write(box.path(INVOICES.file), "export {};")] },
      { text: "The subagent's answer." },
      { calls: [run(`carryover handoff --next "${INVOICES.open}"`)] },
    ],
  });
  assert.match(turns[1], /Never edit the vendor folder/);
  assert.deepEqual(briefingsIn(turns[1]), []);
  const { goal, file, open } = INVOICES;
  const briefing = assertBriefed(box.run("context"), { goal, file, open });
  assert.doesNotMatch(briefing, /Delegated words|subagent's answer/);
});
