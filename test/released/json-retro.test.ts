import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";
import { JSON_OF } from "./json-shapes.ts";
import { assertShape } from "./shape.ts";

test("retro keeps its JSON", () => {
  const box = new Sandbox();
  for (const name of ["users", "orders", "carts"]) {
    const session = new Session(box)
      .prompt("Keep functions short")
      .fails("npm test", "TypeError: rows is not iterable");
    session.edit(`routes/${name}.ts`);
    if (name === "users") session.passes("npm test", "4 passing");
    session.say(`Wrote ${name}.`).stop().end();
  }
  box.run("save", "pitfall", "Rows can be null", "--file", "gone.ts");
  assertShape(JSON_OF.retro, [box.json("retro")]);
});
