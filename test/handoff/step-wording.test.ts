import assert from "node:assert/strict";
import { test } from "node:test";
import { readAnswer } from "../../src/handoff/answer/answer.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, Session, worked } from "../support/session.ts";

const waiting = (box: Sandbox) => briefing(box).match(/(?<=^- \[w\w{3}\] ).*?(?= \((?:not|named) .*\)$|$)/gm) ?? [];
const STEPS = ["Read the flags", "Filter the rows", "Handle summer time"];
const LIST = STEPS.map((step, index) => `${index + 1}. ${step}`).join("\n");

for (const [answer, left] of [
  ["Les étapes 1 et 2 sont terminées. L'étape 3 reste à faire.", STEPS.slice(2)],
  ["Los pasos 1 y 2 están hechos.", STEPS.slice(2)],
  ["Concluí os passos 1 e 2. O passo 3 ficou pendente.", STEPS.slice(2)],
  ["ステップ1と2が完了しました。ステップ3は未完了です。", STEPS.slice(2)],
  ["The first two are done.", STEPS],
] as const) {
  test(`"${answer}" leaves ${left.length} of three steps, each once`, () => {
    const box = new Sandbox();
    const session = new Session(box).prompt("Filter by date").tool("ExitPlanMode", { plan: `# Dates\n${LIST}` });
    session.edit("a.js").say(answer).stop();
    assert.deepEqual(waiting(box), left);
  });
}

for (const [lead, steps] of [
  ["I'd do it in three steps:", STEPS],
  ["Here's what I propose:", STEPS],
  ["You can do it in three steps:", []],
] as const) {
  test(`"${lead}" opens ${steps.length > 0 ? "a" : "no"} plan`, () => {
    const box = new Sandbox();
    new Session(box).prompt("What would a date filter take?").say(`${lead}\n\n${LIST}`).stop();
    assert.deepEqual(waiting(box), steps);
  });
}

test("what a summary quotes of the user is no step", () => {
  assert.deepEqual(readAnswer('6. User messages:\n   - "the docs still need a pass" (done then)').steps, []);
});

test("a later session's slash command takes the step that names it, and no other", () => {
  const box = new Sandbox();
  worked(box, "Write the spec", "Written.\n\nNext steps:\n- Run `/spec:plan`\n- Sort the backlog with `/spec:planner`");
  worked(box, "/spec:plan");
  assert.deepEqual(waiting(box), ["Sort the backlog with `/spec:planner`"]);
});

for (const [later, left] of [
  [["Rename the parser", "Sort the imports"], []],
  [["commit this", "thanks, bye"], ["Release the library"]],
] as const) {
  test(`a suggestion that "${later[0]}" and one more followed ${left.length > 0 ? "outlasts" : "fades after"} two sessions`, () => {
    const box = new Sandbox();
    const session = worked(box, "Fix the panic", "Fixed.\n\nNext steps:\n- Release the library");
    for (const prompt of later) session.prompt(prompt).say("Ok.").stop();
    worked(box, "Write the changelog");
    assert.deepEqual(waiting(box), ["Release the library"]);
    worked(box, "Speed up the report");
    assert.deepEqual(waiting(box), left);
  });
}
