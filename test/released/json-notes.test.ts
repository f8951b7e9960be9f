import assert from "node:assert/strict";
import { test } from "node:test";
import { pitfalls, project } from "../support/notes-on-disk.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session, worked } from "../support/session.ts";
import { JSON_OF } from "./json-shapes.ts";
import { initialised, withWebhookNotes } from "./memories.ts";
import { assertShape } from "./shape.ts";

const box = withWebhookNotes();
const save = (kind: string, title: string, ...flags: string[]) => box.json("save", kind, title, ...flags);

test("context keeps its JSON", () => {
  const traps = Array.from({ length: 100 }, (_, n) => `Trap ${n}`);
  const overfull = project(pitfalls(...traps)).json("context");
  assertShape(JSON_OF.context, [overfull, box.json("context"), box.json("context", "--explain")]);
});

test("search keeps its JSON", () => {
  const searches = [["webhooks"], ["redis"], ["redis", "--history"], ["zeppelin"]];
  assertShape(
    JSON_OF.search,
    searches.map((words) => box.json("search", ...words)),
  );
});

test("load keeps its JSON", () => {
  const loads = [box.json("load", "queue webhooks"), box.json("load", "parcel tracking", "--agent", "reviewer")];
  assertShape(JSON_OF.load, loads);
});

test("show keeps its JSON for a note", () => {
  assertShape(JSON_OF["show NOTE"], [box.json("show", "d-redis1"), box.json("show", "d-postg1")]);
});

test("show keeps its JSON for a session", () => {
  const box = new Sandbox();
  const session = new Session(box)
    .prompt("Mend the importer")
    .edit("src/import.ts")
    .passes('git commit -m "Mend the importer"', "[main 1a2b3c4] Mend the importer")
    .say("Mended the importer.")
    .prompt("Now parse the dates")
    .think("I will use a regex.")
    .prompt("[Request interrupted by user]")
    .prompt("No, don't use a regex for that.")
    .todos({ "Write the docs": "pending" })
    .fails("npm test", "TypeError: rows is not iterable")
    .say("One test still fails.")
    .stop();
  const env = { CLAUDE_CODE_SESSION_ID: session.sessionId };
  box.cli(["handoff", "--pitfall", "Rows can be null", "--discovery", "The feed is Latin-1"], { env });
  assertShape(JSON_OF["show SESSION"], [box.json("show", session.id)]);
});

test("save keeps its JSON", () => {
  const old = save("decision", "Print labels as PDF");
  const rejected = save("feedback", "Answer in verse", "--propose");
  box.run("review", rejected.id, "--reject");
  assertShape(JSON_OF.save, [
    old,
    rejected,
    save("decision", "Print labels as ZPL", "--supersedes", old.id, "--subject", "labels", "--file", "src/gone.ts"),
    save("decision", "Print labels as PNG", "--subject", "labels"),
    save("feedback", "Answer in verse", "--propose"),
    save("user", "Works in Lisbon", "--scope", "user"),
    save("user", "Works in Lisbon", "--scope", "user"),
    save("project", "The office is shut", "--scope", "local", "--expires", "2026-01-06"),
  ]);
});

test("review keeps its JSON, for the list and for each decision", () => {
  const old = save("decision", "Ship on Fridays");
  save("decision", "Ship on Mondays", "--subject", "shipping");
  const flags = ["--propose", "--subject", "shipping", "--body", "Less is at stake.", "--supersedes", old.id];
  const successor = save("decision", "Ship daily", ...flags);
  const doubtful = save("feedback", "Avoid emoji", "--propose", "--file", "src/gone.ts", "--expires", "2999-01-01");
  const unwanted = save("feedback", "Write in Latin", "--propose");
  save("feedback", "Use no emoji", "--scope", "user");

  assertShape(JSON_OF.review, [box.json("review"), box.json("review", successor.id)]);
  assertShape(JSON_OF["review ID --accept"], [
    box.json("review", successor.id, "--accept"),
    box.json("review", doubtful.id, "--title", "Use no emoji", "--body", "Not in commits.", "--scope", "local"),
    box.json("review", doubtful.id, "--accept", "--scope", "user"),
    box.json("review", unwanted.id, "--reject"),
  ]);
});

test("list keeps its JSON", () => {
  save("user", "Reads Portuguese", "--scope", "user");
  save("feedback", "Keep answers short", "--propose");
  worked(box, "Mend the importer");
  assertShape(JSON_OF.list, [box.json("list"), box.json("list", "--history")]);
});

test("handoff keeps its JSON, and gives the bridge's text without flags", () => {
  const box = new Sandbox();
  const empty = box.json("handoff");
  const added = box.json("handoff", "--next", "Drain the old queue", "--pitfall", "Rows can be null");
  const bridge = box.json("handoff");
  assert.match(bridge.text, /Drain the old queue/);
  assertShape(JSON_OF.handoff, [empty, added, bridge, box.json("handoff", "--close", "Drain the old queue")]);
});

test("forget keeps its JSON for a note, a turn, a session and a project", () => {
  const box = initialised();
  const old = box.json("save", "decision", "Ship on Fridays");
  const { id } = box.json("save", "decision", "Ship daily", "--supersedes", old.id);
  const targets = [id, `${worked(box, "Mend the exporter").id}-t1`, worked(box, "Mend the importer").id, "--project"];
  const erased = targets.flatMap((target) => [box.json("forget", target, "--dry-run"), box.json("forget", target)]);
  assertShape(JSON_OF.forget, erased);
});
