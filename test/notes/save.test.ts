import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { KINDS } from "../../src/notes/write/kinds.ts";
import { saveNote, saveNotes } from "../../src/notes/write/save.ts";
import { dayOf } from "../../src/text/dates.ts";
import { oneLine, plainText } from "../../src/text/strings.ts";
import { initialised, notesOf } from "../support/notes.ts";
import { Sandbox } from "../support/sandbox.ts";
import { SECRETS } from "../support/secrets.ts";
import { briefing, journalOf, section, worked } from "../support/session.ts";

const TODAY = dayOf(Date.now());
const PLACES = {
  constraint: /app\/memory\/MEMORY\.md$/,
  preference: /app\/memory\/MEMORY\.md$/,
  pitfall: /app\/memory\/pitfalls\.md$/,
  contract: /wiki\/architecture\/implicit-contracts\.md$/,
  decision: /wiki\/decisions\/\d{4}-\d\d-\d\d-a-decision-\w+\.md$/,
  pattern: /wiki\/patterns\/a-pattern-\w+\.md$/,
  research: /wiki\/research\/a-research-\w+\.md$/,
  rule: /wiki\/domains\/general\.md$/,
  user: /\.carryover\/user\/memory\/a-user\.md$/,
  feedback: /\.carryover\/user\/memory\/a-feedback\.md$/,
  project: /\.carryover\/projects\/app-\w+\/memory\/a-project\.md$/,
  reference: /\.carryover\/projects\/app-\w+\/memory\/a-reference\.md$/,
};

test("each kind goes to its place with a title alone, shows its source and date, and is saved once", () => {
  const box = initialised();
  for (const [kind, place] of Object.entries(PLACES)) {
    const { id, path } = box.json("save", kind, `A ${kind}`, "--source", "user");
    assert.match(path, place);
    const shown = box.json("show", id);
    assert.deepEqual(
      [shown.kind, shown.title, shown.body, shown.source, shown.date, shown.marks],
      [kind, `A ${kind}`, "", "user", TODAY, []],
    );
    const before = [box.snapshot("memory"), box.snapshot("wiki"), box.read(path)];
    assert.equal(box.json("save", kind, `a ${kind}.`).id, id);
    assert.deepEqual([box.snapshot("memory"), box.snapshot("wiki"), box.read(path)], before);
  }
});

test("a body fills a decision's sections, empty ones are left out, and the listings follow", () => {
  const box = initialised();
  const input =
    "Postgres 16.\n\n## Why\nWe need joins.\n\n## Context\nTwo stores.\n\n## Options\n\n## Rollout\nIn May.\n";
  const args = ["save", "decision", "Use Postgres", "--body", "-", "--file", "memory", "--json"];
  const { id, path } = JSON.parse(box.cli(args, { input }).stdout);
  assert.equal(
    box.read(path).split("---\n")[2],
    "\n# Use Postgres\n\n## Context\n\nTwo stores.\n\n## Decision\n\nPostgres 16.\n\n## Rationale\n\nWe need joins.\n\n## Related\n\n- Files: `memory`\n\n## Rollout\nIn May.\n",
  );
  assert.equal(JSON.parse(box.cli(args, { input }).stdout).id, id);
  const link = `[[${path.slice(box.dir.length + 1, -3)}|Use Postgres]]`;
  assert.ok(box.read("wiki/decisions/_index.md").endsWith(`\n\n- ${link} — ${TODAY}\n`));
  assert.equal(section(box.read("wiki/hot.md"), "Recent Decisions"), `- ${link} (${TODAY})`);
  assert.match(
    box.read("wiki/log.md"),
    new RegExp(`Entries\n\n${TODAY} \\| save decision ${id} \\| \\+wiki/decisions/.*\n$`),
  );
});

test("a contract has its rule, what breaks and its source; a rule has its fields and a row in the registry", () => {
  const box = initialised();
  box.run("save", "contract", "Ids sort by time", "--body", "Breaks if: ids become random", "--source", "user");
  assert.match(
    box.read("wiki/architecture/implicit-contracts.md"),
    /### Ids sort by time\n\n- \*\*Rule\*\*: Ids sort by time\n- \*\*Breaks if\*\*: ids become random\n- \*\*Source\*\*: user\n/,
  );
  for (const title of ["Round once", "Refund in full"])
    box.run("save", "rule", title, "--subject", `billing.${title[1]}`, "--body", "## Applies When\nInvoicing");
  assert.match(
    box.read("wiki/domains/billing.md"),
    /\*\*ID\*\*: r-\w+\n.*Subject.*\n.*Status\*\*: current\n.*Rule\*\*: Round once\n.*Applies When\*\*: Invoicing\n.*Since/,
  );
  assert.equal(
    box.read("memory/MEMORY.md").match(/^\| billing \|.*\[\[wiki\/domains\/billing\]\].*current \|$/gm).length,
    1,
  );
  assert.deepEqual(
    notesOf(box)
      .filter(({ kind }) => kind === "rule")
      .map(({ title }) => title)
      .sort(),
    ["Refund in full", "Round once"],
  );
});

test("the next write repairs a listing that a crash left behind", () => {
  const box = initialised();
  box.run("save", "pattern", "Lost pattern");
  box.git("checkout", "--", "wiki");
  box.run("save", "pitfall", "Anything else");
  assert.match(box.read("wiki/patterns/_index.md"), /Lost pattern/);
});

test("without init a note goes to the local scope, says so, and is briefed", () => {
  const box = new Sandbox();
  assert.match(box.run("save", "constraint", "Money is cents"), /local scope[^]*carryover init/);
  assert.equal(box.git("status", "--porcelain", "--ignored"), "");
  assert.match(
    section(briefing(box), "Hard Constraints"),
    /^- Money is cents \(command line, [\d-]+; `~\/\.carryover\/projects/,
  );
  assert.match(
    box.read(`${box.store().paths.local}/MEMORY.md`),
    /^- \[Money is cents\]\(money-is-cents\.md\) — Money is cents$/m,
  );
});

test("bad input is refused with its cure, and writes nothing", () => {
  const box = initialised();
  const cases = [
    [["an idea", "x y"], 2, /not a kind of note. Use one of: constraint/],
    [["pitfall", " "], 2, /title is empty/],
    [["pitfall", "x", "--expires", "soon"], 2, /YYYY-MM-DD/],
    [["pitfall", "x", "--expires", "2030-01-01", "--valid-from", "2030-02-01"], 2, /before it holds/],
    [["pitfall", "x", "--file", "https://example.com/a"], 2, /not in the project/],
    [["pitfall", "x", "--file", "../outside.ts"], 2, /not in the project/],
    [["pitfall", "x", "--file", "memory/pitfalls.md:900-901"], 2, /has \d+ lines/],
    [["pitfall", "x", "--supersedes", "p-000000"], 1, /No note has the id/],
  ];
  for (const [args, exitCode, message] of cases) {
    const run = box.cli(["save", ...args]);
    assert.equal(run.exitCode, exitCode);
    assert.match(run.stderr, message);
  }
  assert.equal(box.git("status", "--porcelain"), "");
});

const PIECES = [
  "---",
  "\n",
  "\n\n",
  "# ",
  "## x",
  "- ",
  "> ",
  "```",
  "`",
  "<!--",
  "-->",
  ": ",
  " #7",
  "(source: x)",
  " ^abc",
  "[[a|b]]",
  "](",
  "|",
  "\\",
  '"',
  "'",
  ";",
  "**Status**: rejected",
  "none",
  "2026-05-26",
  "1.10",
  "0012345",
  "缓存",
  "🎉",
  "{{id}}",
  "$&",
  "word",
  " ",
  "===",
  "1. ",
];
const awkward = (most: number) =>
  fc
    .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 3 })), { maxLength: most })
    .map((pieces) => pieces.join(""));

for (const { name: kind } of KINDS.slice(0, 9)) {
  test(`any title and body of a ${kind} survive saving and reading, and forge nothing`, () => {
    const box = initialised();
    const drafts = fc
      .sample(fc.record({ title: awkward(6), body: awkward(14), tags: fc.constant(["a;b(c)"]) }), {
        seed: 7,
        numRuns: 80,
      })
      .filter(({ title }) => oneLine(title));
    const before = notesOf(box).length;
    const saved = saveNotes(
      box.store(),
      drafts.map((draft) => ({ ...draft, kind })),
    );
    const notes = notesOf(box);
    assert.equal(notes.length - before, new Set(saved.map(({ id }) => id)).size);
    saved.forEach(({ id }, index) => {
      const { title, body } = drafts[index];
      const note = notes.find((found) => found.id === id);
      assert.deepEqual(
        [note?.title, note?.kind, note?.tags, note?.source],
        [oneLine(title), kind, ["a;b(c)"], "user"],
        JSON.stringify(drafts[index]),
      );
      assert.notEqual(note.status, "rejected");
      for (const line of plainText(body).split("\n"))
        assert.ok(note.body.includes(line.trim()), JSON.stringify([body, note.body]));
    });
  });
}

test("no secret in a title, body, tag or subject reaches a file, a file name or the catalogue", () => {
  const box = initialised();
  const drafts = SECRETS.map(({ text }, index) => ({
    kind: KINDS[index % KINDS.length].name,
    title: text.slice(0, 480),
    body: text,
    subject: text.slice(0, 290),
    tags: [text.slice(0, 290)],
  }));
  saveNotes(box.store(), drafts);
  const files = { ...box.snapshot("memory"), ...box.snapshot("wiki"), ...box.snapshot("~/.carryover") };
  const stored = Object.entries(files).flat().join("\n").toLowerCase();
  for (const { name, value } of SECRETS) assert.ok(!stored.includes(value.toLowerCase()), name);
});

test("two clones that save every kind merge with no conflict and no note lost", () => {
  const box = initialised();
  const old = box.json("save", "pitfall", "Shared and outdated").id;
  box.commitAll();
  box.git("clone", "-q", ".", "../clone");
  const clones = { left: box, right: box.at("../clone") };
  const ids = Object.entries(clones).flatMap(([side, clone]) => {
    const saved = KINDS.filter(({ place }) => place).flatMap(({ name: kind }) => [
      saveNote(clone.store(), {
        kind,
        title: `The ${side} ${kind}`,
        body: `Only ${side}.\nThe same ending.`,
        tags: ["db"],
      }),
      saveNote(clone.store(), {
        kind,
        title: `One title for a ${kind}`,
        supersedes: side === "left" && kind === "pitfall" ? [old] : [],
      }),
    ]);
    clone.commitAll();
    return saved.map(({ id }) => id);
  });
  box.git("pull", "-q", "--no-rebase", "--no-edit", "../clone", "main");
  const notes = notesOf(box);
  for (const id of ids) assert.equal(notes.filter((note) => note.id === id).length, 1, id);
  for (const note of notes.filter(({ title }) => title.startsWith("The "))) {
    assert.ok(note.body.endsWith(`Only ${note.title.split(" ")[1]}.\nThe same ending.`), note.title);
    assert.deepEqual(note.tags, ["db"]);
  }
  assert.equal(box.json("show", old).status, "superseded");
});

test("20 saves at once give 20 notes and whole indexes", async () => {
  const box = initialised();
  const kinds = ["decision", "pitfall", "feedback", "project"];
  const runs = await Promise.all(
    Array.from({ length: 20 }, (_, n) => box.cliAsync(["save", kinds[n % 4], `Number ${n}.`])),
  );
  assert.deepEqual(
    runs.map(({ stderr }) => stderr),
    Array(20).fill(""),
  );
  assert.equal(notesOf(box).filter(({ title }) => title.startsWith("Number")).length, 20);
  const { user, local } = box.store().paths;
  for (const file of ["wiki/decisions/_index.md", "memory/pitfalls.md", `${user}/MEMORY.md`, `${local}/MEMORY.md`]) {
    assert.equal(box.read(file).match(/^- .*Number/gm).length, 5, file);
  }
});

for (const kind of ["pitfall", "gotcha"])
  test(`past 20 of a ${kind}, the oldest 10 move to Archive, out of the briefing and still current`, () => {
    const box = initialised();
    const saved = saveNotes(
      box.store(),
      Array.from({ length: 21 }, (_, n) => ({ kind, title: `Trap ${n}.`, body: "Why." })),
    );
    assert.match(
      box.read("memory/pitfalls.md"),
      /## Active\n\n- Trap 10\.[^]*Trap 20\.[^]*## Archive\n\n- Trap 0\.[^]*Trap 9\./,
    );
    assert.doesNotMatch(briefing(box), /Trap 9\./);
    assert.deepEqual([box.json("show", saved[0].id).status, box.json("show", saved[0].id).body], ["current", "Why."]);
  });

test("past the cap of listed decisions, past ones and then the oldest move to the archive listing", () => {
  const box = initialised();
  box.write("~/.carryover/config.json", '{"caps": {"decisions": 3}}');
  const ids = ["A", "B", "C"].map((title) => box.json("save", "decision", title).id);
  box.run("save", "decision", "D", "--supersedes", ids[1]);
  box.run("save", "decision", "E");
  assert.deepEqual(box.read("wiki/decisions/_archive.md").match(/\|\w\]/g), ["|B]", "|A]"]);
  assert.deepEqual(box.read("wiki/decisions/_index.md").match(/\|\w\]/g), ["|C]", "|D]", "|E]"]);
});

test("a pitfall given to `handoff` is a note, briefed once; a decision is in its session's journal", () => {
  const box = initialised();
  const env = { CLAUDE_CODE_SESSION_ID: worked(box, "Tune it").sessionId };
  box.cli(["handoff", "--pitfall", "Vacuum locks the table"], { env, reject: true });
  box.cli(["save", "decision", "Vacuum at night"], { env, reject: true });
  assert.match(box.read("memory/pitfalls.md"), /- Vacuum locks the table \(source: agent, /);
  assert.match(section(box.read("memory/session-bridge.md"), "New Pitfalls"), /Vacuum locks/);
  assert.equal(briefing(box).match(/Vacuum locks/g).length, 1);
  assert.match(section(journalOf(box), "Decisions Made"), /Vacuum at night/);
});

test("saving says when a note is expired already, or brings back a title that was superseded", () => {
  const box = initialised();
  assert.match(box.run("save", "pitfall", "The old freeze", "--expires", "2020-01-01"), /It expired on 2020-01-01/);
  assert.doesNotMatch(box.read("wiki/hot.md"), /freeze/);
  const old = box.json("save", "decision", "Use MySQL").id;
  const { id } = box.json("save", "decision", "Use Postgres", "--supersedes", old);
  assert.match(box.run("save", "decision", "Use MySQL"), new RegExp(`superseded by ${id}, which still holds`));
  box.run("forget", old);
  assert.doesNotMatch(box.cli(["lint"]).stdout, /supersession/);
});
