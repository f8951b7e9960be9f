import assert from "node:assert/strict";
import { test } from "node:test";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";

const PAIRS: [old: string, later: string, isAlike: boolean][] = [
  ["Date filters default to local time", "Date filters default to UTC", true],
  ["Use pnpm", "Use npm for installs", true],
  ["Use pnpm", "Never use pnpm", true],
  ["Indent with tabs", "Use two spaces", true],
  ["Sessions are stored in Postgres", "Keep sessions in SQLite", true],
  ["Retry webhooks three times", "Webhooks are retried five times", true],
  ["金额一律用分存储", "金额一律用元存储", true],
  ["Use pnpm", "pnpm hoists peer dependencies differently", false],
  ["Use pnpm", "npm audit reports false positives for lodash", false],
  ["Webhooks arrive out of order", "Webhook secrets rotate monthly", false],
  ["Use Postgres", "Use tabs", false],
  ["Never commit secrets", "Never commit to main", false],
];
for (const [old, later, isAlike] of PAIRS) {
  test(`saving "${later}" ${isAlike ? "points out" : "is quiet about"} "${old}"`, () => {
    const box = new Sandbox();
    const { id } = box.json("save", "feedback", old);
    assert.deepEqual(
      box.json("save", "constraint", later).similar.map((note) => note.id),
      isAlike ? [id] : [],
    );
  });
}

for (const flags of [[], ["--propose"]]) {
  test(`the cure that save ${flags} names works, and a past note is not pointed out`, () => {
    const box = initialised();
    const { id } = box.json("save", "constraint", "Use pnpm");
    const save = ["save", "constraint", "Use npm for installs", ...flags];
    const [, ...cure] = /Similar.*"Use pnpm".* with (--supersedes) (\S+)\./.exec(box.run(...save));
    assert.doesNotMatch(box.run(...save, ...cure), /Similar/);
    for (const candidate of box.json("review").candidates) box.run("review", candidate.id, "--accept");
    assert.equal(box.json("show", id).status, "superseded");
    assert.deepEqual(
      box.json("save", "pitfall", "Never use yarn").similar.map(({ title }) => title),
      [save[2]],
    );
  });
}
