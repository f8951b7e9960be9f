// Codex gives each command a PID namespace of its own, and a home folder that it cannot write.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { HANG_MS } from "../support/sandbox.ts";
import { installed, session } from "./support/agent.ts";
import { codex } from "./support/codex.ts";

const SAVES = 18;
const KINDS = ["pitfall", "constraint", "feedback"];
const titles = Array.from({ length: SAVES }, (_, index) => `The ledger has quirk number ${index}`);
const run = (command: string) => ({
  tool: "exec_command",
  input: { cmd: `PATH=$PATH:~/.carryover/bin; ${command}`, yield_time_ms: HANG_MS },
});

for (const isInitialised of [true, false]) {
  test(`codex: ${isInitialised ? "after" : "without"} init, saves in parallel sandboxes lose nothing`, async (t) => {
    const box = await installed(codex);
    if (isInitialised) box.run("init");
    box.commitAll();
    const saves = titles.map((title, index) => run(`carryover save ${KINDS[index % KINDS.length]} "${title}"`));
    const { turns } = await session(codex, box, "Hello", {
      turn: [
        { calls: [run("touch ~/probe; echo ran-$((6 * 7))")] },
        { calls: [...saves, run('carryover handoff --next "Backfill the old refunds"')], atOnce: true },
        { calls: [run('carryover list --limit 100 | sed "s/^/listed /"')] },
      ],
    });
    if (!turns[1].includes("ran-42")) return t.skip("Codex's sandbox cannot start on this system");
    assert.ok(!box.exists("~/probe"));
    assert.equal(turns[3].match(/listed .*?quirk number/g).length, SAVES);

    assert.deepEqual(
      readdirSync(box.dir).filter((name) => name.startsWith(".carryover-")),
      [],
    );
    const kept = box.json("list").notes.map(({ title }) => title);
    assert.deepEqual(kept.filter((title) => titles.includes(title)).sort(), titles.toSorted());
    assert.match(box.run("context"), /Backfill the old refunds/);
  });
}
