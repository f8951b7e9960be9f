// What the real CLIs wrote, with values dropped, swapped and given other types.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import glob from "fast-glob";
import { itemsOf } from "../../src/handoff/record/items.ts";
import { readNewEvents } from "../../src/handoff/record/read-transcript.ts";
import { newRecord } from "../../src/handoff/record/record.ts";
import { isRecord } from "../../src/handoff/record/schema.ts";
import { HOSTS, hostNamed } from "../../src/hosts/hosts.ts";
import { showSession } from "../../src/memory/show-session.ts";
import { mutated } from "../support/mutated.ts";
import { FIXTURES, Sandbox } from "../support/sandbox.ts";
import { jsonLines } from "./recorded.ts";

const RUNS = { seed: 8, numRuns: 150 };
const box = new Sandbox();
const store = box.store();

function fixtures(pattern: string): string[] {
  return glob
    .sync(pattern, { cwd: FIXTURES })
    .sort()
    .map((name) => readFileSync(join(FIXTURES, name), "utf8"));
}

function linesIn(transcript: string): object[] {
  return transcript
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** As the next hook would find it on disk, and as the bridge and `show` would tell it. */
function assertUsable(record) {
  const stored = JSON.parse(JSON.stringify(record));
  assert.ok(isRecord(stored));
  for (const { text } of itemsOf(stored)) assert.doesNotMatch(text, /\n|undefined|\[object |NaN/);
  assert.doesNotMatch(showSession(stored).text, /NaN/);
}

for (const name of ["claude-code", "codex", "gemini", "copilot"]) {
  test(`a mangled ${name} transcript gives a usable record`, () => {
    const transcripts = fc.constantFrom(...fixtures(`${name}/**/*.jsonl`).map(linesIn));
    const property = fc.property(transcripts.chain(mutated), fc.nat(), (lines, cut) => {
      const record = { ...newRecord("s-aaaaaa", name, 1), transcript: box.path("~/chat.jsonl") };
      const text = jsonLines(lines);
      for (const written of [text.slice(0, cut % text.length), text]) {
        box.write(record.transcript, written);
        readNewEvents(store, record, hostNamed(name).transcript);
        assertUsable(record);
      }
    });
    fc.assert(property, RUNS);
  });
}

test("mangled lines from OpenCode give a usable record", () => {
  const { messages } = JSON.parse(fixtures("opencode/opencode.json")[0]);
  const lines = messages.flatMap(({ info, parts }) =>
    [...parts, undefined].map((part) => ({ at: info.time.created, info, part })),
  );
  const host = hostNamed("opencode");
  const recordOf = (lines) => {
    const record = newRecord("s-aaaaaa", host.name, 1);
    readNewEvents(store, record, host.transcript, host.inputOf({ lines }, {}).events);
    return record;
  };
  assert.equal(recordOf(lines).requests.length, 1);
  fc.assert(
    fc.property(mutated(lines), (mangled) => assertUsable(recordOf(mangled))),
    RUNS,
  );
});

test("any host reads any mangled payload, and gives only strings where strings belong", () => {
  const payloads = fc.constantFrom(
    ...fixtures("{claude-code,codex,gemini,copilot}/**/*.json").map((text) => JSON.parse(text)),
  );
  const property = fc.property(payloads.chain(mutated), fc.constantFrom(...HOSTS), (payload, host) => {
    const { sessionId, cwd, transcriptPath, prompt, paths = [], failure, agent } = host.inputOf(payload, {});
    const texts = [sessionId, cwd, transcriptPath, prompt, ...paths, failure?.command, failure?.output, agent?.id];
    assert.ok(texts.every((text) => text === undefined || typeof text === "string"));
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
});
