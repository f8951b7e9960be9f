import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";

test("the demo says that it is the same for a host that was named", () => {
  const box = new Sandbox({ git: false });
  assert.match(
    box.run("install", "--demo", "--host", "cursor"),
    /Refunds are applied[^]*--host does not change the demo/,
  );
});
