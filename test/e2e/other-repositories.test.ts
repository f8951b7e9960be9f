import assert from "node:assert/strict";
import { test } from "node:test";
import { configure } from "../support/layouts.ts";
import { Sandbox } from "../support/sandbox.ts";
import { installed, session } from "./support/agent.ts";
import { call, claudeCode, UNATTENDED } from "./support/claude-code.ts";

test("Claude Code's work from a parent folder reaches the repository, and a turn in an excluded one is not kept", async () => {
  const parent = await installed(claudeCode, { box: new Sandbox({ git: false }) });
  const [api, client] = [parent.at("api").makeRepository(), parent.at("client").makeRepository()];
  configure(parent, { exclude: [client.dir] });
  const turns = {
    "Add paging to the orders": [
      call("Write", { file_path: api.path("orders.js"), content: "export const page = 20;\n" }),
      { text: "Orders come in pages." },
    ],
    "Model the merger": [call("Bash", { command: "cd client" }), { text: "The merger is modelled." }],
  };
  for (const [index, [prompt, turn]] of Object.entries(turns).entries())
    await session(claudeCode, parent, prompt, { turn, args: UNATTENDED, resume: index > 0 });

  const { opening } = await session(claudeCode, api, "Where were we?");
  assert.match(opening, /# Carryover: api[^]*Add paging to the orders[^]*still uncommitted: `orders\.js`/);
  await session(claudeCode, parent, "And here?");
  assert.doesNotMatch(Object.values(parent.snapshot("~/.carryover/projects")).join("\n"), /merger/);
});
