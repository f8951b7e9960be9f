import assert from "node:assert/strict";
import { test } from "node:test";
import { installed, session } from "./support/agent.ts";
import { codex, untrustingCodex } from "./support/codex.ts";
import { holdsError, testHost } from "./support/host-suite.ts";
import { assertBriefed, briefingsIn, INVOICES, work } from "./support/work.ts";

const run = (command: string) => ({ calls: [codex.tools.run(command)] });

testHost(codex, (box) => holdsError(box, "~/.codex/sessions"));

test("codex: until the hooks are approved it skips them, and doctor says so", async () => {
  const box = await installed(codex);
  assert.deepEqual(briefingsIn((await session(untrustingCodex, box, "Hello")).opening), []);
  assert.match(box.run("doctor"), /warn +Approval +Codex has never run the hooks/);

  const { stderr } = await session(codex, box, "Hello");
  assert.doesNotMatch(stderr, /clamping|hook: \w+ Failed/i);
  assert.doesNotMatch(box.run("doctor"), /Approval/);
});

test("codex: after a compaction in mid-turn, the very next request has the briefing", async () => {
  const box = await installed(codex);
  const { requests } = await work(codex, box, INVOICES, {
    answer: [{ ...run("true"), inputTokens: 990_000 }],
    summary: [{ text: "Some work was done." }],
  });
  const compaction = requests.findIndex(({ purpose }) => purpose === "summary");
  assert.ok(compaction > 0);
  assertBriefed(requests[compaction + 1].strings.join("\n"), INVOICES);
});

test("codex: a briefing full of three-byte characters arrives whole", async () => {
  const box = await installed(codex);
  box.run("init");
  const rules = Array.from({ length: 200 }, (_, index) => `- 规则${index}：${"不要直接修改生产数据库".repeat(4)}`);
  box.write("memory/MEMORY.md", `# Memory\n\n## Hard Constraints\n\n${rules.join("\n")}\n`);
  const { opening } = await session(codex, box, "Hello");
  const [briefing] = briefingsIn(opening);
  assert.ok(Buffer.byteLength(briefing) > 5000);
  assert.doesNotMatch(briefing, /truncated/);
  assert.ok(
    briefing
      .split("\n")
      .filter((line) => line.includes("规则"))
      .every((line) => rules.includes(line)),
  );
});

test("codex: in its own sandbox, the agent can search, save to the project and hand over", async (t) => {
  const box = await installed(codex);
  box.run("init");
  const commands = [
    "touch ~/probe; echo ran-$((6 * 7))",
    'carryover save decision "Store amounts in cents"',
    'carryover search "cents" | sed "s/^/found /"',
    `carryover handoff --next "${INVOICES.open}"`,
  ];
  const { turns } = await session(codex, box, "Hello", {
    turn: commands.map((command) => run(`PATH=$PATH:~/.carryover/bin; ${command}`)),
  });
  if (!turns[1].includes("ran-42")) return t.skip("Codex's sandbox cannot start on this system");
  assert.ok(!box.exists("~/probe"));
  assert.match(turns[3], /found .*Store amounts in cents/);
  assertBriefed((await session(codex, box, "Where were we?")).opening, { open: INVOICES.open });
});
