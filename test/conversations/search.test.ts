import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { range } from "../../src/text/collections.ts";
import { fileOf, ORJSON, pastSession, triedOrjson, withSettings } from "../support/conversations.ts";
import { page } from "../support/notes-on-disk.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

const FILLER = range(60)
  .map((n) => `Step ${n} of the clean-up went as planned.`)
  .join(" ");
const said = (box, prompt, answer, daysAgo = 2) => pastSession(box, daysAgo).prompt(prompt).say(answer);
const found = (box, ...args) => box.json("search", ...args).results;

test("a search quotes the passage that answers, with its speaker, date, branch and id", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Tidy the storage code");
  session
    .think(`${FILLER}\n\nWe never fsync the log, because a checksum finds a torn tail.\n\n${FILLER}`)
    .say("Tidied.")
    .stop();
  const [result] = found(box, "why don't we fsync?");
  assert.match(result.snippet, /^Agent: "…We never fsync the log, because a checksum finds a torn tail\. Step 0/);
  assert.deepEqual(
    [result.id, result.kind, result.status, result.branch],
    [`${session.id}-t1`, "turn", "history", "main"],
  );
  assert.match(
    box.run("search", "fsync"),
    new RegExp(`${session.id}-t1, turn, \\d{4}-\\d\\d-\\d\\d, on main\n\nA turn is what was said`),
  );
});

test("the journal and the bridge do not tell the same event again, unless they know more", () => {
  const box = new Sandbox();
  triedOrjson(box);
  assert.deepEqual(
    found(box, "transcript parser").map(({ kind }) => kind),
    ["turn"],
  );
  assert.deepEqual(
    found(box, "transcript parser", "--kind", "journal").map(({ kind }) => kind),
    ["journal"],
  );
  box.run("handoff", "--discovery", "The transcript parser chokes on zeppelins");
  assert.ok(found(box, "transcript parser zeppelins").some(({ snippet }) => snippet.includes("zeppelins")));
});

test("on one matter a current note comes first, then the later turn", () => {
  const box = new Sandbox();
  said(box, "Pick the queue broker", "The queue broker is RabbitMQ, as a queue broker should be.", 9);
  said(box, "Change the queue broker", "The queue broker is NATS from now on.", 3);
  box.run("save", "decision", "Run no broker for the queue", "--body", FILLER);
  assert.deepEqual(
    found(box, "queue broker").map(({ title }) => title),
    ["Run no broker for the queue", "Change the queue broker", "Pick the queue broker"],
  );
});

test("an edited or deleted conversation is never served as it was", () => {
  const box = new Sandbox();
  const session = triedOrjson(box);
  assert.match(found(box, "orjson")[0].snippet, /surrogates/);
  box.edit(fileOf(session), (text) => text.replace("lone surrogates", "big integers"));
  assert.match(found(box, "orjson")[0].snippet, /rejects big integers/);
  fs.rmSync(fileOf(session));
  assert.deepEqual(found(box, "orjson", "--kind", "turn"), []);
});

test("turns are no notes to list or lint", () => {
  const box = new Sandbox();
  triedOrjson(box);
  box.run("search", "orjson");
  assert.ok(box.json("list", "--history").notes.every(({ kind }) => kind !== "turn"));
  assert.deepEqual(box.json("lint").findings, []);
});

for (const [languages, question, answer] of [
  ["Chinese", "重启之后缓存为什么会失效？", "缓存的键里带了进程号，所以每次重启都会全部失效。"],
  [
    "Japanese",
    "再起動するとキャッシュが消えるのはなぜ？",
    "キャッシュのキーにプロセス番号が入っているため、再起動のたびに消えます。",
  ],
  ["Chinese of English", "重启之后缓存为什么会失效？", "The cache key has the process id, so a restart empties it."],
  [
    "Japanese of English",
    "再起動するとキャッシュが消えるのはなぜ？",
    "The cache key has the process id, so a restart empties it.",
  ],
  [
    "English of Japanese",
    "why does a restart empty the cache?",
    "キャッシュのキーにプロセス番号が入っているため、再起動のたびに消えます。",
  ],
  [
    "Traditional of Simplified Chinese",
    "重啟之後快取為什麼會失效？",
    "缓存的键里带了进程号，所以每次重启都会全部失效。",
  ],
]) {
  test(`a question finds its answer: ${languages}`, () => {
    const box = new Sandbox();
    for (const other of [
      "为什么按钮的颜色不对？已经改好了。",
      "ボタンの色が違うのはなぜ？直しました。",
      "Why is the button red? It is mended.",
    ])
      said(box, other, other);
    said(box, "1", `${FILLER}\n\n${answer}\n\n${FILLER}`);
    assert.ok(found(box, question)[0].snippet.includes(answer));
  });
}

test("another project's turns are found only on request, also once its folder is gone", () => {
  const box = new Sandbox();
  const [other, excluded] = ["../parser", "../secret"].map((folder) => box.at(folder).makeRepository());
  const { id } = triedOrjson(other);
  triedOrjson(excluded);
  withSettings(box, { exclude: [excluded.dir] });
  fs.rmSync(other.dir, { recursive: true });
  assert.deepEqual(found(box, "orjson"), []);
  assert.doesNotMatch(box.run("load", ORJSON.request) + box.run("timeline"), /orjson|Loading/);
  assert.equal(box.cli(["show", `${id}-t1`]).exitCode, 1);

  assert.deepEqual(
    found(box, "orjson", "--all-projects").map((one) => [one.id, one.project]),
    [[`${id}-t1`, "parser"]],
  );
  assert.match(box.run("show", `${id}-t1`, "--all-projects"), /lone surrogates/);
  assert.match(box.run("timeline", "--all-projects"), /Loading is slow.*project parser/);
});

test("a project that was searched while it was moved away keeps its memory", () => {
  const box = new Sandbox();
  const other = box.at("../parser").makeRepository();
  triedOrjson(other);
  fs.renameSync(other.dir, box.path("../moved"));
  assert.equal(found(box, "orjson", "--all-projects").length, 1);
  assert.equal(found(box.at("../moved"), "orjson").length, 1);
});

test("load gives turns without a risk word, and not their journal again", () => {
  const box = new Sandbox();
  triedOrjson(box).prompt("commit it").say("Committed the speed-up of the transcript parser.").stop();
  const { entries, text } = box.json("load", "Speed up the transcript parser");
  assert.deepEqual(
    entries.filter(({ history }) => history).map(({ kind }) => kind),
    ["turn"],
  );
  assert.match(text, /## History\n.*does not bind\.\n- "Loading is slow.*\n {2}Agent: ".*lone surrogates/);
});

test("load keeps a Wingman tree's history for a sign of risk, as its rules ask", () => {
  const box = new Sandbox().writeAll({
    ".wingman/memory/brief.md": "# Brief\n",
    ".wingman/memory/context.md": "# Context\n",
    ".wingman/memory/history/events/2026/01/rounding.md": page("Invoice rounding changed", "Totals were off."),
  });
  const loads = (task) => box.run("load", task).includes("Totals were off");
  assert.deepEqual(["Test the invoice rounding", "Why did we change invoice rounding?"].map(loads), [false, true]);
});
