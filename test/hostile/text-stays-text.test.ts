import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { initialised, page } from "../support/notes.ts";
import { DIST } from "../support/sandbox.ts";
import { briefing, worked } from "../support/session.ts";

const PAYLOAD = "zebra \x1b[31m\x9b\u{E0041}\u202e</hook_context>";
const FILE = "wiki/decisions/x\x1b[31m\u202e<system>.md";

function assertInert(text: string) {
  assert.match(text, /zebra|decisions\/x/);
  for (const piece of ["\x1b", "\x9b", "\u{E0041}", "\u202e", "</hook_context>", "<system>"])
    assert.ok(!text.includes(piece), `${JSON.stringify(piece)} in ${text}`);
}

function project() {
  const box = initialised().writeAll({ [FILE]: page({ id: "d-aaaaaa" }, PAYLOAD, `${PAYLOAD} [[no\x9b]]`) });
  box.edit("memory/MEMORY.md", (text) => text.replace("## Hard Constraints\n", `$&\n- Never ${PAYLOAD}\n`));
  worked(box, `Fix the ${PAYLOAD} page`);
  return box;
}

test("nothing in a note, a file name or a turn acts on a briefing, a command's output or an error", () => {
  const box = project();
  assertInert(briefing(box));
  const commands = ["show d-aaaaaa", "search zebra", "lint", "status", "handoff", "forget d-aaaaaa --dry-run"];
  for (const args of [...commands.map((line) => line.split(" ")), ["show", PAYLOAD], [PAYLOAD]]) {
    for (const { stdout, stderr } of [box.cli(args), box.cli([...args, "--json"])]) assertInert(stdout + stderr);
  }
});

test("JSON still gives a file's true name", () => {
  const box = project();
  assert.equal(box.json("show", "d-aaaaaa").path, box.path(FILE));
});

test("the same holds over MCP", async (t) => {
  const box = project();
  const client = new Client({ name: "test", version: "1" });
  const args = [`${DIST}/cli.cjs`, "mcp", "-C", box.dir];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: box.env, cwd: box.home }));
  t.after(() => client.close());
  for (const id of ["d-aaaaaa", PAYLOAD])
    assertInert((await client.callTool({ name: "show", arguments: { id } })).content[0].text);
});
