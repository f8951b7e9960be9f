import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { claudeSlug } from "../../src/notes/layouts/claude-code-folders.ts";
import { initialised, page } from "../support/notes.ts";
import { SECRETS, secretsIn } from "../support/secrets.ts";
import { journalOf, Session } from "../support/session.ts";

const PROSE = SECRETS.map(({ text }) => `Use ${text}`).join("\n\n");
const LIST = SECRETS.map(({ text }) => `- Never lose ${text.replaceAll("\n", "\n  ")}`).join("\n");

function leaked(box) {
  return secretsIn([".", "~/.carryover"].flatMap((folder) => Object.values(box.snapshot(folder))).join("\n"));
}

test("no secret in an archive reaches a file, whether it is added, merged or kept aside", () => {
  const box = initialised().writeAll({ "wiki/research/both.md": page({ updated: "2026-01-01" }, "Ours") });
  const files = {
    "wiki/research/new.md": `# New\n\n${PROSE}\n`,
    "wiki/research/both.md": page({ updated: "2020-01-01" }, "Theirs", PROSE),
    "wiki/research/settings.txt": PROSE,
    "memory/pitfalls.md": `## Active\n\n${LIST}\n`,
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  box.run("import", box.write("../memory.zip", zip));
  for (const file of ["wiki/research/new.md", "memory/pitfalls.md"]) assert.match(box.read(file), /\[redacted\]/);
  assert.deepEqual(leaked(box), []);
});

test("no secret in another tool's memory, an instruction file or a past transcript reaches a file by migrate", () => {
  const box = initialised().writeAll({
    "memory-bank/techContext.md": `# Tech\n\n${PROSE}\n`,
    ".wingman/memory/brief.md": `# Brief\n\n## Hard Constraints\n\n${LIST}\n`,
    "docs/adr/0001-keys.md": `# Keys\n\n## Decision\n\n${PROSE}\n`,
    "CLAUDE.md": `# Rules\n\n${LIST}\n`,
  });
  const session = new Session(box);
  session.transcript = box.path(`~/.claude/projects/${claudeSlug(box.dir)}/${session.sessionId}.jsonl`);
  session.time = Date.now() - 86_400_000;
  for (const { text } of SECRETS)
    session.prompt(`Use ${text}`).fails("npm test", `Error: ${text}`).say(`It was ${text}`);
  box.run("migrate");
  box.run("migrate", "--transcripts");
  for (const text of [box.read("wiki/architecture/techContext.md"), journalOf(box)]) assert.match(text, /\[redacted\]/);
  for (const own of ["memory-bank", ".wingman", "docs", "CLAUDE.md"]) rmSync(box.path(own), { recursive: true });
  assert.deepEqual(leaked(box), []);
});
