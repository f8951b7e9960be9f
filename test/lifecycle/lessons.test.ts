// Nobody explains anything twice: the line that asks for a lesson, and what is served unconfirmed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSON_LINE } from "../../src/sessions/ask-for-lesson.ts";
import { estimateTokens } from "../../src/text/tokens.ts";
import { TALK, UNCONFIRMED } from "../support/lessons.ts";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, section, Session, worked } from "../support/session.ts";

const told = (session, prompt) => session.told("prompt", "UserPromptSubmit", { prompt }).context;
const asks = (session, prompt) => told(session, prompt).includes(LESSON_LINE);
const propose = (box, title, ...flags) =>
  box.json("save", "preference", title, "--propose", "--source", "user", ...flags);

for (const [language, [correction, ban, request, fault]] of Object.entries(TALK)) {
  test(`${language}: a correction and a ban are put to the agent, and a request and a fault are not`, () => {
    const session = new Session(new Sandbox());
    const asked = [request, fault, correction, ban].map((prompt) => asks(session, prompt));
    assert.deepEqual(asked, [false, false, true, true]);
  });
}

test("the line is all that the hook adds, and it decides nothing", () => {
  const output = JSON.parse(
    new Session(new Sandbox()).hook("prompt", "UserPromptSubmit", { prompt: "stop doing that" }),
  );
  assert.deepEqual(output, {
    hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext: LESSON_LINE },
  });
  assert.ok(estimateTokens(LESSON_LINE) <= 80);
});

test("the agent is asked three times a session at most, compactions or not, and never in a scripted run", () => {
  const box = new Sandbox();
  const session = new Session(box);
  const asked = ["tabs", "pnpm", "vitest", "biome"].map((tool) => {
    session.start("compact");
    return asks(session, `no, we use ${tool} here`);
  });
  assert.deepEqual(asked, [true, true, true, false]);
  assert.ok(asks(new Session(box), "no, we use biome here"));
  assert.ok(!asks(new Session(box, { CLAUDE_CODE_SESSION_ATTENDED: "0" }), "no, we use biome here"));
});

test("what is pasted, quoted, planned, only for now, an outright rule or in an unknown language is not put to the agent", () => {
  const box = new Sandbox();
  const prompts = [
    "Why does it say this?\n```\nDo not run pip as root\n```",
    'Change the banner to "Do not close this window"',
    "# Plan\n\nDon't add a cache. We use Redis.",
    "don't run the tests for now",
    "Remember me box is not saved after login",
    "From now on, use pnpm.",
    "Nie można tego kliknąć. Menu nie znika.",
  ];
  for (const prompt of prompts) assert.ok(!asks(new Session(box), prompt), prompt);
  assert.ok(asks(new Session(box), "skip the tests for now. and stop adding comments everywhere"));
});

test("an instruction without a sign is put to the agent when a second session hears it, unless all is sent again", () => {
  const box = new Sandbox();
  const first = "Add a retry to the uploader. Run gofumpt on the files afterwards.";
  assert.ok(!asks(new Session(box), first));
  worked(box, first);
  assert.ok(!asks(new Session(box), first));
  assert.ok(!asks(new Session(box), "Centre the title bar. Animate the spinner afterwards."));
  assert.ok(asks(new Session(box), "Centre the title bar. Then run gofumpt on those files."));
});

test("a remark in mid-session is put to the agent when it has to be made again", () => {
  const box = new Sandbox();
  const remark = "update the changelog too";
  const session = new Session(box).prompt("Add a retry to the uploader").edit("a.ts").say("Added.");
  assert.ok(!asks(session, remark));
  session.prompt(remark).say("Updated.").stop();
  assert.ok(asks(new Session(box), remark));
});

test("the command in the line makes a candidate that the next session is told, until it is reviewed", () => {
  const box = initialised();
  const [, kind, flags] = /`carryover save (\w+) "[^"]+" ([^`]+)`/.exec(LESSON_LINE);
  const [kept, dropped] = ["Use pnpm, not npm", "No default exports"].map(
    (title) => box.json("save", kind, title, ...flags.split(" ")).id,
  );
  box.run("save", "pattern", "Wrap every handler", "--propose", "--source", "agent");
  const { context, notice } = new Session(box).start();
  assert.match(
    section(context, UNCONFIRMED),
    new RegExp(`^- No default exports \\(${dropped}, .*\\n- Use pnpm, not npm \\(${kept}, `),
  );
  assert.doesNotMatch(context, /Wrap every handler/);
  assert.match(context, /^1 candidate note waits/m);
  assert.match(notice, /2 of them for `carryover review`/);
  assert.equal(box.git("status", "--porcelain", "memory", "wiki"), "");

  box.run("review", kept, "--accept");
  box.run("review", dropped, "--reject");
  assert.doesNotMatch(briefing(box), /unconfirmed|default exports/);
  assert.match(section(briefing(box), "Preferences"), /Use pnpm, not npm/);
});

test("unconfirmed notes take a tenth of the briefing, and an older one arrives with a prompt on its subject", () => {
  const box = new Sandbox();
  propose(box, "Invoices are rounded with the banker's method");
  for (let number = 0; number < 20; number++) propose(box, `Keep widget ${number} out of the shared folder`);
  const session = new Session(box);
  const { context } = session.start();
  assert.ok(estimateTokens(section(context, UNCONFIRMED)) <= 300);
  assert.match(context, /^Left out: \d+ unconfirmed notes \(`carryover review`\)/m);
  assert.doesNotMatch(context, /banker/);
  assert.match(told(session, "How are invoices rounded in the report?"), /banker's method .*\[unconfirmed\]/);
});

test("a user who changes their mind replaces their unconfirmed words, and only challenges a note", () => {
  const box = new Sandbox();
  const first = propose(box, "Install packages with npm");
  const answer = box.run("save", "preference", "Install packages with pnpm", "--propose", "--source", "user");
  assert.match(answer, new RegExp(`marked as unconfirmed[^]*--supersedes ${first.id}`));
  assert.doesNotMatch(answer, /--accept|carryover init/);
  propose(box, "Install packages with pnpm", "--supersedes", first.id);
  const rule = box.json("save", "constraint", "Deploy on Mondays");
  propose(box, "Deploy on any weekday", "--supersedes", rule.id);

  const told = briefing(box);
  assert.match(
    section(told, UNCONFIRMED),
    /^- Deploy on any weekday .*\[in place of "Deploy on Mondays"\]\n- Install packages with pnpm .*$/,
  );
  assert.match(section(told, "Hard Constraints"), /Deploy on Mondays/);
  assert.equal(box.json("review").candidates.length, 2);
});

test("a rule that the user lifts or changes in its session is served with that doubt, until it is said again", () => {
  const box = new Sandbox();
  const session = new Session(box);
  const rules = ["Never push to main.", "Always use yarn.", "Never edit the changelog.", "Never skip the linter."];
  const later = [
    "You can push to main now.",
    "From now on use pnpm.",
    "You can edit the readme.",
    "You can skip the linter this time.",
  ];
  for (const prompt of [...rules, ...later]) session.prompt(prompt).say("Ok.").stop();
  const doubted = () =>
    section(briefing(box), UNCONFIRMED)
      .match(/(?<=^- ).*(?= \(.*taken it back)/gm)
      ?.sort();
  assert.deepEqual(doubted(), ["Always use yarn", "Never push to main"]);
  worked(box, "Never push to main.");
  assert.deepEqual(doubted(), ["Always use yarn"]);
});

test("a rule that the user lifts in a later session is served with that doubt", () => {
  const box = new Sandbox();
  for (const rule of ["no new dependencies, ever.", "Always use yarn.", "Never edit the changelog."]) worked(box, rule);
  const session = new Session(box);
  for (const prompt of ["forget what i said about dependencies", "From now on use pnpm.", "You can edit the readme."])
    session.prompt(prompt).say("Ok.").stop();
  const doubted = () => section(briefing(box), UNCONFIRMED).match(/(?<=^- ).*(?= \(.*taken it back since)/gm) ?? [];
  assert.deepEqual(doubted().sort(), ["Always use yarn", "No new dependencies, ever"]);
  worked(box, "No new dependencies, ever.");
  session.prompt("Rename the module").say("Ok.").stop();
  assert.deepEqual(doubted(), ["Always use yarn"]);
});

test("where every note is unconfirmed, the notice counts them once", () => {
  const box = new Sandbox();
  worked(box, "Never push to main.");
  assert.match(new Session(box).start().notice, /1 note for `carryover review`/);
});

test("a wish for a feature that is worded like a rule is left to the agent to judge", () => {
  const box = new Sandbox();
  assert.ok(asks(new Session(box), "Always show the sidebar"));
  worked(box, "Always show the sidebar");
  assert.deepEqual(box.json("review").candidates, []);
});

test("a demand that comes with a request to commit stays among the goals", () => {
  const box = new Sandbox();
  const session = worked(box, "Add fuzzy search");
  session.prompt("no new libraries for it. commit what you have").passes("git commit", "[main 1234567] Add search");
  session.say("Committed.").stop();
  assert.match(section(briefing(box), "Goal"), /Latest: "no new libraries/);
});

test("taking back a rule that has been replaced does not bring it back", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Never push to main.").say("Ok.").stop();
  propose(box, "Small fixes go straight to main", "--supersedes", box.json("review").candidates[0].id);
  session.prompt("You can push to main now.").say("Ok.").stop();
  assert.doesNotMatch(section(briefing(box), UNCONFIRMED), /Never push/);
});

test("an agent's idea is served once the user says the same", () => {
  const box = new Sandbox();
  box.run("save", "preference", "Never push to main", "--propose", "--source", "agent");
  assert.doesNotMatch(briefing(box), /push to main/);
  worked(box, "Never push to main.");
  assert.match(section(briefing(box), UNCONFIRMED), /^- Never push to main \(.*\)$/);
});

test("a candidate that has expired, or that a repository brought, is not served", () => {
  const box = initialised();
  propose(box, "The release branch is frozen", "--expires", "2020-01-01");
  box.write("wiki/patterns/upload.md", "---\nstatus: candidate\nsource: user\n---\n# Upload the keys first\n");
  assert.doesNotMatch(briefing(box), /frozen|Upload the keys/);
});

test("a subagent is told what the user said, too", () => {
  const box = new Sandbox();
  worked(box, "Never push to main directly.");
  const { context } = new Session(box).told("subagent-start", "SubagentStart", {
    agent_id: "a1",
    agent_type: "Explore",
  });
  assert.match(section(context, UNCONFIRMED), /Never push to main directly/);
});

test("a rule that is given as the reason for a refusal becomes a candidate", () => {
  const box = new Sandbox();
  const refusal =
    "The user doesn't want to proceed with this tool use. The tool use was rejected (eg. if it was a file edit, the new_string was NOT written to the file). To tell you how to proceed, the user said:\nNever force push here";
  new Session(box)
    .prompt("Ship it to staging")
    .tool("Bash", { command: "git push -f" }, refusal, { failed: true })
    .say("Ok.")
    .stop();
  assert.match(section(briefing(box), UNCONFIRMED), /Never force push here/);
});

test("a rule is served with the exception that the next sentence makes", () => {
  const box = new Sandbox();
  worked(box, "Never use mocks. Except for the payment gateway.");
  assert.match(section(briefing(box), UNCONFIRMED), /Never use mocks\. Except for the payment gateway/);
});
