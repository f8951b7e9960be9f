import assert from "node:assert/strict";
import { test } from "node:test";
import { notesOf } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";

/** Each head opens an odd-numbered record, after an accepted one. In a head, NUMBER stands for that one's number. */
function standings(heads: string[], judged: "own" | "earlier") {
  const files = heads.flatMap((head, at) => [
    [`docs/adr/${2 * at + 10}-a.md`, `# earlier ${at}\n\nStatus: Accepted\n\n## Decision\n\nUse oak.\n`],
    [
      `docs/adr/${2 * at + 11}-b.md`,
      `# own ${at}\n\n${head.replaceAll("NUMBER", String(2 * at + 10))}\n\n## Decision\n\nUse ash.\n`,
    ],
  ]);
  const notes = notesOf(new Sandbox().writeAll(Object.fromEntries(files)));
  return heads.map((head, at) => [head, notes.find(({ title }) => title === `${judged} ${at}`)?.truth.standing]);
}

function assertAll(standing: string, judged: "own" | "earlier", heads: string[]) {
  assert.deepEqual(
    standings(heads, judged),
    heads.map((head) => [head, standing]),
  );
}

test("a record holds while its form names no successor", () => {
  const blanks = ["—", "--", "_none_", "_(none)_", "(none yet, this is the latest)", "None (first record)", "TBD"];
  const hints = ["N/A — still in force", "(if applicable)", "(ninguna todavía)", "ADR-XXXX", "<link>"];
  assertAll(
    "current",
    "own",
    [...blanks, ...hints].flatMap((value) =>
      ["-", ">"].map((mark) => `${mark} **Status:** Accepted\n${mark} **Superseded by:** ${value}`),
    ),
  );
});

test("a record holds if it says that only a part of it was replaced", () => {
  assertAll("current", "own", [
    "**Status:** Superseded in part by ADR-NUMBER",
    "**Status:** Accepted; superseded in part (item 7) by [NUMBER](NUMBER-a.md)",
    "Status: Superseded (partially) by ADR-NUMBER",
    "## Status\n\nAccepted\n\nSuperseded by: N/A",
  ]);
});

test("a record is past once it names a successor, or has a status that ends it", () => {
  assertAll("past", "own", [
    "**Superseded by:** ADR-NUMBER",
    "**Superseded by:** the new design in ADR-NUMBER",
    "**Superseded by:** No-build front end",
    "**Superseded by:** (ADR-NUMBER)",
    "Status: Superseded in 2026",
    "Date: 2026-01-20. Status: rejected",
    "**Status:** Dead",
    "**Status:** Cancelled",
  ]);
});

test("a record that supersedes a part of another leaves that one standing", () => {
  assertAll("current", "earlier", [
    "Supersedes: the timber rule in [ADR-NUMBER](NUMBER-a.md). The rest still applies",
    "**Supersedes:** ADR-NUMBER decision 3",
    "**Supersedes:** ADR-NUMBER's limits",
    "**Supersedes:** ADR-NUMBER (licence part only)",
    "Status: Accepted (supersedes the colour rule of ADR NUMBER; the rest stands)",
  ]);
});

test("a record that supersedes all of another ends it", () => {
  assertAll("past", "earlier", [
    "**Supersedes:** ADR-NUMBER (revised after feedback)",
    "**Supersedes:** ADR-900 und ADR-NUMBER",
    "**Supersedes:** [ADR-NUMBER](NUMBER-a.md) in full",
    "Status: Accepted (supersedes [NUMBER](NUMBER-a.md))",
    "Status: accepted (supersedes NUMBER; refines 3)",
  ]);
});
