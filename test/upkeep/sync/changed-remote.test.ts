// A project that began as a clone of a template, and was then given a remote of its own.
import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { test } from "node:test";
import { bareRepository, withOrigin } from "../../support/homes.ts";
import { Sandbox } from "../../support/sandbox.ts";

const [TEMPLATE, OWN] = ["git@example.com:acme/starter.git", "git@example.com:me/shop.git"];

function movedAfterSync(remote: string, others: Sandbox[] = []): Sandbox {
  const shop = withOrigin(new Sandbox(), TEMPLATE);
  shop.run("save", "reference", "Staging is in Dublin");
  for (const box of [shop, ...others]) box.run("sync", remote);
  shop.git("remote", "set-url", "origin", OWN);
  shop.run("save", "reference", "The merger is in June");
  for (const box of [shop, ...others]) box.run("sync");
  return shop;
}

test("the template's next clone shares nothing with it, and a clone of its own remote does", () => {
  const remote = bareRepository();
  const shop = movedAfterSync(remote);
  const [blog, second] = [TEMPLATE, OWN].map((origin) => withOrigin(new Sandbox(), origin));
  blog.run("save", "reference", "Posts go out on Fridays");
  for (const box of [blog, second, shop]) box.run("sync", remote);
  assert.doesNotMatch(blog.run("list"), /Dublin|merger/);
  assert.doesNotMatch(shop.run("list"), /Fridays/);
  assert.match(second.run("list"), /merger/);
});

test("memory that waits for a clone waits for one of the new remote", () => {
  const laptop = new Sandbox({ git: false });
  movedAfterSync(bareRepository(), [laptop]);
  assert.doesNotMatch(withOrigin(laptop.at("../blog").makeRepository(), TEMPLATE).run("list"), /Dublin|merger/);
  assert.match(withOrigin(laptop.at("../shop").makeRepository(), OWN).run("list"), /merger/);
});

test("a clone that has synced and still has the old remote goes on sharing, as after a renaming", () => {
  const laptop = withOrigin(new Sandbox(), TEMPLATE);
  movedAfterSync(bareRepository(), [laptop]);
  assert.match(laptop.run("list"), /merger/);
});

test("a project that had no remote at first shares nothing with a fork of the same name", () => {
  const [remote, shop, fork] = [bareRepository(), new Sandbox(), withOrigin(new Sandbox(), TEMPLATE)];
  shop.run("save", "reference", "The merger is in June");
  shop.run("sync", remote);
  withOrigin(shop, OWN).run("sync");
  fork.run("sync", remote);
  assert.doesNotMatch(fork.run("list"), /merger/);
});

test("a clone with the old remote that is renamed does not make that the project's remote again", () => {
  const [remote, laptop] = [bareRepository(), withOrigin(new Sandbox(), TEMPLATE)];
  movedAfterSync(remote, [laptop]);
  renameSync(laptop.dir, laptop.path("../store"));
  laptop.at("../store").run("sync");
  const blog = withOrigin(new Sandbox(), TEMPLATE);
  blog.run("sync", remote);
  assert.doesNotMatch(blog.run("list"), /Dublin|merger/);
});
