import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { initProject } from "../../../src/upkeep/init.ts";
import { Sandbox } from "../../support/sandbox.ts";

const CORGI = {
  "CLAUDE.md": "## Session Memory Protocol\n\nTheirs.\n",
  "memory/MEMORY.md": "---\ntype: memory\n---\n\n## Hard Constraints\n- Theirs\n",
  "memory/session-bridge.md":
    "# Session Bridge\n\n## Active corgi Change\n- **Change**: i18n\n\n## Waiting\n- Review\n",
  "wiki/hot.md": "---\ntype: wiki\n---\n\n# Hot\n",
};
const CORGI_V4 = { ...CORGI, "memory/session-bridge.md": "## Delivery Pointer\n- **RFC**: none\n" };

for (const [holding, files] of Object.entries({
  "source code": { "memory/pool.go": "", "memory/MEMORY.md": "" },
  "a package of source code": { "memory/src/lib.rs": "" },
  "another tool's notes": { "memory/facts.md": "" },
})) {
  test(`a memory/ that holds ${holding} is left alone`, () => {
    const box = new Sandbox().writeAll({ ...files, "AGENTS.md": "" });
    const before = box.snapshot("memory");
    assert.match(box.run("init"), /memory\/ holds something else.*agent-memory\/ is used/);
    assert.deepEqual(box.snapshot("memory"), before);
    assert.equal(box.store().paths.memory, box.path("agent-memory"));
    assert.match(box.read("AGENTS.md"), /`agent-memory\/MEMORY\.md`/);
    assert.match(box.read("wiki/index.md"), /\[\[agent-memory\/pitfalls/);
    assert.deepEqual(initProject(box.store()).created, []);
  });
}

test("a file named memory and a wiki/ that leads out are left alone", () => {
  const box = new Sandbox().writeAll({ memory: "a program" });
  fs.symlinkSync(box.at("../outside").dir, box.path("wiki"));
  const { memoryDir, wikiDir } = initProject(box.store());
  assert.deepEqual([memoryDir, wikiDir, box.snapshot("../outside")], ["agent-memory", "agent-wiki", {}]);
});

for (const isTracked of [true, false]) {
  test(`a corgispec tree that git ${isTracked ? "tracks" : "does not track"} is adopted as it is, and completed`, () => {
    const box = new Sandbox().writeAll(CORGI);
    if (isTracked) box.commitAll();
    const { created, skipped } = initProject(box.store());
    assert.deepEqual([created.length, skipped], [12, Object.keys(CORGI).slice(1)]);
    for (const [file, text] of Object.entries(CORGI)) assert.equal(box.read(file), text);
  });
}

test("a corgispec v4 tree gets no file, since some of ours are errors there", () => {
  const box = new Sandbox().writeAll(CORGI_V4);
  const trees = () => [box.snapshot("memory"), box.snapshot("wiki")];
  const before = trees();
  assert.equal(initProject(box.store()).wikiDir, "agent-wiki");
  box.write(".carryover.json", "{}");
  assert.throws(() => initProject(box.store()), /belongs to corgispec v4/);
  assert.deepEqual(trees(), before);
});
