// The MCP tools, as released. Add to the table; never change or remove an entry.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { DIST } from "../support/sandbox.ts";
import { KINDS } from "./kinds.ts";
import { initialised } from "./memories.ts";

const TEXT = { type: "string" };
const TEXTS = { type: "array", items: "string" };
const SWITCH = { type: "boolean" };
const SCOPE = { type: "string", values: ["project", "local", "user"] };
const KIND = { type: "string", values: KINDS };

const TOOLS = {
  context: { readOnly: true, required: [], inputs: {} },
  search: {
    readOnly: true,
    required: ["query"],
    inputs: {
      query: TEXT,
      limit: { type: "integer" },
      history: SWITCH,
      since: TEXT,
      until: TEXT,
      kind: TEXT,
      scope: SCOPE,
      allProjects: SWITCH,
    },
  },
  load: { readOnly: true, required: ["task"], inputs: { task: TEXT, agent: TEXT } },
  show: {
    readOnly: true,
    required: ["id"],
    inputs: { id: TEXT, full: SWITCH, page: { type: "integer" }, allProjects: SWITCH },
  },
  timeline: {
    readOnly: true,
    required: [],
    inputs: { since: TEXT, until: TEXT, file: TEXT, branch: TEXT, limit: { type: "integer" }, allProjects: SWITCH },
  },
  why: { readOnly: true, required: ["path"], inputs: { path: TEXT, limit: { type: "integer" } } },
  save: {
    readOnly: false,
    required: ["kind", "title"],
    inputs: {
      kind: KIND,
      title: TEXT,
      body: TEXT,
      scope: SCOPE,
      file: TEXTS,
      tag: TEXTS,
      when: TEXTS,
      subject: TEXT,
      domain: TEXT,
      supersedes: TEXT,
      expires: TEXT,
      propose: SWITCH,
    },
  },
  edit: {
    readOnly: false,
    required: ["id"],
    inputs: {
      id: TEXT,
      title: TEXT,
      body: TEXT,
      file: TEXTS,
      tag: TEXTS,
      when: TEXTS,
      clear: TEXTS,
      retire: SWITCH,
      keep: TEXT,
    },
  },
  move: { readOnly: false, required: ["id", "scope"], inputs: { id: TEXT, scope: SCOPE } },
  handoff: {
    readOnly: false,
    required: [],
    inputs: { done: TEXTS, next: TEXTS, pitfall: TEXTS, discovery: TEXTS, close: TEXTS },
  },
};

const box = initialised();
const client = new Client({ name: "test", version: "1" });
const args = [join(DIST, "cli.cjs"), "mcp", "-C", box.dir];
before(() =>
  client.connect(new StdioClientTransport({ command: process.execPath, args, env: box.env, cwd: box.home })),
);
after(() => client.close());

async function call(name: string, input = {}) {
  const { content, isError } = await client.callTool({ name, arguments: input });
  assert.ok(!isError, content[0].text);
  assert.equal(content[0].type, "text");
  return content[0].text;
}

for (const [name, { readOnly, required, inputs }] of Object.entries(TOOLS)) {
  test(`${name} keeps its inputs, and requires no other`, async () => {
    const tool = (await client.listTools()).tools.find((one) => one.name === name);
    assert.ok(tool, `There is no tool ${name}.`);
    assert.equal(tool.annotations.readOnlyHint, readOnly);
    assert.deepEqual(
      (tool.inputSchema.required ?? []).filter((input) => !required.includes(input)),
      [],
    );
    for (const [input, { type, items, values }] of Object.entries(inputs)) {
      const schema = tool.inputSchema.properties[input];
      assert.deepEqual([input, schema?.type, schema?.items?.type], [input, type, items]);
      // An input that took any text must not become a choice.
      assert.deepEqual(schema.enum && (values ?? []).filter((value) => schema.enum.includes(value)), values, input);
    }
  });
}

test("each tool acts on its inputs, and answers in text", async () => {
  assert.equal(client.getServerVersion().name, "carryover");
  const idIn = (text: string) => /\b[a-z]-\w{6}\b/.exec(text)[0];
  const old = idIn(await call("save", { kind: "decision", title: "Queue webhooks in Redis" }));
  const details = { subject: "queue", expires: "2999-01-01", scope: "project", title: "Queue webhooks in Postgres" };
  const lists = { file: ["src/queue.ts"], tag: ["jobs"] };
  const id = idIn(await call("save", { kind: "decision", body: "One less.", supersedes: old, ...details, ...lists }));
  const note = box.json("show", id);
  assert.deepEqual(note, { ...note, ...details, anchors: lists.file, tags: lists.tag });
  assert.equal(note.replaces[0].id, old);
  assert.match(await call("show", { id }), /One less/);
  assert.match(await call("save", { kind: "rule", title: "Round half up", domain: "billing" }), /billing/);
  await call("save", { kind: "feedback", title: "Avoid emoji", propose: true });
  assert.equal(box.json("review").candidates.length, 1);

  const filters = {
    limit: 1,
    history: true,
    since: "2020-01-01",
    until: "2999-01-01",
    kind: "decision",
    scope: "project",
  };
  assert.match(await call("search", { query: "redis", ...filters }), /in Redis/);
  assert.match(await call("load", { task: "queue webhooks", agent: "reviewer" }), /in Postgres/);

  const items = {
    done: ["Moved it"],
    next: ["Drain it", "Tell Ann"],
    pitfall: ["Locks pile up"],
    discovery: ["It is fast"],
  };
  await call("handoff", items);
  for (const item of Object.values(items).flat()) assert.ok(box.run("handoff").includes(item), item);
  assert.match(await call("handoff", { close: ["Tell Ann"] }), /Tell Ann/);
  assert.match(await call("context"), /Drain it/);
});

test("save takes a kind of one's own, and edit and move act on their inputs", async () => {
  const [id] = /\b[a-z]-\w{6}\b/.exec(await call("save", { kind: "gotcha", title: "Clocks drift", body: "A lot." }));
  await call("edit", { id, title: "Clocks jump", tag: ["time"], clear: ["body"], retire: false });
  await call("move", { id, scope: "local" });
  const note = box.json("show", id);
  assert.deepEqual(note, { ...note, kind: "gotcha", title: "Clocks jump", tags: ["time"], body: "", scope: "local" });
});

test("a failure is a result with isError", async () => {
  const { isError, content } = await client.callTool({ name: "show", arguments: { id: "d-000000" } });
  assert.deepEqual([isError, typeof content[0].text], [true, "string"]);
});
