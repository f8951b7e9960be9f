import assert from "node:assert/strict";
import { test } from "node:test";
import { getEncoding } from "js-tiktoken";
import { range } from "../../src/text/collections.ts";
import { ORJSON, recalledFor, triedOrjson } from "../support/conversations.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session, worked } from "../support/session.ts";

const SWAP = "swap json for orjson in the transcript parser";

function sessionAfterOthers() {
  const box = new Sandbox();
  triedOrjson(box).prompt("commit and push").say("Committed and pushed.").stop().end();
  worked(box, "Colour the summary table").end();
  const session = new Session(box);
  session.start();
  return session;
}

test("a prompt that walks into an earlier dead end brings its turn, once", () => {
  const session = sessionAfterOthers();
  assert.match(
    recalledFor(session, SWAP),
    /earlier sessions\n- "Loading is slow.*\(s-\w+-t1, [\d-]+, on main\)\n {2}Agent: ".*lone surrogates/,
  );
  assert.equal(recalledFor(session, SWAP), "");
});

test("slash commands, routine requests and other subjects bring none", () => {
  const session = sessionAfterOthers();
  for (const prompt of [`/fix ${SWAP}`, "commit and push", "run the tests", "Add a parser for the settings file"])
    assert.equal(recalledFor(session, prompt), "", prompt);
  assert.match(recalledFor(session, `/api/load is slow: ${SWAP}`), /surrogates/);
});

test("a routine request brings no earlier one like it, and a kept session's journal never comes", () => {
  const box = new Sandbox();
  const routine = "review the changes in this branch, lint them and update the changelog";
  new Session(box).prompt(routine).say("I reviewed the branch, linted it and updated the changelog.").stop();
  assert.equal(recalledFor(new Session(box), routine), "");
  worked(box, "Rename the ledger contract", "Renamed.");
  assert.doesNotMatch(recalledFor(new Session(box), "why did we change the ledger contract?"), /History/);
});

test("what the briefing gave, and the session's own turns, do not come again", () => {
  const box = new Sandbox();
  const own = triedOrjson(box);
  const next = new Session(box);
  assert.match(next.start().context, /lone surrogates/);
  assert.deepEqual(
    [next, own].map((session) => recalledFor(session, SWAP)),
    ["", ""],
  );
});

test("a session's turns reach others although its own prompts left them unindexed", () => {
  const box = new Sandbox();
  const own = triedOrjson(box);
  recalledFor(own, SWAP);
  assert.match(recalledFor(new Session(box), SWAP), /surrogates/);
});

test("a question that opens a session needs less of a match than one in the midst of work", () => {
  const { box } = sessionAfterOthers();
  const question = "Is orjson an option for the exporter?";
  assert.match(recalledFor(new Session(box), question), /surrogates/);
  assert.equal(recalledFor(worked(box, "Add an exporter"), question), "");
});

test("a question about the past finds its subject by name alone, however many turns spoke of it", () => {
  const box = new Sandbox();
  worked(box, "Match misspelt authors", "Names are now compared by soundex.");
  worked(box, "Add tests for the matching", "Three cases cover the soundex codes.");
  worked(box, "Nguyen finds Newman", "I replaced soundex with trigrams, since soundex only suits English names.");
  const session = worked(box, "Colour the summary table");
  assert.equal(recalledFor(session, "why did we drop metaphone"), "");
  assert.match(recalledFor(session, "why did we drop soundex"), /only suits English names/);
});

test("one project's turns never reach another", () => {
  const { box } = sessionAfterOthers();
  assert.equal(recalledFor(new Session(box.at("../other").makeRepository()), ORJSON.request), "");
});

for (const [language, prompt, sentence] of [
  [
    "English",
    SWAP,
    (n) => `In \`src/p${n}/x_${n}.py\` the transcript parser took 4.${n} s with json and 3.${n} s with orjson.`,
  ],
  [
    "Chinese",
    "把解析器的缓存换成布隆过滤器",
    (n) => `第${n}次测量：解析器的缓存换成布隆过滤器之后，误判率飙升，龃龉甚多。`,
  ],
]) {
  test(`long turns take at most 400 tokens: ${language}`, () => {
    const box = new Sandbox();
    for (const first of [0, 100, 200])
      new Session(box)
        .prompt(`${sentence(first)} ${sentence(first + 1)}`)
        .say(range(80, first).map(sentence).join(" "))
        .stop();
    const text = recalledFor(new Session(box), prompt);
    const tokens = getEncoding("cl100k_base").encode(text).length;
    assert.ok(tokens > 150 && tokens <= 400, `${tokens}: ${text}`);
  });
}

test("a fault that is back brings its turn later in a session too", () => {
  const box = new Sandbox();
  worked(box, "prod throws start.getTime is not a function", "The form sends a string, so `dueDate` now parses it.");
  const session = worked(box, "Colour the summary table");
  assert.match(recalledFor(session, 'getting "start.getTime is not a function" again on staging'), /sends a string/);
});
