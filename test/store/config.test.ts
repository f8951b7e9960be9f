import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { isExcluded, updateFile } from "../../src/store/store.ts";
import { Sandbox } from "../support/sandbox.ts";

function configured({ user, project }) {
  const box = new Sandbox({ git: false });
  const written = (settings) => (typeof settings === "string" ? settings : JSON.stringify(settings));
  if (user !== undefined) box.write("~/.carryover/config.json", written(user));
  if (project !== undefined) box.write(".carryover.json", written(project));
  return box;
}

test("settings may have a BOM, comments, trailing commas and any letter case, or be empty", () => {
  const project = '\ufeff// ours\r\n{ "MemoryDir": ".\\\\docs\\\\notes\\\\", /* x */ "caps": { "hotWords": 300, }, }';
  const { config, problems } = configured({ user: "", project }).store();
  assert.deepEqual([config.memoryDir, config.caps.hotWords, config.caps.indexLines], ["docs/notes", 300, 80]);
  assert.deepEqual(problems, []);
});

test("a wrong value is named and ignored, and the rest holds", () => {
  const user =
    '{"caps": {"hotWords": "many", "indexLines": -1, "patterns": 1e999, "decisions": 5}, "budgte": 1, "recall": null}';
  const { config, problems } = configured({ user }).store();
  assert.deepEqual([config.caps.hotWords, config.caps.indexLines, config.caps.decisions], [600, 80, 5]);
  assert.deepEqual(
    problems.map((problem) => /config\.json: "(.+?)"/.exec(problem)[1]),
    ["caps.hotWords", "caps.indexLines", "caps.patterns", "budgte", "recall"],
  );
});

test("the user's broken file stops everything, since it may hold exclusions; a project's is reported", () => {
  assert.throws(() => configured({ user: '{\n"exclude": [' }).store(), /config\.json:2 is not valid JSON/);
  assert.throws(() => configured({ user: { redact: ["("] } }).store(), /"redact" pattern is not valid/);
  assert.match(configured({ project: "[]" }).store().problems[0], /\.carryover\.json must hold a JSON object/);
});

test("a project cannot weaken the user's settings", () => {
  const user = {
    redact: "ACME",
    exclude: ["/x"],
    scripted: false,
    budget: { briefingTokens: 2000 },
    layouts: { cline: false },
  };
  const project = {
    REDACT: [],
    exclude: [],
    folders: ["/etc"],
    scripted: true,
    budget: { briefingTokens: 9000, briefingBytes: 1e6, promptTokens: 100 },
    layouts: { cline: true, kon: false },
  };
  const { config, redact } = configured({ user, project }).store();
  assert.equal(redact("ACME"), "[redacted]");
  assert.deepEqual([config.exclude, config.folders, config.scripted], [["/x"], [], false]);
  assert.deepEqual(config.budget, { briefingTokens: 2000, briefingBytes: 9500, promptTokens: 100 });
  assert.deepEqual(config.layouts, { cline: false, kon: false });
});

test("a project cannot point its memory elsewhere", () => {
  for (const memoryDir of [
    "../x",
    "a/../../x",
    "/etc",
    "~/x",
    "C:\\x",
    "..\\x",
    ".git/hooks",
    ".",
    "",
    "out",
    "a\n*",
  ]) {
    const box = configured({ project: { memoryDir } });
    fs.symlinkSync(box.home, box.path("out"));
    const { paths, problems } = box.store();
    assert.equal(paths.memory, box.path("memory"), memoryDir);
    assert.match(problems[0], /must be a folder inside the project/);
  }
});

test("a project's settings are not read through a link that leads out", () => {
  const box = configured({}).writeAll({ "~/theirs.json": '{"wikiDir": "w"}' });
  fs.symlinkSync(box.path("~/theirs.json"), box.path(".carryover.json"));
  assert.equal(box.store().config.wikiDir, "wiki");
  assert.match(box.store().problems[0], /leads out/);
});

test("a key cannot reach a prototype or forge a line of the report", () => {
  const project = '{"__proto__": {"x": 1}, "constructor": {"prototype": {"x": 1}}, "a\\n# b\\u001b[2J": 1}';
  const { config, problems } = configured({ project }).store();
  assert.deepEqual([config.x, {}.x], [undefined, undefined]);
  assert.match(problems.at(-1), /"a # b" is not a setting/);
});

test("nothing is written under a newer format", () => {
  const box = configured({ project: { version: 2 } });
  assert.throws(() => updateFile(box.store(), box.path("a.md"), () => "x"), /format 2.*Upgrade Carryover/);
});

test("an exclusion covers a folder and what is below it, by path or glob", () => {
  const box = configured({ user: { exclude: ["~/clients/", "**/secret-*"] } });
  const excluded = (folder) => isExcluded(box.at(box.path(folder)).store(), box.path(folder));
  const folders = ["~/clients", "~/clients/a/b", "~/work/secret-x/src", "~/clients-old", "~/work"];
  assert.deepEqual(folders.map(excluded), [true, true, true, false, false]);
});
