import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { isExcluded } from "../../src/store/store.ts";
import { configure } from "../support/layouts.ts";
import { Sandbox } from "../support/sandbox.ts";
import { worked } from "../support/session.ts";

const box = new Sandbox({ git: false, home: "ann (work) [1]" });
box.env.CLIENTS = box.path("~/clients");
const [client, own] = [box.at(box.path("~/clients/acme/src")), box.at(box.path("~/clients-of-none/own"))];

const MEANT = [
  "~/clients",
  " ~/clients/ ",
  "~/clients/*",
  "~/clients/*/",
  "~/clients/**",
  "~/clients/**/*",
  "~/clients/{acme,initech}",
  "~/*/acme",
  "~/clients/ACME*",
  "~\\clients\\acme",
  "$HOME/clients",
  "${HOME}/clients/**",
  "%USERPROFILE%\\clients",
  "$CLIENTS",
  "clients",
  "./clients/",
  "clients/**",
  "clients/acme",
  "*/clients/*",
  "*cme*",
  "**/acme/",
];

test("an entry covers what its author meant, and no neighbour", () => {
  for (const entry of MEANT) {
    configure(box, { exclude: [entry] });
    const found = [client, own].map((place) => isExcluded(place.store(), place.dir));
    assert.deepEqual([...found, box.store().problems], [true, false, []], entry);
  }
});

test("an entry with ! takes a folder out of those before it", () => {
  const mine = box.at(box.path("~/clients/mine"));
  configure(box, { exclude: ["~/clients/**", "!~/clients/mine"] });
  assert.deepEqual([isExcluded(client.store(), client.dir), isExcluded(mine.store(), mine.dir)], [true, false]);
});

test("a folder is covered under the name of a link to it", () => {
  const elsewhere = box.at("../disk/initech/src");
  symlinkSync(box.path("../disk/initech"), box.path("~/clients/initech"));
  symlinkSync(box.path("../disk"), box.path("~/mounted"));
  for (const entry of ["~/clients/**", "~/clients/init*", "~/clients/initech", "~/mounted/*"])
    assert.ok(isExcluded(configure(elsewhere, { exclude: [entry] }).store(), elsewhere.dir), entry);
});

const MISTAKEN = {
  "~/clinets/**": /there is no .*clinets/,
  "$NOWHERE/acme": /\$NOWHERE, which is not set/,
  "~bob/clients": /another user/,
  "": /names no folder/,
  "../clients": /names no folder/,
  ".*acme.*": /regular expression/,
  "^/srv/clients": /regular expression/,
  "acme|initech": /regular expression/,
  "git@example.com:acme/shop.git": /an address/,
  "~/clients, ~/secret": /several folders/,
};

test("an entry that cannot mean what was meant is reported", () => {
  for (const [entry, reason] of Object.entries(MISTAKEN))
    assert.match(configure(box, { exclude: [entry] }).store().problems[0] ?? "", reason, entry);
});

test("a list of the wrong form stops all capture, and the user is told", () => {
  for (const exclude of [{ "~/clients": true }, ["~/clients", 5], true]) {
    const fresh = configure(new Sandbox(), { exclude });
    assert.match(worked(fresh, "Unseen").start().notice, /"exclude" must be a list of strings/);
    assert.ok(!fresh.exists("~/.carryover/projects"));
  }
});
