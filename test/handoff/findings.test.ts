import assert from "node:assert/strict";
import { test } from "node:test";
import { getEncoding } from "js-tiktoken";
import { Sandbox } from "../support/sandbox.ts";
import { bridgeOf, briefing, journalOf, section, Session, worked } from "../support/session.ts";

const VERDICT = `All 212 tests pass. Here's a summary of what I tried.

| Store | Reads a second |
|---|---|
| Files | 900 |
| SQLite | 950 |

## Ruled out
- SQLite, whose lock is lost on network drives

## Decision
The cache stays in plain files.`;
const found = (box: Sandbox) => section(briefing(box), "Found, by the agent's account");

test("an answer's substance is briefed and in the bridge, each point with the heading that gives it its sense", () => {
  const box = new Sandbox();
  worked(box, "Try a database for the cache", VERDICT);
  const substance =
    /SQLite \/ 950 … Ruled out: SQLite, whose lock is lost on network drives … Decision: The cache stays/;
  assert.match(found(box), substance);
  assert.match(section(box.read(bridgeOf(box)), "New Discoveries"), substance);
  assert.doesNotMatch(briefing(box), /212|Here's a summary/);
});

const AFTERWARDS: Record<string, (session: Session) => Session> = {
  "a goodbye": (session) => session.prompt("great, that's enough for tonight").say("Good night, and sleep well!"),
  "a goodbye in other words": (session) => session.prompt("I'm off to the dentist").say("Good luck, sleep well."),
  "a command that commits": (session) =>
    session
      .prompt("<command-message>ship</command-message>\n<command-name>/ship</command-name>")
      .passes("git commit -am x", "[main 1234567] Keep the cache in files")
      .say("Shipped it, sleep well."),
  "a notification": (session) =>
    session.prompt("<task-notification>exit 0</task-notification>").say("Only the watcher ended, sleep well."),
};
for (const [what, follow] of Object.entries(AFTERWARDS)) {
  test(`the reply to ${what} is neither a goal nor a finding`, () => {
    const box = new Sandbox();
    follow(worked(box, "Try a database for the cache", VERDICT)).stop();
    assert.equal(section(briefing(box), "Goal"), '- "Try a database for the cache"');
    assert.match(found(box), /network drives/);
    assert.doesNotMatch(briefing(box), /sleep well/);
  });
}

test("a courtesy in a language that we do not know is not quoted", () => {
  const box = new Sandbox();
  worked(box, "Korjaa testi", "Kello on nyt pysäytetty.").prompt("kiitos, huomiseen").say("Ole hyvä, nähdään!").stop();
  assert.match(briefing(box), /pysäytetty/);
  assert.doesNotMatch(briefing(box), /nähdään/);
});

test("what background work found is added to the answer", () => {
  const box = new Sandbox();
  worked(box, "Try a database for the cache", VERDICT)
    .prompt("<task-notification>exit 1</task-notification>")
    .say("The soak test failed after an hour.")
    .stop();
  assert.match(found(box), /network drives.*The soak test failed/);
});

test("a session that only commits displaces nothing", () => {
  const box = new Sandbox();
  worked(box, "Try a database for the cache", VERDICT);
  new Session(box).prompt("commit and push").passes("git commit", "[main 1234567] Keep the files").say("Done.").stop();
  assert.match(found(box), /network drives/);
  assert.match(section(briefing(box), "Other work"), /committed: "Keep the files"/);
});

test("a long session stays near a thousand tokens, and keeps its causes before its lists", () => {
  const box = new Sandbox();
  const session = new Session(box);
  for (let turn = 1; turn <= 8; turn++) {
    const files = Array.from(
      { length: 30 },
      (_, n) => `- \`src/part${turn}-${n}.ts\`: moved the helper into its module`,
    );
    session.prompt(`Speed up stage ${turn} of the import`).edit(`stage${turn}.ts`);
    session.say(`${files.join("\n")}\n\nStage ${turn} was slow because it parsed each row twice.`).stop();
  }
  const part = briefing(box).split(/^(?=## Last session|Full conversation)/m)[1];
  const tokens = getEncoding("o200k_base").encode(part).length;
  assert.ok(tokens > 500 && tokens <= 1000, String(tokens));
  assert.equal(part.match(/was slow because/g)?.length, 8);
});

test("a quote keeps every word that bears on its sense, and a wrapped sentence stays whole", () => {
  const box = new Sandbox();
  const wrapped = "The problem is that the command exits successfully when it is given no\narguments at all.";
  worked(box, "Review the argument parser", `No. ${wrapped}\n\n::git-stage{cwd="/app"}`);
  assert.equal(found(box), `- Agent said: "No. ${wrapped.replace("\n", " ")}"`);
});

test("an explanation leaves nothing waiting, and unfinished work does", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("tell me about thin packs").say("You still need the base objects.");
  session.prompt("Send thin packs").edit("pack.go").say("They are sent. The receiver still needs a flag.").stop();
  assert.match(section(briefing(box), "Waiting"), /^- \[w\w+\] The receiver still needs a flag\.$/);
});

test("a bare question comes with what it asks about", () => {
  const box = new Sandbox();
  worked(box, "Tidy the schema", "Tidied. The old table can go now. Proceed?");
  assert.match(section(briefing(box), "Waiting"), /Agent asked: "The old table can go now\. Proceed\?"$/);
});

test("what was picked from a menu is a choice, and leave to go on is nothing", () => {
  const box = new Sandbox();
  const answers = { "Which cache?": "Memcached", "Does this look right?": "Looks good, proceed" };
  new Session(box)
    .prompt("Add caching")
    .tool("AskUserQuestion", {}, "", { toolUseResult: { answers } })
    .edit("a.py")
    .say("Ok.")
    .stop();
  assert.equal(section(briefing(box), "User's choices"), '- Answered "Which cache?": "Memcached"');
  assert.equal(section(briefing(box), "User's corrections"), "");
});

test("a file that was restored or removed is not listed, nor a claim that the user had undone", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Speed up the export").edit("kept.ts").edit("pool.ts").edit("tmp/probe.ts");
  session.say("Rows are streamed.\n\nWorkers share a pool.").prompt("Undo the pool");
  session.passes("git checkout -- pool.ts && rm -r tmp").say("It is out again.").stop();
  assert.match(briefing(box), /uncommitted: `kept\.ts`\n[^]*Rows are streamed/);
  assert.doesNotMatch(briefing(box), /pool\.ts|probe|Workers share/);
});

test("a session is titled by the request that its work came from", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt(
    "<command-message>prime</command-message>\n<command-name>/prime</command-name>",
  );
  session.say("Ready.").prompt("Retry uploads that time out").say("With a backoff?").prompt("dig in").edit("a.ts");
  session.edit("b.ts").say("Retried.").prompt("Fix the typo in the help").edit("c.ts").say("Fixed.").stop();
  assert.match(journalOf(box), /^## \S+ Retry uploads that time out \(/m);
});

test("a finding that is deleted from the bridge stays deleted", () => {
  const box = new Sandbox();
  worked(box, "Try a database for the cache", VERDICT);
  box.edit(bridgeOf(box), (text) => text.replace(/^.*network drives.*\n/m, ""));
  assert.doesNotMatch(briefing(box), /network drives/);
});
