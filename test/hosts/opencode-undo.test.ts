// The callbacks of OpenCode 1.19.5 for a question, a piece of work, `/undo`, `/redo`, `/undo` and another prompt.
import assert from "node:assert/strict";
import { test } from "node:test";
import { execaSync } from "execa";
import { readRecords } from "../../src/handoff/record/record-files.ts";
import { PATIENT, Sandbox } from "../support/sandbox.ts";
import { linesOf, recorded } from "./recorded.ts";

/** It keeps the messages as OpenCode does, and the clock as it was. */
const DRIVER = `
  import { readFileSync } from "node:fs";
  const { Carryover } = await import(process.argv[1]);
  const [infos, parts] = [new Map(), new Map()];
  const stored = () => [...infos.values()].map((info) => ({ info, parts: [...parts.values()].filter((part) => part.messageID === info.id) }));
  const session = { get: async () => ({}), messages: async () => ({ data: stored() }) };
  const plugin = await Carryover({ client: { session, tui: { showToast: async () => {} } }, directory: process.cwd() });
  for (const [time, name, input, output] of JSON.parse(readFileSync(0, "utf8"))) {
    Date.now = () => time;
    const { type, properties } = input.event ?? {};
    if (type === "message.updated") infos.set(properties.info.id, properties.info);
    if (type === "message.part.updated") parts.set(properties.part.id, properties.part);
    if (type === "message.removed") infos.delete(properties.messageID);
    await plugin[name](input, output);
  }
  await plugin.dispose();`;

const UNDONE = [/Rename sum to total/, /total\.js/, /Rename the callers/, /Delete the old sum\.js/];
const isReverted = ([, , { event }]) => Boolean(event?.properties.info?.revert);

/** Plays the calls up to the one that `lastOf` picks. */
function played(lastOf: (calls) => number) {
  const box = new Sandbox();
  box.run("install", "--host", "opencode");
  const plugin = box.write("~/plugin.mjs", box.read("~/.config/opencode/plugins/carryover.js"));
  const calls = linesOf(recorded(box, "opencode/undo.jsonl"));
  const input = JSON.stringify(calls.slice(0, lastOf(calls) + 1));
  execaSync(
    process.execPath,
    ["--input-type=module", "-e", DRIVER, plugin],
    box.options({ input, env: { NODE_OPTIONS: PATIENT }, reject: true }),
  );
  return { briefing: box.run("context"), requests: readRecords(box.store())[0].requests.map(({ text }) => text) };
}

test("/undo takes the request, its file and its steps out of the handoff at once", () => {
  const { briefing, requests } = played((calls) => calls.findIndex(isReverted));
  assert.deepEqual(requests, ["Explain what this project does"]);
  for (const fact of UNDONE) assert.doesNotMatch(briefing, fact);
});

test("/redo brings them back", () => {
  const { briefing, requests } = played((calls) => calls.findLastIndex(isReverted) - 1);
  assert.deepEqual(requests, ["Explain what this project does", "Rename sum to total everywhere"]);
  for (const fact of UNDONE) assert.match(briefing, fact);
});

test("the next prompt makes an /undo final", () => {
  const { briefing, requests } = played((calls) => calls.length);
  assert.deepEqual(requests, ["Explain what this project does", "Add a licence instead"]);
  for (const fact of UNDONE) assert.doesNotMatch(briefing, fact);
});
