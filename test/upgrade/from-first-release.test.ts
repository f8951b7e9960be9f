// One machine, from 0.1.0 through the upgrade to an uninstall. The tests are its steps, and run in this order.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { commandsIn } from "../support/installed.ts";
import { DIST, Sandbox } from "../support/sandbox.ts";
import { ClaudeSession, OPENCODE_PLUGIN, ourCommands, SETTINGS, TURNS } from "./agents.ts";
import { buildFirstRelease, reasonToSkip } from "./first-release.ts";
import { cliOf, EDITED_SKILL, ERASED, HOSTS, livedIn, OWN_SETTINGS, REJECTED } from "./lived-in.ts";

const HANDOFF = [
  "Tag only from main.",
  "Add partial refunds",
  "Test the remainder",
  "Backfill the old refunds",
  "Ask the accountant",
  "The bank rounds down",
  "AssertionError: expected 33 to equal 34",
  "Round the remainder",
  "Money is integer cents",
];

type Cli = (...args: string[]) => Record<string, unknown>;

/** Every note, past ones and candidates too. A candidate in the user's own words is now served, with another mark. */
function notesBy(cli: Cli): string[] {
  return cli("list", "--history")
    .notes.filter(({ kind }) => kind !== "journal" && kind !== "turn")
    .map(({ id, scope, kind, status, title, marks }) => `${id} ${scope} ${kind} ${status}: ${title} ${marks}`)
    .map((line) => line.replace("[unconfirmed]", "[candidate: not binding]"))
    .sort();
}

function assertHas(text: string, parts: string[]) {
  for (const part of parts) assert.ok(text.includes(part), `"${part}" is not in:\n${text}`);
}

const textBelow = (box: Sandbox, folder: string): string => Object.values(box.snapshot(folder)).join("\n");

describe("an upgrade from 0.1.0", { skip: reasonToSkip() }, () => {
  let firstRelease: string, life: ReturnType<typeof livedIn>, box: Sandbox;
  let earlier: { notes: string[]; bodies: string[][]; journal: string; claudeSettings: string };

  before(() => {
    firstRelease = buildFirstRelease();
    life = livedIn(firstRelease);
    box = life.box;
    const old = cliOf(box, firstRelease);
    const withBody = ["The sandbox sends webhooks out of order", "缓存 of exchange rates: PR #7"];
    earlier = {
      notes: notesBy(old),
      bodies: withBody.map((title) => [title, old("show", title).body]),
      journal: textBelow(box, "memory/journal"),
      claudeSettings: box.read(SETTINGS["claude-code"]),
    };
  });

  test("each note has the id, scope, kind, standing and text that 0.1.0 gave it", () => {
    assert.ok(earlier.notes.length > 20);
    assert.deepEqual(notesBy(box.json.bind(box)), earlier.notes);
    for (const [title, body] of earlier.bodies) assert.equal(box.json("show", title).body, body);
    assertHas(box.run("review"), ["Avoid abbreviations in names", "run the linter before you commit"]);
  });

  test("the hook commands that 0.1.0 wrote run the new build, which briefs on the old handoffs", () => {
    // This switches the app for every host, and leaves the settings of the others as they are.
    box.built().run("install", "--host", "opencode");
    assert.equal(box.read(SETTINGS["claude-code"]), earlier.claudeSettings);
    assert.equal(box.read("~/.carryover/app/package.json"), readFileSync(join(DIST, "package.json"), "utf8"));

    const { context, notice } = new ClaudeSession(box).start();
    assertHas(context, HANDOFF);
    assert.match(notice, /conversations/);
    assertHas(new ClaudeSession(life.worktree).start().context, ["Add the monthly report"]);
    assertHas(new ClaudeSession(life.uninitialised).start().context, ["Rotate the backup logs"]);
    const read = { tool_name: "Read", tool_input: { file_path: box.path("src/partial.js") } };
    box.run("save", "pitfall", "Remainders go to the last line", "--file", "src/partial.js");
    assertHas(life.open.told("file", "PreToolUse", read).context, ["Remainders go to the last line"]);
  });

  test("the session that was left open goes on, and nothing of it is told twice", () => {
    life.open
      .prompt("Now fix the rounding test")
      .edit("src/partial.js")
      .passes("npm test", "Tests: 5 passed, 5 total")
      .todos({ "Write the migration": "completed", "Test the remainder": "completed" })
      .say("The remainder goes to the last line, and all tests pass.")
      .stop()
      .end();
    const bridge = box.read("memory/session-bridge.md");
    assertHas(bridge, ["Now fix the rounding test"]);
    assert.doesNotMatch(bridge, /expected 33 to equal 34/);
    for (const line of ["Ask the accountant", "Backfill the old refunds"])
      assert.equal(bridge.split(line).length, 2, `${line} in:\n${bridge}`);
    assert.equal(box.json("show", life.open.id).turns.length, 2);
    assert.equal(box.json("review").candidates.filter(({ title }) => /run the linter/.test(title)).length, 1);
  });

  test("the journal keeps each session once, and the other hosts add to it", () => {
    const headings = (journal: string) => journal.match(/^## /gm).length;
    assert.equal(headings(textBelow(box, "memory/journal")), headings(earlier.journal));
    for (const [host, turn] of Object.entries(TURNS)) turn(box, `Speed up the ${host} importer`);
    const goals = Object.keys(TURNS).flatMap((host) => [`Mend the ${host} exporter`, `Speed up the ${host} importer`]);
    goals.push("Make the importer read empty files", "Add partial refunds");
    assertHas(textBelow(box, "memory/journal"), goals);
    assertHas(box.run("timeline"), goals);
  });

  test("old transcripts are taken in, without what was forgotten, switched off or secret", () => {
    assertHas(box.run("search", "parser missing header"), ["the parser skips a missing header"]);
    assertHas(life.uninitialised.run("search", "rotate logs"), ["Logs now rotate weekly"]);
    const stored = ["~/.carryover/projects", "~/.carryover/user", "memory", "wiki"].map((at) => textBelow(box, at));
    for (const text of [...Object.values(ERASED), "ACME-123456"]) assert.ok(!stored.join().includes(text), text);
    assert.equal(box.json("save", "preference", REJECTED, "--propose").outcome, "refused");
  });

  test("install brings every host up to date, doubles no hook, and keeps the user's edits", () => {
    assert.match(box.cli(["doctor"]).stdout, /carryover install/);
    const { ok, changes } = box.built().json("install", ...HOSTS);
    assert.ok(ok);
    const skipped = changes.filter(({ action }) => action === "skip").map(({ path }) => path);
    assert.deepEqual(skipped, [box.path(join(EDITED_SKILL, ".."))]);

    const fresh = new Sandbox();
    fresh.run("install", ...HOSTS);
    const asIn = (one: Sandbox, value: unknown) => JSON.stringify(value).replaceAll(one.home, "~");
    const sorted = (one: Sandbox, host) => Object.entries(ourCommands(one, host)).sort();
    for (const host of Object.keys(SETTINGS))
      assert.equal(asIn(box, sorted(box, host)), asIn(fresh, sorted(fresh, host)));
    // Its first line is a hash of the rest, which names the home folder.
    const plugin = (one: Sandbox) => asIn(one, one.read(OPENCODE_PLUGIN).replace(/.*/, ""));
    assert.equal(plugin(box), plugin(fresh));
    assert.deepEqual(box.snapshot("~/.agents/skills"), fresh.snapshot("~/.agents/skills"));
    assert.equal(commandsIn(box).Stop[0], "say done");
    assertHas(box.read(SETTINGS.gemini), ["// Easier on the eyes", "Solarized"]);
    assertHas(box.read(EDITED_SKILL), ["Save in Dutch."]);
  });

  test("doctor and lint find no fault, and the change can be finished", () => {
    assert.ok(box.json("doctor").ok);
    assert.deepEqual(box.json("status").failures, []);
    assert.notEqual(box.json("lint").verdict, "FAIL");
    box.run("change", "step", "Round the remainder");
    assertHas(box.read(box.json("change", "archive").path), ["Add the column", "Round the remainder"]);
  });

  test("an export of 0.1.0 imports whole on another machine", () => {
    const other = new Sandbox().writeAll({ "src/refunds.js": box.read("src/refunds.js") });
    const { files } = other.json("import", life.archive, "--private");
    assert.deepEqual(
      files.filter(({ outcome }) => outcome === "skipped"),
      [],
    );
    assert.deepEqual(notesBy(other.json.bind(other)), earlier.notes);
  });

  test("a teammate who still has 0.1.0 reads what is saved now, and their upkeep loses none of it", () => {
    box.run("init");
    box.run("save", "pitfall", "Exports lock the orders table", "--when", "exporting", "--file", "src/refunds.js");
    box.run("edit", "Money is integer cents", "--retire");
    box.commitAll();
    box.git("switch", "-q", "-c", "fees");
    const { id } = box.json("save", "constraint", "Fees are never refunded", "--when", "refunding an order");
    box.run("edit", "Prefer small commits", "--title", "Prefer commits of one idea");
    box.run("forget", "The sandbox sends webhooks out of order");
    box.commitAll();

    const teammate = new Sandbox({ git: false });
    teammate.git("clone", "-q", box.dir, ".");
    const old = cliOf(teammate, firstRelease);
    const shared = notesBy(teammate.json.bind(teammate));
    const { text } = old("context");
    assertHas(text, ["Fees are never refunded", "Prefer commits of one idea"]);
    assert.doesNotMatch(text, /Money is integer cents|Prefer small commits/);
    assert.deepEqual(old("show", "Exports lock the orders table").anchors, ["src/refunds.js"]);
    old("init");
    assert.notEqual(old("lint", "--fix").verdict, "FAIL");
    const added = old("save", "pitfall", "Exports time out at night").id;
    const afterwards = notesBy(teammate.json.bind(teammate)).filter((note) => !note.startsWith(added));
    assert.deepEqual(afterwards, shared);
    assert.deepEqual(teammate.json("show", id).when, ["refunding an order"]);
  });

  test("uninstall gives the user their settings back, and leaves the memory", () => {
    const memory = box.snapshot("~/.carryover/user/memory");
    box.built().run("uninstall");
    assert.equal(box.read(SETTINGS["claude-code"]), OWN_SETTINGS[SETTINGS["claude-code"]]);
    assert.equal(box.read(SETTINGS.gemini), OWN_SETTINGS[SETTINGS.gemini].replace("Dracula", "Solarized"));
    const left = [".claude/skills", ".claude/agents", ".agents", ".codex", ".config", ".gemini/policies", ".local"];
    const files = left.flatMap((at) => Object.keys(box.snapshot(`~/${at}`)).map((name) => `~/${at}/${name}`));
    assert.deepEqual(files, [EDITED_SKILL]);
    assert.deepEqual(box.snapshot("~/.carryover/user/memory"), memory);
  });
});
