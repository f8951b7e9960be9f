import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { searchProject } from "../../src/conversations/search.ts";
import { save } from "../../src/memory/save.ts";
import { addToSection } from "../../src/store/add-to-section.ts";
import { initProject } from "../../src/upkeep/init.ts";
import { lint, RULES } from "../../src/upkeep/lint.ts";
import { page } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";

function fresh() {
  const box = new Sandbox().writeAll({ "CLAUDE.md": "# App\n", "src/a.ts": "export const total = 1;\n" });
  initProject(box.store());
  return box;
}

const many = (amount, line) => Array.from({ length: amount }, (_, index) => line(index));
const add = (box, file, heading, lines) => box.edit(file, (text) => addToSection(text, { heading }, lines));
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const dated = (file, days) => (box, bad) =>
  box.edit(file, (text) => text.replace(/updated: .*/, `updated: ${daysAgo(bad ? days + 2 : days - 2)}`));
const caps = (box, values) => box.write(".carryover.json", JSON.stringify({ caps: values }));
const note = (box, name, fields, body = "") => box.write(`wiki/research/${name}.md`, page(fields, name, body));
const listed = (kind) => (box, bad) => {
  for (const title of ["Use queues", "Round once"]) save(box.store(), { kind, title });
  caps(box, { [`${kind}s`]: bad ? 1 : 2 });
};

/** Each sets a project up so that the rule fires, or so that it only just does not. */
const CASES = {
  unreadable: (box, bad) => box.write("wiki/x.md", bad ? "ab\0\0cd" : "abcd"),
  "invalid-yaml": (box, bad) => box.write("wiki/x.md", `---\ntitle: ${bad ? "Fix: x" : '"Fix: x"'}\n---\n`),
  secret: (box, bad) => note(box, "a", {}, bad ? "DB_PASSWORD=swordfish9" : "DB_PASSWORD=$FROM_VAULT"),
  "merge-marker": (box, bad) => note(box, "a", {}, bad ? "<<<<<<< HEAD\na\n=======\n>>>>>>> b" : "a\n======="),
  "doubled-line": (box, bad) => add(box, "memory/MEMORY.md", "Preferences", ["- Tabs", bad ? "- Tabs" : "- Tab"]),
  "two-texts": (box, bad) =>
    add(box, "memory/MEMORY.md", "Preferences", ["- Tabs ^p-k3x9q2", `- ${bad ? "Spaces" : "Tabs"} ^p-k3x9q2`]),
  "forgotten-note": (box, bad) => {
    add(box, "memory/MEMORY.md", "Preferences", ["- Tabs ^p-k3x9q2"]);
    box.write(`memory/.forgotten/p-k3x9q${bad ? 2 : 3}`, "");
  },
  unfiled: (box, bad) => {
    box.git("checkout", "-qb", "work");
    save(box.store(), { kind: "preference", title: "Tabs" });
    if (bad) box.git("checkout", "-q", "main");
  },
  "missing-file": (box, bad) => fs.rmSync(box.path(bad ? "wiki/hot.md" : "memory/session-bridge.md")),
  protocol: (box, bad) => box.write("CLAUDE.md", bad ? "# App\n" : "## Session Memory Protocol\n"),
  "stale-bridge": dated("memory/session-bridge.md", 30),
  "stale-hot": dated("wiki/hot.md", 14),
  "front-matter": (box, bad) => note(box, "a", { type: "wiki", updated: "2026-01-01", ...(!bad && { source: "me" }) }),
  question: (box, bad) => box.write("wiki/questions/q.md", page({ status: bad ? "answered" : "pending" }, "Why?")),
  "unarchived-change": (box, bad) => box.write("openspec/changes/i18n/tasks.md", `- [${bad ? "x" : " "}] Do it\n`),
  "unlogged-change": (box, bad) => {
    box.write("wiki/sessions/i18n.md", page({ source_change: "i18n" }, "i18n"));
    if (!bad) box.edit("wiki/log.md", (text) => `${text}2026-01-02 | archive i18n | +x\n`);
  },
  schema: (box, bad) => note(box, "a", { expires: bad ? "soon" : "2999-01-01" }),
  "pitfall-source": (box, bad) => add(box, "memory/pitfalls.md", "Active", [`- Slow${bad ? "" : " (from: me)"}`]),
  "vague-contract": (box, bad) =>
    save(box.store(), { kind: "contract", title: "Ids are sorted", body: bad ? "" : "In `a.ts`\nBreaks if: paging" }),
  conflict: (box, bad) => {
    note(box, "a", { subject: "db" }, "Postgres");
    note(box, "b", { subject: "db", ...(!bad && { updates: "a" }) }, "MySQL");
  },
  "broken-supersession": (box, bad) => [note(box, "a", { superseded_by: bad ? "c" : "b" }), note(box, "b", {})],
  "broken-anchor": (box, bad) => {
    save(box.store(), { kind: "pitfall", title: "Totals round", files: ["src/a.ts#total"] });
    box.commitAll();
    for (const [from, to] of bad ? ["ab", "bc"] : []) {
      box.git("mv", `src/${from}.ts`, `src/${to}.ts`);
      box.commitAll();
    }
  },
  expired: (box, bad) => note(box, "a", { expires: daysAgo(bad ? 2 : -2) }),
  "past-entry": (box, bad) =>
    add(box, "memory/pitfalls.md", bad ? "Active" : "Archive", ["- Locks pile up (source: Ann; status: deprecated)"]),
  "near-duplicate": (box, bad) => {
    const other = bad ? "Webhook retries arrive unordered in the sandbox" : "Webhook secrets rotate monthly";
    add(box, "memory/pitfalls.md", "Active", ["- Sandbox webhook retries arrive unordered", `- ${other}`]);
  },
  "broken-link": (box, bad) => {
    box.writeAll({ "docs/My Plan.md": "x", "wiki/img/a.png": "x" });
    note(box, "a", {}, "[[my plan#Top|p]] ![[a.png]] [[../hot]] [[decisions/_index]] [[1]](u) `[[no]]` [[ -f x ]]");
    if (bad) add(box, "wiki/research/_index.md", "Topics", ["- [[wiki/research/gone|Gone]]"]);
  },
  "orphan-page": (box, bad) => note(box, "a", bad ? {} : { unlisted: "true" }),
  "unlisted-page": (box, bad) => box.write(bad ? "wiki/product/a.md" : "wiki/a.md", "# A\n"),
  "private-index": (box, bad) => {
    save(box.store(), { kind: "user", title: "Likes tabs" });
    if (bad) box.write("~/.carryover/user/memory/other.md", "# Other\n");
  },
  "bridge-cap": (box, bad) =>
    add(
      box,
      "memory/session-bridge.md",
      "Done",
      many(bad ? 60 : 9, (n) => `- Did ${n}`),
    ),
  "hot-cap": (box, bad) =>
    add(
      box,
      "wiki/hot.md",
      "Recent Decisions",
      many(bad ? 60 : 20, (n) => `- 我们修复了缓存问题并重启了服务${n}`),
    ),
  "index-cap": (box, bad) =>
    add(
      box,
      "wiki/index.md",
      "Research",
      many(bad ? 60 : 40, (n) => `- Topic ${n}`),
    ),
  "pitfall-cap": (box, bad) =>
    add(
      box,
      "memory/pitfalls.md",
      "Active",
      many(bad ? 21 : 20, (n) => `- Trap ${n}`),
    ),
  "journal-cap": (box, bad) => box.write(`memory/journal/${daysAgo(bad ? 32 : 28)}.md`, "# Day\n"),
  "decision-cap": listed("decision"),
  "pattern-cap": listed("pattern"),
  "file-count": (box, bad) => many(bad ? 8 : 7, (n) => box.write(`memory/${n}.md`, "x")),
  "file-size": (box, bad) => box.write("memory/big.md", "word\n".repeat(bad ? 11_000 : 10_000)),
  "total-size": (box, bad) => caps(box, { totalMb: bad ? 0.001 : 1 }),
  "briefing-budget": (box, bad) =>
    add(
      box,
      "memory/MEMORY.md",
      "Hard Constraints",
      many(bad ? 70 : 5, (n) => `- Rule ${n} ${"holds here ".repeat(30)}`),
    ),
  "leftover-state": (box, bad) => {
    box.commitAll();
    box.git("worktree", "add", "-q", "../side");
    lint(box.at("../side").store());
    if (bad) box.git("worktree", "remove", "--force", "../side");
  },
};
const MENDED =
  /^(?:secret|doubled-line|forgotten-note|unfiled|missing-file|unlogged-change|past-entry|broken-anchor|broken-link|.*-page|private-index|.*-cap|leftover-state)$/;

for (const { name } of RULES) {
  const findings = (box, options) => lint(box.store(), options).findings.filter(({ rule }) => rule === name);
  test(`${name} fires${MENDED.test(name) ? ", and --fix mends it" : ""}`, () => {
    const box = fresh();
    CASES[name](box, true);
    const before = box.snapshot();
    assert.equal(findings(box, { fix: true, dryRun: true }).length, 1);
    assert.deepEqual(box.snapshot(), before);
    assert.equal(findings(box, { fix: true }).length, MENDED.test(name) ? 0 : 1);
  });
  test(`${name} stays silent on a near miss`, () => {
    const box = fresh();
    CASES[name](box, false);
    assert.deepEqual(findings(box), []);
  });
}

test("a fresh init, its clone and a report all lint clean", () => {
  const box = fresh();
  assert.deepEqual(box.json("lint", "--report").findings, []);
  box.commitAll();
  box.git("clone", "-q", ".", "../clone");
  assert.deepEqual(box.at("../clone").json("lint").findings, []);
});

test("an error exits with 1 and names its line, never the secret", () => {
  const box = fresh();
  box.write("wiki/a.md", "# A\n\nDB_PASSWORD=swordfish9\n");
  const { stdout, exitCode } = box.cli(["lint", "--report"]);
  assert.equal(exitCode, 1);
  assert.match(stdout, /^wiki\/a\.md:3 error secret: /);
  assert.doesNotMatch(stdout + JSON.stringify(box.snapshot("wiki/meta")), /swordfish/);
});

test("another tool's memory is checked and never fixed", () => {
  const box = fresh();
  box.edit("wiki/hot.md", (text) => `${text}- Twice\n- Twice\n`);
  fs.rmSync(box.path(".carryover.json"));
  const before = box.snapshot();
  assert.ok(lint(box.store(), { fix: true }).findings.some(({ rule }) => rule === "doubled-line"));
  assert.deepEqual(box.snapshot(), before);
});

test("a save moves the oldest entries out of hot.md and index.md, and they stay linked and found", () => {
  const box = fresh();
  add(
    box,
    "wiki/hot.md",
    "Recent Decisions",
    many(90, (n) => `- We chose engine e${n}x for good (${daysAgo(n)})`),
  );
  many(60, (n) => box.write(`wiki/sessions/s${n}.md`, `# s${n}\n`));
  add(
    box,
    "wiki/index.md",
    "Session History",
    many(60, (n) => `- [[wiki/sessions/s${n}]] — remark ${n}.`),
  );
  save(box.store(), { kind: "decision", title: "Use queues" });
  assert.match(box.read("wiki/hot.md"), /Use queues[^]*e0x[^]*wiki\/hot-archive/);
  assert.match(searchProject(box.store(), "e89x").results[0].path, /hot-archive/);
  const lists = ["hot", "hot-archive", "index", "sessions/_index"].map((name) => box.read(`wiki/${name}.md`)).join();
  assert.deepEqual([lists.match(/ e\d+x /g).length, lists.match(/remark \d+/g).length], [90, 60]);
  assert.deepEqual(
    lint(box.store()).findings.filter(({ rule }) => /-cap|link/.test(rule)),
    [],
  );
});

test("--fix lists an orphan in architecture/, and promises nothing for a name that no link can hold", () => {
  const box = fresh().writeAll({ "wiki/architecture/queues.md": "# Queues\n%%[[to do]]%%\n", "wiki/C#/a.md": "# A\n" });
  const { findings } = lint(box.store(), { fix: true });
  assert.deepEqual(
    findings.filter(({ path, fixable }) => fixable || !path.includes("C#")),
    [],
  );
  assert.ok(findings.some(({ message }) => message.includes("Rename it")));
});

test("what the briefing cut is named with its file", () => {
  const box = fresh();
  add(
    box,
    "memory/MEMORY.md",
    "Hard Constraints",
    many(400, (index) => `- Queue ${index} keeps its own order of jobs`),
  );
  assert.match(box.run("lint"), /no room for \d+ constraints \(.*MEMORY\.md/);
});
