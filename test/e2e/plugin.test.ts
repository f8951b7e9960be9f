import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { execa } from "execa";
import { DIST, ROOT, Sandbox } from "../support/sandbox.ts";
import { installed, session } from "./support/agent.ts";
import { call, claudeCode, UNATTENDED } from "./support/claude-code.ts";

const claude = (box: Sandbox, ...args: string[]) =>
  execa(
    join(ROOT, "test/e2e/node_modules/.bin/claude"),
    args,
    box.options({ reject: true, stdin: "ignore", env: { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" } }),
  );

async function withPlugin(box = new Sandbox()) {
  const folder = join(box.base, "the plugin");
  cpSync(DIST, folder, { recursive: true });
  await claude(box, "plugin", "marketplace", "add", folder);
  await claude(box, "plugin", "install", "carryover@carryover");
  return box;
}

/** What the model is first sent after a session that edited a file and saved a note through the shell. */
async function afterWork(box: Sandbox) {
  const turn = [
    call("Write", { file_path: box.path("export.js"), content: "x\n" }),
    call("Bash", { command: 'carryover save constraint "Dates are ISO 8601"' }),
    { text: "The exporter is done." },
  ];
  await session(claudeCode, box, "Fix the invoice exporter", { turn, args: UNATTENDED });
  return (await session(claudeCode, box, "Where were we?")).opening;
}

test("Claude Code accepts the plugin and the marketplace", async () => {
  for (const file of ["plugin.json", "marketplace.json"]) {
    const { stdout } = await claude(new Sandbox(), "plugin", "validate", join(DIST, ".claude-plugin", file));
    assert.match(stdout, /Validation passed/);
  }
});

test("the plugin alone hands over, and gives the agent the command and the skills", async () => {
  const box = await withPlugin();
  const opening = await afterWork(box);
  assert.match(box.run("doctor"), /ok +Hooks +those of the Claude Code plugin/);
  assert.match(opening, /# Carryover[^]*Dates are ISO 8601[^]*Fix the invoice exporter[^]*export\.js/);
  assert.match(opening, /carryover:memory-handoff/);
});

for (const args of [[], ["--project", "."]]) {
  test(`beside an install${args.length > 0 ? " for the project" : ""}, nothing is injected or recorded twice`, async () => {
    const box = await installed(claudeCode, { box: await withPlugin(), args });
    assert.equal((await afterWork(box)).match(/# Carryover: /g).length, 1);
    const gifts = Object.values(box.snapshot(join(box.store().paths.state, "given")));
    assert.deepEqual(
      gifts.map((text) => text.match(/session-start/g).length),
      [1, 1],
    );
  });
}
