import { rmSync } from "node:fs";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";
import { JSON_OF } from "./json-shapes.ts";
import { assertShape } from "./shape.ts";

test("show, timeline and why keep their JSON for conversations", () => {
  const box = new Sandbox();
  const { id } = new Session(box)
    .prompt("Mend the importer")
    .edit("import.ts")
    .passes("npx tsc")
    .passes('git commit -m "Mend the importer"', "[main 1a2b3c4] Mend the importer")
    .fails("npm test", "TypeError: rows is not iterable")
    .say("Mended the importer.")
    .stop();
  box.commitAll();
  box.run("save", "pitfall", "Rows can be null", "--file", "import.ts");
  assertShape(JSON_OF["show TURN"], [box.json("show", `${id}-t1`)]);
  assertShape(JSON_OF["show SESSION --full"], [box.json("show", id, "--full")]);
  new Session(box)
    .prompt("Why is it slow?")
    .say("It sorts.")
    .prompt("Cache the rows")
    .edit("rows.ts")
    .say("Cached them.")
    .stop();
  assertShape(JSON_OF.timeline, [box.json("timeline")]);
  const ofLine = box.json("why", "import.ts:1");
  const rewound = new Session(box).line("user", "Drop it", { parentUuid: "top" }).edit("import.ts").say("Dropped.");
  rewound.line("user", "Keep it", { parentUuid: "top" }).stop();
  rmSync(box.path("import.ts"));
  assertShape(JSON_OF.why, [ofLine, box.json("why", "import.ts")]);
});
