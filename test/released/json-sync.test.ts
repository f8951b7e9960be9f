import { rmSync } from "node:fs";
import { test } from "node:test";
import { homes } from "../support/homes.ts";
import { JSON_OF } from "./json-shapes.ts";
import { assertShape, type Shape } from "./shape.ts";

const IN_STATUS: Shape = {
  remote: "string",
  conversations: "boolean",
  lastRun: "string",
  "lastSuccess?": "string",
  "error?": "string",
  keptAside: ["string"],
};

test("sync keeps its JSON, and so does its part of status", () => {
  const { remote, boxes } = homes();
  const [a, b] = boxes;
  const { id, path } = a.json("save", "reference", "Staging is in Dublin");
  a.write(path.replace(/\.md$/, "-2.md"), Buffer.from([0xe9, 0x20]));
  const runs = boxes.map((box) => box.json("sync", remote));
  for (const box of boxes) box.run("edit", id, "--body", box.dir);
  runs.push(a.json("sync"), b.json("sync"));
  a.write(".carryover.json", '{ "version": 99 }');
  assertShape(JSON_OF.sync, [...runs, JSON.parse(a.cli(["sync", "--json"]).stdout)]);
  rmSync(remote, { recursive: true });
  b.cli(["sync"]);
  assertShape(IN_STATUS, [b.json("status").sync]);
});
