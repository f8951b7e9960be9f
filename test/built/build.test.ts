// What only the build can get wrong: bundling, modules that load late, and the code cache.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { HOOK_CALLS, READING, runEveryHook } from "../support/everything.ts";
import { otherBuild } from "../support/installed.ts";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";

function remembering() {
  const box = initialised().writeAll({
    "src/refunds.js": "",
    ".carryover.json": "{ /* Not plain JSON. */ }",
    "wiki/research/retries.md": "---\ntitle: >\n  Refund webhooks\n  are retried\n---\n\nThey arrive twice.\n",
  });
  box.write("~/.carryover/config.json", JSON.stringify({ exclude: ["**/elsewhere"] }));
  box.run("save", "constraint", "Money is integer cents");
  box.run("save", "pitfall", "Rounding loses a cent", "--file", "src/refunds.js");
  box.run("save", "pitfall", "`npm test` fails with Error: refund webhook arrives twice");
  return box;
}

const withoutIds = (printed: unknown, box: Sandbox) =>
  JSON.stringify(printed, null, 1)
    .replaceAll(box.base, "BASE")
    .replace(/\b(?:s|f|app)-\w{6,}|\d\d:\d\d|\d+ tokens/g, "ID");

test("each built hook prints what its source does, and logs no failure", () => {
  const [source, built] = [remembering(), remembering().built()].map((box) => {
    const printed = runEveryHook(box);
    assert.match(printed["session-start"], /integer cents/);
    assert.match(Object.values(printed).join(), /Rounding loses a cent/);
    assert.match(box.run("context"), /From now on, use pnpm/);
    assert.ok(!box.exists("~/.carryover/log"));
    return withoutIds(printed, box);
  });
  assert.equal(built, source);
});

test("each built command that reads prints what its source does", () => {
  const box = remembering();
  const outcome = ({ stdout, stderr, exitCode }) => ({ stdout, stderr, exitCode });
  for (const args of [...READING, ["show", "missing"], ["--version"], ["unknown"]]) {
    assert.deepEqual(outcome(box.built().cli(args)), outcome(box.cli(args)), args.join(" "));
  }
});

test("the built commands that write work, one after the other", () => {
  const box = new Sandbox().built().writeAll({ "memory-bank/activeContext.md": "## Next Steps\n\n- Ship it\n" });
  box.run("init");
  const saved = box.cli(["save", "research", "Refunds", "--body", "-", "--json"], { input: "They arrive twice." });
  box.run("change", "start", "refunds");
  box.run("handoff", "--next", "Drain the queue");
  box.run("migrate");
  box.run("lint", "--fix");
  box.run("export", "../memory.zip");
  box.run("forget", JSON.parse(saved.stdout).id);
  const other = new Sandbox().built();
  other.run("import", box.path("../memory.zip"));
  assert.match(other.run("search", "arrive"), /Refunds/);
});

test("an install fills the code cache of each hook, and the hooks then accept it", () => {
  const box = new Sandbox().built();
  box.run("install", "--host", "claude-code", "--host", "gemini");
  const folder = box.path("~/.carryover/app/hooks/bundles");
  const caches = () => fs.readdirSync(folder).filter((name) => name.endsWith(".cache"));
  const written = () => caches().map((name) => fs.statSync(`${folder}/${name}`, { bigint: true }).mtimeNs);
  assert.deepEqual(
    caches()
      .map((name) => name.split(".")[0])
      .sort(),
    Object.keys(HOOK_CALLS).sort(),
  );
  // A hook that refuses its cache writes a new one.
  const before = written();
  box.run("doctor");
  assert.deepEqual(written(), before);
});

test("an install in this process starts none of the hooks, which keeps the other tests quick", (context) => {
  const box = new Sandbox();
  if (box.isBuilt) return context.skip("every test runs against the build");
  const build = otherBuild(box, { "hooks/stop.cjs": "process.exit(1)" });
  assert.match(build.cli("install").stdout, /ok +Handoff/);
});
