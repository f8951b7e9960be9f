import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { JSON_OF } from "./json-shapes.ts";
import { initialised } from "./memories.ts";
import { assertShape } from "./shape.ts";

const NOTE = { id: "string", kind: "string", title: "string" } as const;

test("edit keeps its JSON, and show the version", () => {
  const box = initialised();
  const { id } = box.json("save", "pitfall", "Clocks drift");
  const changes = ["--title", "Clocks jump", "--body", "Far.", "--file", "gone.ts", "--tag", "a", "--when", "late"];
  assertShape(
    JSON_OF.edit,
    [changes, changes, ["--retire"]].map((flags) => box.json("edit", id, ...flags)),
  );
  assertShape({ version: "string" }, [box.json("show", id)]);
});

test("move keeps its JSON", () => {
  const box = initialised();
  const old = box.json("save", "constraint", "Use npm").id;
  const { id } = box.json("save", "constraint", "Use pnpm", "--scope", "local", "--supersedes", old);
  assertShape(
    JSON_OF.move,
    ["project", "local", "local"].map((scope) => box.json("move", id, "--scope", scope)),
  );
});

test("save keeps its similar notes, load its constraints and init its private notes", () => {
  const box = new Sandbox();
  box.run("save", "constraint", "Use npm");
  assertShape({ similar: [NOTE] }, [box.json("save", "constraint", "Use pnpm")]);
  assertShape({ constraints: [NOTE] }, [box.json("load", "paint the zeppelin")]);
  assertShape({ privateNotes: [NOTE] }, [box.json("init")]);
});
