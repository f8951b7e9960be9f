import assert from "node:assert/strict";
import { test } from "node:test";
import { readAnswer } from "../../src/handoff/answer/answer.ts";
import { readPlan } from "../../src/handoff/answer/plan.ts";
import { pointsAsText } from "../../src/handoff/answer/points.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, section, Session } from "../support/session.ts";

const told = (markdown: string) => pointsAsText(readAnswer(markdown).points);

test("an outer heading is said once, and a gap ends it", () => {
  const answer =
    "## Ruled out\n### DNS\n- It resolves in 2 ms\n### The pool\n- It is half idle\n## Fix\nA longer timeout.";
  assert.equal(told(answer), "Ruled out: DNS: It resolves in 2 ms. The pool: It is half idle … Fix: A longer timeout.");
});

test("a table whose first column is # leads nothing that follows it", () => {
  assert.match(
    told("| # | Change |\n|---|---|\n| 1 | Shard |\n\n## Risk\nOrder is lost."),
    / … Risk: Order is lost\.$/,
  );
});

for (const [agreement, substance] of [
  [
    "Agreed. Your concern is valid for the big repositories, above all the ones with many branches.",
    "The pack is sent in batches of 50.",
  ],
  ["That makes sense.", "The pack is sent in batches of 50."],
  ["Einverstanden.", "Das Paket wird in Teilen zu 50 gesendet, und der Rest bleibt."],
  ["その通りです。", "パックは50件ずつ送信されます。"],
]) {
  test(`"${agreement}" is not quoted`, () => assert.equal(told(`${agreement}\n\n${substance}`), substance));
}

test("a bold step whose sentence goes on is a step like the one before it", () => {
  const plan = "# Health\n**1. Add imports:**\n- `maps`\n\n**2. Rewrite the handler** to match REST:\n- Group nodes";
  assert.deepEqual(readPlan(plan).steps, ["Add imports", "Rewrite the handler to match REST"]);
});

test("a plan's outline cuts no code in two", () => {
  const box = new Sandbox();
  const plan = "# Header\n## Steps\n1. Declare the prop `url?: string` first\n2. Keep the header short.\n3. Ship it";
  new Session(box).prompt("Show the URL").tool("ExitPlanMode", { plan }).edit("a.ts").say("All done.").stop();
  assert.match(
    section(briefing(box), "Plan"),
    /Steps: Declare the prop `url\?: string` first; Keep the header short; /,
  );
});

test("what a host keeps in a second profile's folder is no edited file", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Rename the blocks").edit("a.ts");
  session.tool("Write", { file_path: "/Users/ann/.claude-work/projects/-app/memory/MEMORY.md" }).say("Done.").stop();
  assert.doesNotMatch(section(briefing(box), "Done"), /MEMORY/);
});
