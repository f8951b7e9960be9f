// Sessions from before the install, as the real CLIs left them.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readConversation } from "../../src/conversations/files.ts";
import { requestIn } from "../../src/conversations/turn.ts";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { recordId } from "../../src/handoff/record/record.ts";
import { configure } from "../support/layouts.ts";
import { FIXTURES, Sandbox } from "../support/sandbox.ts";
import { briefing, journalOf } from "../support/session.ts";
import { assertFixedSum, GOAL, recorded } from "./recorded.ts";

const DATABASE = "~/.local/share/opencode/opencode.db";

const migrated = (box) => box.json("migrate", "--transcripts");
const attended = (text) => text.replaceAll('"source":"exec"', '"source":"cli"');
const requestsOf = (box) =>
  readRecords(box.store())
    .map(({ requests }) => requests.map(({ text }) => text))
    .sort();
const turnsOf = (box, host, id) => readConversation(box.store(), recordId(host, id)).map(requestIn);

function codexThread(box, fixture, { folder = "sessions/2026/12/25", change = attended, id = "" } = {}) {
  const text = change(recorded(box, `codex/${fixture}.jsonl`));
  id ||= JSON.parse(text.split("\n")[0]).payload.id;
  return { id, path: box.write(`~/.codex/${folder}/rollout-2026-12-25T10-00-00-${id}.jsonl`, text) };
}

function geminiChat(box, fixture, { folder = "app", name = fixture } = {}) {
  if (folder.length < 64) box.write(`~/.gemini/tmp/${folder}/.project_root`, box.dir);
  const text = recorded(box, `gemini/${fixture}`);
  return {
    id: /"sessionId": ?"([^"]+)/.exec(text)[1],
    path: box.write(`~/.gemini/tmp/${folder}/chats/session-${name}`, text),
  };
}

const hashOf = (folder) => createHash("sha256").update(folder).digest("hex");

/**
 * OpenCode's own tables and rows, in pages of 1 KB: a scripted run with a subagent, a session with an `/undo`, and a
 * fork of that, which is in the log alone. A text in a page must keep its length, so the folder is padded.
 */
function opencodeDatabase(box, suffixes = ["", "-wal"]) {
  const padded = (folder) => folder.padEnd(160, "/");
  for (const suffix of suffixes) {
    const bytes = readFileSync(join(FIXTURES, `opencode/opencode.db${suffix}`), "latin1");
    box.write(DATABASE + suffix, Buffer.from(bytes.replaceAll(padded("/home/dev/proj"), padded(box.dir)), "latin1"));
  }
}

const KEPT = {
  "a Codex thread": (box) => codexThread(box, "codex"),
  "an archived legacy Codex thread": (box) => codexThread(box, "legacy-0.77", { folder: "archived_sessions" }),
  "a Gemini CLI chat": (box) => geminiChat(box, "gemini.jsonl"),
  "a chat of Gemini CLI 0.35": (box) => geminiChat(box, "chat-0.35.json"),
  "a chat of Gemini CLI 0.20": (box) => geminiChat(box, "chat-0.20.json", { folder: hashOf(box.dir) }),
};

for (const [name, keep] of Object.entries(KEPT)) {
  test(`${name} is in a first briefing, and is migrated once, in its own project alone`, () => {
    const [started, box] = [new Sandbox(), new Sandbox()];
    keep(started);
    assert.match(briefing(started), /Goal\n- "Fix the failing test in test\.js"[^]*`sum\.js`/);

    keep(box);
    const other = box.at("../other").makeRepository();
    assert.deepEqual([other.json("migrate", "--dry-run").pastSessions, migrated(other).recorded], [0, 0]);
    assert.deepEqual([migrated(box).recorded, migrated(box).recorded], [1, 0]);
    assert.match(box.run("context"), /passing check: `node test\.js`/);
    assert.match(JSON.stringify(box.json("search", "subtracted")), /"kind":"turn"/);
  });
}

test("a first start finds its Codex thread behind many of other projects, and takes no subagent's", () => {
  const box = new Sandbox();
  codexThread(box, "legacy-0.77");
  const later = (text) => attended(text).replaceAll("T15:", "T16:").replace(GOAL, "Not ours");
  for (let index = 10; index < 30; index++)
    codexThread(box.at("../other"), "legacy-0.77", { id: String(index).repeat(18), change: later });
  const ofSubagent = (text) => later(text).replace('"source":"cli"', '"source":{"subagent":"review"}');
  codexThread(box, "legacy-0.77", { id: "a".repeat(36), change: ofSubagent });
  assertFixedSum(briefing(box));
  migrated(box);
  assert.deepEqual(requestsOf(box).flat(), [GOAL]);
});

test("an upgrade's copies of a Gemini CLI chat count once, also when it is resumed after it was taken in", () => {
  const box = new Sandbox();
  const { id } = geminiChat(box, "chat-0.20.json", { folder: hashOf(box.dir) });
  geminiChat(box, "chat-0.20.json");
  assert.equal(migrated(box).recorded, 1);
  const { path } = geminiChat(box, "chat-0.20-resumed.jsonl", { name: "chat-0.20.jsonl" });
  box.hook("stop", { session_id: id, transcript_path: path }, { host: "gemini" });
  migrated(box);
  assert.deepEqual(requestsOf(box), [[GOAL, "Describe sum() in a README"]]);
  assert.deepEqual(turnsOf(box, "gemini", id), [GOAL, "Describe sum() in a README"]);
});

test("a Gemini CLI chat that was held in a subfolder has its files there", () => {
  const box = new Sandbox();
  const { path } = geminiChat(box.at("web"), "chat-0.35.json");
  box.edit(path, (text) => text.replaceAll(box.path("web/sum.js"), "sum.js"));
  assert.match(briefing(box), /`web\/sum\.js`/);
});

test("OpenCode's database gives each session once, with its subagent's edits and without what was undone", () => {
  const box = new Sandbox();
  opencodeDatabase(box);
  const before = box.snapshot("~/.local/share/opencode");
  assert.equal(migrated(box.at("../other").makeRepository()).recorded, 0);
  assert.deepEqual([migrated(box).recorded, migrated(box).recorded], [3, 0]);
  assert.deepEqual(requestsOf(box), [
    ["Explain what this project does", "Add a licence instead"],
    [GOAL],
    ["Forked prompt"],
  ]);
  const { files, failures, scripted } = readRecords(box.store()).find(({ edits }) => edits > 0);
  assert.deepEqual([files.map(({ path }) => path), failures.length, scripted], [["notes.md", "sum.js"], 1, true]);
  assert.match(JSON.stringify(box.json("search", "small library")), /"kind":"turn"/);
  assert.deepEqual(box.snapshot("~/.local/share/opencode"), before);
});

test("a first start has OpenCode's sessions, but for a transaction that is half written", () => {
  const box = new Sandbox();
  opencodeDatabase(box);
  box.write(`${DATABASE}-wal`, readFileSync(box.path(`${DATABASE}-wal`)).subarray(0, -100));
  briefing(box);
  assert.deepEqual(requestsOf(box).flat(), ["Explain what this project does", "Add a licence instead", GOAL]);
});

test("a damaged database is named, and costs no other host's sessions", () => {
  const box = new Sandbox();
  codexThread(box, "legacy-0.77");
  opencodeDatabase(box, [""]);
  box.write(DATABASE, readFileSync(box.path(DATABASE)).subarray(0, 1500));
  const { recorded, problems } = JSON.parse(box.cli(["migrate", "--transcripts", "--json"]).stdout);
  assert.equal(recorded, 1);
  assert.match(problems.join(), /opencode\.db is damaged/);
});

test("sessions of every host stay out once their hooks were turned off, and so do scripted ones if that is set", () => {
  const box = configure(new Sandbox(), { scripted: false });
  const off = (host, session_id, transcript_path?) =>
    box.hook("stop", { session_id, transcript_path }, { host, env: { CARRYOVER_DISABLE: "1" } });
  const [thread, chat] = [codexThread(box, "legacy-0.77"), geminiChat(box, "gemini.jsonl")];
  opencodeDatabase(box);
  codexThread(box, "legacy-0.50", { change: (text) => text });
  off("codex", thread.id, thread.path);
  off("gemini", chat.id, chat.path);
  off("opencode", "ses_d520eaf44ffewFvXfH5Ck10CWs");
  migrated(box);
  assert.deepEqual(requestsOf(box), [["Forked prompt"]]);
  assert.doesNotMatch(journalOf(box) + box.run("search", "subtracted library"), /sum\(\)|small library/);
});

test("a thread that hooks once saw and could not read is read again", () => {
  const box = new Sandbox();
  const { id, path } = codexThread(box, "legacy-0.77", {
    change: (text) => text.replaceAll("user_message", "user_mystery"),
  });
  box.hook("session-end", { session_id: id, transcript_path: path }, { host: "codex" });
  codexThread(box, "legacy-0.77", { change: (text) => text });
  assert.equal(migrated(box).recorded, 1);
  assertFixedSum(box.run("context"));
});
