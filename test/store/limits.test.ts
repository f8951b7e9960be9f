import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { test } from "node:test";
import { withCatalogue } from "../../src/notes/catalogue/catalogue.ts";
import { LIMITS } from "../../src/store/limits.ts";
import { initialised } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { briefing, journalOf, Session, worked } from "../support/session.ts";

const over = (limit: number) => "word ".repeat(limit / 5 + 1);

test("a note over the limit is skipped and named, and the others are read", () => {
  const box = initialised().writeAll({ "wiki/research/huge.md": over(LIMITS.noteBytes) });
  box.run("save", "constraint", "Money is integer cents");
  const { context, notice } = new Session(box).start();
  assert.match(context, /Money is integer cents/);
  for (const text of [notice, box.cli(["lint"]).stdout]) assert.match(text, /huge\.md is 2 MB, over the limit of 2 MB/);
});

test("a save over the limit of a note or of stdin is refused, and writes nothing", () => {
  const box = initialised().built();
  for (const limit of [LIMITS.noteBytes, LIMITS.stdinBytes]) {
    const { exitCode, stderr } = box.cli(["save", "research", "Huge", "--body", "-"], { input: over(limit) });
    assert.notEqual(exitCode, 0);
    assert.match(stderr, /limit of (?:2|16) MB/);
  }
  assert.equal(box.git("status", "--porcelain"), "");
});

test("a bridge over the limit is left alone, and the handoff goes on", () => {
  const box = initialised().writeAll({ "memory/session-bridge.md": over(LIMITS.noteBytes) });
  worked(box, "Mend the refunds");
  assert.match(briefing(box), /Mend the refunds/);
  assert.ok(box.read("memory/session-bridge.md") === over(LIMITS.noteBytes));
});

test("a payload over the limit is skipped, and the next start says so", async () => {
  const box = initialised();
  assert.equal((await box.hookAsync("prompt", { prompt: over(LIMITS.stdinBytes) })).exitCode, 0);
  assert.match(new Session(box).start().notice, /prompt: its input was over the limit of 16 MB/);
});

test("a transcript line that cannot be cut to the limit is skipped, and the handoff says so", () => {
  const box = initialised();
  const session = new Session(box)
    .prompt("Mend the refunds")
    .line("user", Array(LIMITS.transcriptLineBytes / 8).fill("a word"));
  session.edit("a.ts").say("Changed it.").stop();
  assert.match(briefing(box), /Mend the refunds[^]*a\.ts[^]*too large to read/);
});

test("an archive over the limit is refused unread", () => {
  const box = initialised();
  truncateSync(box.write("../huge.zip", ""), LIMITS.archiveBytes + 1);
  const { exitCode, stderr } = box.cli(["import", "../huge.zip"]);
  assert.equal(exitCode, 1);
  assert.match(stderr, /huge\.zip is refused, and nothing was changed: it is over 100 MB/);
});

test("files past the limit are counted, and one is named", (context) => {
  const { noteFiles } = LIMITS;
  context.after(() => Object.assign(LIMITS, { noteFiles }));
  Object.assign(LIMITS, { noteFiles: 3 });
  const box = new Sandbox().writeAll(
    Object.fromEntries([..."abcde"].map((name) => [`~/.carryover/user/memory/${name}.md`, name])),
  );
  const [read, problems] = withCatalogue(box.store(), (catalogue) => [catalogue.all().length, catalogue.problems()]);
  assert.equal(read, 3);
  assert.match(problems.join(), /more than 3 files, so 2 are not read, such as .*\.md/);
});

test("a list with too many items is skipped and named", () => {
  const box = initialised().writeAll({ "memory/pitfalls.md": "- a\n".repeat(LIMITS.noteBlocks + 1) });
  assert.match(new Session(box).start().notice, /pitfalls\.md has more than 15000 items, so it is skipped/);
});

test("notes with very many different words are all found by their first words", () => {
  const box = initialised();
  for (const name of ["one", "two"]) {
    const words = Array.from({ length: LIMITS.noteWords + 100 }, (_, number) => `${name}${number}`);
    box.write(`wiki/research/${name}.md`, `# Ledger\n\n${words.join(" ")}`);
  }
  assert.equal(box.json("search", "ledger", "--kind", "research").results.length, 2);
});

test("thousands of lines written into the bridge move to the journal, each once", () => {
  const lines = Array.from({ length: 8000 }, (_, number) => `- Item ${number}`);
  const box = initialised().writeAll({ "memory/session-bridge.md": `## Waiting\n\n${lines.join("\n")}\n` });
  worked(box, "Mend the refunds");
  assert.equal(`${box.read("memory/session-bridge.md")}${journalOf(box)}`.match(/^- Item \d+$/gm).length, lines.length);
});
