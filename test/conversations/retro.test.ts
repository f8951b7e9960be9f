import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { DAY_MS, dayOf } from "../../src/text/dates.ts";
import { pastSession, withSettings } from "../support/conversations.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

let answers = 0;

/** A session for each list of prompts. */
function told(box: Sandbox, ...sessions: string[][]): Session[] {
  return sessions.map((prompts) => {
    const session = new Session(box);
    for (const prompt of prompts) session.prompt(prompt).say(`Answer ${++answers}.`);
    return session.stop().end();
  });
}

const saidIn = (box: Sandbox, ...flags: string[]): string[][] =>
  box.json("retro", ...flags).said.map(({ quotes }) => quotes.map(({ text }) => text));

test("what was said in several sessions is quoted with its turns, the most often said first", () => {
  const box = new Sandbox();
  const [first, , last] = told(
    box,
    ["Add the refund route", "That works. We use pnpm here, not npm.", "No emojis"],
    ["Fix the login form", "use pnpm", "no emojis please"],
    ["Please use pnpm for that"],
  );
  assert.deepEqual(saidIn(box), [
    ["Please use pnpm for that", "use pnpm", "We use pnpm here, not npm."],
    ["no emojis please", "No emojis"],
  ]);
  const text = box.run("retro", "--limit", "1");
  assert.match(
    text,
    new RegExp(`In 3 sessions:\\n.*\\(${last.id}-t1, ${dayOf(Date.now())}\\)\\n.*\\n.*${first.id}-t2`),
  );
  assert.match(text, /raise --limit/);
  assert.doesNotMatch(text, /emojis/);
});

test("a correction that was made twice comes before a daily request, and function words make nothing alike", () => {
  const box = new Sandbox();
  const daily = "Deploy the staging site";
  told(
    box,
    [daily, "we use tabs here", "Das ist doch auch nicht der Fehler"],
    [daily, "no, we use tabs", "Das ist doch auch nicht der Knopf"],
    [daily],
  );
  assert.deepEqual(
    saidIn(box).map(([text]) => text),
    ["no, we use tabs", daily],
  );
});

test("a wish in Japanese or Chinese is found by its words, and one shared word is not enough", () => {
  const box = new Sandbox();
  told(
    box,
    ["コメントは英語で書いて", "请用中文回答", "画像を更新して"],
    ["コメントは英語にして", "回答要用中文", "設定を更新して"],
  );
  assert.deepEqual(
    saidIn(box)
      .map(([text]) => text)
      .sort(),
    ["コメントは英語にして", "回答要用中文"],
  );
});

test("routine, slash commands, pastes and repeats within one session are no repeats", () => {
  const box = new Sandbox();
  const paste = "```\nTypeError: rows is not iterable\n  at read (import.ts:4)\n  at main (cli.ts:9)\n```";
  const routine = ["commit and push", "ok, go ahead", "/review the billing module", paste];
  told(box, [...routine, "Keep functions short", "keep functions short!"], routine);
  assert.equal(box.run("retro").trim(), "Nothing recurs in 2 conversations, and no note is in doubt.");
});

test("a ban on routine is no routine, and a long prompt that was sent again counts once", () => {
  const box = new Sandbox();
  const brief = "Audit the payment gateway. List every unchecked return value. Suggest safer wrappers.";
  told(box, ["Don't push", brief], [brief, "do not push"]);
  assert.deepEqual(
    saidIn(box)
      .map(([text]) => brief.includes(text))
      .sort(),
    [false, true],
  );
});

test("what a note says, or the user has turned down, is not raised again", () => {
  const box = new Sandbox();
  const wishes = [["Always use pnpm"], ["Keep functions short"], ["Write British spelling"]];
  told(box, ...wishes, ...wishes.map(([wish]) => [wish.toLowerCase()]));
  assert.equal(saidIn(box).length, 2, "the first is a candidate already");
  box.run("review", box.json("save", "preference", "Keep all functions short", "--propose").id, "--reject");
  assert.deepEqual(saidIn(box), [["write british spelling", "Write British spelling"]]);
  box.run("save", "preference", "Docs follow the house style", "--body", "Be brief. We write British spelling.");
  assert.deepEqual(saidIn(box), []);
});

test("--since bounds the look back, which takes in past transcripts; with conversations off it quotes none", () => {
  const box = new Sandbox();
  for (const days of [40, 20, 3]) pastSession(box, days).prompt("Keep functions short").say(`Done ${days}.`);
  assert.deepEqual([saidIn(box)[0].length, saidIn(box, "--since", "30d")[0].length], [3, 2]);
  assert.deepEqual(saidIn(box, "--since", dayOf(Date.now() - 10 * DAY_MS)), []);
  assert.match(box.cli(["retro", "--since", "lately"]).stderr, /not a date/);
  assert.deepEqual(saidIn(withSettings(box, { conversations: false })), []);
});

test("an error that returned comes with what got past it, whatever the file", () => {
  const box = new Sandbox();
  const failing = (file: string): Session =>
    new Session(box)
      .prompt("Hello")
      .say("Hi.")
      .prompt(`Test ${file}`)
      .fails("npm test", `Error: no database for ${file}`);
  const mended = failing("src/a.ts").passes("DB=local npm test", "4 passing").say("Green.").stop().end();
  const open = failing("src/b.ts").say("Stuck.").stop().end();
  new Session(box).prompt("Build").fails("npm run build", "Error: out of disk space").say("Full.").stop();
  const [error, ...others] = box.json("retro").errors;
  assert.deepEqual([error.line, error.sessions, others], ["Error: no database for src/b.ts", 2, []]);
  assert.deepEqual(
    error.occasions.map(({ id, remedy }) => [id, remedy]),
    [
      [`${mended.id}-t2`, "It passed as `DB=local npm test`."],
      [`${open.id}-t2`, undefined],
    ],
  );
});

test("files of one kind count if sessions made them and they are still there", () => {
  const box = new Sandbox().writeAll({ "lib/a.ts": "a", "lib/b.ts": "b", "lib/c.ts": "c" });
  box.commitAll();
  for (const [name, old] of Object.entries({ User: "a", Order: "b", Cart: "c" })) {
    const session = new Session(box).prompt(name);
    session.time = Date.now() + 5000;
    session.prompt(`Serve ${name}`).edit(`lib/${old}.ts`);
    const paths = [
      `routes/${name}.ts`,
      `${name}/${name}Store.ts`,
      `docs/${name}.md`,
      `t/${name}.test.ts`,
      `tmp/${name}.js`,
    ];
    for (const path of paths) session.edit(path);
    session.say(`Served ${name}.`).stop().end();
  }
  rmSync(box.path("tmp"), { recursive: true });
  const kinds = box.json("retro").files.map(({ kind, count }) => `${count} ${kind}`);
  assert.deepEqual(kinds, ["3 **/*Store.ts", "3 routes/*.ts"]);
});

test("files that were made and committed count too", () => {
  const box = new Sandbox();
  for (const name of ["users", "orders", "carts"]) pastSession(box).prompt(name).edit(`app/${name}/route.ts`).say(name);
  box.commitAll();
  assert.match(box.run("retro"), /`\*\*\/route\.ts`: 3 files in 3 sessions/);
});

test("notes in doubt are named by id, and leave the list once they are merged", () => {
  const box = new Sandbox();
  const titles = ["Refund amounts are stored as whole cents", "Refund amounts are always stored as whole cents"];
  const ids = titles.map((title) => box.json("save", "pitfall", title).id);
  const stale = box.json("save", "pitfall", "The importer drops blank rows", "--file", "gone.ts").id;
  const [twin, broken] = box.json("retro").notes;
  assert.deepEqual([twin.rule, broken.rule, broken.id], ["near-duplicate", "broken-anchor", stale]);
  for (const id of ids) assert.ok(`${twin.id} ${twin.message}`.includes(id));
  box.run("save", "pitfall", "Refunds are in cents", ...ids.flatMap((id) => ["--supersedes", id]));
  assert.deepEqual(box.json("retro").notes, [broken]);
});
