import assert from "node:assert/strict";
import { test } from "node:test";
import { readPlan } from "../../src/handoff/answer/plan.ts";
import { hooksOf, recorded } from "../hosts/recorded.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, section, Session, worked } from "../support/session.ts";

const [SCHEMA, ROWS, TABLE] = ["Write the schema", "Copy the rows", "Drop the old table"];
const STEPS = `1. ${SCHEMA}\n2. ${ROWS}\n3. ${TABLE}`;
const PLAN = `# Plan: Move orders to Postgres\n\n## Context\nWriters block each other.\n\n## Steps\n${STEPS}`;
const REFUSAL = "The user doesn't want to proceed with this tool use. The tool use was rejected.";
const waiting = (box: Sandbox) => briefing(box).match(/(?<=^- \[w\w{3}\] ).*/gm) ?? [];
const inDoubt = (step: string) => `${step} (not reported done)`;

test("a plan's steps are not its causes, its checks or what it leaves alone", () => {
  const { title, reasons, steps } = readPlan(`# Fix: stalled uploads
## Root cause
1. The pool has one worker
2. A retry holds it
## Changes
### Change 1: Grow the pool
1. Read the size
### Change 2: \`retry.go\`
Release the worker first. Then wait.
### Change 3: Batch writes (skipped)
## Verification
1. Run the tests`);
  assert.equal(title, "Fix: stalled uploads");
  assert.deepEqual(steps, ["Change 1: Grow the pool", "Change 2: `retry.go`: Release the worker first."]);
  assert.deepEqual(
    reasons.map(({ text }) => text),
    ["The pool has one worker", "A retry holds it"],
  );
});

test("as Claude Code recorded it, a plan that is accepted into a fresh context is one piece of work", () => {
  const box = new Sandbox();
  const play = (name: string) =>
    hooksOf(box, "claude-code", recorded(box, `claude-code/transcripts/${name}.jsonl`), name);
  play("f-plan-put").call("session-end", { hook_event_name: "SessionEnd", reason: "clear" });
  assert.match(section(briefing(box), "Goal"), /^- "Please fix the invoice CSV export\..* Keep the header row\."$/);
  assert.match(section(briefing(box), "Plan"), /proposed, "Quote the fields of the CSV export".*A semicolon in/);
  assert.equal(waiting(box).length, 3);

  play("g-plan-accepted").call("stop", { hook_event_name: "Stop", last_assistant_message: "Still green." });
  const text = briefing(box);
  assert.match(text, /Carry out the plan "Quote the fields of the CSV export"\n- Planned for "Please fix the invoice/);
  assert.match(text, /Plan approved: "A semicolon in[^]*Excel drops leading zeros/);
  assert.match(waiting(box).join("\n"), /^Test a name with a semicolon[^\n]*$/);
  assert.doesNotMatch(text, /Declined|Cut off|Other work|Still green|background command ending|"\/commit"/);
});

test("a rejected plan is a refusal only if the conversation goes on", () => {
  const box = new Sandbox();
  const session = new Session(box)
    .prompt("Move the orders")
    .tool("ExitPlanMode", { plan: PLAN }, REFUSAL, { failed: true });
  session.prompt("[Request interrupted by user for tool use]").end();
  assert.deepEqual(waiting(box), [SCHEMA, ROWS, TABLE]);
  assert.doesNotMatch(briefing(box), /corrections|Stopped|not accepted/);
  session.prompt("Only add an index").edit("a.sql").say("Done.").stop();
  assert.deepEqual(waiting(box), []);
  assert.match(
    section(briefing(box), "Plan"),
    /not accepted, "Move orders to Postgres".*Steps: Write the schema; Copy/,
  );
});

const ANSWERS: [answer: string, left: string[]][] = [
  ["All three steps are implemented.", []],
  ["Tests pass. Here's a summary of the changes:\n- Orders live in Postgres", []],
  ["Step 2 is done.", [SCHEMA, TABLE]],
  ["I finished steps 1-2, but step 3 needs a backup.", [TABLE]],
  ["Done. I did not drop the old table.", [inDoubt(TABLE)]],
  ["The schema is finished.", [inDoubt(ROWS), inDoubt(TABLE)]],
  ["Nimemaliza sehemu ya kwanza.", [SCHEMA, ROWS, TABLE].map(inDoubt)],
  [`Bado:\n- ${ROWS}\n- ${TABLE}`, [SCHEMA, ROWS, TABLE].map(inDoubt)],
];
for (const [answer, left] of ANSWERS) {
  test(`after ${JSON.stringify(answer.slice(0, 45))}, ${left.length} steps of an approved plan wait`, () => {
    const box = new Sandbox();
    new Session(box).prompt("Move the orders").tool("ExitPlanMode", { plan: PLAN }).edit("a.sql").say(answer).stop();
    assert.deepEqual(waiting(box), left);
  });
}

const REPLIES: [prompt: string, left: number][] = [
  ["go ahead", 0],
  ["implement the plan", 0],
  ["ok, steps 1 to 2 for now", 1],
  ["no", 3],
  ["First rename the module", 3],
];
for (const [prompt, left] of REPLIES) {
  test(`"${prompt}" and "Done." leave ${left} steps of a plan in prose`, () => {
    const box = new Sandbox();
    const session = new Session(box).prompt("What about the orders?").say(`My plan would be:\n\n${STEPS}`).stop();
    assert.deepEqual(waiting(box), [SCHEMA, ROWS, TABLE]);
    session.prompt(prompt).edit("a.sql").say("Done.").stop();
    assert.equal(waiting(box).length, left);
  });
}

for (const [prompt, answer, steps] of [
  [
    "Think the move through",
    "### Phase 1: Schema\nFirst.\n### Phase 2: Rows\nThen.",
    ["Phase 1: Schema", "Phase 2: Rows"],
  ],
  ["Think the move through", `Plan:\n- ${SCHEMA}\n- ${ROWS}`, [SCHEMA, ROWS]],
  [
    "What about the orders?",
    `**Phase 1** - ${SCHEMA}\n**Phase 2** - ${ROWS}\n\nWant me to begin?`,
    [`Phase 1 - ${SCHEMA}`, `Phase 2 - ${ROWS}`, 'Agent asked: "Want me to begin?"'],
  ],
  ["Make a plan for the orders", `Step 1: ${SCHEMA}\n\nStep 2: ${ROWS}`, [`Step 1: ${SCHEMA}`, `Step 2: ${ROWS}`]],
  ["Describe the importer", "**Phase 1: Read** - It parses the file\n**Phase 2: Store** - It writes the rows", []],
  ["How do I deploy?", "### Step 1: Log in\nFirst.\n### Step 2: Push\nThen.", []],
] as const) {
  test(`${JSON.stringify(answer.slice(0, 20))} after "${prompt}" is ${steps.length > 0 ? "a" : "no"} plan`, () => {
    const box = new Sandbox();
    new Session(box).prompt(prompt).say(answer).stop();
    assert.deepEqual(waiting(box), steps);
  });
}

test("numbered options and a list about something with `plan` in its name are no plan", () => {
  const box = new Sandbox();
  worked(box, "Tidy the billing code")
    .prompt("How should we store this?")
    .say("There are two options:\n1. A column\n2. A table")
    .prompt("Is the check in place?")
    .say("The plan-limit check runs in two places:\n1. The API\n2. The worker")
    .stop();
  assert.deepEqual(waiting(box), []);
});

test("a short todo list leaves the rest of the plan waiting", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Move the orders").tool("ExitPlanMode", { plan: PLAN });
  session
    .todos({ [SCHEMA]: "completed" })
    .edit("a.sql")
    .say("Stopping here.")
    .stop();
  assert.deepEqual(waiting(box), [ROWS, TABLE]);
});

test("yes to another question orders no step", () => {
  const box = new Sandbox();
  const session = worked(box, "Move the orders", `Begun.\n\nNext steps:\n- ${ROWS}\n\nShould I fix the typo too?`);
  session.prompt("yes").edit("a.sql").say("Done.").stop();
  assert.deepEqual(waiting(box), [ROWS]);
});

test("many steps in doubt share a line, and close together", () => {
  const box = new Sandbox();
  const plan = `${PLAN}\n4. Tell support`;
  new Session(box).prompt("Move the orders").tool("ExitPlanMode", { plan }).edit("a.sql").say("Tayari.").stop();
  assert.deepEqual(waiting(box), [`Not reported done: ${SCHEMA}; ${ROWS}; ${TABLE}; Tell support`]);
  box.run("handoff", "--close", /\[(w\w{3})\]/.exec(briefing(box))[1]);
  assert.deepEqual(waiting(box), []);
});

test("after a compaction, the turn's answer closes what it was about to do, and not what else was pending", () => {
  const box = new Sandbox();
  const summary = `7. Pending Tasks:\n   - Publish the tap\n   - Run \`go vet\`\n\n9. Optional Next Step:\n   Sort the keys.`;
  const session = new Session(box).prompt("Silence the warning").line("user", summary, { isCompactSummary: true });
  session.edit("a.go").passes("go vet").say("Removed the duplicates.").stop();
  assert.deepEqual(waiting(box), [inDoubt("Publish the tap")]);
});

const NO_EVIDENCE: Record<string, (session: Session) => Session> = {
  "a list under an unknown heading": (session) => session.say("Kesken:\n- Add cached totals"),
  "a list under a denial": (session) => session.say("Not done:\n- Added cached totals"),
  "a wish": (session) => session.say("Support asked us to add cached totals."),
  "a note of it": (session) => session.say("Added a TODO: add cached totals."),
  "a commit that only begins it": (session) =>
    session.passes("git commit", "[main 1234567] WIP: add cached totals").say("Ok."),
};
for (const [what, finish] of Object.entries(NO_EVIDENCE)) {
  test(`${what} closes nothing`, () => {
    const box = new Sandbox();
    worked(box, "Speed up the report", "Begun. Next: Add cached totals");
    finish(new Session(box).prompt("Work on the report").edit("b.py")).stop();
    assert.match(waiting(box).join("\n"), /^Add(ed)? cached totals$/);
  });
}
