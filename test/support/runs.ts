// Commands and their outputs, played into a record without a transcript.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import glob from "fast-glob";
import type { Command } from "../../src/handoff/checks/command-line.ts";
import { applyEvent } from "../../src/handoff/record/apply-event.ts";
import { newRecord } from "../../src/handoff/record/record.ts";
import { ROOT } from "./sandbox.ts";

const FOLDER = join(ROOT, "test/fixtures/runners");
/** Where the recorded projects were. */
const PROJECT = "/home/dev/shop";

/** Each file's first line says where it is from. A run that passed and one that failed follow. */
export const SAMPLES = glob
  .sync("*/*.txt", { cwd: FOLDER })
  .sort()
  .map((file) => {
    const [, , command = "", passed = "", , , failed = ""] = readFileSync(join(FOLDER, file), "utf8").split(
      /^@@ exit (\d+): (.*)\n/m,
    );
    return { name: file.replace(".txt", ""), command, passed: passed.trimEnd(), failed: failed.trimEnd() };
  });

export function recordAfter(...runs: Command[]) {
  const record = newRecord("s-aaaaaa", "claude-code", 1);
  const locate = (path: string) => posix.relative(PROJECT, posix.resolve(PROJECT, path)) || ".";
  for (const run of runs) applyEvent({ type: "command", ...run }, { record, at: 1, clean: (text) => text, locate });
  return record;
}

/** What a briefing would say of the checks: `passed COMMAND` and `failed COMMAND`. */
export function verdictsAfter(...runs: Command[]) {
  const { passes, failures } = recordAfter(...runs);
  const open = failures.filter(({ checks }) => checks.length > 0);
  return [...passes.map(({ command }) => `passed ${command}`), ...open.map(({ command }) => `failed ${command}`)];
}
