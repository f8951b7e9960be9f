import assert from "node:assert/strict";
import { test } from "node:test";
import { addToSection } from "../../src/store/add-to-section.ts";
import { initialised, page } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, worked } from "../support/session.ts";

const BRIDGE = "memory/session-bridge.md";

test("a change goes from the briefing to its page, and takes only its own items along", () => {
  const box = initialised();
  box.run("change", "start", "refunds", "--description", "Part refunds", "--step", "Add column", "--step", "Wire it");
  worked(box, "Add the amount column");
  box.run("save", "decision", "Amounts are cents");
  box.run("save", "project", "A private remark");
  box.run("handoff", "--next", "Announce refunds", "--next", "Rotate the key", "--next", "Plan refunds-v2");
  box.edit(BRIDGE, (text) => addToSection(text, { heading: "New Pitfalls" }, ["- Stripe rounds up"]));
  assert.match(box.run("change", "step", "column", "--note", "Ask Finance"), /1 of 2 steps done\. Next: Wire it/);
  assert.match(box.read("memory/pitfalls.md"), /Stripe rounds up \(source: session bridge.*change: refunds/);
  assert.doesNotMatch(box.read(BRIDGE), /Stripe/);
  assert.match(briefing(box), /Current change: refunds\n.*1\/2/);
  assert.match(box.cli(["change", "archive"]).stderr, /1 open step/);
  assert.match(box.cli(["change", "start", "other"]).stderr, /still under way/);

  box.run("change", "step");
  const [before, feature] = [box.snapshot(), box.read("memory/current-feature.md")];
  box.run("change", "archive", "--dry-run");
  assert.deepEqual(box.snapshot(), before);
  box.run("change", "archive", "--outcome", "It is live");
  const written = box.read("wiki/sessions/refunds.md");
  assert.match(written, /Part refunds[^]*amount column[^]*cents[^]*Stripe[^]*It is live[^]*Announce[^]*Ask Finance/);
  assert.doesNotMatch(written, /private remark/);
  assert.match(box.read("wiki/hot.md"), /Active Changes\n\n- \(none yet\)[^]*Shipped\n\n.*refunds.*It is live/);
  assert.match(box.read(BRIDGE), /Change\*\*: none[^]*Rotate the key[^]*refunds-v2/);
  assert.doesNotMatch(box.read(BRIDGE), /Announce/);
  assert.equal(box.json("lint").verdict, "PASS");

  // As if it had been killed before its last step.
  const wiki = box.snapshot("wiki");
  box.write("memory/current-feature.md", feature);
  box.run("change", "archive");
  assert.deepEqual(box.snapshot("wiki"), wiki);
  box.run("change", "start", "refunds");
  assert.match(box.json("change", "archive").path, /refunds-2\.md$/);
});

test("without init a change leaves the repository alone, and is found in the local scope", () => {
  const box = new Sandbox();
  box.run("change", "start", "缓存", "--description", "Warm the zebra cache");
  box.run("change", "archive");
  assert.equal(box.git("status", "--porcelain"), "");
  assert.equal(box.json("search", "zebra").results[0].scope, "local");
});

test("an OpenSpec change gets its page, and its own files stay", () => {
  const box = initialised().writeAll({
    "openspec/changes/add-i18n/proposal.md": "## Why\n\nUsers speak Czech.\n",
    "openspec/changes/add-i18n/tasks.md": "- [x] Extract strings\n",
  });
  const before = box.snapshot("openspec");
  box.run("change", "archive");
  assert.match(box.read("wiki/sessions/add-i18n.md"), /Overview\n\nUsers speak Czech/);
  assert.deepEqual(box.snapshot("openspec"), before);
  assert.doesNotMatch(briefing(box), /Current change/);
});

test("a pending question is briefed and counted by status, which has no colour in a pipe", () => {
  const box = initialised();
  box.write("wiki/questions/why.md", page({ status: "pending" }, "Why cents?"));
  worked(box, "Fix the totals");
  assert.match(briefing(box), /Why cents\?/);
  const screen = box.run("status");
  assert.match(screen, /of 600 words[^]*Fix the totals[^]*[1-9]\d* tokens in 7 days[^]*1 question/);
  assert.ok(!screen.includes("\x1b"));
});

test("forgetting a session or a note takes it off the change's page", () => {
  const box = initialised();
  box.run("change", "start", "refunds");
  const session = worked(box, "Add the zebra column");
  const { id } = box.json("save", "decision", "Amounts are quaggas");
  box.run("change", "archive", "--outcome", "Live");
  assert.match(box.read("wiki/sessions/refunds.md"), /zebra[^]*quaggas/);
  for (const one of [session.id, id]) box.run("forget", one);
  assert.doesNotMatch(box.read("wiki/sessions/refunds.md"), /zebra|quaggas/);
  assert.equal(box.json("lint").verdict, "PASS");
});

test("a description given later is kept, and words that fit no step are said to be a new one", () => {
  const box = initialised();
  box.run("change", "start", "refunds", "--step", "Add column");
  box.run("change", "start", "refunds", "--description", "Refund part of an order");
  assert.match(briefing(box), /Refund part of an order/);
  assert.match(box.run("change", "step", "add colunm"), /join the plan as a new one/);
  assert.doesNotMatch(box.run("change", "step", "column"), /new one/);
});

test("a change is read through no-break spaces, trailing spaces and colour codes", () => {
  const box = initialised();
  box.run("change", "start", "refunds", "--description", "Part refunds", "--step", "Add column", "--step", "Wire it");
  const [clean, text] = [box.run("context"), box.read("memory/current-feature.md")];
  assert.match(clean, /Part refunds/);
  const variants = [
    text.replace(/^(#+|-) /gm, "$1\u00a0"),
    text.replace(/^[#-] .*|^## .*/gm, "$&  "),
    text.replace(/^# .*/m, "\x1b[1m$&\x1b[0m"),
  ];
  for (const variant of variants) {
    box.write("memory/current-feature.md", variant);
    assert.equal(box.run("context"), clean);
    assert.match(box.run("change", "step"), /1 of 2 steps done/);
  }
});
