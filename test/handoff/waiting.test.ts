import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { bridgeOf, briefing, section, Session, worked } from "../support/session.ts";

const [REDIS, DOCS] = ["Add the Redis backend", "Document the headers"];
const LIST = `Limiter added.\n\nNext steps:\n1. ${REDIS}\n2. ${DOCS}`;
const waiting = (box: Sandbox) => briefing(box).match(/(?<=^- \[w\w{3}\] ).*/gm) ?? [];

const TURNS: [prompt: string, answer: string, left: string[]][] = [
  ["do 1", "It is in.", [DOCS]],
  ["go ahead with both", "Finished.", []],
  ["Now the store", "Added the Redis backend.", [DOCS]],
  ["Now the store", "The Redis backend is in place.", [DOCS]],
  ["Now the store", "Added the Redis backend, so counts can be shared and are never lost.", [DOCS]],
  ["No, we don't need the Redis backend. Tidy the imports.", "Tidied.", [DOCS]],
  ["No need to build the Redis backend after all.", "Ok.", [DOCS]],
  ["We don't need a library for the Redis backend.", "Ok.", [REDIS, DOCS]],
  ["Drop the retries from the Redis backend.", "Ok.", [REDIS, DOCS]],
  ["Now the store", "Added tests for the Redis backend.", [REDIS, DOCS]],
  ["Now the store", "Added the Redis backend with tests and docs.", [DOCS]],
  ["Now the store", "I added and tested the Redis backend.", [DOCS]],
  ["Now the store", "Added a Redis backend that removes stale counts.", [DOCS]],
  ["Now the store", "Added the Redis backend in `tests/support/store.py`.", [DOCS]],
  ["Now the store", "Added the Redis backend as planned, and the tests are still green.", [DOCS]],
  ["Now the store", "Instead of a file, I added the Redis backend.", [DOCS]],
  ["Rename the module", "Renamed it.", [REDIS, DOCS]],
  ["continue", "I could not add the Redis backend, because the client does not install.", [REDIS, DOCS]],
];
for (const [prompt, answer, left] of TURNS) {
  test(`after "${prompt}" and "${answer.slice(0, 30)}", ${left.length} of two steps wait`, () => {
    const box = new Sandbox();
    worked(box, "Add rate limiting", LIST).prompt(prompt).edit("b.py").say(answer).stop();
    assert.deepEqual(waiting(box), left);
  });
}

const NAMED_AND_NOT_DONE = [
  "Done, except for adding the Redis backend.",
  "Everything is done apart from the Redis backend.",
  "Finished all but the Redis backend.",
  "All done bar the Redis backend.",
  "Fixed the imports; the Redis backend remains.",
  "Fixed the imports and left the Redis backend for tomorrow.",
  "Fixed the imports, which unblocks the Redis backend.",
  "The Redis backend is almost done.",
  "The Redis backend was never implemented.",
  "The Redis backend can be added later.",
  "When the Redis backend is done, we release.",
  "I thought the Redis backend was implemented, but it is a mock.",
  "Fixed the imports ahead of the Redis backend.",
  "The Redis backend is being added on another branch.",
  "Added a stub for the Redis backend.",
  "Added a timeout instead of the Redis backend.",
  "Wrote a page on how to add the Redis backend.",
  "Added the Redis backend, then removed it again because the tests hung.",
  "Added the Redis backend. It doubled the latency, so I rolled it back.",
];
for (const answer of NAMED_AND_NOT_DONE) {
  test(`"${answer}" closes nothing, in the same session or a later one`, () => {
    const [same, later] = [new Sandbox(), new Sandbox()];
    worked(same, "Add rate limiting", LIST).prompt("Now the store").edit("b.py").say(answer).stop();
    worked(later, "Add rate limiting", LIST);
    worked(later, "continue", answer);
    for (const box of [same, later]) assert.ok(waiting(box).some((item) => item.startsWith(REDIS)));
  });
}

test("what stands before an exception is done, and so is an item that has one of its own", () => {
  const box = new Sandbox();
  const [own, pool] = ["Add a limit to all routes except health", "Add the connection pool"];
  worked(box, "Add rate limiting", `Begun.\n\nNext steps:\n- ${REDIS}\n- ${pool}\n- ${own}`);
  worked(
    box,
    "continue",
    "Added the Redis backend instead of the connection pool. Added a limit to all routes except health.",
  );
  assert.deepEqual(waiting(box), [pool]);
});

const SUBJECTS: [subject: string, item: string, closes: boolean][] = [
  ["Remove the Redis backend", REDIS, false],
  ["Add a failing test for the Redis backend", REDIS, false],
  ["docs: Redis backend", REDIS, false],
  ["feat(store): Redis backend, tests", REDIS, true],
  ["docs: mention the limit header", "Mention the limit header", true],
  ["Test the limit parser", "Add tests for the limit parser", true],
  ["Fix the limit parser by removing the regex", "Fix the limit parser", true],
];
for (const [subject, item, closes] of SUBJECTS) {
  test(`the commit "${subject}" ${closes ? "closes" : "does not close"} "${item}"`, () => {
    const box = new Sandbox();
    worked(box, "Add rate limiting", `Begun.\n\nNext steps:\n- ${item}`);
    committed(new Session(box).prompt("Tidy up").edit("b.py"), subject).say("Ok.").stop();
    assert.deepEqual(waiting(box), closes ? [] : [item]);
  });
}

test("a list that is said to be settled holds no steps", () => {
  const list = `\n- ${REDIS}\n- ${DOCS}`;
  for (const rest of [
    `The remaining files were fine:${list}`,
    `## Next steps (done)${list}`,
    "Remaining: 0 failures",
  ]) {
    const box = new Sandbox();
    worked(box, "Add rate limiting", `Limiter added.\n\n${rest}`);
    assert.deepEqual(waiting(box), [], rest);
  }
});

test("a later session's failure closes nothing, and its goal is the one that it took up", () => {
  const box = new Sandbox();
  worked(box, "Add rate limiting", LIST);
  worked(box, "continue", "I could not add the Redis backend. Documented the headers.");
  assert.deepEqual(waiting(box), [REDIS]);
  assert.match(section(briefing(box), "Goal"), /taking up "Add rate limiting"/);
});

test("a plan waits from the moment that it is shown, and loses only the steps that are done", () => {
  const box = new Sandbox();
  const session = new Session(box);
  const input = { plan: "1. Write the schema\n2. Copy the rows\n3. Drop the table" };
  session.start();
  session.prompt("Plan the move").line("assistant", [{ type: "tool_use", id: "p", name: "ExitPlanMode", input }]);
  assert.deepEqual(waiting(box), ["Write the schema", "Copy the rows", "Drop the table"]);
  session.line("user", [{ type: "tool_result", tool_use_id: "p", content: "Approved" }]);
  session.edit("a.sql").say("Step 1 is done. Stopping here so you can review it.").stop();
  assert.deepEqual(waiting(box), ["Copy the rows", "Drop the table"]);
});

test("a rewind takes back the requests and todos after it, and an option that the user picked is kept", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Add caching").edit("a.py").say("Ok.");
  session
    .line("user", "Move to another framework", { parentUuid: "fork" })
    .todos({ "Port the router": "pending" })
    .say("Begun.")
    .stop();
  session.line("user", "Add expiry", { parentUuid: "fork" });
  session
    .tool("AskUserQuestion", {}, "ok", { toolUseResult: { answers: { "Which cache?": "Memcached" } } })
    .say("Added.")
    .stop();
  assert.doesNotMatch(briefing(box), /router|framework/);
  assert.match(briefing(box), /Answered "Which cache\?": "Memcached"/);
});

const BY_HAND = {
  "moved under Done": (text: string, line: string) => text.replace(`${line}\n`, "").replace("## Done\n", `$&${line}\n`),
  ticked: (text: string, line: string) => text.replace(line, line.replace("- ", "- [x] ")),
  "struck out": (text: string, line: string) => text.replace(line, `- ~~${line.slice(2)}~~`),
};
for (const [how, edit] of Object.entries(BY_HAND)) {
  test(`a waiting line that is ${how} in the bridge is done`, () => {
    const box = new Sandbox();
    const session = worked(box, "Add rate limiting", LIST);
    box.edit(bridgeOf(box), (text) => edit(text, /^.*Redis.*/m.exec(text)[0]));
    session.prompt("Rename it").edit("b.py").say("Ok.").stop();
    assert.deepEqual(waiting(box), [DOCS]);
    assert.equal(box.read(bridgeOf(box)).match(/Redis/g).length, 1);
  });
}

test("a quick run of the tests shows in the handoff that it clears", () => {
  const box = new Sandbox();
  new Session(box).prompt("Fix it").edit("a.py").fails("pytest", "1 failed").say("Ok.").stop();
  new Session(box).prompt("Do the tests pass?").passes("pytest", "1 passed").say("Yes.").stop();
  assert.match(briefing(box), /"Fix it"[^]*Last passing check: `pytest`\n/);
});

for (const merge of [
  ["merge", "-q", "feat"],
  ["merge", "-q", "--no-ff", "--no-edit", "feat"],
  ["cherry-pick", "feat"],
  undefined,
]) {
  test(`after \`git ${merge?.join(" ") ?? "switch"}\`, the branch's handoff ${merge ? "is" : "is not"} main's`, () => {
    const box = new Sandbox();
    new Session(box).prompt("The old job").edit("a.py").fails("pytest", "1 failed").say("It fails.").stop();
    box.git("switch", "-qc", "feat");
    const session = new Session(box).prompt("Add rate limiting").edit("b.py").passes("pytest");
    box.commitAll("Add a limiter");
    session
      .passes("git commit", `[feat ${box.git("rev-parse", "--short", "HEAD")}] Add a limiter`)
      .say(LIST)
      .stop();
    box.git("switch", "-q", "main");
    box.git(...(merge ?? ["commit", "--allow-empty", "-m", "Something else"]));
    const text = briefing(box);
    assert.deepEqual(
      [/on feat, since merged\nGoal\n- "Add rate/.test(text), /Open Error|pytest` failed/.test(text)],
      [Boolean(merge), !merge],
    );
    assert.deepEqual(waiting(box), merge ? [REDIS, DOCS] : []);
  });
}

function committed(session: Session, subject: string): Session {
  session.box.commitAll(subject);
  return session.passes("git commit", `[some ${session.box.git("rev-parse", "--short", "HEAD")}] ${subject}`);
}

for (const merge of [["--ff-only"], ["--no-ff", "--no-edit"]])
  test(`a branch that a later session merges with ${merge[0]} and deletes is no other work`, () => {
    const box = new Sandbox();
    box.git("switch", "-qc", "feat");
    committed(new Session(box).prompt("Add rate limiting").edit("b.py"), "Add a limiter").say(LIST).stop().end();
    const merging = new Session(box).prompt("Merge it, and bump the version");
    box.git("switch", "-q", "main");
    box.git("merge", "-q", ...merge, "feat");
    box.git("branch", "-qd", "feat");
    merging.edit("version.py").say("Bumped.").stop().end();
    assert.match(briefing(box), /Still open from earlier sessions[^]*Redis/);
    assert.deepEqual(waiting(box), [REDIS, DOCS]);
  });

test("a commit on main does not make the branch that its session went on in count as merged", () => {
  const box = new Sandbox();
  worked(box, "The old job");
  const session = committed(new Session(box).prompt("Add rate limiting").edit("a.py"), "Prepare the ground");
  box.git("switch", "-qc", "feat");
  committed(session.edit("b.py"), "Add a limiter").say(LIST).stop().end();
  box.git("switch", "-q", "main");
  assert.doesNotMatch(briefing(box), /since merged/);
  assert.deepEqual(waiting(box), []);
});

const LATER: [left: string, prompt: string, answer: string, isClosed: boolean][] = [
  [
    "Next steps:\n- Cap the fine at 500 cents (the `capped` test fails until then)",
    "Cap it",
    "The fine is now capped at 500 cents.",
    true,
  ],
  ["Next steps:\n- Add tests (for the runner on Windows too)", "Test it", "Added tests.", false],
  ["Next steps:\n- Add the smoke tests (Windows)", "Test it", "Added the smoke tests.", false],
  ["Next steps:\n- Mention the fines in the README", "Write it up", "Added the fines to the README.", true],
  ["Typo tolerance is not implemented yet.", "Now the typos", "Finished typo-tolerant search.", true],
  ["Typo tolerance is not implemented yet.", "Now the typos", "Looked into typo tolerance.", false],
  ["Next I'll write the CSV export.", "Now the export", "Added the CSV export.", true],
  [
    "Next steps:\n- Write a small Levenshtein helper for titles",
    "continue",
    "Added a Levenshtein helper for titles.",
    true,
  ],
  ["Next steps:\n- Write a small Levenshtein helper for titles", "Speed it up", "Added a cache for titles.", false],
  ["Next steps:\n- Write a small Levenshtein helper for titles", "continue", "Added a cache for titles.", false],
];
for (const [left, prompt, answer, isClosed] of LATER) {
  test(`a later session's "${answer}" after "${prompt}" ${isClosed ? "closes" : "leaves"} what was left`, () => {
    const box = new Sandbox();
    worked(box, "Improve the library", `Changed it.\n\n${left}`);
    assert.equal(waiting(box).length, 1);
    worked(box, prompt, answer);
    assert.equal(waiting(box).length, isClosed ? 0 : 1);
  });
}

for (const prompt of ["contine", "where were we? finish it", "finish up"]) {
  test(`"${prompt}" takes up the last session's goal, and its todos close what that one left`, () => {
    const box = new Sandbox();
    worked(box, "Add search", "Added it. Next I'll write a small Levenshtein function in `src/distance.js`.");
    const session = new Session(box);
    session.start();
    session
      .prompt(prompt)
      .edit("b.py")
      .todos({ "Write levenshtein in src/distance.js": "completed" })
      .say("Ok.")
      .stop();
    assert.match(section(briefing(box), "Goal"), /taking up "Add search"/);
    assert.deepEqual(waiting(box), []);
  });
}

test("a script closes a person's item only if it was told to continue", () => {
  const box = new Sandbox();
  const scripted = { CLAUDE_CODE_ENTRYPOINT: "sdk-cli", CLAUDE_CODE_SESSION_ATTENDED: "0" };
  worked(box, "Add rate limiting", LIST);
  worked(box, "Review the diff", "Added the Redis backend.", scripted);
  assert.deepEqual(waiting(box), [REDIS, DOCS]);
  worked(box, "continue", "Added the Redis backend.", scripted);
  assert.deepEqual(waiting(box), [DOCS]);
});

test("a request that was cut off before any work no longer waits once it has been made again", () => {
  const box = new Sandbox();
  new Session(box)
    .prompt("Add rate limiting")
    .hook("stop", "StopFailure", { last_assistant_message: "API Error: 429" });
  worked(box, "Rename the module");
  assert.match(waiting(box).join(), /before the latest request was answered/);
  worked(box, "please add rate limiting");
  assert.deepEqual(waiting(box), []);
});

test("a session whose failure a later run has cleared is not said to be unchecked", () => {
  const box = new Sandbox();
  new Session(box).prompt("Fix it").edit("a.py").fails("pytest", "1 failed").say("Ok.").stop();
  const script = new Session(box, { CLAUDE_CODE_ENTRYPOINT: "sdk-cli", CLAUDE_CODE_SESSION_ATTENDED: "0" });
  script.prompt("Mend the tests").edit("b.py").passes("pytest", "1 passed").say("Ok.").stop();
  assert.match(section(briefing(box), "Goal"), /Fix it/);
  assert.doesNotMatch(briefing(box), /Not checked|Open Error/);
});

test("a merged branch's items wait on main, though main had a session of its own before the merge", () => {
  const box = new Sandbox();
  box.git("switch", "-qc", "feat");
  const session = new Session(box).prompt("Add rate limiting").edit("b.py");
  box.commitAll("Add a limiter");
  session.say(LIST).stop();
  box.git("switch", "-q", "main");
  worked(box, "Fix the crash");
  assert.deepEqual(waiting(box), []);
  box.git("merge", "-q", "--no-ff", "--no-edit", "feat");
  assert.deepEqual(waiting(box), [REDIS, DOCS]);
  assert.match(section(briefing(box), "Goal"), /Fix the crash/);
});

test('a second "continue" also takes up what the first had left', () => {
  const box = new Sandbox();
  worked(box, "Add search", "Added it. Next I'll write a small Levenshtein helper for titles.");
  worked(box, "continue", "Renamed the module.");
  assert.equal(waiting(box).length, 1);
  worked(box, "continue", "Added a Levenshtein helper for titles.");
  assert.deepEqual(waiting(box), []);
});

test("`context` leaves out what a killed session has finished, as the next start does", () => {
  const box = new Sandbox();
  worked(box, "Add rate limiting", LIST);
  const killed = new Session(box);
  killed.start();
  killed.prompt("Now the store").edit("b.py").passes("git commit", `[main 1234567] ${REDIS}`);
  const listed = (text: string) => text.match(/(?<=^- \[w\w{3}\] )(?:Add|Document).*/gm);
  assert.deepEqual([box.run("context"), briefing(box)].map(listed), [[DOCS], [DOCS]]);
});
