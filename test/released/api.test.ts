// The package and its API, as released. Add to what is here; never change or remove any of it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { execaSync } from "execa";
import ts from "typescript";
import { DIST, ROOT, Sandbox } from "../support/sandbox.ts";
import { JSON_OF } from "./json-shapes.ts";
import { initialised, withWebhookNotes } from "./memories.ts";
import { assertShape } from "./shape.ts";

const { CarryoverError, openMemory } = createRequire(import.meta.url)(join(DIST, "index.cjs"));
const memoryOf = (box: Sandbox) => openMemory(box.dir, { env: box.env });

/** A project that depends on the package. */
function dependent() {
  const box = new Sandbox({ git: false });
  box.write("node_modules/carryover/package.json", fs.readFileSync(join(ROOT, "package.json")));
  fs.symlinkSync(DIST, box.path("node_modules/carryover/dist"));
  return box;
}

test("the package keeps its name, command and entry points", () => {
  const { name, bin, main, types, exports } = JSON.parse(fs.readFileSync(join(ROOT, "package.json"), "utf8"));
  assert.deepEqual(
    [name, bin.carryover, main, types, exports["./package.json"]],
    ["carryover", "dist/cli.cjs", "dist/index.cjs", "dist/index.d.cts", "./package.json"],
  );
  assert.match(fs.readFileSync(join(DIST, "cli.cjs"), "utf8"), /^#!\/usr\/bin\/env node\n/);
});

test("it can be imported and required by name, and opens a memory without options", () => {
  const box = dependent();
  const use = 'console.log(typeof CarryoverError, typeof openMemory(".").context().text);';
  box.write("a.mjs", `import { CarryoverError, openMemory } from "carryover";\n${use}`);
  box.write("a.cjs", `const { CarryoverError, openMemory } = require("carryover");\n${use}`);
  for (const file of ["a.mjs", "a.cjs"])
    assert.equal(execaSync(process.execPath, [file], box.options({ reject: true })).stdout, "function string");
});

test("a program that uses every released type still compiles", () => {
  const file = dependent().write("program.mts", fs.readFileSync(join(import.meta.dirname, "typed-program.mts")));
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
    lib: ["lib.es2022.d.ts"],
    skipDefaultLibCheck: true,
  };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
  assert.deepEqual(
    errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n")),
    [],
  );
});

test("context, search, load and show keep their results and options", () => {
  const memory = memoryOf(withWebhookNotes());
  assertShape({ text: "string", tokens: "number" }, [memory.context()]);
  assertShape({ text: "string" }, [memory.show("d-postg1")]);
  assertShape(JSON_OF.search, [memory.search("webhooks"), memory.search("redis")]);
  assertShape(JSON_OF.load, [memory.load("queue webhooks"), memory.load("parcel tracking")]);
  assert.match(memory.load("queue webhooks", { agent: "reviewer" }).text, /reviewer/);

  const found = (options: object) => memory.search("webhooks", options).results.length;
  assert.ok(found({ history: true }) > found({}));
  assert.equal(found({ limit: 1 }), 1);
  for (const options of [{ since: "2999-01-01" }, { until: "2000-01-01" }, { kinds: ["rule"] }, { scopes: ["user"] }])
    assert.equal(found(options), 0, JSON.stringify(options));
});

test("save keeps its result and every field of a new note", () => {
  const box = initialised();
  const memory = memoryOf(box);
  const old = memory.save({ kind: "decision", title: "Ship on Fridays" });
  const details = { title: "Ship daily", tags: ["habit"], subject: "shipping", expires: "2999-01-01", source: "Ann" };
  const saved = memory.save({
    kind: "decision",
    body: "Small steps.",
    files: ["src/gone.ts"],
    supersedes: [old.id],
    ...details,
  });
  const note = box.json("show", saved.id);
  assert.deepEqual(note, { ...note, ...details, anchors: ["src/gone.ts"] });
  assert.match(note.body, /Small steps/);
  assert.match(memory.save({ kind: "rule", title: "Round half up", domain: "billing" }).path, /billing/);

  const proposal = { kind: "feedback", title: "Answer in verse", propose: true };
  const proposed = memory.save(proposal);
  box.run("review", proposed.id, "--reject");
  assertShape(JSON_OF.save, [
    saved,
    proposed,
    memory.save(proposal),
    memory.save({ kind: "decision", title: "Ship weekly", subject: "shipping", source: "Ann" }),
    memory.save({ kind: "user", title: "Works in Lisbon", scope: "user" }),
    memory.save({ kind: "user", title: "Works in Lisbon", scope: "user" }),
    memory.save({ kind: "project", title: "The office is shut", scope: "local", expires: "2026-01-06" }),
  ]);
});

test("editable, edit and move keep their results", () => {
  const memory = memoryOf(initialised());
  const { id } = memory.save({ kind: "gotcha", title: "Clocks drift", tags: ["time"] });
  const seen = memory.editable(id);
  assert.deepEqual(seen, { ...seen, id, title: "Clocks drift", body: "", files: [], tags: ["time"], when: [] });
  assert.equal(memory.edit(id, seen).outcome, "unchanged");
  assert.equal(memory.edit(id, { ...seen, tags: [] }).version, memory.editable(id).version);
  assert.throws(() => memory.edit(id, seen), CarryoverError);
  assert.equal(memory.move(id, "user").scope, "user");
});

test("handoff keeps its result and its items", () => {
  const box = new Sandbox();
  const items = { done: ["Moved it"], next: ["Drain it"], pitfall: ["Locks pile up"], discovery: ["It is fast"] };
  const added = memoryOf(box).handoff(items);
  for (const item of Object.values(items).flat()) assert.ok(box.read(added.bridge).includes(item), item);
  const note = {
    id: "string",
    path: "string",
    title: "string",
    kind: "string",
    scope: "string",
    outcome: "string",
  } as const;
  assertShape({ bridge: "string", closed: ["string"], added: "number", notes: [note] }, [
    added,
    memoryOf(box).handoff({ close: ["Drain it"] }),
  ]);
});

test("env names the memory's home, and a failure is a CarryoverError", () => {
  const box = new Sandbox();
  const memory = openMemory(box.dir, { env: { ...box.env, CARRYOVER_HOME: box.path("~/notes") } });
  assert.ok(memory.save({ kind: "user", title: "Works in Lisbon" }).path.startsWith(box.path("~/notes")));
  assert.throws(
    () => memory.show("d-000000"),
    (error) => error instanceof CarryoverError && error instanceof Error,
  );
});
