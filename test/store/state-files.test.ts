import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME_FILES, PRIVATE_FILES } from "../../src/store/state-files.ts";
import { runEveryHook } from "../support/everything.ts";
import { fire } from "../support/installed.ts";
import { withFixture } from "../support/layouts.ts";
import { Session, worked } from "../support/session.ts";

/** `projects` would cover every private file, so each of those must have an entry of its own. */
function isListed(file: string) {
  const [top, , ...within] = file.split("/");
  const [path, entries] = top === HOME_FILES.projects ? [within.join("/"), PRIVATE_FILES] : [file, HOME_FILES];
  return Object.values(entries).some((entry) => path === entry || path.startsWith(`${entry}/`));
}

test("after a busy history, the list of state files covers every file in Carryover's folder", () => {
  const box = withFixture("kon");
  const seen = new Set<string>();
  const look = () => Object.keys(box.snapshot("~/.carryover")).forEach((file) => seen.add(file));

  box.write("~/.claude/settings.json", "{}\n");
  box.run("install");
  fire(box, "SessionStart", { source: "startup" });
  const note = box.json("save", "project", "The refund webhook arrives twice", "--body", "As of March");
  const habit = box.json("save", "user", "Prefers short answers");
  box.run("change", "start", "refunds", "--step", "Add the column");
  const mended = new Session(box).prompt("Fix the refunds").fails("npm test", "TypeError: amount is not a number");
  mended.edit("src/refunds.js").passes("npm test").say("Fixed it.").stop().end();
  box.commitAll();
  runEveryHook(box);
  box.built().hook("stop", {}, { input: "not a payload" });
  box.git("worktree", "add", "-q", "../side", "-b", "side");
  worked(box.at("../side"), "Try another rounding");
  look();

  box.run("export", "../memory.zip", "--private");
  box.edit(note.path, (text) => text.replace("March", "April"));
  box.run("import", "../memory.zip", "--private");
  box.run("init");
  box.run("migrate");
  const plain = box.at("../without-git");
  plain.run("init");
  worked(plain, "Write the guide");
  look();

  for (const id of [note.id, habit.id, mended.id]) box.run("forget", id);
  look();
  box.run("forget", "--project");
  box.run("uninstall");
  look();

  const files = [...seen];
  const unlisted = files.filter((file) => !isListed(file));
  assert.deepEqual(unlisted, []);
  const { records, worktrees, importConflicts, knownErrors, forgotten } = PRIVATE_FILES;
  for (const entry of [records, worktrees, importConflicts, knownErrors, forgotten, HOME_FILES.receipts])
    assert.ok(
      files.some((file) => file.includes(entry)),
      `The history wrote no ${entry}.`,
    );
});

test("a file that has no entry is not covered", () => {
  for (const file of ["stray.json", "user/stray", "logs", "projects/app-1/state/stray.json", "projects/stray"])
    assert.ok(!isListed(file), file);
});
