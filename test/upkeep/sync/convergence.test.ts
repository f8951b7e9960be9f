import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { range } from "../../../src/text/collections.ts";
import { homes, textOnRemote } from "../../support/homes.ts";
import type { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

/** Set these two for a long form. */
const SEEDS = Number(process.env.CARRYOVER_TEST_SEEDS ?? 1);
const STEPS = Number(process.env.CARRYOVER_TEST_STEPS ?? 40);

const filesOf = (box: Sandbox, pattern: RegExp) =>
  Object.entries(box.snapshot("~/.carryover")).flatMap(([name, text]) => (pattern.test(name) ? [text] : []));
const notesOf = (box: Sandbox) => filesOf(box, /^(user|projects\/[^/]+)\/memory\/(?!MEMORY)/).sort();
const conversationsOf = (box: Sandbox) => filesOf(box, /\/conversations\//).sort();
const idIn = (text: string) => /^(?:id|session): "?([\w-]+)/m.exec(text)![1];

for (const seed of range(SEEDS, 1)) {
  test(`three homes that save, edit, forget and sync in random order end alike (seed ${seed})`, () => {
    let state = seed * 7919;
    const pick = <T>(items: T[]): T => items[(state = (state * 48271) % 2147483647) % items.length];
    const { remote, boxes } = homes(3);
    /** By id: the latest words. */
    const [latest, forgotten] = [new Map<string, string>(), new Set<string>()];
    /** Words that no edit was made on top of, by the note's id. */
    const unseen = new Map<string, string>();
    const wordsIn = (text: string) => /wording\d+x/.exec(text)![0];
    const sync = (box: Sandbox) => box.json("sync", remote);

    const save = (box: Sandbox, step: number) => {
      const [words, scope] = [`wording${step}x`, pick(["user", "local"])];
      const { id } = box.json("save", "reference", `Topic ${step} of many`, "--body", words, "--scope", scope);
      latest.set(id, words);
      unseen.set(words, id);
    };
    const edit = (box: Sandbox, step: number) => {
      const note = pick(notesOf(box));
      if (!note) return;
      box.run("edit", idIn(note), "--body", `wording${step}x`);
      latest.set(idIn(note), `wording${step}x`);
      unseen.delete(wordsIn(note));
      unseen.set(`wording${step}x`, idIn(note));
    };
    const forget = (box: Sandbox) => {
      const text = pick([...notesOf(box), ...conversationsOf(box)]);
      if (!text) return;
      box.run("forget", idIn(text));
      forgotten.add(idIn(text));
    };
    const work = (box: Sandbox, step: number) => {
      const session = new Session(box).prompt(`Rework wording${step}x today`).edit("a.ts").say("Done.").stop().end();
      latest.set(session.id, `wording${step}x`);
    };
    const recreateRemote = (box: Sandbox) => {
      rmSync(remote, { recursive: true });
      box.git("init", "-q", "--bare", "--template=", remote);
    };
    const actions = [save, save, save, edit, edit, edit, edit, forget, forget, work, work, ...range(7).map(() => sync)];
    for (const step of range(STEPS)) pick([...actions, recreateRemote])(pick(boxes), step);
    for (const box of [...boxes, ...boxes]) sync(box);

    const living = [...latest].filter(([id]) => !forgotten.has(id));
    for (const box of boxes) {
      const held = [...notesOf(box), ...conversationsOf(box)];
      assert.deepEqual(held.map((text) => [idIn(text), wordsIn(text)]).sort(), living.sort());
      assert.deepEqual(held, [...notesOf(boxes[0]), ...conversationsOf(boxes[0])]);
      const journal = filesOf(box, /\/journal\//).join("");
      for (const [id] of living.filter(([id]) => id.startsWith("s-"))) assert.ok(journal.includes(id), id);
      const { sent, received } = sync(box);
      assert.deepEqual([...sent, ...received], []);
    }
    const everywhere = [...boxes.flatMap((box) => filesOf(box, /./)), textOnRemote(boxes[0], remote)].join("");
    for (const [words, id] of unseen) assert.equal(everywhere.includes(words), !forgotten.has(id), words);
    for (const id of forgotten) assert.ok(!everywhere.includes(latest.get(id)!), id);
  });
}
