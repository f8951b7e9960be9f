import assert from "node:assert/strict";
import { test } from "node:test";
import { activeChange } from "../../src/notes/change.ts";
import { Sandbox } from "../support/sandbox.ts";

/** OpenSpec 1.13.2 counts 3 of 10 here. */
const TASKS = `- [x] 1.1 Add the endpoint
- [~] 1.2 Stream large files
  * [/] 1.2.1 Write the tests
1. [-] 1.3 Drop the old route
- [X] 1.4 Add the flag\r
- [ x ] 1.5 Name it
- [] 1.6 Document it
-[?] 1.7 Ask about quotas
- [ ] 1.8 Release
- [✓] 1.9 Announce
- [A](https://example.com)
- [WIP] Not a box
`;

test("every mark but x is an open task, as OpenSpec counts them", () => {
  const box = new Sandbox().writeAll({ "openspec/changes/add-export/tasks.md": TASKS });
  assert.equal(activeChange(box.store())?.progress, "apply (3/10 tasks)");
});

test("a step with another mark is ticked like any open one", () => {
  const box = new Sandbox();
  box.run("change", "start", "export", "--step", "Stream large files");
  box.edit(activeChange(box.store()).path, (text) => text.replace("[ ]", "[~]"));
  box.run("change", "step");
  assert.equal(activeChange(box.store())?.tasks[0].done, true);
});
