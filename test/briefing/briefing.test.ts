import assert from "node:assert/strict";
import { test } from "node:test";
import { estimateTokens } from "../../src/text/tokens.ts";
import { Sandbox } from "../support/sandbox.ts";
import { bridgeOf, briefing, section, Session, worked } from "../support/session.ts";

test("the same memory gives the same bytes, in the hook and in `context`, and the user is told the cost", () => {
  const box = new Sandbox();
  worked(box, "Fix it", "Begun. Next: add a test");
  const { context, notice } = new Session(box).start();
  assert.equal(briefing(box), context);
  assert.equal(box.run("context"), context);
  assert.match(
    notice,
    new RegExp(
      `^Carryover loaded the handoff of \\S+, 1 waiting item \\(about ${estimateTokens(context)} tokens\\)\\.$`,
    ),
  );
  assert.match(
    box.run("context", "--explain"),
    /^last session +\d+ {2}in: [^]*^current change +0 {2}out: no change is under way/m,
  );
});

test("the user is told of the pages in a briefing as well as of its notes", () => {
  const box = new Sandbox();
  box.write("HANDOFF.md", "# Handoff\n\n- Calibrate the scale\n- Order glaze\n");
  box.write("MEMORY.md", "# Memory\n\n- The kiln listens on port 502\n");
  box.write("memory/2026-01-05.md", "# 2026-01-05\n\n- Swapped the driver\n");
  box.write("doc/adr/0001-pg.md", "# 1. Use Postgres\n\nStatus: Accepted\n\nOrders need transactions.\n");
  const { context, notice } = new Session(box).start();
  for (const words of ["Calibrate the scale", "port 502", "Swapped the driver"])
    assert.ok(context.includes(words), words);
  assert.match(notice, /^Carryover loaded 3 pages, 1 note \(/);
});

test("git says what is still uncommitted, and how far HEAD has moved", () => {
  const box = new Sandbox();
  new Session(box).prompt("Fix it").edit("a.ts").edit("新 b.ts").say("Fixed.").stop();
  box.git("add", "a.ts");
  box.git("commit", "-qm", "Take a");
  const text = briefing(box);
  assert.match(text, /no change left to commit: `a.ts`\n- Edited, still uncommitted: `新 b.ts`/);
  assert.match(text, /^Since then: 1 commit \("Take a"\), touching `a.ts`\.$/m);
});

test("after a compaction the session's own state leads, and is not cut off", () => {
  const box = new Sandbox();
  const own = new Session(box).prompt("My own job").edit("mine.ts");
  worked(box, "A later job in another terminal");
  const { context } = own.start("compact");
  assert.match(section(context, "This session so far"), /My own job/);
  assert.doesNotMatch(context, /cut off/i);
});

test("resume and fork are given only what is new", () => {
  const box = new Sandbox();
  const session = new Session(box);
  session.start();
  session.prompt("The first job").edit("a.ts").say("Ok.").stop().end();
  assert.equal(session.start("resume").context, "");
  assert.equal(new Session(box).start("fork").context, "");

  worked(box, "A job in between");
  assert.match(session.start("resume").context, /^New since[^]*A job in between/m);
  assert.equal(session.start("resume").context, "");
});

for (const filler of ["word ", "缓存问题", "🎉🧪", "a1/{x}"]) {
  test(`a handoff full of "${filler}" fits the budget and says what was left out`, () => {
    const box = new Sandbox();
    const long = (name: string) => `${name} ${filler.repeat(200)}`;
    for (const name of ["older", "newer"]) {
      const todos = Object.fromEntries(Array.from({ length: 80 }, (_, n) => [long(`${name} ${n}`), "pending"]));
      new Session(box)
        .prompt(long(`The ${name} goal`))
        .todos(todos)
        .say(long("Said"))
        .stop();
    }
    box.edit(bridgeOf(box), (text) => `${text}${long("- by hand")}\n`);
    const text = briefing(box);
    assert.ok(Buffer.byteLength(text) <= 9500 && estimateTokens(text) <= 3000);
    assert.match(text, /The newer goal[^]*^Left out: \d+ handoff items \(`carryover show s-\w+`\)/m);
  });
}
