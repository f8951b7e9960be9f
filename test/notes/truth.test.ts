import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { withCatalogue } from "../../src/notes/catalogue/catalogue.ts";
import { currentFor, isBinding, truthOf } from "../../src/notes/truth.ts";
import { previewBriefing } from "../../src/sessions/preview-briefing.ts";
import { initialised, page } from "../support/notes.ts";
import { briefing, section } from "../support/session.ts";

test("only a current note is briefed, by its status and dates", () => {
  const box = initialised();
  const cases = {
    current: [
      {},
      { status: "Accepted" },
      { status: "decided" },
      { expires: "2999-01-01" },
      { valid_from: "2001-01-01" },
      { invalidated: "null" },
    ],
    other: [
      { status: "draft" },
      { status: "PROPOSED" },
      { status: "deprecated" },
      { status: "rejected" },
      { status: "archived" },
      { invalidated: "2020-01-01" },
      { expires: "Jan 2, 2020" },
      { valid_from: "2999-01-01" },
      { superseded_by: '"[[gone]]"' },
    ],
  };
  for (const [standing, all] of Object.entries(cases)) {
    all.forEach((fields, n) =>
      box.write(`wiki/${standing}-${n}.md`, page({ kind: "constraint", ...fields }, `${standing} ${n}`)),
    );
  }
  assert.deepEqual(
    briefing(box)
      .match(/(?<=^- )\w+ \d/gm)
      .sort(),
    cases.current.map((_, n) => `current ${n}`),
  );
});

for (const kind of ["decision", "pitfall", "constraint", "contract", "rule", "feedback"]) {
  test(`a superseded ${kind} is marked and kept, and \`show\` gives the history`, () => {
    const box = initialised();
    const first = box.json("save", kind, "Use MySQL", "--body", "Old reasons");
    const second = box.json("save", kind, "Use Postgres", "--supersedes", first.id);
    const third = box.json("save", kind, "Use SQLite", "--supersedes", second.id);
    assert.match(
      box.read(first.path),
      new RegExp(`status\\W+superseded[^]*invalidated\\W+\\d[^]*superseded.by\\W+${second.id}`, "i"),
    );
    const shown = box.json("show", second.id);
    assert.deepEqual([shown.status, shown.replaces[0].id, shown.replacedBy[0].id], ["superseded", first.id, third.id]);
    assert.match(box.json("show", first.id).body, /Old reasons$/);
    assert.match(box.run("show", third.id), /Replaces:\n.*Use Postgres.*\[superseded \d.*\n.*Use MySQL/);
    assert.doesNotMatch(briefing(box) + box.read("wiki/hot.md") + box.run("list"), /MySQL|Postgres/);
    assert.match(box.run("list", "--history"), /Use MySQL \[superseded/);
  });
}

test("superseding a hand-written note keeps its comments, unknown keys and wording", () => {
  const box = initialised();
  const text = "---\n# ours\ntitle: Fix: PR #7\nticket: 0012345\n---\nBody\n";
  box.write("wiki/decisions/old.md", text);
  box.edit("memory/pitfalls.md", (all) =>
    all.replace("(none yet)", "* Keys ignore\n  the locale (source: [[a/b]])\n  - seen twice"),
  );
  box.run("save", "decision", "New", "--supersedes", "old");
  box.run("save", "pitfall", "Keys are fine now", "--supersedes", "Keys ignore the locale");
  assert.equal(box.read("wiki/decisions/old.md").replace(/^(?:status|invalidated|superseded_by):.*\n/gm, ""), text);
  assert.match(
    box.read("memory/pitfalls.md"),
    /^\* Keys ignore the locale \(source: \[\[a\/b\]\]; status: superseded;.*\n {2}- seen twice\n/m,
  );
  assert.doesNotMatch(briefing(box), /locale|PR #7/);
});

test("two notes on one subject are both shown with their dates, the newer first; a relation or more authority settles it", () => {
  const box = initialised();
  const fields = { subject: "billing.rounding" };
  box.write("wiki/decisions/a.md", page({ ...fields, date: "2026-03-01" }, "Round each line"));
  box.write("wiki/decisions/b.md", page({ ...fields, date: "2026-04-01" }, "Round the total"));
  assert.match(
    section(briefing(box), "Recent decisions"),
    /^- Round the total \(2026-04-01.*\[conflict: .*ask the user.*\n- Round each line \(2026-03-01.*\[conflict/,
  );

  box.edit("wiki/decisions/b.md", (text) => text.replace("---\n", "$&extends: '[[a]]'\n"));
  assert.match(briefing(box), /Round the total[^[]*Round each line[^[]*$/);
  box.run("save", "constraint", "Never round", "--subject", "Billing.Rounding");
  assert.doesNotMatch(briefing(box), /Round (?:the|each)/);
});

test("on one topic the repository's note beats the user-wide one, and only there", () => {
  const box = initialised();
  box.run("save", "feedback", "Indent with tabs", "--subject", "indent");
  box.run("save", "preference", "Indent with spaces", "--subject", "indent");
  assert.doesNotMatch(briefing(box), /tabs/);
  assert.match(briefing(box.at("../other").makeRepository()), /tabs/);
});

test("a domain's rules follow their own status, their relations and the registry", () => {
  const box = initialised();
  const rule = (id: string, status: string, relation = "None") =>
    `- **ID**: \`${id}\`\n- **Status**: \`${status}\`\n- **Rule**: Rule ${id}.\n- **Relation**: \`${relation}\`\n`;
  box.write(
    "wiki/domains/billing/index.md",
    `# Billing\nRead for invoices.\n\n## Current Truths\n${rule("mem:a", "current")}${rule("mem:b", "current", "updates mem:a")}${rule("mem:c", "candidate", "updates mem:b")}`,
  );
  box.write("wiki/domains/old.md", `## Current Truths\n${rule("mem:d", "current")}`);
  box.edit(
    "memory/MEMORY.md",
    (text) =>
      `${text}\n## Domain Registry\n| Domain | Current File | Status |\n|-|-|-|\n| Legacy | \`domains/old.md\` | deprecated |\n`,
  );
  assert.deepEqual(
    ["a", "b", "c", "d"].map((id) => box.json("show", `mem:${id}`).status),
    ["superseded", "current", "candidate", "deprecated"],
  );
  assert.doesNotMatch(box.json("show", "billing/index").body, /mem:a/);
});

test("whatever the graph of relations, no past note is served as current", () => {
  const box = initialised();
  const target = fc.option(fc.nat(7), { freq: 2, nil: undefined });
  const note = fc.record({
    status: fc.constantFrom("accepted", "active", "decided", "draft", "superseded", "rejected"),
    expires: fc.constantFrom("2999-01-01", "2999-01-01", "2001-01-01"),
    superseded_by: target,
    updates: target,
    extends: target,
  });
  const property = fc.property(fc.array(note, { minLength: 1, maxLength: 6 }), (graph) => {
    rmSync(box.path("wiki/decisions"), { recursive: true, force: true });
    graph.forEach((fields, n) => {
      const written = Object.entries(fields).flatMap(([key, value]) =>
        value === undefined ? [] : [[key, typeof value === "number" ? `"[[n${value}]]"` : value]],
      );
      box.write(`wiki/decisions/n${n}.md`, page(Object.fromEntries(written), `Choice ${n}`));
    });
    const isUpdated = (n: number) =>
      graph.some(({ updates, status }, by) => updates === n && by !== n && !["draft", "rejected"].includes(status));
    const current = graph.flatMap(({ status, expires, superseded_by: by }, n) =>
      ["accepted", "active", "decided"].includes(status) && expires > "2900" && by === undefined && !isUpdated(n)
        ? [`Choice ${n}`]
        : [],
    );
    assert.deepEqual(
      previewBriefing(box.store())
        .text.match(/Choice \d/g)
        ?.sort() ?? [],
      current,
    );
    withCatalogue(box.store(), (catalogue) => {
      for (const found of catalogue.all().filter(({ kind }) => kind === "decision")) {
        assert.equal(isBinding(truthOf(catalogue, found)), current.includes(found.title));
        for (const { title } of currentFor(catalogue, found)) assert.ok(current.includes(title));
      }
    });
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test("a private successor leaves the team's note alone, and a repository's leaves the user-wide one", () => {
  const box = initialised();
  const shared = box.json("save", "decision", "Install with pnpm").id;
  const mine = box.json("save", "feedback", "Indent with tabs").id;
  box.commitAll();
  assert.match(box.run("save", "project", "Install with bun", "--supersedes", shared), /still holds for your team/);
  assert.equal(box.git("status", "--porcelain"), "");
  assert.match(box.run("save", "preference", "Indent with spaces", "--supersedes", mine), /your other projects/);
  assert.doesNotMatch(briefing(box), /pnpm|tabs/);
  assert.match(briefing(box.at("../other").makeRepository()), /tabs/);
});

test("superseding a note that was replaced already names the one that still holds", () => {
  const box = initialised();
  const first = box.json("save", "pitfall", "Pin the API at 2023").id;
  const second = box.json("save", "pitfall", "Pin the API at 2024", "--supersedes", first).id;
  const again = ["save", "pitfall", "Pin the API at 2025", "--supersedes", first];
  assert.match(box.run(...again), new RegExp(`add --supersedes ${second}`));
  assert.doesNotMatch(box.run(...again, "--supersedes", second), /still holds/);
  assert.doesNotMatch(briefing(box), /2023|at 2024/);
});

test("a rule's successor stays in its domain, unless another is named", () => {
  const box = initialised();
  const first = box.json("save", "rule", "A slot is held 10 minutes", "--domain", "scheduling");
  const second = box.json("save", "rule", "A slot is held 5 minutes", "--supersedes", first.id, "--tag", "slots");
  assert.equal(second.path, first.path);
  const third = box.json("save", "rule", "A slot is not held", "--supersedes", second.id, "--domain", "checkout");
  assert.match(third.path, /checkout\.md$/);
});

test("saving says when a note overrules, is overruled, or shares its title with another", () => {
  const box = initialised();
  const rule = box.json("save", "rule", "Cancelling is free", "--subject", "fees").id;
  const constraint = box.json("save", "constraint", "Cancelling costs 10", "--subject", "fees");
  assert.match(constraint.notice, new RegExp(`overrules ${rule}`));
  const told = box.run("save", "rule", "Cancelling costs 20", "--subject", "fees");
  assert.match(told, new RegExp(`will not be served here: ${constraint.id}`));

  const heap = box.json("save", "pitfall", "Jest runs out of heap", "--body", "Use two workers").id;
  assert.match(
    box.run("save", "pitfall", "Jest runs out of heap", "--body", "Cap it"),
    new RegExp(`${heap} has the same`),
  );
});
