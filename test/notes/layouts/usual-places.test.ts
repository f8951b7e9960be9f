import assert from "node:assert/strict";
import { rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { configure, foundIn, noteOf, notesOf, titlesFor } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { briefing, Session } from "../../support/session.ts";

const boxWith = (files: Record<string, string>) => new Sandbox().writeAll(files);
const titles = (box: Sandbox) =>
  notesOf(box)
    .map(({ title }) => title)
    .sort();
const onReading = (box: Sandbox, file: string) =>
  new Session(box).told("file", "PreToolUse", { tool_name: "Read", tool_input: { file_path: box.path(file) } }).context;

const STEERING = {
  ".kiro/steering/tech.md": "# Stack\n\n- Tides are computed in Rust\n",
  ".kiro/steering/api.md":
    '---\ninclusion: fileMatch\nfileMatchPattern: "api/**/*.{ts,tsx},proto/*.proto|*.sql"\n---\n# Routes\n\nEvery route checks the berth.\n',
  ".kiro/steering/release.md": "---\ninclusion: manual\n---\n# Release drill\n\nTag the lighthouse first.\n",
  ".kiro/steering/blank.md": "---\ninclusion: always\n---\n<!-----\n  Write your rules here.\n------> \n",
};

test("Kiro's steering is briefed, anchored or only searched, as its inclusion says", () => {
  const box = boxWith(STEERING);
  const text = briefing(box);
  assert.match(text, /Tides are computed in Rust/);
  assert.doesNotMatch(text, /checks the berth|Release drill|blank|verify:/);
  for (const file of ["api/v1/dock.tsx", "proto/a.proto", "db/up.sql"])
    assert.match(onReading(box, file), /checks the berth/);
  assert.equal(onReading(box, "web/dock.ts"), "");
  assert.deepEqual(titlesFor(box, "lighthouse"), ["Release drill"]);
  assert.deepEqual(titles(box), ["Release drill", "Routes", "Stack"]);
});

test("Serena's overview and current work are briefed, and its list of shell commands is not", () => {
  const text = briefing(
    boxWith({
      ".serena/memories/project_overview.md": "A planner for ferries.",
      ".serena/memories/current_task.md": "- Finish the timetable import",
      ".serena/memories/darwin_system_commands.md": "- `ls` lists files",
      ".serena/memories/session_2026_01_04_docks.md": "Painted the docks.",
      ".serena/memories/session_2026_01_09_ramps.md": "Measured the ramps.",
    }),
  );
  assert.match(text, /Where the work stands[^]*timetable import[^]*Measured the ramps[^]*planner for ferries/);
  assert.doesNotMatch(text, /darwin|lists files|Painted/);
});

const PLANNING = {
  ".planning/STATE.md":
    "# Project State\n\n## Project Reference\n\nSee: .planning/PROJECT.md (updated 2026-03-01)\n\n## Current Position\n\nPhase: 2 of 4 (Tickets)\nStatus: Ready to execute\nLast activity: 2026-03-05\n\nProgress: [███░░░] 50%\n\n" +
    "## Performance Metrics\n\n- Average duration: 9 min\n\n## Session Continuity\n\nStopped at: the refund screen\nResume file: None\n",
  ".planning/phases/01-docks/01-01-PLAN.md": "# Plan\n\nDredge the channel.\n",
  ".planning/phases/01-docks/.continue-here.md":
    "---\nlast_updated: 2026-02-01\n---\n<next_action>\nMoor the barge\n</next_action>\n",
  ".planning/phases/02-tickets/.continue-here.md":
    "---\nlast_updated: 2026-03-05\n---\n<next_action>\nPrint the stubs\n</next_action>\n",
  ".planning/todos/pending/a.md": "---\ntitle: Add night fares\n---\nAfter ten.",
  ".planning/todos/done/b.md": "---\ntitle: Add child fares\n---\nUnder six.",
};

test("GSD's state leads without its bookkeeping, and a checkpoint only until the work has gone on", () => {
  const box = boxWith(PLANNING);
  const text = briefing(box);
  assert.match(text, /- Phase: 2 of 4 \(Tickets\)\n[^]*Stopped at: the refund screen/);
  assert.match(text, /next action\n- Print the stubs[^]*Add night fares/);
  assert.doesNotMatch(text, /See:|█|Average|Resume file|Moor the barge|Dredge|child fares/);
  assert.equal(noteOf(box, "Plan").truth.standing, "history");
});

const REMEMBER = {
  ".remember/remember.md": "# Handoff\n\n## Next\n1. Rig the crane\n",
  ".remember/recent.md":
    "# Recent\n\n## 2026-03-01\nOiled the winch.\n\n## Identity Candidates\n- IDENTITY CANDIDATE: tidy\n",
  ".remember/today-2026-03-02.md": "## 09:10 | main\nSpliced the cable.\n",
  ".remember/tmp/prompt.md": "Summarise this.",
};

test("Remember's handoff and latest day are briefed, unless its plugin gives them to this host", () => {
  const box = boxWith(REMEMBER);
  assert.match(briefing(box), /Rig the crane[^]*Spliced the cable/);
  assert.deepEqual(titlesFor(box, "summarise tidy"), []);
  box.write("~/.claude/settings.json", JSON.stringify({ enabledPlugins: { "remember@market": true } }));
  assert.doesNotMatch(briefing(box), /crane|cable|winch|No notes/);
});

test("a handoff file is followed as it is edited and removed, and not repeated where the host imports it", () => {
  const box = boxWith({
    "Handoff.md": "# Handoff\n\n## Next\n- Weigh the anchor\n",
    "MEMORY.md": "- The mate is Ines\n",
  });
  assert.match(briefing(box), /Weigh the anchor[^]*mate is Ines/);
  box.write("Handoff.md", "# Handoff\n\n## Next\n- Hoist the jib\n");
  assert.match(briefing(box), /Hoist the jib/);
  box.write("CLAUDE.md", "@Handoff.md\n");
  assert.doesNotMatch(briefing(box), /jib/);
  rmSync(box.path("Handoff.md"));
  assert.deepEqual(titlesFor(box, "jib"), []);
});

test("a MEMORY.md at the top is read with the days beside it, but not if it is about the program's memory", () => {
  for (const folder of ["memory/", "daily/", ""]) {
    const box = boxWith({
      "MEMORY.md": "# Memory\n\n## Next priorities\n- Chart the reef\n",
      [`${folder}2026-03-01.md`]: "- Sounded the bay\n",
      [`${folder}2026-03-02.md`]: "- Logged the shoal\n",
      [`${folder}2026-03-03.md`]: "# 2026-03-03\n",
      [`${folder}fetch.py`]: "",
    });
    assert.match(briefing(box), /Where the work stands[^]*Chart the reef[^]*Logged the shoal/, folder);
  }
  assert.deepEqual(titles(boxWith({ "MEMORY.md": "# Memory management\n\nArenas are freed per frame.\n" })), []);
});

test("decision records are found in their usual folders, and where their tool's settings say", () => {
  for (const folder of ["adr", "doc/adr", "docs/ADRs", "docs/decisions", "docs/architecture/decisions", "eng/log"]) {
    const box = boxWith({ [`${folder}/0002-cron.md`]: "# Use cron\n\nIt is there.\n", ".adr-dir": "eng/log\n" });
    assert.match(box.run("context"), /## Recent decisions\n- Use cron/, folder);
  }
  assert.deepEqual(titles(boxWith({ "../out/1.md": "# Out\n\nText", ".adr-dir": "../out" })), []);
});

test("a folder's guide and blank forms are no records, and the highest numbers are the recent ones", () => {
  const records = Array.from({ length: 9 }, (_, at) => [
    `docs/adr/000${9 - at}-x.md`,
    `# Choice ${9 - at}\n\nBecause.\n`,
  ]);
  const box = boxWith({
    ...Object.fromEntries(records),
    "docs/adr/README.md": "# Records\n\nHow to write one.",
    "docs/adr/adr-template-minimal.md": "# Title\n\nWhat is the issue?",
    "docs/adr/form.md": "# [short title]\n\nSay why.",
    "docs/adr/0012-email-template.md": "# One mail layout\n\nBecause.",
    "docs/adr/0013-record.md": "# Record architecture decisions\n\nWe will.",
  });
  assert.match(box.run("context"), /## Recent decisions\n- One mail layout.*\n- Choice 9.*\n- Choice 8/);
  assert.doesNotMatch(box.run("context"), /Record architecture/);
  assert.equal(notesOf(box).length, 11);
});

test("a record is replaced by number or link, from either side, or in the folder's table", () => {
  const [old, next] = ["# Use a queue\n\nFor jobs.\n", "# Use cron\n\nFor jobs.\n"];
  const ways = [
    ["# Use a queue\n\n- Status: **Superseded by ADR-0002** (2026-01-02)\n\nFor jobs.", next],
    ["---\nstatus: superseded\nsuperseded-by: 2\n---\n# Use a queue\n\nFor jobs.", next],
    [
      "# Use a queue\n\n| Date | Status |\n|--|--|\n| 2025-01-01 | Superseded by [ADR 2](0002-b.md) |\n\nFor jobs.",
      next,
    ],
    ["# Use a queue\n\n> **Superseded by ADR-2 on 2026-01-02. Kept for history.**\n\nFor jobs.", next],
    [
      "# Use a queue\n\n## Status\n\n2025-01-01 Accepted\n\n2026-01-02 Superseded by ADR 2\n\n## Context\n\nFor jobs.",
      next,
    ],
    [old, "# Use cron\n\n## Status\n\nAccepted\n\nSupersedes [1. Use a queue](0001-a.md)\n\n## Context\n\nFor jobs."],
    [old, "# Use cron\n\n**Supersedes:** ADR-001\n\nFor jobs."],
    [
      old,
      next,
      "| Record | Status |\n|--|--|\n| [1](0001-a.md) | ❌ Superseded by ADR-2 |\n| [2](0002-b.md) | Accepted |",
    ],
  ];
  for (const [first = "", second = "", index = ""] of ways) {
    const box = boxWith({ "docs/adr/0001-a.md": first, "docs/adr/0002-b.md": second, "docs/adr/README.md": index });
    assert.deepEqual(titlesFor(box, "queue"), ["Use cron"], first + second);
  }
  const partly = boxWith({
    "docs/adr/0001-a.md": old,
    "docs/adr/0002-b.md": "# Use cron\n\n**Supersedes:** ADR-1, in part\n\nFor jobs.",
  });
  assert.equal(noteOf(partly, "Use a queue").truth.standing, "current");
});

test("every layout of one project is read, none twice, and a session changes nothing", () => {
  const files = {
    ...STEERING,
    ...PLANNING,
    ...REMEMBER,
    "docs/HANDOFF.md": "Caulk the hull",
    "docs/adr/0001-a.md": "# Use cron\n\nFor jobs.",
    "docs/solutions/build/linker.md": "# Linker runs out of memory\n\nUse mold.",
  };
  const box = boxWith(files);
  symlinkSync("adr", box.path("docs/decisions"));
  symlinkSync(".remember/remember.md", box.path("HANDOFF.md"));
  const once = titles(box);
  assert.deepEqual(
    foundIn(box).map(({ name }) => name),
    ["kiro", "gsd", "remember", "handoff", "decisions", "solutions"],
  );
  configure(box, { folders: ["docs", "docs/adr", ".kiro", ".planning/todos"] });
  assert.deepEqual(titles(box), once);
  assert.equal(new Set(notesOf(box).map(({ path }) => path)).size, once.length);
  assert.equal(once.filter((title) => /Use cron|Handoff/.test(title)).length, 2);
  new Session(box).prompt("Go on").edit("a.ts").say("Done.").stop().end();
  for (const [file, text] of Object.entries(files)) assert.equal(box.read(file), text);
});

test("a project's own folders are read beside the user's, and none may lead out of it", () => {
  const folders = ["./notes/", "../out", "~/vault", "/etc", "C:\\x", ".", ".git", "linked", "gone"];
  const box = configure(new Sandbox(), { folders: ["mine"] }).writeAll({
    ".carryover.json": JSON.stringify({ folders }),
    "notes/tides.md": "Neap tides are weak.",
    "mine/knots.md": "A bowline holds.",
    "../out/secret.md": "Hidden.",
  });
  symlinkSync("../out", box.path("linked"));
  symlinkSync("../../out/secret.md", box.path("notes/link.md"));
  assert.deepEqual(titles(box), ["knots", "tides"]);
  assert.equal(
    box.store().problems.filter((problem) => /under "folders" is not inside the project/.test(problem)).length,
    7,
  );
  assert.match(box.run("status"), /gone is not a folder/);
});
