import assert from "node:assert/strict";
import { test } from "node:test";
import { statementsIn } from "../../bench/handoff/statements.ts";
import { workIn, type Work } from "../../bench/handoff/work.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, Session } from "../support/session.ts";

function workOf({ box, transcript }: Session): Work {
  const lines = box.read(transcript).trim().split("\n");
  return workIn(
    lines.map((line) => JSON.parse(line)),
    box.dir,
  );
}

test("the handoff benchmark finds each kind of statement true of its own session, and false of an opposite one", () => {
  const own = new Session(new Sandbox())
    .prompt("Make refunds idempotent")
    .todos({ "Store the event id": "completed", "Describe the retries": "pending" })
    .edit("src/refunds.ts")
    .passes('git commit -m "Store the id"', "[main 1a2b3c4] Store the id")
    .passes("npm run lint")
    .fails("pytest", "1 failed, 8 passed in 0.1s")
    .say("One test is left.")
    .stop();
  const opposite = new Session(new Sandbox())
    .prompt("Make refunds idempotent")
    .todos({ "Store the event id": "pending", "Describe the retries": "completed" })
    .edit("src/orders.ts")
    .fails('git commit -m "Store the id"', "nothing to commit")
    .fails("npm run lint", "2 errors")
    .passes("pytest", "9 passed in 0.1s");
  const text = briefing(own.box);
  const verdictsOn = (session: Session): boolean[] => statementsIn(text, workOf(session)).map(({ isTrue }) => isTrue);
  assert.deepEqual(verdictsOn(own), Array(6).fill(true));
  assert.deepEqual(verdictsOn(opposite), Array(6).fill(false));
});
