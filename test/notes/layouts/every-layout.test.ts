import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { searchProject } from "../../../src/conversations/search.ts";
import { comparable } from "../../../src/text/strings.ts";
import { estimateTokens } from "../../../src/text/tokens.ts";
import { migrate } from "../../../src/upkeep/migrate.ts";
import { configure, filesOf, foundIn, notesOf, withFixture } from "../../support/layouts.ts";
import { FIXTURES } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

/** Each fixture's layout, and what its briefing must say first after its constraints. */
const TREES = {
  "claude-code-auto": ["claude-code", "The merge freeze lasts"],
  "claude-code-committed": ["claude-code", "new receipt printer"],
  corgispec: ["corgispec", "Send the storm alert by SMS"],
  "corgispec-chinese": ["corgispec", "为每个批次生成二维码"],
  "corgispec-v4": ["corgispec", "Plot the cooling curve"],
  "journal-in-repository": ["journal-tree", "Snap ladders to the grid"],
  "journal-tree": ["journal-tree", "Rotated the backup drives"],
  kon: ["kon", "Build with `make release`"],
  "memory-bank": ["memory-bank", "Write GPX with elevation"],
  omgkit: ["omgkit", "Queue the reminder mail"],
  wingman: ["wingman", "Refund a crossing"],
  "wingman-middle": ["wingman", "Warn the keeper of a swarm"],
  "wingman-oldest": ["wingman", "swap voice parts"],
};

const opened = (fixture) => configure(withFixture(fixture), { briefJournalTree: true });
const bytesOf = (box, fixture) => Object.keys(filesOf(box, fixture)).map((file) => box.read(file));

test("every fixture is tested here", () => {
  assert.deepEqual(Object.keys(TREES), readdirSync(join(FIXTURES, "layouts")).sort());
});

for (const [fixture, [layout, state]] of Object.entries(TREES)) {
  test(`${fixture}: the briefing leads with its state, within budget, and a session changes no byte of it`, () => {
    const box = opened(fixture);
    box.commitAll();
    const before = bytesOf(box, fixture);
    const text = box.run("context");
    assert.ok(
      text
        .split("\n## ")
        .find((part, index) => index > 0 && !part.startsWith("Hard"))
        .includes(state),
      text,
    );
    assert.ok(estimateTokens(text) <= 3000 && Buffer.byteLength(text) <= 9500);

    const session = new Session(box);
    session.start();
    session.prompt("Look into the next step").todos({ "Read the code": "pending" }).say("Looked.").stop();
    assert.deepEqual(bytesOf(box, fixture), before);
    assert.equal(box.git("status", "--porcelain", "--ignored"), "");
  });

  test(`${fixture}: each note is found by its title, until its layout is turned off`, () => {
    const box = opened(fixture);
    const notes = notesOf(box);
    assert.deepEqual(
      foundIn(box).map(({ name, read, notes: amount }) => [name, read, amount]),
      [[layout, true, notes.length]],
    );
    for (const { id, title } of notes) {
      const ids = searchProject(box.store(), title, { history: true }).results.map((result) => result.id);
      assert.ok(ids.includes(id), title);
    }
    assert.deepEqual(notesOf(configure(box, { layouts: { [layout]: false } })), []);
  });

  test(`${fixture}: a migration keeps each note once with its standing, and a second one adds nothing`, () => {
    const box = opened(fixture);
    const [notes, originals] = [notesOf(box), bytesOf(box, fixture)];
    const isAdopted = migrate(box.store()).origins[0].added === 0;
    assert.deepEqual(bytesOf(box, fixture), originals);

    const copies = notesOf(box);
    assert.deepEqual(
      [...new Set(copies.map((copy) => copy.layout))].filter((name) => !/^pr/.test(name)),
      [],
    );
    for (const note of notes) {
      const kept = copies.filter(
        ({ id, title }) => title === note.title && (isAdopted || id === note.id || !note.fields.id),
      );
      const facts = ({ truth, scope, subject, tags }) => [
        truth.standing,
        truth.replacedBy.length,
        scope,
        subject,
        tags,
      ];
      const twin = kept.find(({ id }) => id === note.id) ?? kept[0];
      if (twin) assert.deepEqual([...facts(twin), note.date && twin.date], [...facts(note), note.date], note.title);
      // A line that is no entry in our lists lives on in the copy of its page.
      else
        assert.ok(
          copies.some(({ body }) => comparable(body).includes(comparable(note.title).slice(0, 20))),
          note.title,
        );
      assert.ok(kept.length <= notes.filter(({ title }) => title === note.title).length, note.title);
    }

    const written = () => Object.entries(box.snapshot(box.base)).filter(([name]) => name.endsWith(".md"));
    const once = written();
    migrate(box.store());
    migrate(box.store(), { from: [layout] });
    assert.deepEqual(written(), once);

    if (!isAdopted) for (const file of Object.keys(filesOf(box, fixture))) rmSync(box.path(file));
    assert.equal(notesOf(box).length, copies.length);
    if (layout !== "journal-tree") assert.ok(box.run("context").includes(state));
  });
}
