// Recorded with Codex 0.144.6, unless a file names its version. 0.177.3 resumed and forked them.
import { randomUUID } from "node:crypto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { codex } from "../../src/hosts/codex/host.ts";
import { Sandbox } from "../support/sandbox.ts";
import { assertFixedSum, eventsIn, GOAL, hooksOf, linesOf, recorded } from "./recorded.ts";

const thread = (name, box = new Sandbox()) => linesOf(recorded(box, `codex/${name}.jsonl`));
const texts = (lines, type) => eventsIn(codex, lines, type).map(({ text }) => text);
const runs = (lines) => eventsIn(codex, lines, "command").map(({ command, failed }) => [command, failed]);

const message = (payload) => ({ type: "event_msg", payload });
const response = (payload) => ({ type: "response_item", payload });
const PROMPT = message({ type: "user_message", message: "Speed up the import" });
const call = (call_id, name, input) =>
  response({ type: "function_call", call_id, name, arguments: JSON.stringify(input) });
const result = (call_id, output) => response({ type: "function_call_output", call_id, output });
const printed = (state, output = "") => `Chunk ID: 1\nWall time: 1.0 seconds\nProcess ${state}\nOutput:\n${output}`;
const script = (input, ...outputs) => [
  response({ type: "custom_tool_call", call_id: "s", name: "exec", input }),
  result(
    "s",
    ["Script completed\nWall time 0.1 seconds\nOutput:\n", ...outputs].map((text) => ({ text })),
  ),
];

function briefingOf(name: string) {
  const box = new Sandbox();
  hooksOf(box, "codex", recorded(box, `codex/${name}.jsonl`)).call("session-end");
  return box.run("context");
}

for (const name of ["legacy-0.50", "legacy-0.77", "legacy-scripts"]) {
  test(`${name}.jsonl gives the request, the edit, both runs and the answer`, () => {
    assertFixedSum(briefingOf(name));
    assert.deepEqual(runs(thread(name)), [
      ["node test.js", true],
      ["node test.js", false],
    ]);
  });
}

test("a resumed thread gives each thing once: no failed patch, and a slow command when it ends", () => {
  const box = new Sandbox();
  const lines = thread("legacy-resumed", box);
  assert.deepEqual(texts(lines, "prompt"), [GOAL, "Describe sum() in a README"]);
  assert.equal(texts(lines, "say").length, 3);
  assert.deepEqual(
    eventsIn(codex, lines, "edit").map(({ path }) => path),
    [box.path("sum.js"), box.path("README.md")],
  );
  assert.deepEqual(runs(lines), [
    ["node test.js", true],
    ["sleep 1; node test.js", false],
    ["node test.js", false],
    ["node lint.js", true],
  ]);
});

test("a fork gives only what it added to its parent's history", () => {
  assert.deepEqual(texts(thread("legacy-forked"), "prompt"), ["Try a class instead"]);
  assert.deepEqual(runs(thread("legacy-forked")), [["node test.js", false]]);
});

for (const name of ["legacy-resumed", "legacy-scripts", "codex", "codex-classic-tools"]) {
  test(`${name}.jsonl gives its todo list without any hook's help`, () => {
    assert.match(briefingOf(name), /\[w\w+\] Add a test for negative numbers/);
  });
}

test("a prompt that was rolled back is gone; an abort and the user's own command are kept", () => {
  const briefing = briefingOf("legacy-rolled-back");
  assert.doesNotMatch(briefing, /Rename sum|Renaming/);
  assert.match(briefing, /Interrupted `rm -rf build`/);
  assert.match(briefing, /`node test\.js` failed.*AssertionError/);
});

test("plan mode gives the plan and the user's choice", () => {
  const lines = thread("legacy-plan");
  assert.match(texts(lines, "plan").join(), /^# Split sum[^]*Update the imports/);
  assert.deepEqual(
    eventsIn(codex, lines, "choice").map(({ question, answer }) => [question, answer]),
    [["Which module style?", "ESM"]],
  );
});

test("a turn that is written in both forms counts once, and the next may be in the other", () => {
  const item = (item) => message({ type: "item_completed", item });
  const inItems = (text) => [
    item({ type: "UserMessage", content: [{ text }] }),
    item({ type: "CommandExecution", command: ["make"], exit_code: 0 }),
    item({ type: "AgentMessage", content: [{ text: "Done." }] }),
  ];
  const [asked, ran, answered] = inItems("Speed up the import");
  const made = [call("a", "exec_command", { cmd: "make" }), result("a", printed("exited with code 0"))];
  const answer = message({ type: "agent_message", message: "Done." });
  for (const prompts of [
    [PROMPT, asked],
    [asked, PROMPT],
  ]) {
    const lines = [...prompts, ...made, ran, answered, answer, ...inItems("Again"), ...made];
    assert.deepEqual(
      eventsIn(codex, lines).map(({ type }) => type),
      [1, 2].flatMap(() => ["prompt", "tool", "command", "say"]),
    );
  }
});

test("a command's output is gathered over its polls, and counts once where its end has a line too", () => {
  const started = [
    PROMPT,
    call("a", "exec_command", { cmd: "make", workdir: "/srv/app" }),
    result("a", printed("running with session ID 7", "one\n")),
  ];
  const polled = [
    call("b", "write_stdin", { session_id: 7, chars: "" }),
    result("b", printed("exited with code 2", "two\n")),
  ];
  const end = message({ type: "exec_command_end", call_id: "a", aggregated_output: "one\ntwo\n", exit_code: 2 });
  for (const lines of [
    [...started, ...polled],
    [...started, polled[0], end, polled[1]],
  ]) {
    const events = eventsIn(codex, lines)
      .slice(2)
      .map(({ cwd, output, failed }) => cwd ?? [output, failed]);
    assert.deepEqual(events, ["/srv/app", ["one\ntwo\n", true]]);
  }
  assert.deepEqual(
    runs([...started, call("b", "write_stdin", { session_id: 7, chars: "\u0003" }), polled[1], end]),
    [],
  );
});

test("a refused command never ran", () => {
  const lines = [
    PROMPT,
    call("a", "shell", { command: ["rm", "-r", "data"] }),
    result("a", "exec command rejected by user"),
  ];
  assert.deepEqual(
    eventsIn(codex, lines).map(({ type }) => type),
    ["prompt", "tool", "declined"],
  );
});

test("a script's commands get a verdict only where it printed one for each", () => {
  const both = `// tools.exec_command({cmd: "no"})
    const all = await Promise.all([tools.exec_command({ cmd: 'grep "a)" x', }), tools.exec_command({cmd: \`make\\ttest\`})]);`;
  const whole = [1, 0].map((exit_code) => JSON.stringify({ exit_code, output: "" }));
  assert.deepEqual(runs([PROMPT, ...script(both, ...whole)]), [
    ['grep "a)" x', true],
    ["make\ttest", false],
  ]);
  assert.deepEqual(runs([PROMPT, ...script(both, whole[0])]), []);
  assert.deepEqual(runs([PROMPT, ...script('text((await tools.exec_command({cmd:"make"})).output)', "ok")]), [
    ["make", undefined],
  ]);
  assert.deepEqual(runs([PROMPT, ...script("text(await tools.exec_command({cmd:`make ${what}`}))", whole[0])]), []);
});

test("the desktop app's wrappers are taken off a prompt, and its answers to questions are choices", () => {
  const sent = (text) => eventsIn(codex, [message({ type: "user_message", message: text })]);
  const wrapped = "\n# Files mentioned by the user:\n\n## a.png: /a.png\n\n## My request:\nAdd the logo\n";
  assert.equal(sent(wrapped)[0].text, "Add the logo");
  assert.equal(codex.inputOf({ prompt: wrapped }, {}).prompt, "Add the logo");
  const typed = "Keep this template:\n## My request:\nsomething";
  assert.equal(sent(typed)[0].text, typed);

  const replies = JSON.stringify([{ questionItemId: "1", question: "Which port?", answer: "8080" }]);
  const reply = `<send_user_message_question_reply>\n${replies}\n</send_user_message_question_reply>`;
  assert.deepEqual(sent(reply), [{ type: "choice", question: "Which port?", answer: "8080", at: undefined }]);
  assert.equal(codex.inputOf({ prompt: reply }, {}).prompt, "");
});

test("the desktop app's heartbeat is no request", () => {
  const beat =
    "<heartbeat>\n  <automation_id>ci</automation_id>\n  <instructions>Check the build</instructions>\n</heartbeat>";
  assert.deepEqual(
    eventsIn(codex, [message({ type: "user_message", message: beat })]).map(({ type }) => type),
    ["notice"],
  );
});

test("a plan is approved by either answer that implements it", () => {
  assert.match(briefingOf("legacy-plan"), /Plan approved, "Split sum"/);
  const plan = "# Split sum\n\n1. Move sum into lib/math.js\n";
  const file = new Sandbox().write(`~/.codex/attachments/${randomUUID()}/approved-plan.md`, plan);
  const openings = [
    `Read the approved plan at ${file} and implement it.`,
    `A previous agent produced the plan below to accomplish the user's task. Implement the plan in a fresh context.\n\n${plan}`,
  ];
  for (const opening of openings) {
    const [asked, accepted] = eventsIn(codex, [message({ type: "user_message", message: opening })]);
    assert.deepEqual(
      [asked.text, asked.isPlan, accepted.text, accepted.isApproved],
      ["Split sum", true, plan.trim(), true],
    );
  }
});
