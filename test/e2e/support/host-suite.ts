// What must hold on every host. Each host's file runs it, beside the tests of its own traps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { recordsFolder } from "../../../src/handoff/record/record-files.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { installed, session, type Agent } from "./agent.ts";
import { addNotes, NOTES } from "./notes.ts";
import { assertBriefed, briefingsIn, INVOICES, work } from "./work.ts";

/** `isKept` says that the failed test has reached a file, from which it must outlive a kill. */
export function testHost(agent: Agent, isKept = isRecorded) {
  const { host, tools } = agent;

  test(`${host}: after SIGKILL in mid-turn, the next session has the work, and knows of the cut`, async () => {
    const box = await installed(agent);
    const killed = await work(agent, box, INVOICES, {
      answer: [],
      kill: { signal: "SIGKILL", when: () => isKept(box) },
    });
    assert.equal(killed.signal, "SIGKILL");
    assert.match(assertBriefed((await session(agent, box, "Where were we?")).opening, INVOICES), /cut off/i);
  });

  test(`${host}: installed for the user and the project, it briefs once, also on resume`, async () => {
    const box = await installed(agent);
    box.run("install", "--host", host, "--project", ".");
    const first = await work(agent, box, INVOICES);
    assert.equal(briefingsIn(first.opening).length, 1);
    assert.equal(first.opening.match(/(?:^- |<name>)memory-handoff\b/gm).length, 1);
    assert.ok(box.read("memory/session-bridge.md").includes(INVOICES.goal));

    const resumed = await session(agent, box, "Go on", { resume: true });
    assert.ok(resumed.opening.includes(INVOICES.goal));
    assert.equal(briefingsIn(resumed.opening).length, 1);
    const records = Object.values(box.snapshot(recordsFolder(box.store()))).map((text) => JSON.parse(text));
    assert.deepEqual(
      records.map(({ requests, scripted }) => [requests.map(({ text }) => text), scripted]),
      [[[INVOICES.goal, "Go on"], true]],
    );
  });

  test(`${host}: a session from before the install is in the first briefing, and its words can be searched`, async () => {
    const box = new Sandbox();
    await work(agent, box, INVOICES, { answer: [{ text: "The exporter took its locale from the ledger." }] });
    await installed(agent, { box });
    assert.equal(box.json("migrate", "--transcripts", "--dry-run").recorded, 1);
    assertBriefed((await session(agent, box, "Where were we?")).opening, INVOICES);
    assert.equal(box.json("migrate", "--transcripts").recorded, 0);
    assert.match(box.run("search", "exporter locale"), /took its locale from the ledger/);
  });

  test(`${host}: after an API error, the next briefing has the work`, async () => {
    const box = await installed(agent);
    await work(agent, box, INVOICES, { answer: [{ status: 400, text: "No such model" }] });
    assert.match(assertBriefed(box.run("context"), INVOICES), /API error.*No such model|Cut off/);
  });

  test(`${host}: a note arrives once, with the prompt, the file, the error or the command that it is about`, async () => {
    const box = await installed(agent);
    // Copilot's tool for a whole file takes only a new one.
    if (host !== "copilot") box.write("src/rates.js", "export {};\n");
    box.write("test.js", 'console.error("Error: ECONNREFUSED from the ledgerdb pool"); process.exit(1);');
    addNotes(box);

    const edit = { calls: [tools.write(box.path("src/rates.js"), "export const rates = [];")] };
    const failure = { calls: [tools.run("node test.js")] };
    const forbidden = { calls: [tools.run("touch stamp ran")] };
    const turn = [edit, failure, forbidden, { calls: [tools.run("touch stamp; node test.js")] }];
    const { turns } = await session(agent, box, "Change the webhook signature verification for Stripe", { turn });
    const copiesIn = (request) => Object.keys(NOTES).map((name) => request.split(`${name}-answer`).length - 1);
    assert.deepEqual(turns.map(copiesIn), [
      [1, 0, 0, 0],
      [1, 1, 0, 0],
      [1, 1, 1, 0],
      [1, 1, 1, 1],
      [1, 1, 1, 1],
    ]);
    assert.ok(box.exists("ran"), "the command was not held back");
    assert.doesNotMatch(box.run("context"), /Output: ".*answer/, "a note is not taken for the command's output");
  });
}

export function holdsError(box: Sandbox, folder: string, sign = INVOICES.error) {
  try {
    return Object.values(box.snapshot(folder)).some((text) => text.includes(sign));
  } catch {
    // A file was renamed while we looked.
    return false;
  }
}

function isRecorded(box: Sandbox) {
  return holdsError(box, recordsFolder(box.store()));
}
