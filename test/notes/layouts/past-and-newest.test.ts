import assert from "node:assert/strict";
import { test } from "node:test";
import { markIn } from "../../../src/notes/read/past-marks.ts";
import { notesOf, titlesFor } from "../../support/layouts.ts";
import { initialised } from "../../support/notes.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";

const boxWith = (files: Record<string, string | Buffer>) => new Sandbox().writeAll(files);
const standingOf = (name: string, text: string) =>
  notesOf(boxWith({ [`memory-bank/${name}`]: text }))[0]?.truth.standing;

test("a label marks a line as past, however it is typed", () => {
  const marked = [
    "~~Use Redis~~",
    "~~Use Redis~~ (2026-01-02)",
    "~~Use Redis~~ — fixed in v2",
    "[DEPRECATED] Use Redis",
    "**Superseded:** use Redis",
    "**OBSOLETE** use Redis",
    "⚠️ Outdated: use Redis",
    "🗄️ ARCHIVED - use Redis",
    "2026-01-02: (no longer true) use Redis",
    "Use Redis (superseded by ADR-4)",
    "Never use Redis — **SUPERSEDED 2026-01-02**",
    "ADR-3: Use Redis [replaced by ADR-4]",
    "【已废弃】使用 Redis",
    "使用 Redis（已被 ADR-4 取代）",
    "Redis を使う（廃止）",
    "[폐기됨] Redis 사용",
    "VERALTET: Redis verwenden",
    "Utiliser Redis (remplacé par Valkey)",
    "Usar Redis (obsoleto)",
    "Utiliser Redis (REMPLACE PAR Valkey)",
    "[Archive] Use Redis",
    "**ARCHIVE**: use Redis",
    "Устарело: использовать Redis",
  ];
  assert.deepEqual(
    marked.filter((text) => !markIn(text, "ends")),
    [],
  );
});

test("a line that only uses such a word has no mark", () => {
  const plain = [
    "Deprecated flags stay for a year",
    "**Deprecated** flags stay for a year",
    "Replaced the parser with a table",
    "Archived on S3 each night",
    "Deprecated in Node 20: `url.parse`",
    "Do not use moment (deprecated)",
    "`url.parse` — deprecated",
    "The v1 client is deprecated",
    "Mark it with `[DEPRECATED]`",
    "Use ~~Redis~~ Valkey",
    "~~Use Redis~~ Use Valkey",
    "Use Redis (partly superseded by ADR-4)",
    "Orders: archived, open or paid",
    "废弃的接口保留一年",
    "Veraltete Felder bleiben",
    "**Archive**: compress logs after 30 days",
    "[Archive](docs/archive.md): how logs are kept",
    "Remplace : ADR-3",
  ];
  assert.deepEqual(
    plain.filter((text) => markIn(text, "ends")),
    [],
  );
});

test("a page is past by its folder, its name, its title, a banner or a status in any language", () => {
  const page = "# Cache\n\nUse Redis.\n";
  const past = [
    ...[
      "_archived/a.md",
      "x/Old/a.md",
      "superseded/a.md",
      "归档/a.md",
      "DEPRECATED_cache.md",
      "cache.old.md",
      "notes-archive.md",
    ].map((name) => [name, page]),
    ...["# ~~Cache~~\n\nUse Redis.", "---\narchived: true\n---\nUse Redis."].map((text) => ["a.md", text]),
    ...[
      "> [!WARNING]\n> This document is obsolete.",
      "**⛔ DEPRECATED** — see the new page",
      "📌 **Status:** 🗄️ Archived",
      "Status: no longer valid",
      "Статус: устарело",
      "Statut : remplacée par la suivante",
      "상태: 폐기됨",
      "ステータス: アーカイブ済み",
      "状态：已被新方案取代",
    ].map((line) => ["a.md", `# Cache\n\n${line}\n\nUse Redis.`]),
  ];
  assert.deepEqual(
    past.filter(([name = "", text = ""]) => standingOf(name, text) !== "past"),
    [],
  );
  const current = [
    ...["archive-format/a.md", "deprecated-apis.md", "zip-archive.md"].map((name) => [name, page]),
    ["a.md", "# Deprecated APIs\n\nArchived orders are read-only.\n\n## Flags\n\n**Deprecated:** `--old`"],
    ["progress.md", "# Progress\n\nStatus: Archived logs are being restored"],
  ];
  assert.deepEqual(
    current.filter(([name = "", text = ""]) => standingOf(name, text) !== "current"),
    [],
  );
});

test("the past sections and lines of a page are not briefed or found, but as history", () => {
  const box = boxWith({
    "HANDOFF.md":
      "# Handoff\n\n## Next\n- Paint the ~~mast~~ boom\n- ~~Tar the keel~~\n\n## 🗄️ Archive\n### Next\n- Sell the dinghy\n\n## Plan B\n**Status:** superseded\n\nRow ashore.\n\n## Archive: last season\n- Mend the oars\n\n## Parts\n- **Archive**: the logbooks\n",
  });
  assert.match(box.run("context"), /Paint the boom/);
  assert.deepEqual([titlesFor(box, "logbooks"), titlesFor(box, "oars")], [["Handoff"], []]);
  assert.doesNotMatch(box.run("context"), /mast|keel|dinghy|ashore|oars/);
  assert.deepEqual(
    [titlesFor(box, "dinghy"), titlesFor(box, "dinghy", "--history")],
    [[], ["Handoff: what no longer holds"]],
  );
});

test("an entry of our own lists ends when it is struck or moved by hand, and not for the words it was saved with", () => {
  const box = initialised();
  box.run("save", "pitfall", "Deprecated: the v1 client");
  box.run("save", "pitfall", "Gauges drift in frost");
  box.edit("memory/pitfalls.md", (text) => text.replace("Gauges drift in frost", "~~$&~~"));
  box.edit("memory/MEMORY.md", (text) => `${text}\n## Superseded rules\n\n- Deploy on Fridays\n`);
  assert.match(box.run("context"), /the v1 client/);
  assert.doesNotMatch(box.run("context"), /Gauges|Fridays/);
});

test("of a log that does not fit, the newest entries stay, at whichever end they are", () => {
  const day = (at: number) => new Date(1.7e12 + at * 864e5);
  const iso = (at: number) => day(at).toISOString().slice(0, 10);
  const words = (at: number) => `entry ${at} ${"word ".repeat(20)}`;
  const logs: [string, (at: number) => string, string?][] = [
    ["HANDOFF.md", (at) => `## Session ${at + 1}\n### Next\n- ${words(at)}`],
    ["HANDOFF.md", (at) => `## ${day(at).toUTCString().slice(5, 16)}\n${words(at)}`],
    [".planning/STATE.md", (at) => `- [Phase ${at}]: ${words(at)}`],
    ["memory/2026-03-01.md", (at) => `## ${Math.floor(at / 10) + 4}:${10 + (at % 10)}\n${words(at)}`],
    ["MEMORY.md", (at) => `## Notes (${iso(at)})\n- ${words(at)}`],
    ["MEMORY.md", (at) => `- ${iso(at)}: ${words(at)}`, "## Lessons\n"],
    [
      "memory-bank/progress.md",
      (at) => `| ${iso(at).replaceAll("-", "/")} | ${words(at)} |`,
      "| Day | What |\n|--|--|\n",
    ],
  ];
  for (const [file, entry, head = ""] of logs) {
    const entries = Array.from({ length: 150 }, (_, at) => entry(at));
    for (const ordered of [entries, entries.toReversed()]) {
      const text = boxWith({ [file]: `# Log\n\n${head}${ordered.join("\n")}\n` }).run("context");
      assert.deepEqual(
        [149, 148, 0].map((at) => text.includes(`entry ${at} `)),
        [true, true, false],
        ordered[0],
      );
    }
  }
});

test("a day whose lines tell no time was written from the top", () => {
  const text = boxWith({
    "memory/2026-03-01.md": Array.from({ length: 60 }, (_, at) => `- Step ${at}.`).join("\n"),
  }).run("context");
  assert.deepEqual([text.includes("Step 59."), text.includes("Step 0.")], [true, false]);
});

test("nothing says that there are no notes where there are some, or where they cannot be read", () => {
  const trees = [
    { "docs/adr/0001-a.md": "# Use cron\n\nStatus: proposed\n\nFor jobs." },
    { ".planning/phases/01-a/01-SUMMARY.md": "Built the dock." },
    { "memory/session-bridge.md": "# Bridge\n\n## Waiting\n- Rig the crane\n" },
    { "HANDOFF.md": Buffer.from("2320bbbab4e60a", "hex") },
  ];
  for (const files of trees) {
    const box = boxWith(files);
    const { context, notice } = new Session(box).start();
    assert.doesNotMatch([context, notice, box.run("list")].join("\n"), /No notes|no memory/, Object.keys(files)[0]);
  }
  assert.match(new Sandbox().run("context"), /No notes from earlier sessions yet/);
});

test("underlined headings are headings, and a stray byte spoils only itself", () => {
  const box = initialised();
  const text =
    "Memory\n======\n\nPreferences\n-----------\n\n- Short names\n\nHard Constraints\n================\n\n- Größe in cm\n- Don";
  box.write("memory/MEMORY.md", Buffer.concat([Buffer.from(text), Buffer.from([0x92]), Buffer.from("t push\n")]));
  const { context, notice } = new Session(box).start();
  assert.match(context, /## Hard Constraints.*\n- Größe in cm\n- Don.t push\n\n## Preferences.*\n- Short names\n\n/);
  assert.match(notice, /MEMORY\.md is not UTF-8 throughout/);
});
