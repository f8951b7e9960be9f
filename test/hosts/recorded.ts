// What the real CLIs wrote, moved into a sandbox's project.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "../../src/hosts/host.ts";
import { FIXTURES, type Sandbox } from "../support/sandbox.ts";

export const GOAL = "Fix the failing test in test.js";

export function recorded(box: Sandbox, file: string) {
  return readFileSync(join(FIXTURES, file), "utf8").replaceAll("/home/dev/proj", box.dir);
}

export function jsonLines(lines: object[]) {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** One session's hooks. Each call must exit with 0 and keep stderr empty, and gives what it printed. */
export function hooksOf(box: Sandbox, host: string, transcript: string, id = "one") {
  const path = box.write(`~/chats/${id}.jsonl`, transcript);
  const call = (hook: string, fields = {}) => {
    const run = box.hook(hook, { ...fields, session_id: id, transcript_path: path }, { host });
    assert.deepEqual([run.exitCode, run.stderr], [0, ""]);
    return JSON.parse(run.stdout || "{}");
  };
  return { path, call, append: (...lines: object[]) => box.edit(path, (text) => text + jsonLines(lines)) };
}

/** Every recording fixes sum(), passes its test and answers. */
export function assertFixedSum(briefing: string) {
  assert.match(briefing, /Goal\n- "Fix the failing test in test\.js"\n\n/);
  assert.match(briefing, /`sum\.js`/);
  assert.match(briefing, /passing check: `node test\.js`/);
  assert.match(briefing, /sum\(\) subtracted/);
  assert.doesNotMatch(briefing, /MARK_|Handoff written|Open Error|cut off/i);
}

export function linesOf(transcript: string) {
  return transcript.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}

/** The events of one type, or all. The memo is stored and read between lines, as it is between hooks. */
export function eventsIn(host: Host, lines: object[], type?: string) {
  let memo = {};
  return lines
    .flatMap((line) => host.transcript.eventsOf({ ...line }, (memo = JSON.parse(JSON.stringify(memo)))))
    .filter((event) => !type || event.type === type);
}
