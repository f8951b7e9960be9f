import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { execaSync } from "execa";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { claudeCodeSetup } from "../../src/hosts/claude-code/setup.ts";
import { hostNamed } from "../../src/hosts/hosts.ts";
import { respond } from "../../src/lifecycle/run-hook.ts";
import { Sandbox } from "../support/sandbox.ts";
import { chat, NATIVE } from "./cursor-chat.ts";

const CLAUDE_EVENTS = {
  SessionStart: "sessionStart",
  UserPromptSubmit: "beforeSubmitPrompt",
  PreToolUse: "preToolUse",
  Stop: "stop",
  PreCompact: "preCompact",
  SessionEnd: "sessionEnd",
};
const BORROWED = claudeCodeSetup.hooks.map((row) => ({
  ...row,
  event: CLAUDE_EVENTS[row.event],
  matcher: row.matcher?.replace("Bash", "Shell"),
  host: "claude-code",
}));

function work(session: ReturnType<typeof chat>) {
  const briefing = session.fire("sessionStart");
  session.prompt("Make refunds idempotent");
  session.edit("src/refunds.js");
  session.fail("npm test", "not ok 1 - refunds twice\n# fail 1");
  session.run('git commit -am "Skip known refunds"', "[main 1a2b3c4] Skip known refunds");
  session.answer("Refunds now carry an idempotency key.\n\nNext steps:\n- Backfill the keys of old refunds");
  session.fire("sessionEnd", { reason: "user_close" });
  return briefing;
}

function withNotes() {
  const box = new Sandbox();
  box.run("init");
  box.write("src/ledger.js", "");
  box.run("save", "constraint", "Money is integer cents");
  box.run("save", "decision", "The ledger is append only", "--file", "src/ledger.js");
  return box;
}

test("a chat is handed on from its hooks alone", () => {
  const box = new Sandbox();
  work(chat(box));
  const briefing = chat(box, "chat-2").fire("sessionStart");
  for (const fact of [
    /Make refunds idempotent/,
    /src\/refunds\.js/,
    /npm test/,
    /Skip known refunds/,
    /Backfill the keys/,
  ])
    assert.match(briefing, fact);
  const [turn, ...others] = box.json("search", "idempotency key").results.filter(({ kind }) => kind === "turn");
  assert.deepEqual(others, []);
  assert.match(box.run("show", turn.id), /Make refunds idempotent[^]*idempotency key[^]*src\/refunds\.js/);
});

test("a pass is read from each documented form of a command's output", () => {
  const summary = "# pass 3\n# fail 0";
  for (const output of [
    summary,
    JSON.stringify({ exitCode: 0, stdout: summary }),
    JSON.stringify({ exitCode: 0, output: summary }),
  ]) {
    const box = new Sandbox();
    const session = chat(box);
    session.prompt("Mend the tests");
    session.fail("npm test", "# fail 1");
    session.fire("postToolUse", { tool_name: "Shell", tool_input: { command: "npm test" }, tool_output: output });
    const [{ passes, failures }] = readRecords(box.store());
    assert.deepEqual([passes.map(({ command }) => command), failures], [["npm test"], []]);
  }
});

test("a command that was denied, stopped or timed out is no failing check", () => {
  const box = new Sandbox();
  const session = chat(box);
  session.prompt("Mend the tests");
  for (const more of [{ failure_type: "permission_denied" }, { failure_type: "timeout" }, { is_interrupt: true }])
    session.fail("npm test", "Error: it did not end", more);
  session.fire("stop", { status: "aborted" });
  assert.deepEqual(readRecords(box.store())[0].failures, []);
  assert.match(box.run("context"), /Stopped by the user/);
});

test("a subagent's edits count for its chat", () => {
  const box = new Sandbox();
  const session = chat(box);
  session.prompt("Split the ledger");
  session.fire("subagentStop", { modified_files: [box.write("src/parts.js", "")] });
  assert.deepEqual(
    readRecords(box.store())[0].files.map(({ path }) => path),
    ["src/parts.js"],
  );
});

test("notes come for a prompt, a file, a command and an error", () => {
  const box = withNotes();
  box.run("save", "pitfall", "Never run `npm run build`; use `make dist`");
  box.run("save", "pitfall", "`npm test` fails with Error: no database unless Postgres runs");
  const read = { tool_name: "Read", tool_input: { file_path: box.path("src/ledger.js") } };
  assert.match(chat(box, "a").prompt("Why is the ledger append only?"), /append only/);
  assert.match(chat(box, "b").fire("postToolUse", read), /append only/);
  assert.match(chat(box, "c").run("npm run build"), /make dist/);
  assert.equal(
    chat(box, "d")
      .fail("npm test", "Error: no database")
      .match(/Postgres runs/g).length,
    1,
  );
});

test("the first prompt does not brief, as the start may be doing that, and the first after a compaction does", () => {
  const session = chat(withNotes());
  assert.equal(session.prompt("Add a licence file"), "");
  assert.match(session.fire("sessionStart"), /integer cents/);
  session.fire("preCompact", { trigger: "auto" });
  assert.match(session.prompt("Add a changelog"), /integer cents/);
  assert.equal(session.prompt("Add a code of conduct"), "");
});

test("a chat that goes on after it ended hears what is new, and has each request once", () => {
  const box = withNotes();
  const session = chat(box);
  work(session);
  box.run("save", "constraint", "Refunds need an audit entry");
  const news = session.prompt("Now rename the module");
  assert.match(news, /audit entry/);
  assert.doesNotMatch(news, /integer cents/);
  const [{ requests, ended }] = readRecords(box.store());
  assert.deepEqual(
    [requests.map(({ text }) => text), ended],
    [["Make refunds idempotent", "Now rename the module"], undefined],
  );
});

test("a reply that Cursor would drop for its length loses its last lines instead", () => {
  const box = new Sandbox();
  const line = "x".repeat(99);
  const handle = () => ({ context: Array(95).fill(line).join("\n"), warning: "y".repeat(700) });
  const payload = { conversation_id: "a", workspace_roots: [box.dir] };
  const printed = respond({ name: "session-start", handle }, hostNamed("cursor"), box.store().machine, payload);
  const lines = JSON.parse(printed).additional_context.split("\n");
  assert.deepEqual(lines.slice(2), Array(92).fill(line));
});

test("a note that has no room beside a full briefing comes with the next prompt", () => {
  const box = withNotes();
  const rules = Array.from({ length: 60 }, (_, n) => `- Rule ${n} covers ${"tables and views, ".repeat(9)}always.\n`);
  box.edit("memory/MEMORY.md", (text) => text.replace("## Hard Constraints\n", `$&${rules.join("")}`));
  box.run("save", "research", "Webhook retries", "--body", "The provider retries a webhook for three days.");
  const session = chat(box);
  session.fire("preCompact");
  const question = "How long does the provider retry a webhook?";
  assert.doesNotMatch(session.prompt(question), /three days/);
  assert.match(session.prompt(question), /three days/);
});

test("the model is asked to pass on a failure, and nothing else that is meant for the user", () => {
  const box = withNotes();
  assert.doesNotMatch(chat(box).fire("sessionStart"), /Tell the user|Carryover loaded/);
  box.write("~/.carryover/config.json", "{ broken");
  assert.match(chat(box, "chat-2").fire("sessionStart"), /^Tell the user: .*config\.json/);
});

test("rules that Cursor always applies are not briefed again", () => {
  const box = withNotes();
  box.write(".cursor/rules/money.mdc", "---\nalwaysApply: false\n---\n- Money is integer cents\n");
  assert.match(chat(box).fire("sessionStart"), /integer cents/);
  box.edit(".cursor/rules/money.mdc", (text) => text.replace("false", "true"));
  assert.doesNotMatch(chat(box, "chat-2").fire("sessionStart"), /integer cents/);
});

test("Claude Code's hooks answer as Cursor's, and say nothing where a reply could block a tool", () => {
  const box = withNotes();
  assert.match(chat(box, "a", BORROWED).fire("sessionStart"), /integer cents/);
  assert.match(chat(box, "b", BORROWED).prompt("Why is the ledger append only?"), /append only/);
  const read = { tool_name: "Read", tool_input: { file_path: box.path("src/ledger.js") } };
  assert.equal(chat(box, "c", BORROWED).fire("preToolUse", read), "");
  assert.deepEqual(
    readRecords(box.store()).map(({ host }) => host),
    ["cursor"],
  );
});

for (const place of [[], ["--project", ".", "--no-memory"]]) {
  test(`beside Claude Code's hooks and a second entry of its own, nothing is given or recorded twice ${place.join(" ")}`, () => {
    const box = withNotes();
    box.run("install", "--host", "cursor", ...place);
    const briefing = work(chat(box, "chat-1", [...BORROWED, ...NATIVE]));
    assert.equal(briefing.match(/integer cents/g).length, 1);
    const [{ host, requests, edits, commits }, ...others] = readRecords(box.store());
    assert.deepEqual([host, requests.length, edits, commits.length, others], ["cursor", 1, 1, 1, []]);
  });
}

test("a user's and a project's entry that run at once record a prompt once", async () => {
  const box = new Sandbox();
  const payload = {
    conversation_id: "a",
    hook_event_name: "afterFileEdit",
    workspace_roots: [box.dir],
    file_path: box.write("a.js", ""),
  };
  await Promise.all([1, 2].map(() => box.hookAsync("stop", payload, { host: "cursor" })));
  assert.equal(readRecords(box.store())[0].edits, 1);
});

test("the install adds flat entries to the user's own, and the uninstall gives the file back", () => {
  const box = new Sandbox();
  const before = '{\n  "hooks": {\n    // Mine\n    "stop": [{ "command": "./notify.sh" }]\n  }\n}\n';
  box.write("~/.cursor/hooks.json", before);
  assert.match(box.run("install"), /Carryover for Cursor[^]*a trial session was recorded/);
  const { version, hooks } = JSON.parse(box.read("~/.cursor/hooks.json").replace("// Mine", ""));
  assert.equal(version, 1);
  assert.deepEqual(hooks.stop[0], { command: "./notify.sh" });
  assert.deepEqual(Object.keys(hooks.postToolUse[0]), ["command", "timeout", "matcher"]);
  for (const denying of ["preToolUse", "beforeShellExecution", "beforeReadFile", "subagentStart"])
    assert.equal(hooks[denying], undefined);

  const input = JSON.stringify({ conversation_id: "a", hook_event_name: "sessionStart", workspace_roots: [box.dir] });
  const start = execaSync(
    "sh",
    ["-c", hooks.sessionStart[0].command],
    box.options({ input, cwd: box.path("~/.cursor") }),
  );
  assert.match(JSON.parse(start.stdout).additional_context, /Carryover/);
  box.run("uninstall");
  assert.equal(box.read("~/.cursor/hooks.json"), before);
});

test("doctor names what makes Cursor ignore the file", () => {
  const box = new Sandbox();
  box.run("install", "--host", "cursor");
  const installed = box.read("~/.cursor/hooks.json");
  box.write("~/.cursor/hooks.json", installed.replace('"version": 1,', ""));
  assert.match(box.cli(["doctor"]).stdout, /fail +Cursor .*"version": 1/);
  box.write(
    "~/.cursor/hooks.json",
    installed.replace('"stop": [', '"stop": [{ "command": "curl http://localhost/done" },'),
  );
  assert.match(box.cli(["doctor"]).stdout, /Cursor .*`\/\/`/);
});

function keptChat(
  box: Sandbox,
  id: string,
  folder: string,
  prompt: string,
  time = "<timestamp>Tuesday, Sep 1, 2026, 9:30 AM (UTC+5:30)</timestamp>\n",
) {
  const says = (role, ...content) => JSON.stringify({ role, message: { content } });
  const lines = [
    says("user", { type: "text", text: `${time}<user_query>\n${prompt}\n</user_query>` }),
    says(
      "assistant",
      { type: "text", text: "Looking.\n\n[REDACTED]" },
      { type: "tool_use", name: "Shell", input: { command: "npm test" } },
    ),
    says("assistant", { type: "tool_use", name: "StrReplace", input: { path: `${folder}/src/refunds.js` } }),
    says("assistant", { type: "tool_use", name: "Shell", input: { command: "npm test && git commit -am Refunds" } }),
    says("assistant", { type: "text", text: "Refunds now carry an idempotency key." }),
    JSON.stringify({ type: "turn_ended", status: "success" }),
  ];
  const workspace = folder.slice(1).replace(/[^a-z\d]+/gi, "-");
  return box.write(`~/.cursor/projects/${workspace}/agent-transcripts/${id}/${id}.jsonl`, `${lines.join("\n")}\n`);
}

test("chats from before the install are taken in, but not those of a project whose folder is spelt alike", () => {
  const box = new Sandbox({ project: "shop-api" });
  fs.utimesSync(keptChat(box, "old", box.dir, "Make refunds idempotent"), 1788235300, 1788235300);
  keptChat(box, "older", box.dir, "Round the totals", "");
  keptChat(box, "foreign", box.dir.replace("shop-api", "shop/api"), "Rotate the certificates");
  const briefing = chat(box).fire("sessionStart");
  assert.match(briefing, /Round the totals[^]*src\/refunds\.js/);
  assert.doesNotMatch(briefing, /Not checked|passing|Commit/, "its transcript does not tell how they went");
  const { days } = box.json("timeline", "--since", "2026-01-01");
  assert.equal(days.flatMap(({ sessions }) => sessions).length, 2);
  const [turn] = box.json("search", "Make refunds idempotent").results.filter(({ kind }) => kind === "turn");
  assert.match(box.run("show", turn.id), /2026-09-01/);
  assert.doesNotMatch(box.run("show", turn.id), /REDACTED|user_query/);
  assert.doesNotMatch(box.run("search", "certificates"), /Rotate/);
});

test("a chat that the hooks have kept is not kept again from its transcript", () => {
  for (const time of [undefined, ""]) {
    const box = new Sandbox();
    keptChat(box, "chat-1", box.dir, "Make refunds idempotent", time);
    work(chat(box));
    box.run("migrate", "--transcripts");
    const [{ id, requests }] = readRecords(box.store());
    assert.equal(requests.length, 1);
    assert.equal(box.run("show", id, "--full").match(/idempotency key/g).length, 1);
  }
});
