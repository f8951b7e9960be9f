import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Sandbox } from "../support/sandbox.ts";
import { Session, worked } from "../support/session.ts";
import { JSON_OF } from "./json-shapes.ts";
import { initialised, jsonOf, NOT_TEXT, page, withWebhookNotes } from "./memories.ts";
import { assertShape } from "./shape.ts";

const MEMORY_BANK = { "memory-bank/projectbrief.md": "# Brief\n\nA tea shop.\n" };

test("change start, step and archive keep their JSON", () => {
  const box = initialised();
  const change = (...args: string[]) => [box.json("change", ...args, "--dry-run"), box.json("change", ...args)];
  const started = change("start", "refunds", "--step", "Add the column", "--step", "Backfill");
  assertShape(JSON_OF["change start"], started);
  for (const { pitfalls } of started) assert.ok(Array.isArray(pitfalls));

  const addPitfall = (text: string) =>
    box.edit("memory/session-bridge.md", (bridge) => bridge.replace(/^## New Pitfalls\n/m, `$&- ${text}\n`));
  worked(box, "Add the refunds column");
  addPitfall("Stripe rounds half up");
  assertShape(JSON_OF["change step"], [...change("step"), ...change("step", "Tell support")]);

  box.run("handoff", "--next", "Announce refunds");
  addPitfall("The sandbox is slow");
  const archived = change("archive", "--force");
  box.write("openspec/changes/vouchers/tasks.md", "- [x] Add the table\n");
  assertShape(JSON_OF["change archive"], [...archived, ...change("archive", "vouchers")]);
});

test("lint keeps its JSON", () => {
  const box = initialised();
  const clean = box.json("lint");
  box.write("wiki/decisions/redis.md", page("Queue webhooks in Redis", { files: "src/gone.ts" }));
  box.write("wiki/decisions/freeze.md", page("Freeze the webhooks", { expires: "2026-01-06" }));
  const samples = [clean, jsonOf(box, "lint", "--fix", "--dry-run"), jsonOf(box, "lint", "--fix", "--report")];
  box.write("wiki/research/kafka.md", page("Kafka", {}, "See [[wiki/nowhere]]."));
  // No fix writes through a link that leads out of the project.
  fs.rmSync(box.path("memory/pitfalls.md"));
  fs.symlinkSync(box.path("~/nowhere.md"), box.path("memory/pitfalls.md"));
  assertShape(JSON_OF.lint, [...samples, jsonOf(box, "lint", "--fix")]);
});

test("status keeps its JSON", () => {
  const box = withWebhookNotes().writeAll(MEMORY_BANK);
  box.run("migrate", "--from", "memory-bank");
  box.run("change", "start", "refunds");
  worked(box, "Mend the importer");
  new Session(box).start();
  box.write("~/.carryover/log", `${new Date().toISOString()} stop: The disk is full.\n`);
  const status = box.json("status");
  box.write("~/.carryover/config.json", JSON.stringify({ layouts: { "memory-bank": false, notion: false } }));
  assertShape(JSON_OF.status, [status, box.json("status"), new Sandbox({ git: false }).json("status")]);
  assert.ok(status.injected.by["session-start"] > 0);
});

test("export and import keep their JSON", () => {
  const [from, to] = [initialised(), new Sandbox()];
  const zip = from.path("~/memory.zip");
  from.run("save", "user", "Works in Lisbon", "--scope", "user");
  from.writeAll({
    "wiki/research/keys.md": page("Keys", {}, `The token is ghp_${"a1B2c3".repeat(6)}.`),
    "wiki/research/older.md": page("Older"),
    "wiki/research/newer.md": page("Newer"),
    "wiki/tool.exe": NOT_TEXT,
  });
  from.run("save", "pitfall", "Rows can be null");
  const exported = [from.json("export", zip, "--dry-run"), from.json("export", zip, "--private", "--history")];
  assertShape(JSON_OF.export, exported);

  const imported = [to.json("import", zip, "--dry-run"), to.json("import", zip)];
  fs.utimesSync(to.write("wiki/research/older.md", page("Older", {}, "Edited long ago.")), 1e9, 1e9);
  to.write("wiki/research/newer.md", page("Newer", {}, "Edited just now."));
  to.edit("memory/pitfalls.md", (text) => text.replace(/^- .*Rows can be null.*/m, "- The feed is Latin-1"));
  assertShape(JSON_OF.import, [...imported, to.json("import", zip, "--private")]);
});

test("migrate keeps its JSON", () => {
  const box = new Sandbox().writeAll({
    ...MEMORY_BANK,
    "memory-bank/unreadable.md": NOT_TEXT,
    "AGENTS.md": "# Rules\n\n- Never commit to main.\n",
  });
  const samples = [box.json("migrate", "--dry-run"), box.json("migrate")];
  // With its front matter, the copy would pass the limit of a note's size.
  box.write("memory-bank/huge.md", "a\n".repeat(1024 * 1024 - 5));
  assertShape(JSON_OF.migrate, [...samples, jsonOf(box, "migrate", "--from", "memory-bank")]);
});

test("migrate --transcripts keeps its JSON", () => {
  const box = initialised();
  const pastSession = (goal: string) => {
    const session = new Session(box);
    session.transcript = box.path(
      `~/.claude/projects/${box.dir.replace(/[^a-z0-9]/gi, "-")}/${session.sessionId}.jsonl`,
    );
    session.time = Date.now() - 86_400_000;
    session.prompt(goal).edit("src/import.ts").say("Done with it.");
  };
  pastSession("Mend the importer");
  const samples = [box.json("migrate", "--transcripts", "--dry-run"), box.json("migrate", "--transcripts")];
  pastSession("Add the dark theme");
  fs.rmSync(box.path("memory/journal"), { recursive: true });
  box.write("memory/journal", "A file is in the way.");
  assertShape(JSON_OF["migrate --transcripts"], [...samples, jsonOf(box, "migrate", "--transcripts")]);
});
