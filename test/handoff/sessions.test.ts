import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { withProjectLock } from "../../src/store/store.ts";
import { Sandbox } from "../support/sandbox.ts";
import { bridgeOf, briefing, journalOf, section, Session, worked } from "../support/session.ts";

const SCRIPTED = { CLAUDE_CODE_SESSION_ATTENDED: "0" };
const DECLINED = "The user doesn't want to proceed with this tool use. The tool use was rejected.";

test("a session that never got the lock is recovered at the next start", () => {
  const box = new Sandbox();
  withProjectLock(box.store(), () => worked(box.built(), "Work in a crowd"));
  for (let other = 0; other < 9; other++) worked(box, `Other work ${other}`);
  briefing(box);
  assert.match(journalOf(box), /Work in a crowd/);
});

test("after a clock that ran ahead is set right, the next session leads", () => {
  const box = new Sandbox();
  const ahead = Object.assign(new Session(box), { time: Date.now() + 400 * 86_400_000 });
  ahead.prompt("Work of next year").edit("a.ts").say("Changed it.").stop();
  for (const goal of ["Work of today", "Later work of today"]) {
    worked(box, goal);
    assert.equal(section(briefing(box), "Goal"), `- "${goal}"`);
  }
});

test("the next session is told the goal, the corrections, the work and what waits", () => {
  const box = new Sandbox();
  new Session(box)
    .prompt("<ide_opened_file>a.ts</ide_opened_file>\nRefunds are applied twice")
    .tool("Bash", { command: "npm install redis" }, DECLINED, { failed: true })
    .prompt("[Request interrupted by user for tool use]")
    .prompt("no Redis, use a unique index")
    .todos({ "Add the index": "completed", "Cover partial refunds": "pending" })
    .edit("src/refunds.ts")
    .tool("Edit", { file_path: box.path("src/never.ts") }, "<tool_use_error>No match</tool_use_error>", {
      failed: true,
    })
    .say("Perfect! Refunds ignore a repeated id. Should I backfill old rows?")
    .stop();
  const text = briefing(box);
  assert.equal(section(text, "Goal"), `- "Refunds are applied twice"\n- Latest: "no Redis, use a unique index"`);
  assert.equal(section(text, "User's corrections"), '- Declined `npm install redis`: "no Redis, use a unique index"');
  assert.equal(
    section(text, "Done"),
    '- Add the index\n- Edited, still uncommitted: `src/refunds.ts`\n- Not checked since the last edit\n- Agent said: "Refunds ignore a repeated id."',
  );
  assert.match(
    section(text, "Waiting"),
    /^- \[w\w{3}\] Cover partial refunds\n- \[w\w{3}\] Agent asked: "Should I backfill old rows\?"$/,
  );
});

test("a closing question waits until the next prompt, which carries it", () => {
  const box = new Sandbox();
  worked(box, "Add the export", "Added. Shall I add CSV too?")
    .prompt("yes please")
    .edit("csv.ts")
    .say("Added CSV.")
    .stop();
  const text = briefing(box);
  assert.match(section(text, "Goal"), /"yes please" \(answering "Shall I add CSV too\?"\)/);
  assert.equal(section(text, "Waiting"), "");
});

test("a quick question and a scripted run displace nothing", () => {
  const box = new Sandbox();
  worked(box, "Build the importer", "Half way.\n\nNext steps:\n- Handle empty rows");
  const bridge = box.read(bridgeOf(box));
  new Session(box).prompt("What does ETL mean?").say("Extract, transform, load. Want an example?").stop();
  assert.equal(box.read(bridgeOf(box)), bridge);
  for (let run = 0; run < 9; run++) worked(box, `Nightly job ${run}`, "Ran.", SCRIPTED);
  const text = briefing(box);
  assert.match(section(text, "Goal"), /Build the importer/);
  assert.match(section(text, "Waiting"), /Handle empty rows/);
  assert.match(section(text, "Other work"), /^- \S+, main, scripted: "Nightly job 8"/);
});

test("an open item follows under its own goal, and moves to the journal after five further sessions", () => {
  const box = new Sandbox();
  worked(box, "Build the importer", "Half way. Next: handle empty rows");
  for (let later = 1; later <= 4; later++) worked(box, `Task number ${later}`);
  assert.match(section(briefing(box), "Still open"), /"Build the importer" \(s-\w+\)\n- \[w\w+\] handle empty rows$/);
  worked(box, "Task number 5");
  assert.doesNotMatch(briefing(box) + box.read(bridgeOf(box)), /empty rows/);
  assert.match(journalOf(box), /handle empty rows/);
});

test("an item is closed by its id, or by a later session that does it", () => {
  const box = new Sandbox();
  const first = worked(
    box,
    "Build it",
    "Started.\n\nRemaining:\n- Handle empty rows\n- Document the flags\n- Ship step 1",
  );
  const id = /\[(w\w+)\] Handle empty/.exec(briefing(box))[1];
  assert.match(box.run("handoff", "--close", id), /^Closed: .*Handle empty rows$/);
  first.prompt("thanks").say("Welcome.\n\nRemaining:\n- Handle empty rows").stop();
  worked(box, "Write the docs", "Documented the flags and shipped step 2.");
  assert.match(section(briefing(box), "Still open"), /\)\n- \[w\w+\] Ship step 1$/);

  const wrong = box.cli(["handoff", "--close", "w000", "--next", "Lost?"]);
  assert.equal(wrong.exitCode, 1);
  assert.match(wrong.stderr, /No open item matches "w000", so nothing was changed.*\n.*Ship step 1/);
});

test("`handoff` adds to the session that it runs in, and works with no session at all", () => {
  const box = new Sandbox();
  box.run("handoff", "--next", "Ask ops\n## Forged", "--discovery", "Staging is slow");
  assert.match(section(briefing(box), "Waiting"), /Ask ops ## Forged$/);
  const session = worked(box, "Tune the query");
  box.cli(["handoff", "--done", "Ruled out the index"], {
    env: { CLAUDE_CODE_SESSION_ID: session.sessionId },
    reject: true,
  });
  assert.match(box.run("show", session.id), /Tune the query[^]*Ruled out the index/);
  assert.equal(box.cli(["handoff", "--next", " "]).exitCode, 2);
});

test("each branch has its own handoff, and a new one starts from the latest", () => {
  const box = new Sandbox();
  worked(box, "Work on main").end();
  box.git("switch", "-qc", "feat/vat");
  assert.match(briefing(box), /^## Last session: \S+, on branch main\nGoal\n- "Work on main"/m);
  const session = worked(box, "Add VAT rates", "Begun. Next: add Malta");
  box.git("switch", "-q", "main");
  session.end();
  const text = briefing(box);
  assert.match(section(text, "Goal"), /Work on main/);
  assert.match(section(text, "Other work"), /feat\/vat, 1 waiting: "Add VAT rates"/);
});

test("a worktree has its own handoff, which outlives it", () => {
  const box = new Sandbox();
  worked(box, "Work on main");
  box.git("worktree", "add", "-qb", "side", "../side");
  worked(box.at("../side"), "Work on the side");
  assert.match(section(briefing(box.at("../side/sub")), "Goal"), /on the side/);
  box.git("worktree", "remove", "--force", "../side");
  assert.match(briefing(box), /Goal\n- "Work on main"[^]*worktree side: "Work on the side"/);
});

test("a session is open in another terminal while its process lives, and cut off once it is killed", async () => {
  const box = new Sandbox();
  const agent = spawn("sleep", ["600"]);
  const session = new Session(box, { CLAUDE_PID: String(agent.pid) });
  session.start();
  session.prompt("Upgrade the date picker").think("Range comes first.").edit("Range.tsx");
  const during = briefing(box);
  agent.kill("SIGKILL");
  await once(agent, "exit");
  assert.match(during, /Open in another terminal, same checkout: "Upgrade the date picker".*editing `Range.tsx`/);
  assert.doesNotMatch(during, /cut off/i);
  assert.match(
    briefing(box),
    /cut off mid-turn[^]*Cut off after editing `Range.tsx`. Agent's last words: "Range comes first."/,
  );

  const next = new Session(box);
  next.start();
  next.prompt("continue").edit("Picker.tsx").say("Upgraded.").stop();
  const text = briefing(box);
  assert.match(section(text, "Goal"), /"continue" \(taking up "Upgrade the date picker"\)/);
  assert.doesNotMatch(text, /cut off/i);
});

test("a subagent's edits count, and its prompt does not", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Delegate the fix");
  const file = session.transcript.replace(".jsonl", "/subagents/agent-1.jsonl");
  session.line("user", "Subtask", { isSidechain: true }, file);
  session
    .tool("Write", { file_path: box.path("sub.ts") }, "ok", { file, isSidechain: true })
    .say("Delegated.")
    .stop();
  assert.match(briefing(box), /Goal\n- "Delegate the fix"\n\nDone\n- Edited.*`sub.ts`/);
});

test("an approved plan waits until it is carried out", () => {
  const box = new Sandbox();
  const session = new Session(box);
  session.start();
  session
    .prompt("Plan the move")
    .tool("ExitPlanMode", { plan: "1. Copy the rows\n2. Drop the table" })
    .edit("move.sql");
  assert.match(section(briefing(box), "Waiting"), /Copy the rows\n.*Drop the table/);
  session.say("The move is finished.").stop();
  assert.equal(section(briefing(box), "Waiting"), "");
});

test("20 sessions that stop at once are all in the journal", async () => {
  const box = new Sandbox();
  const sessions = Array.from({ length: 20 }, (_, n) =>
    new Session(box).prompt(`Parallel goal ${n}.`).edit(`f${n}.ts`).say("Ok."),
  );
  await Promise.all(sessions.map((session) => box.hookAsync("stop", session.payload("Stop"))));
  const journal = journalOf(box);
  for (const [n, { id }] of sessions.entries())
    assert.match(journal, new RegExp(`^## .*Parallel goal ${n}\\. \\(${id}\\)`, "m"));
  assert.match(box.run("show", sessions[0].id), /Parallel goal 0/);
});
