import assert from "node:assert/strict";
import { test } from "node:test";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, section, worked } from "../support/session.ts";

test("what a hook hears waits as a candidate, outside the repository, until a person accepts it", () => {
  const box = initialised();
  for (let again = 0; again < 2; again++) worked(box, "Fix the build. From now on, use pnpm.");
  worked(box, "Never use yarn.", "Ok.", { CLAUDE_CODE_SESSION_ATTENDED: "0" });
  assert.equal(box.git("status", "--porcelain", "memory", "wiki"), "");
  assert.match(section(briefing(box), "The user said earlier, unconfirmed"), /^- Use pnpm \([^\n]+\)$/);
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
