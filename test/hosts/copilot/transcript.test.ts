import assert from "node:assert/strict";
import { test } from "node:test";
import { readRecords } from "../../../src/handoff/record/record-files.ts";
import { copilot } from "../../../src/hosts/copilot/host.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { eventsIn, GOAL, jsonLines, linesOf, recorded } from "../recorded.ts";
import { answered, asked, called, ID, line, sessionIn, TRANSCRIPT } from "./lines.ts";

const plain = (events: object[]) =>
  JSON.parse(JSON.stringify(events.map((event) => ({ ...event, at: undefined, delegated: undefined }))));
const events = (type: string, ...lines: object[]) => plain(eventsIn(copilot, lines.flat(), type));
const fixture = (name: string) => linesOf(recorded(new Sandbox(), `copilot/${name}.jsonl`));

function briefingAfter(box: Sandbox, transcript: string) {
  sessionIn(box, transcript).call("session-end", "SessionEnd");
  return box.run("context");
}

test("a recording gives the work, the todos and a subagent's edit, without what hooks added", () => {
  const box = new Sandbox();
  const briefing = briefingAfter(box, recorded(box, "copilot/session.jsonl"));
  assert.match(briefing, /sum\(\) subtracted/);
  assert.match(briefing, /passing check: `node test\.js`/);
  assert.match(briefing, /\[w\w+\] Test negative numbers/);
  assert.doesNotMatch(briefing, /MARK_|\] Fix sum|Wrote NOTES|Open Error|cut off/i);
  const [{ requests, files, fixes, scripted, host }] = readRecords(box.store());
  assert.deepEqual(
    [host, requests.map(({ text }) => text), files.map(({ path }) => path), fixes.length, scripted],
    ["copilot", [GOAL, "Go on"], ["sum.js", "NOTES.md"], 1, true],
  );
});

test("a patch, an API error and a turn that was killed are all read", () => {
  const lines = fixture("patch-error-kill");
  assert.match(events("edit", lines)[0].path, /\/sum\.js$/);
  assert.deepEqual(events("failure", lines), [{ type: "failure", text: "400 mock refusal" }]);
  assert.deepEqual(events("command", lines), [
    { type: "command", command: "node test.js", output: "PASS 1 test\n", failed: false },
  ]);
});

test("the user's answer, interruptions and own command are read, and autopilot's nudges are no prompts", () => {
  const lines = fixture("terminal");
  assert.deepEqual(events("choice", lines), [{ type: "choice", question: "Which db?", answer: "pg" }]);
  assert.equal(events("interrupted", lines).length, 2);
  assert.deepEqual(events("command", lines).at(-1), {
    type: "command",
    command: "node test.js",
    output: "FAIL sum(2,3) should be 5",
    failed: true,
    byUser: true,
  });
  assert.deepEqual(
    events("prompt", lines).map(({ text }) => text),
    ["first", "second", "third", "make a plan"],
  );
  assert.deepEqual(events("notice", lines), []);
});

test("a refused command did not run, and a plan is sent back and then approved", () => {
  const box = new Sandbox();
  const briefing = briefingAfter(box, recorded(box, "copilot/refusals.jsonl"));
  assert.match(briefing, /Declined `touch zap`.*use make instead/);
  assert.match(briefing, /Sent the plan back.*shorter please/);
  const { title, state } = readRecords(box.store())[0].requests[1].plan;
  assert.deepEqual([title, state], ["Do it again", "approved"]);
  assert.deepEqual(events("command", fixture("refusals")), []);
});

test("a rewind cuts the transcript, and its prompt leaves the handoff", () => {
  const box = new Sandbox();
  const kept = [asked("Rename the ledger"), ...called("edit", { path: "ledger.js" }), ...answered("Renamed.")];
  const { call } = sessionIn(box, jsonLines([...kept, asked("Drop the audit table"), ...answered("Dropped.")]));
  call("stop", "Stop");
  box.write(TRANSCRIPT, jsonLines([...kept, asked("Keep the audit table as it is"), ...answered("Kept.")]));
  call("stop", "Stop");
  assert.deepEqual(
    readRecords(box.store())[0].requests.map(({ text }) => text),
    ["Rename the ledger", "Keep the audit table as it is"],
  );
});

test("what the host says in the user's name is no prompt", () => {
  const block = line("hook.end", { hookType: "agentStop", output: { decision: "block", reason: "Run the linter" } });
  const lines = [
    asked("[[PLAN]] Split the ledger"),
    asked("<skill-context name='pdf'>Steps</skill-context>", { source: "skill-pdf" }),
    asked("Agent finished", { source: "system" }),
    asked("Poll the build", { source: "schedule-1" }),
    asked("<system_notification>Shell 3 is done</system_notification>"),
    asked("/memory-handoff"),
    line("user.message", { content: "Write the docs" }, { agentId: "a" }),
    block,
    asked("Typed meanwhile", { delivery: "queued" }),
    asked("Run the linter", { delivery: "queued" }),
    asked("Run the linter"),
  ];
  assert.deepEqual(
    events("prompt", lines).map(({ text }) => text),
    ["Split the ledger", "Typed meanwhile", "Run the linter"],
  );
  assert.equal(events("notice", lines).filter(({ isScheduled }) => isScheduled).length, 1);
});

test("a command that goes on in the background counts when its end is read, and once", () => {
  const still = "<command with shellId: 4 is still running after 30 seconds. Use read_bash to go on waiting.>";
  const read = (content: string) => called("read_powershell", { shellId: "4" }, content);
  const ended = "1 failed\n<exited with exit code 1>";
  assert.deepEqual(
    events(
      "command",
      called("powershell", { command: "npm test" }, `Starting\n${still}`),
      read(still),
      read(ended),
      read(ended),
    ),
    [{ type: "command", command: "npm test", output: "1 failed\n", failed: true }],
  );
});

test("of a long output the end is read, while Copilot still has it", () => {
  const box = new Sandbox();
  const outputOf = (path: string) => {
    const shown = `Output too large to read at once (106.4 KB). Saved to: ${path}\nConsider grep.\n\nPreview (first 500 chars):\nStart\n<shellId: 1 completed with exit code 3>`;
    return events("command", called("bash", { command: "npm test" }, shown))[0].output;
  };
  assert.equal(outputOf(box.write("~/1-copilot-tool-output-27-a4.txt", "Start\n2 failed\n")), "Start\n2 failed\n");
  assert.equal(outputOf(box.path("~/2-copilot-tool-output-27-a4.txt")), "Start\n");
});

test("a commit, autopilot's summary and a compaction's next steps reach the briefing, and the session's plan.md does not", () => {
  const box = new Sandbox();
  const summaryContent = `<overview>Dates</overview>\n<work_done>\n- Read the exporter\n</work_done>\n<next_steps>\nRemaining work:\n- Tell finance about the format\n\nImmediate next steps:\n- Backfill the archive\n</next_steps>\n\n<checkpoint_title>Dates</checkpoint_title>`;
  const briefing = briefingAfter(
    box,
    jsonLines([
      asked("Write ISO dates"),
      ...called("edit", { path: "exporter.js" }),
      ...called("create", { path: `/elsewhere/session-state/${ID}/plan.md` }),
      ...called(
        "bash",
        { command: 'git commit -am "Write ISO dates"' },
        "[main 1a2b3c4] Write ISO dates\n<exited with exit code 0>",
      ),
      ...called("task_complete", {}),
      line("session.task_complete", { summary: "The exporter took its locale from the ledger.", success: true }),
      line("session.compaction_complete", { summaryContent }),
    ]),
  );
  for (const fact of [/1a2b3c4/, /took its locale/, /\] Tell finance about the format/, /\] Backfill the archive/])
    assert.match(briefing, fact);
  assert.doesNotMatch(briefing, /plan\.md|Read the exporter|checkpoint/);
});

test("older versions' subagents, editor and checklist are read, and VS Code's tools", () => {
  const lines = [
    line("assistant.message", { content: "A subagent's words", parentToolCallId: "t" }),
    ...called("str_replace_editor", { command: "view", path: "seen.js" }),
    ...called("str_replace_editor", { command: "str_replace", path: "a.js" }),
    ...called("edit", { path: "failed.js" }, undefined, { success: false }),
    ...called("multi_replace_string_in_file", { replacements: [{ filePath: "b.js" }, { filePath: "c.js" }] }),
    ...called("apply_patch", { input: "*** Begin Patch\n*** Add File: d.js\n" }),
    ...called("update_todo", { todos: "## Plan\n- [x] Read\n- [ ] Write" }),
    ...called("manage_todo_list", { todoList: [{ id: 1, title: "Ship", status: "in-progress" }] }),
    ...called("run_in_terminal", { command: "npm test" }),
  ];
  assert.deepEqual(events("say", lines), []);
  assert.deepEqual(
    events("edit", lines).map(({ path }) => path),
    ["a.js", "b.js", "c.js", "d.js"],
  );
  assert.deepEqual(
    events("todos", lines).map(({ todos }) => todos),
    [
      [
        { text: "Read", status: "done" },
        { text: "Write", status: "open" },
      ],
      [{ text: "Ship", status: "active" }],
    ],
  );
  assert.deepEqual(events("command", lines), [{ type: "command", command: "npm test", output: "" }]);
});

test("what Copilot writes after its last hook is no session to take in, but a further turn is", () => {
  const box = new Sandbox();
  const start = line("session.start", { context: { cwd: box.dir } });
  const { call, append } = sessionIn(box, jsonLines([start, asked("Rename the ledger"), ...answered("Renamed.")]));
  call("session-end", "SessionEnd");
  append(line("hook.end", { hookType: "sessionEnd" }), line("session.shutdown"));
  assert.equal(box.json("migrate", "--transcripts").recorded, 0);
  append(asked("And the journal"));
  assert.equal(box.json("migrate", "--transcripts").recorded, 1);
});

test("sessions from before the install are taken in from COPILOT_HOME, but not another project's", () => {
  const box = new Sandbox();
  box.env.COPILOT_HOME = box.path("~/moved");
  box.write(`~/moved/session-state/${ID}/events.jsonl`, recorded(box, "copilot/session.jsonl"));
  box.write("~/moved/session-state/other/events.jsonl", recorded(box.at("../other"), "copilot/refusals.jsonl"));
  box.write("~/moved/session-state/only-opened/workspace.yaml", "");
  assert.equal(box.json("migrate", "--transcripts").recorded, 1);
  assert.match(box.run("search", "sum subtracted"), /fixed it and the test passes/);
  assert.equal(readRecords(box.store())[0].branch, "main");
});
