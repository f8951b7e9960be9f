import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, Session } from "../support/session.ts";

const UNCOMMITTED = "Edited, still uncommitted";
const COMMITTED = "Edited, no change left to commit";

function edited(box: Sandbox, path: string) {
  return new Session(box, { CLAUDE_PROJECT_DIR: box.dir }).prompt("Bump the parser").edit(path).say("Bumped.").stop();
}

const labelIn = (box: Sandbox) => /^- (Edited[^:]*):/m.exec(briefing(box))?.[1];

function addSubmodule(box: Sandbox) {
  box.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", box.at("../lib").makeRepository().dir, "inner");
  box.commitAll();
}

const INNER_CHECKOUTS = {
  "a nested clone": (box: Sandbox) => box.git("clone", "-q", ".", "inner"),
  "an ignored worktree": (box: Sandbox) =>
    box.writeAll({ ".gitignore": "inner\n" }).git("worktree", "add", "-q", "inner"),
};

for (const [kind, make] of Object.entries(INNER_CHECKOUTS)) {
  test(`an edit in ${kind} is uncommitted until it is committed there`, () => {
    const box = new Sandbox();
    make(box);
    edited(box, "inner/parser.js");
    assert.equal(labelIn(box), UNCOMMITTED);
    box.at("inner").commitAll();
    assert.equal(labelIn(box), COMMITTED);
  });
}

test("an edit in a submodule is committed once the project has the submodule's commit too", () => {
  const box = new Sandbox();
  addSubmodule(box);
  edited(box, "inner/parser.js");
  assert.equal(labelIn(box), UNCOMMITTED);
  box.at("inner").commitAll();
  assert.equal(labelIn(box), "Edited");
  box.commitAll();
  assert.equal(labelIn(box), COMMITTED);
});

test("an edit through a link is judged by the file that it changed", () => {
  const box = new Sandbox().writeAll({ "AGENTS.md": "Rules\n" });
  symlinkSync("AGENTS.md", box.path("CLAUDE.md"));
  box.commitAll();
  edited(box, "CLAUDE.md");
  assert.equal(labelIn(box), UNCOMMITTED);
});

test("an edit in a worktree beside this one is judged there", () => {
  const box = new Sandbox();
  box.git("worktree", "add", "-q", "../side");
  edited(box, "../side/parser.js");
  assert.equal(labelIn(box), UNCOMMITTED);
});

test("work that was stashed after an earlier commit is called stashed", () => {
  const box = new Sandbox();
  const session = edited(box, "parser.js");
  box.commitAll();
  session.prompt("Bump it further").edit("parser.js").say("Bumped.").stop();
  box.git("stash", "-q");
  assert.equal(labelIn(box), "Edited, then stashed");
  box.git("stash", "pop", "-q");
  assert.equal(labelIn(box), UNCOMMITTED);
});

test("an edit that was left in a merged branch's worktree is not called committed", () => {
  const box = new Sandbox();
  edited(box, "main.js").end();
  box.git("worktree", "add", "-q", "../side");
  const side = box.at("../side");
  const session = new Session(side).prompt("Bump the parser").edit("parser.js").edit("lexer.js");
  side.git("add", "-A");
  session
    .passes("git commit -m Bump", side.git("commit", "-m", "Bump"))
    .edit("parser.js")
    .say("Bumped.")
    .stop()
    .end();
  box.git("merge", "-q", "side");
  assert.match(
    briefing(box),
    /since merged[^]*- Edited: `parser\.js`\n- Edited, no change left to commit: `lexer\.js`/,
  );
});

test("a commit in a repository that was made to try something out is not the session's", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Bump the parser").edit("parser.js");
  session.passes("cd /tmp/trial-gone && git commit -am Bump", "[main abc1234] Bump").say("Bumped.").stop();
  assert.doesNotMatch(briefing(box), /abc1234/);
});

const UNSEEN_BY_GIT = {
  "an ignored file": (box: Sandbox) => box.write(".gitignore", "local.json\n") && "local.json",
  "a file that git is told not to look at"(box: Sandbox) {
    box.writeAll({ "local.json": "{}" }).git("add", "-A");
    box.env.GIT_COMMITTER_DATE = "2020-01-01T00:00:00Z";
    box.commitAll();
    box.git("update-index", "--skip-worktree", "local.json");
    return "local.json";
  },
};

for (const [kind, make] of Object.entries(UNSEEN_BY_GIT)) {
  test(`${kind} is not called committed`, () => {
    const box = new Sandbox();
    const session = new Session(box).prompt("Change the port").edit(make(box)).edit("port.js").say("Changed.").stop();
    session.end();
    assert.match(briefing(box), /- Edited: `\S*local\.json`\n- Edited, still uncommitted: `port\.js`/);
  });
}

test("a file outside any repository is not called committed", () => {
  const box = new Sandbox();
  const session = new Session(box).prompt("Change the port").tool("Edit", { file_path: "/srv/shop/local.json" });
  session.edit("port.js").say("Changed.").stop();
  assert.match(briefing(box), /- Edited: `\/srv\/shop\/local\.json`\n- Edited, still uncommitted: `port\.js`/);
});

test("a repository that git refuses gets no claim about its files or its HEAD", () => {
  const box = new Sandbox();
  edited(box, "parser.js");
  box.commitAll();
  box.env.GIT_TEST_ASSUME_DIFFERENT_OWNER = "1";
  assert.throws(() => box.git("status"), /safe\.directory/);
  const text = briefing(box);
  assert.match(text, /- Edited: `parser\.js`/);
  assert.doesNotMatch(text, /Since then/);
});

test("a HEAD that no longer exists is still warned of", () => {
  const box = new Sandbox();
  box.commitAll("To be dropped");
  edited(box, "parser.js");
  box.git("reset", "-q", "--hard", "HEAD~");
  box.git("update-ref", "-d", "ORIG_HEAD");
  box.git("reflog", "expire", "--expire=now", "--all");
  box.git("prune");
  assert.match(briefing(box), /HEAD has moved, and may not hold/);
});
