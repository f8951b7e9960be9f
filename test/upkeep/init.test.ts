import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { addToHandoff } from "../../src/handoff/add-to-handoff.ts";
import { readConsent } from "../../src/store/store.ts";
import { Sandbox } from "../support/sandbox.ts";
import { SECRETS, secretsIn } from "../support/secrets.ts";

const INDEXES = ["architecture", "decisions", "meta", "patterns", "questions", "research", "sessions"];
const FILES = [
  ...["MEMORY", "pitfalls", "session-bridge"].map((name) => `memory/${name}.md`),
  ...["hot", "index", "log", "schema", "architecture/implicit-contracts"].map((name) => `wiki/${name}.md`),
  ...INDEXES.map((folder) => `wiki/${folder}/_index.md`),
].sort();

const shop = (options) =>
  new Sandbox(options).writeAll({
    "README.md": "# Shop\n\nShop is a till for market stalls that costs $& nothing.\n",
    "CLAUDE.md": "- Never push to main\n- Prefer small functions\n",
    "go.mod": "module example.com/shop\n",
  });
const isIgnored = (box, file) => !box.git("ls-files", "-co", "--exclude-standard").split("\n").includes(file);

test("init creates the 15 files from what the project says, and reports what it did", () => {
  const box = shop();
  assert.match(box.run("init"), /Created: 15 files\n.*Skipped: 0 files\nProtocol: added to CLAUDE\.md\n.*Next steps:/s);
  assert.deepEqual(
    Object.keys(box.snapshot()).filter((file) => /^(memory|wiki)\//.test(file)),
    FILES,
  );
  const memory = box.read("memory/MEMORY.md");
  assert.match(memory, /\*\*Name\*\*: Shop\n- \*\*Purpose\*\*: Shop is a till .* \$& nothing\.\n- \*\*Stack\*\*: Go\n/);
  assert.match(memory, /## Hard Constraints\n\n- Never push to main\n\n## Preferences\n\n- Prefer small functions\n$/);
  assert.match(box.read("wiki/hot.md"), /\*\*Stable\*\*: Go\n/);
  assert.equal(readConsent(box.store()).share, false);
});

test("an empty folder without git gets placeholders, filled templates and links that resolve", () => {
  const box = new Sandbox({ git: false, project: "o'neil $x 项目" });
  assert.deepEqual(box.json("init").created, FILES);
  assert.match(box.read("memory/MEMORY.md"), /Name\*\*: o'neil \$x 项目\n- \*\*Purpose\*\*: Not specified/);
  const all = FILES.map((file) => box.read(file)).join("\n");
  assert.doesNotMatch(all, /\{\{/);
  const links = all.match(/(?<=\[\[)[^|\]]+/g);
  assert.deepEqual(
    links.filter((link) => !box.exists(`${link}.md`)),
    [],
  );
});

test("a second run changes no byte, and a third restores only what is missing", () => {
  const box = shop();
  box.run("init");
  box.write("memory/MEMORY.md", "mine");
  const before = box.snapshot();
  const again = box.json("init");
  assert.deepEqual([again.created, again.skipped, again.configured, again.protocol.status], [[], FILES, [], "present"]);
  assert.deepEqual(box.snapshot(), before);
  fs.rmSync(box.path("wiki/log.md"));
  assert.deepEqual(box.json("init").created, ["wiki/log.md"]);
});

test("a dry run writes nothing anywhere, and reports what the real run does", () => {
  const box = shop();
  const before = box.snapshot(box.base);
  const planned = box.json("init", "--dry-run");
  assert.deepEqual(box.snapshot(box.base), before);
  assert.deepEqual({ ...planned, dryRun: false }, box.json("init"));
});

test("init keeps the handoff gathered so far, hand-written lines and journal too", () => {
  const box = shop();
  const remarks = [{ kind: "next", text: "Print receipts" }];
  const { bridge } = addToHandoff(box.store(), { remarks, close: [] });
  box.edit(bridge, (text) => text.replace(/Print receipts.*\n/, "$&- Ask Mo about tax\n"));
  assert.deepEqual(box.json("init").created, FILES);
  assert.match(box.read("memory/session-bridge.md"), /Print receipts/);
  assert.match(box.read("memory/session-bridge.md"), /Ask Mo about tax/);
  assert.match(Object.values(box.snapshot("memory/journal")).join(""), /Print receipts/);
  assert.equal(box.exists(bridge), false);
});

test("from a subfolder, the memory goes to the top of the project", () => {
  const box = shop();
  box.at("src/deep").run("init");
  assert.deepEqual([box.exists("memory/MEMORY.md"), box.snapshot("src")], [true, {}]);
});

test("the bridge stays out of git until it is shared, and a teammate's init keeps it shared", () => {
  const box = shop().writeAll({ ".gitignore": "dist\r\nIcon\r\r\nlast" });
  box.run("init");
  assert.deepEqual([isIgnored(box, "memory/session-bridge.md"), isIgnored(box, "memory/MEMORY.md")], [true, false]);
  box.run("init", "--share");
  assert.equal(isIgnored(box, "memory/session-bridge.md"), false);
  assert.ok(box.read(".gitignore").startsWith("dist\r\nIcon\r\r\nlast\r\n"));
  box.commitAll();
  box.git("clone", "-q", ".", "../clone");
  const teammate = box.at("../clone");
  assert.match(teammate.run("init"), /Git tracks memory\/session-bridge\.md.*--share/);
  assert.equal(teammate.git("status", "--porcelain"), "");
});

test("two branches that add to one list merge without a conflict, in a folder with an odd name", () => {
  const box = shop().writeAll({ ".carryover.json": '{"memoryDir": "docs/our [ai] notes"}' });
  const pitfalls = "docs/our [ai] notes/pitfalls.md";
  box.run("init");
  assert.equal(isIgnored(box, "docs/our [ai] notes/session-bridge.md"), true);
  box.commitAll();
  for (const branch of ["one", "two"]) {
    box.git("switch", "-qc", branch, "main");
    box.edit(pitfalls, (text) => text.replace("(none yet)", `- ${branch}`));
    box.commitAll();
  }
  box.git("merge", "-q", "--no-edit", "one");
  assert.match(box.read(pitfalls), /- two\n- one\n/);
});

test("a rule of git's that hides the memory is pointed out", () => {
  assert.match(shop().writeAll({ ".gitignore": "wiki/\n" }).run("init"), /Git ignores wiki\/index\.md/);
});

test("secrets in the sources do not reach the memory", () => {
  const box = shop();
  box.write(
    "CLAUDE.md",
    SECRETS.slice(0, 10)
      .map(({ text, name }) => `- Always use ${text} for ${name}\n`)
      .join(""),
  );
  box.run("init");
  assert.match(box.read("memory/MEMORY.md"), /\[redacted\]/);
  assert.deepEqual(secretsIn(box.read("memory/MEMORY.md")), []);
});

test("init refuses, and writes nothing, where it cannot be sure to do no harm", () => {
  const linkedOut = shop().writeAll({ "../theirs": "" });
  fs.symlinkSync("../theirs", linkedOut.path(".gitignore"));
  const home = shop().writeAll({ "~/.claude/CLAUDE.md": "mine" });
  const cases = [
    [shop().writeAll({ ".carryover.json": "{ nope" }), /\.carryover\.json:1 is not valid JSON/],
    [shop().writeAll({ ".carryover.json": '{"version": 9}' }), /Upgrade Carryover/],
    [shop().writeAll({ ".carryover.json": "{}", "memory/pool.c": "" }), /holds source code.*"memoryDir"/],
    [linkedOut, /\.gitignore leads out/],
    [home.at(home.home), /your home folder/],
  ];
  for (const [box, message] of cases) {
    const before = box.snapshot();
    const { exitCode, stderr } = box.cli(["init"]);
    assert.match(stderr, message);
    assert.deepEqual([exitCode, box.snapshot()], [1, before]);
  }
});
