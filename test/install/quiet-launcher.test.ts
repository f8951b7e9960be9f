import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { execa, execaSync } from "execa";
import fc from "fast-check";
import { anchorCovers } from "../../src/notes/anchors.ts";
import { cuesOf } from "../../src/notes/cues.ts";
import { fire, writeScript } from "../support/installed.ts";
import { PATIENT, Sandbox } from "../support/sandbox.ts";

const installed = new Sandbox();
installed.run("install");
const launcher = installed.path("~/.carryover/bin/carryover-hook");
const starts = installed.write("~/starts", "");
installed.write(
  "~/.carryover/bin/node-path",
  `${writeScript(installed, "~/node", `echo >>'${starts}'; exec '${process.execPath}' \${HURRIED:-${PATIENT}} "$@"`)}\n`,
);

const QUIET = "Node was not started";
const anchored = (title: string, files: string) => `---\nkind: pitfall\nfiles: "${files}"\n---\n# ${title}\n`;
let made = 0;

/** A project in which a session has started. Its notes are written by hand, so that only hooks make its catalogue. */
function started(files: Record<string, string> = {}) {
  const box = installed.at(`../project ${++made}`).makeRepository();
  box.writeAll({
    ".carryover.json": '{"version":1,"memoryDir":"memory"}',
    "memory/pitfalls.md":
      "## Active\n- Never run `git push --force`\n- Never use `pip`; use `uv`\n- Never run `npm install`\n",
    "wiki/research/refunds.md": anchored("Refunds arrive twice", "src/refunds.js"),
    "wiki/research/schema.md": anchored("Migrations are append only", "db/**/*.sql"),
    ...files,
  });
  fire(box, "SessionStart");
  return box;
}

/** What the hook tells a session that has been told nothing. */
function ask(
  box: Sandbox,
  hook: string,
  fields: object | string,
  { shell = "sh", host = "claude-code", ...extra } = {},
) {
  const before = installed.read(starts);
  const input =
    typeof fields === "string" ? fields : JSON.stringify({ session_id: `s${++made}`, cwd: box.dir, ...fields });
  const { stdout, stderr, exitCode } = execaSync(shell, [launcher, host, hook], box.options({ input, ...extra }));
  assert.deepEqual([stderr, exitCode], ["", 0]);
  return installed.read(starts) === before && stdout === "" ? QUIET : stdout;
}

const read = (box, file, options = {}) => ask(box, "file", { tool_input: { file_path: box.path(file) } }, options);
const run = (box, command, options = {}) =>
  ask(box, "command", { tool_input: { command, description: "push" } }, options);

for (const shell of ["sh", "bash"]) {
  test(`under ${shell}, Node starts only for a call that a note may bear on`, () => {
    const box = started();
    for (const file of ["src/other.js", "src/refunds.json", "README.md", "ünï côde/*.js"])
      assert.equal(read(box, file, { shell }), QUIET, file);
    for (const command of ["git status | head", 'echo "pushed" $(ls *)', "npm test"])
      assert.equal(run(box, command, { shell }), QUIET, command);
    assert.match(read(box, "src/refunds.js", { shell }), /arrive twice/);
    assert.match(read(box, "db/2026/one.sql", { shell }), /append only/);
    assert.match(run(box, 'git commit -m "a \\"b\\""\ngit push -f', { shell }), /push --force/);
  });
}

test("a command is known in each spelling that its note covers", () => {
  const box = started();
  assert.match(run(box, "npm i left-pad"), /npm install/);
  assert.match(run(box, "ls\n/usr/bin/pip3 list"), /uv/);
});

test("a path that is not plain to see is left to Node", () => {
  const box = started({ "src/refunds.js": "" });
  fs.symlinkSync("src/refunds.js", box.path("link.js"));
  fs.symlinkSync("src", box.path("lib"));
  for (const file_path of ["link.js", "lib/refunds.js", "src/../src/./refunds.js", "src//refunds.js", "src/refunds.js"])
    assert.match(ask(box, "file", { tool_input: { file_path } }), /arrive twice/, file_path);
  assert.match(ask(box, "file", { cwd: box.path("src"), tool_input: { file_path: "refunds.js" } }), /arrive twice/);
  const escaped = JSON.stringify({ cwd: box.dir, tool_input: { file_path: "src/refunds.js" } }).replace(
    "refunds",
    "\\u0072efunds",
  );
  assert.match(ask(box, "file", escaped), /arrive twice/);
  const patch = { tool_name: "apply_patch", tool_input: { command: "*** Update File: src/refunds.js" } };
  assert.match(ask(box, "file", patch, { host: "codex" }), /arrive twice/);
});

test("a file of another repository has that one's notes, inside the project or beside it", () => {
  const box = started();
  for (const folder of ["vendor/lib", `../beside ${made}`]) {
    const other = box.at(folder).makeRepository();
    other.write("index.js", "");
    other.run("save", "pitfall", "The index is generated", "--file", "index.js");
    fire(box, "UserPromptSubmit", { prompt: "ok" });
    assert.match(read(box, `${folder}/index.js`), /is generated/);
  }
});

test("a project that is entered through a link is passed over as well", () => {
  const real = started();
  fs.symlinkSync(real.dir, `${real.dir} link`);
  const box = Object.assign(Object.create(real), { dir: `${real.dir} link` });
  const options = { env: { CLAUDE_PROJECT_DIR: box.dir } };
  fire(box, "SessionStart", {}, options);
  assert.equal(read(box, "src/other.js", options), QUIET);
  assert.match(read(box, "src/refunds.js", options), /arrive twice/);
});

test("a long payload reaches Node whole", () => {
  const box = started();
  const tool_input = { content: '"é}'.repeat(100_000), file_path: box.path("src/refunds.js") };
  assert.match(ask(box, "file", { tool_input }), /arrive twice/);
});

test("a note arrives by the next prompt, however it was written", () => {
  const pages = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`wiki/research/n${n}.md`, `# Note ${n}\n`]));
  const box = started(pages);
  const routes = {
    "a new page": (file) => box.write("wiki/patterns/new.md", anchored("Mind it", file)),
    "a line in a list": (file) =>
      fs.appendFileSync(box.path("memory/pitfalls.md"), `- Mind it (source: user; files: \`${file}\`)\n`),
    "one page of many, in place": (file) => box.write("wiki/research/n7.md", anchored("Mind it", file)),
    "another, in place": (file) => box.write("wiki/research/n333.md", anchored("Mind it", file)),
    "another tool's folder": (file) =>
      box.write(
        ".kiro/steering/a.md",
        `---\ninclusion: fileMatch\nfileMatchPattern: "${file}"\n---\n# Mind it\nAlways.\n`,
      ),
  };
  fire(box, "UserPromptSubmit", { prompt: "Tidy the imports" });
  Object.entries(routes).forEach(([route, write], n) => {
    const file = `src/part-${n}.js`;
    assert.equal(read(box, file), QUIET, route);
    write(file);
    fire(box, "UserPromptSubmit", { prompt: n % 2 ? "Tidy the exports" : "ok" });
    assert.equal(read(box, "src/other.js"), QUIET, route);
    assert.match(read(box, file), /Mind it/, route);
  });
});

test("a note that a command saves arrives at once", () => {
  const box = started({ "src/new.js": "" });
  assert.equal(read(box, "src/new.js"), QUIET);
  box.run("save", "pitfall", "Mind it", "--file", "src/new.js");
  assert.match(read(box, "src/new.js"), /Mind it/);
  assert.equal(read(box, "src/other.js"), QUIET);
});

test("stdin that stays open holds no hook up, whether it has a payload or not", async () => {
  const box = started();
  const payloads = ["src/other.js", "src/refunds.js"].map((file_path) =>
    JSON.stringify({ cwd: box.dir, tool_input: { file_path } }),
  );
  const runs = [...payloads, "", '{"cwd":'].map((written) => {
    // Only where the payload never comes must Node give up on it.
    const env = { HURRIED: payloads.includes(written) ? "" : "--no-warnings" };
    const child = execa("sh", [launcher, "claude-code", "file"], box.options({ env }));
    child.stdin.write(written);
    return child;
  });
  const outcomes = (await Promise.all(runs)).map(({ exitCode, stdout }) => [exitCode, /arrive twice/.test(stdout)]);
  assert.deepEqual(outcomes, [
    [0, false],
    [0, true],
    [0, false],
    [0, false],
  ]);
});

test("every file that an anchor covers has its cue", () => {
  const pathOf = (parts: string[]) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((all) => all.join("/"));
  const names = ["src", "a.ts", "b.sql", "[id]", "(shop)"];
  const globs = pathOf([
    ...names,
    "*",
    "**",
    "*.ts",
    "?.sql",
    "{src,b.sql}",
    "a.{ts,js}",
    "[ab].*",
    "!*.ts",
    "{a,{b,c}}.sql",
  ]);
  const property = fc.property(globs, pathOf(names), (anchor, file) => {
    const [cue] = cuesOf({ anchors: [anchor], authority: 1 }).file;
    return !anchorCovers(anchor, file) || `/${file}/`.includes(cue);
  });
  fc.assert(property, { seed: 19, numRuns: 5000 });
});
