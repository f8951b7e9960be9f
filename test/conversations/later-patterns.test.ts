import assert from "node:assert/strict";
import { test } from "node:test";
import { conversationOf } from "../../src/memory/browse/browse.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

test("a pattern that is added to `redact` later covers a kept session wherever it is shown", () => {
  const box = new Sandbox();
  const [{ id }] = ["Add invoices", "Mend the refunds"].map((task) =>
    new Session(box)
      .prompt(`We bill the customer ACME-4711 by the month. ${task}.`)
      .edit("src/bill.ts")
      .passes("npm test -- ACME-4711", "Tests: 3 passed, 3 total")
      .say("ACME-4711 is billed once.")
      .stop()
      .end(),
  );
  box.write("~/.carryover/config.json", JSON.stringify({ redact: ["ACME-\\d+"] }));
  const calls = [["show", id], ["show", id, "--full"], ["show", `${id}-t1`], ["retro"], ["timeline"]];
  const shown = [...calls.map((call) => box.json(...call)), conversationOf(box.store(), id)];
  for (const text of shown.map((data) => JSON.stringify(data))) {
    assert.match(text, /We bill the customer/);
    assert.doesNotMatch(text, /ACME-4711/);
  }
});

test("it also covers the timeline of a session whose conversation is not kept", () => {
  const box = new Sandbox();
  box.write("~/.carryover/config.json", JSON.stringify({ conversations: false }));
  new Session(box).prompt("Bill the customer ACME-4711").edit("src/bill.ts").say("ACME-4711 is billed.").stop().end();
  box.write("~/.carryover/config.json", JSON.stringify({ conversations: false, redact: ["ACME-\\d+"] }));
  const [{ goal, outcome, outcomeOf }] = box.json("timeline").days[0].sessions;
  assert.deepEqual([goal, outcome, outcomeOf], ["Bill the customer [redacted]", "[redacted] is billed.", undefined]);
});
