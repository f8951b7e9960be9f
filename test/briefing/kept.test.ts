import assert from "node:assert/strict";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { composeBriefing } from "../../src/briefing/briefing.ts";
import { readHandoff } from "../../src/handoff/read-handoff.ts";
import { stampOf } from "../../src/notes/catalogue/files.ts";
import { privateFile } from "../../src/store/state-files.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session, worked } from "../support/session.ts";

const DECISION = "wiki/decisions/queue.md";
/** No file is checked in rotation, so only what the kept notes depend on can show a change. */
const FRESHNESS = { files: 0, history: false, budgetMs: Infinity };

function project(fields = ""): Sandbox {
  const box = new Sandbox().writeAll({ "src/queue.ts": "export function drain() {}\n" });
  box.run("init");
  box.run("save", "constraint", "Money is integer cents");
  box.write(DECISION, `---\nid: d-queue\nfiles: src/queue.ts#drain\n${fields}---\n\n# Webhooks go through a queue\n`);
  return box;
}

function briefed(box: Sandbox, now?: string): string {
  const store = box.store(now);
  return composeBriefing(store, readHandoff(store), { host: "claude-code", freshness: FRESHNESS }).text;
}

const keptFile = (box: Sandbox) => join(privateFile(box.store().project, "catalogues"), "main/briefing-claude-code");
const started = (box: Sandbox) => new Session(box).start().context;

test("a session's end leaves the notes ready, and no later start or turn works them out again", () => {
  const box = project();
  new Session(box).prompt("Mend the queue").edit("src/queue.ts").say("Done.").stop().end();
  const before = stampOf(statSync(keptFile(box)));
  assert.match(started(box), /Money is integer cents[^]*Mend the queue[^]*Webhooks go through a queue/);
  new Session(box).prompt("Add the export").edit("src/export.ts").say("Done.").stop();
  assert.match(started(box), /Add the export[^]*Webhooks go through a queue/);
  assert.equal(stampOf(statSync(keptFile(box))), before);
});

const CHANGES: Record<string, [change: (box: Sandbox) => unknown, shows: RegExp]> = {
  "a note edited in place": [(box) => box.edit(DECISION, (text) => text.replace("a queue", "a topic")), /a topic/],
  "a note that is deleted": [(box) => rmSync(box.path(DECISION)), /^(?![^]*Webhooks)/],
  "a new note": [(box) => box.write("wiki/decisions/tabs.md", "# Indent with tabs\n"), /Indent with tabs/],
  "a successor": [
    (box) => box.write("wiki/decisions/direct.md", "---\nupdates: d-queue\n---\n\n# Call them directly\n"),
    /^(?![^]*Webhooks)[^]*Call them directly/,
  ],
  "a tombstone that a merge brings": [(box) => box.write("memory/.forgotten/d-queue", ""), /^(?![^]*Webhooks)/],
  "a change to its code": [(box) => box.write("src/queue.ts", "export {};\n"), /verify: drain is no longer in/],
  "a pattern to redact": [
    (box) => box.write("~/.carryover/config.json", '{"redact":["Webh\\\\w+"]}'),
    /\[redacted\] go/,
  ],
  "damage to what was kept": [
    (box) => box.edit(keptFile(box), (text) => text.replace("Webhooks", "Wobhooks")),
    /Webhooks/,
  ],
};

for (const [name, [change, shows]] of Object.entries(CHANGES))
  test(`the next start is not briefed from what was kept before ${name}`, () => {
    const box = project();
    assert.match(briefed(box), /Webhooks go through a queue \([^)]*\)\n/);
    assert.ok(statSync(keptFile(box)));
    change(box);
    assert.match(briefed(box), shows);
  });

test("a note is briefed from its first day through its last, whatever was kept", () => {
  const box = project("valid_from: 2030-03-02\nexpires: 2030-03-03\n");
  const isBriefed = [1, 2, 3, 4].map((day) => briefed(box, `2030-03-0${day}T12:00`).includes("Webhooks"));
  assert.deepEqual(isBriefed, [false, true, true, false]);
});

test("a rule is left to the instruction file only while that states it", () => {
  const box = project();
  worked(box, "Mend the queue");
  assert.match(started(box), /integer cents/);
  box.write("CLAUDE.md", "- Money is integer cents\n");
  assert.doesNotMatch(started(box), /integer cents/);
  const session = new Session(box);
  session.start();
  assert.doesNotMatch(
    session.told("prompt", "UserPromptSubmit", { prompt: "Is money integer cents?" }).context,
    /cents/,
  );
  box.write("CLAUDE.md", "- Be brief\n");
  assert.match(started(box), /integer cents/);
});
