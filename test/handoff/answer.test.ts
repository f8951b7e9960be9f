import assert from "node:assert/strict";
import { test } from "node:test";
import { readAnswer } from "../../src/handoff/answer/answer.ts";
import { readPlan } from "../../src/handoff/answer/plan.ts";
import { isSteering, shortened } from "../../src/handoff/record/request.ts";

const GISTS = {
  "Perfect! 🎉 I've successfully moved the cache to disk.": "I've moved the cache to disk.",
  "You're absolutely right! The lock was never released.": "The lock was never released.",
  "## Summary\n\nThe parser now accepts tabs in keys.\n\n### Details\n- one\n- two":
    "The parser now accepts tabs in keys.",
  "Both are fixed:\n\n1. **Slow start**: cached\n2. **Wrong total**: rounded":
    "Both are fixed: Slow start: cached; Wrong total: rounded",
  "The flag exists. Use it like this:\n\n```sh\nx --y\n```\n\nLet me know if you need more.": "The flag exists.",
  "Done!": undefined,
};
for (const [answer, gist] of Object.entries(GISTS)) {
  test(`the gist of ${JSON.stringify(answer.slice(0, 40))} is its claim`, () =>
    assert.equal(readAnswer(answer).gist, gist));
}

const STEPS = {
  "已完成。\n\n**接下来需要做的：**\n1. 接入 Redis": ["接入 Redis"],
  "Status:\n\n| # | Part | State |\n|-|-|-|\n| 1 | Limiter | ✅ Done |\n| 2 | Redis backend | ❌ Not started |\n| 3 | Docs | ⏳ Pending |":
    ["Redis backend", "Docs"],
  "Added it. Two things I didn't do:\n- Redis\n- The docs": ["Redis", "The docs"],
  "Phase 1 is in. Phases 2 (Redis) and 3 (docs) remain.": ["Phases 2 (Redis) and 3 (docs) remain."],
  "I finished the remaining items:\n- Added the Redis backend": [],
  "The other tests remain green.": [],
  "Added it.\n\n## Next steps\n1. Wire the route\n   - in app.ts\n2. Write docs\n\nThat is all.": [
    "Wire the route",
    "Write docs",
  ],
  "Added it.\n\n**Remaining work:**\n- ✅ Schema\n- Backfill": ["Backfill"],
  "Fixed it. Still to do: document it.": ["document it."],
  "Fixed it. The migration still needs a rollback.": ["The migration still needs a rollback."],
  "Progress:\n- [x] Parse\n- [ ] Print": ["Print"],
  "7. Pending Tasks:\n   - Add retries\n8. Current Work:\n   Reading": ["Add retries"],
  "已修复缓存。\n\n下一步：\n- 补充测试": ["补充测试"],
  "Fixed.\n\nNext steps:\n- None": [],
  "The next line was wrong. The remaining tests pass.": [],
  "Run this:\n```\nNext: foo bar\n```": [],
};
for (const [answer, steps] of Object.entries(STEPS)) {
  test(`${JSON.stringify(answer.slice(0, 50))} leaves ${steps.length} steps`, () =>
    assert.deepEqual(readAnswer(answer).steps, steps));
}

test("a closing question is kept, unless it is only polite", () => {
  assert.equal(readAnswer("It works. Should I also drop the old table?").question, "Should I also drop the old table?");
  assert.equal(readAnswer("It works. Is there anything else you need?").question, undefined);
});

test("a plan's steps are its numbered items, not its background", () => {
  assert.deepEqual(readPlan("# Plan\n- context\n\n1. Add index\n   - detail\n2. Backfill").steps, [
    "Add index",
    "Backfill",
  ]);
});

test("a pasted log shrinks to a line, and the words around it stay", () => {
  const log = `Traceback (most recent call last):\n${'  File "a.py", line 3, in f\n'.repeat(40)}KeyError: 'id'`;
  assert.equal(
    shortened(`This breaks:\n${log}\n\nPlease fix it properly`),
    "This breaks: [pasted 42 lines: KeyError: 'id'] Please fix it properly",
  );
});

test("a list of wishes is no paste", () => {
  assert.equal(shortened("Do these:\n- add a\n- add b\n- add c\n- add d"), "Do these: - add a - add b - add c - add d");
});

test("a long prompt keeps its opening and its last sentence", () => {
  const text = shortened(`Some background. ${"It goes on and on. ".repeat(100)}Now rename the table.`);
  assert.match(text, /^Some background\..*… Now rename the table\.$/);
  assert.ok(text.length <= 402);
});

test("steering is told from requests", () => {
  for (const prompt of ["yes please", "ok, go ahead", "Continue.", "thanks!", "继续", "pick up where we left off"])
    assert.ok(isSteering(prompt), prompt);
  for (const prompt of ["fix it", "continue with the CSV export", "revert that", "修复缓存"])
    assert.ok(!isSteering(prompt), prompt);
});

test("the options under a closing question belong to it", () => {
  const { gist, question } = readAnswer("Limiter added. Which do you prefer?\n1. Memory\n2. Redis");
  assert.deepEqual([gist, question], ["Limiter added.", "Which do you prefer? (1) Memory (2) Redis"]);
});
