import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { execaSync } from "execa";
import { ROOT, Sandbox } from "../support/sandbox.ts";

function notesFor(tag: string, box: Sandbox) {
  return execaSync(process.execPath, [join(ROOT, "scripts/release-notes.mjs"), tag], box.options());
}

function packageOf(version: string) {
  const changelog = "# Changelog\n\n## 1.2.30\n\nLater.\n\n## 1.2.3\n\n### New\n\n- Sync\n\n## 1.2.2\n\nEarlier.\n";
  return new Sandbox({ git: false }).writeAll({
    "package.json": JSON.stringify({ version }),
    "CHANGELOG.md": changelog,
  });
}

test("a release's notes are its own section of the changelog", () => {
  assert.equal(notesFor("v1.2.3", packageOf("1.2.3")).stdout, "### New\n\n- Sync");
});

test("a tag of another version, or a version that the changelog lacks, stops a release", () => {
  const [otherTag, unlisted] = [notesFor("v1.2.2", packageOf("1.2.3")), notesFor("v1.3.0", packageOf("1.3.0"))];
  assert.deepEqual([otherTag.exitCode, unlisted.exitCode], [1, 1]);
  assert.match(otherTag.stderr, /package\.json has version 1\.2\.3/);
  assert.match(unlisted.stderr, /nothing under "## 1\.3\.0"/);
});

test("the changelog has the version that the command prints", () => {
  const box = new Sandbox({ git: false });
  for (const file of ["package.json", "CHANGELOG.md"]) box.write(file, readFileSync(join(ROOT, file)));
  const { exitCode, stderr } = notesFor(`v${box.built().run("--version")}`, box);
  assert.equal(exitCode, 0, stderr);
});
