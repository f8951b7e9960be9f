import assert from "node:assert/strict";
import { test } from "node:test";
import { instructionsIn } from "../../src/handoff/record/standing-instructions.ts";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, section, worked } from "../support/session.ts";

const HEARD = {
  "From now on, use pnpm instead of npm.": "Use pnpm instead of npm",
  "Fix the build. And never commit directly to main!": "Never commit directly to main",
  "Please always run the linter before committing": "Always run the linter before committing",
  "Remember that staging is read-only on Fridays.": "Staging is read-only on Fridays",
  "remember to squash before every merge": "Squash before every merge",
  "Write commit messages in English from now on": "Write commit messages in English",
  "Never pass secrets as flags.": "Never pass secrets as flags",
  "一律用 tabs 缩进": "一律用 tabs 缩进",
  "以后都用中文回答。": "都用中文回答",
  "记住：不要修改迁移文件": "不要修改迁移文件",
  永远不要直接推送到主分支: "永远不要直接推送到主分支",
};
const PASSED_OVER = [
  "Never mind, it works.",
  "The test always fails on CI.",
  "Always returns null when empty",
  "Never seen this error before",
  "Do you remember how we fixed it?",
  "Remember when it broke last week",
  "Remember to update the README.",
  "Always use mocks for now.",
  "In the future we might add Redis.",
  "Write a parser:\n- Never throw on bad input\n- Always return a list",
  "See:\n```\nNever call this twice.\n```",
  "Never do that",
  "重启以后还是报错",
  "以后再说吧",
];

test("standing instructions are heard, in English and Chinese", () => {
  for (const [prompt, title] of Object.entries(HEARD))
    assert.deepEqual(
      instructionsIn(prompt).map((heard) => heard.title),
      [title],
    );
});

test("reports, questions and wishes for one task are passed over", () => {
  for (const prompt of PASSED_OVER) assert.deepEqual(instructionsIn(prompt), [], prompt);
});

test("what a hook hears waits as a candidate, outside the repository, until a person accepts it", () => {
  const box = initialised();
  for (let again = 0; again < 2; again++) worked(box, "Fix the build. From now on, use pnpm.");
  worked(box, "Never use yarn.", "Ok.", { CLAUDE_CODE_SESSION_ATTENDED: "0" });
  assert.equal(box.git("status", "--porcelain", "memory", "wiki"), "");
  assert.match(briefing(box), /^1 candidate note waits/m);
  assert.equal(section(briefing(box), "Preferences"), "");

  const [{ id }] = box.json("review").candidates;
  box.run("review", id, "--title", "Use pnpm 9");
  assert.match(box.run("review"), /Use pnpm 9/);
  assert.equal(box.json("review", id, "--accept", "--scope", "project").id, id);
  assert.match(section(box.read("memory/MEMORY.md"), "Preferences"), /^- Use pnpm 9 \(source: user/);
  worked(box, "From now on, use pnpm.");
  assert.equal(box.run("review"), "No candidates are waiting.");
  assert.match(section(briefing(box), "Preferences"), /Use pnpm 9/);
});

test("a rejected text is not proposed again", () => {
  const box = new Sandbox();
  worked(box, "Always answer in French.");
  box.run("review", box.json("review").candidates[0].id, "--reject");
  worked(box, "always answer in French");
  assert.match(box.run("save", "feedback", "Always answer in French", "--propose"), /^Not proposed/);
  assert.deepEqual(box.json("review").candidates, []);
});

test("a proposed successor replaces nothing until it is accepted", () => {
  const box = initialised();
  const old = box.json("save", "decision", "Use MySQL").id;
  const { id } = box.json(
    "save",
    "decision",
    "Use Postgres",
    "--body",
    "## Context\nJoins.",
    "--supersedes",
    old,
    "--propose",
  );
  assert.doesNotMatch(briefing(box), /Postgres/);
  assert.equal(box.json("show", old).status, "accepted");
  assert.match(box.read(box.json("review", id, "--accept").path), /status: accepted[^]*## Context\n\nJoins\./);
  assert.match(section(briefing(box), "Recent decisions"), /^- Use Postgres.*$/);
  assert.match(box.cli(["review", id, "--reject"]).stderr, /not waiting for review/);
});

test("review shows what a candidate would replace, and accepting says what it did", () => {
  const box = initialised();
  const vite = box.json("save", "decision", "Use Vite", "--subject", "bundler").id;
  const rival = box.json(
    "save",
    "decision",
    "Use Rspack",
    "--subject",
    "bundler",
    "--description",
    "Fast",
    "--propose",
  );
  const heir = box.json("save", "decision", "Use Rolldown", "--supersedes", vite, "--propose").id;
  assert.match(box.run("review"), new RegExp(`Use Rolldown.*would replace ${vite} "Use Vite"`));
  assert.match(box.run("review", rival.id, "--accept"), new RegExp(`conflicts with ${vite}`));
  assert.equal(box.json("show", rival.id).description, "Fast");
  assert.match(box.run("review", heir, "--accept"), new RegExp(`supersedes ${vite}[^]*conflicts with ${rival.id}`));
});

test("a candidate can be accepted after the note that it would replace is forgotten", () => {
  const box = initialised();
  const old = box.json("save", "pitfall", "The old trap").id;
  const { id } = box.json("save", "pitfall", "The new trap", "--supersedes", old, "--propose");
  box.run("forget", old);
  assert.match(box.run("review", id, "--accept"), /^Accepted/);
});
