import assert from "node:assert/strict";
import { chmodSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { bareRepository, homes, textAtHome, textOnRemote } from "../../support/homes.ts";
import type { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

function editRemote(box: Sandbox, remote: string, edit: (clone: Sandbox) => void) {
  const clone = box.at(`${box.base}/by-hand`);
  clone.git("clone", "-q", remote, ".");
  edit(clone);
  clone.commitAll();
  clone.git("push", "-q", "origin", "HEAD");
  rmSync(clone.dir, { recursive: true });
}

function withHook(box: Sandbox, remote: string, script: string) {
  chmodSync(box.write(`${remote}/hooks/pre-receive`, `#!/bin/sh\n${script}\n`), 0o755);
}

test("a dry run names what would leave and arrive, and changes nothing", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  a.run("save", "reference", "Staging is in Dublin");
  a.run("sync", remote);
  b.run("save", "user", "Works in Lisbon");
  new Session(b).prompt("Make refunds idempotent").edit("a.ts").say("Done.").stop();
  const before = [b.snapshot(b.base), b.snapshot(remote)];
  const said = b.run("sync", remote, "--dry-run");
  assert.match(
    said,
    /would send +user scope: memory\/works-in-lisbon.md[^]*conversations\/s-[^]*would receive .*dublin/,
  );
  assert.deepEqual([b.snapshot(b.base), b.snapshot(remote)], before);
  assert.equal(b.cli(["sync"]).exitCode, 2);
});

test("a README on another default branch stays, and a repository with other files is refused", () => {
  const {
    boxes: [a],
  } = homes(1);
  const [remote, other] = [bareRepository("-b", "trunk"), bareRepository()];
  editRemote(a, remote, (clone) => clone.write("README.md", "My own words\n"));
  editRemote(a, other, (clone) => clone.write("src/main.c", "int main;\n"));
  a.run("save", "user", "Works in Lisbon");
  a.run("sync", remote);
  assert.match(textOnRemote(a, remote), /My own words[^]*Lisbon/);
  assert.match(a.cli(["sync", other]).stderr, /holds something else, such as src\/main.c/);
  assert.match(a.run("sync"), /Nothing new/);
});

test("a known project's remote is refused in any spelling and from any folder, and so is an option", () => {
  const {
    remote,
    boxes: [a],
  } = homes(1);
  a.git("remote", "add", "backup", remote);
  a.run("save", "reference", "Staging is in Dublin");
  // Were the refusal to fail, git would still reach no host.
  const run = (url: string) => a.at(a.home).cli(["sync", "--", url], { env: { GIT_ALLOW_PROTOCOL: "file" } }).stderr;
  for (const url of ["https://me:hunter2x@example.com/ACME/shop.git/", `file://${remote}/`, `${a.dir}/.git`]) {
    assert.match(run(url), /own remote/);
    assert.doesNotMatch(run(url), /hunter2x/);
  }
  for (const url of ["--upload-pack=true", "ext::true", ""]) assert.match(run(url), /not the address/);
});

test("an unreachable remote and a refused push lose nothing, say what to do, and show in status", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  a.run("sync", remote);
  a.run("save", "user", "Works in Lisbon");
  renameSync(remote, `${remote}.away`);
  assert.match(a.cli(["sync"]).stderr, /could not be reached.*Nothing is lost\. Check the address/);
  assert.match(a.run("status"), /last sync .*failed \(it last worked/);
  renameSync(`${remote}.away`, remote);
  withHook(a, remote, "echo protected; exit 1");
  assert.match(a.cli(["sync"]).stderr, /refused the push.*protected.*Check that you may push/);
  withHook(a, remote, "exit 0");
  a.run("sync");
  b.run("sync", remote);
  assert.match(b.run("list"), /Lisbon/);
  assert.equal(a.json("status").sync.error, undefined);
});

test("when another machine pushes first, the sync takes that in and pushes again", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  a.run("sync", remote);
  const git = (...args: string[]) => a.git("--git-dir", remote, ...args);
  const [branch, before] = [git("symbolic-ref", "HEAD"), git("rev-parse", "HEAD")];
  b.run("save", "user", "Has an office in Oslo");
  b.run("sync", remote);
  const theirs = git("rev-parse", "HEAD");
  git("update-ref", branch, before);
  withHook(a, remote, `rm "$0"; echo ${theirs} > ${branch}`);
  a.run("save", "user", "Works in Lisbon");
  assert.match(a.run("sync"), /sent .*1 note\nreceived .*1 note/);
  assert.equal(git("rev-parse", "HEAD^"), theirs);
});

test("what arrives is checked: links, sizes, paths, front matter that runs, secrets and a newer format", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  for (const title of ["Link", "Large", "Script", "Secret", "Escape"]) a.run("save", "user", title);
  a.run("sync", remote);
  editRemote(a, remote, (clone) => {
    rmSync(clone.path("user/memory/link.md"));
    symlinkSync(a.write("~/diary.md", "Dear diary"), clone.path("user/memory/link.md"));
    clone.write("user/memory/large.md", "word ".repeat(500_000));
    clone.write("user/memory/script.md", "---js\n{ title: String(1) }\n---\nText\n");
    clone.edit("user/memory/secret.md", (text) => `${text}\nDB_PASSWORD=hunter2hunter2\n`);
    clone.edit("user/sync.json", (text) => text.replace("memory/escape.md", "memory/../../../escape.md"));
  });
  const { received, skipped } = b.json("sync", remote);
  assert.deepEqual(received.map(({ name }) => name).sort(), ["memory/MEMORY.md", "memory/secret.md"]);
  assert.equal(skipped.length, 5);
  assert.doesNotMatch(textAtHome(b), /hunter2|Dear diary/);
  editRemote(a, remote, (clone) => clone.write("carryover-sync.json", '{ "version": 2 }'));
  assert.match(b.cli(["sync"]).stderr, /newer Carryover.*Upgrade/);
});

test("a secret that was written by hand does not leave, and is not lost when the note comes back changed", () => {
  const {
    remote,
    boxes: [a, b],
  } = homes();
  const { id, path } = a.json("save", "user", "The home server");
  a.edit(path, (text) => `${text}\nDB_PASSWORD=hunter2hunter2\n`);
  for (const box of [a, b]) box.run("sync", remote);
  assert.doesNotMatch(textOnRemote(a, remote), /hunter2/);
  b.run("edit", id, "--tag", "home");
  b.run("sync");
  assert.match(a.read(a.json("sync").conflicts[0].kept), /hunter2/);
});
