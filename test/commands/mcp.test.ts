import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { initialised } from "../support/notes.ts";
import { DIST } from "../support/sandbox.ts";
import { worked } from "../support/session.ts";

async function connected(t, box, folder = box.dir) {
  const client = new Client({ name: "test", version: "1" });
  const args = [join(DIST, "cli.cjs"), "mcp", "-C", folder];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: box.env, cwd: box.home }));
  t.after(() => client.close());
  const call = (name: string, input = {}) => client.callTool({ name, arguments: input });
  const text = async (name: string, input = {}) => {
    const { content, isError } = await call(name, input);
    assert.ok(!isError, content[0].text);
    return content[0].text.trimEnd();
  };
  return { client, call, text };
}

test("the tools have schemas, and only save, edit, move and handoff write", async (t) => {
  const { tools } = await (await connected(t, initialised())).client.listTools();
  assert.deepEqual(
    tools.map(({ name, annotations, inputSchema }) => [name, annotations.readOnlyHint, inputSchema.required ?? []]),
    [
      ["context", true, []],
      ["search", true, ["query"]],
      ["load", true, ["task"]],
      ["show", true, ["id"]],
      ["timeline", true, []],
      ["why", true, ["path"]],
      ["save", false, ["kind", "title"]],
      ["edit", false, ["id"]],
      ["move", false, ["id", "scope"]],
      ["handoff", false, []],
    ],
  );
});

test("each tool does what its command does", async (t) => {
  const box = initialised();
  const { text } = await connected(t, box);
  const [old] = /d-\w{6}/.exec(await text("save", { kind: "decision", title: "Queue webhooks in Redis" }));
  const note = { kind: "decision", title: "Queue webhooks in Postgres", body: "-", tag: ["queue"], supersedes: old };
  const [id] = /d-\w{6}/.exec(await text("save", note));
  assert.match(await text("handoff", { next: ["Drain the old queue"] }), /^Added 1 item/);

  assert.match(await text("context"), /Drain the old queue[^]*in Postgres.*\(agent, /);
  assert.equal(await text("context"), box.run("context"));
  assert.equal(await text("show", { id }), box.run("show", id));
  assert.equal(await text("load", { task: "queue webhooks" }), box.run("load", "queue webhooks"));
  const found = await text("search", { query: "redis", history: true, limit: 1, kind: "decision" });
  assert.equal(found, box.run("search", "redis", "--history", "--limit", "1", "--kind", "decision"));
  assert.match(found, /Redis \[superseded/);
});

test("bad input is an error that names its cure, and the server goes on", async (t) => {
  const { call, text } = await connected(t, initialised());
  const unknown = await call("show", { id: "d-000000" });
  assert.ok(unknown.isError);
  assert.match(unknown.content[0].text, /No note has the id/);
  assert.ok((await call("save", { kind: "pitfal", title: "x" })).isError);
  assert.match(await text("context"), /^# Carryover/);
});

test("a server that a desktop app starts at the root of the disk asks for a project", async (t) => {
  const { call } = await connected(t, initialised(), "/");
  assert.match((await call("save", { kind: "pitfall", title: "x" })).content[0].text, /Add "-C"/);
});

test("text under a name that a tool does not have is refused, not dropped", async (t) => {
  const box = initialised();
  const { call, text } = await connected(t, box);
  const saved = await call("save", { kind: "pitfall", title: "Webhooks arrive twice", content: "The details" });
  assert.match(saved.content[0].text, /no input content, so nothing was kept\. Use: kind, title, body/);
  assert.ok((await call("handoff", { waiting: ["Drain the queue"] })).isError);
  assert.doesNotMatch(await text("context", { dummy: "x" }), /Webhooks|Drain/);
});

test("an optional input that is empty counts as not given", async (t) => {
  const { text } = await connected(t, initialised());
  await text("save", { kind: "decision", title: "Queue webhooks", body: "", supersedes: "", expires: "", tag: [] });
  assert.match(await text("search", { query: "queue", since: "", kind: "" }), /Queue webhooks/);
});

test("an agent without hooks hands over as a session of its own", async (t) => {
  const box = initialised();
  worked(box, "Fix the refunds").end();
  const { text } = await connected(t, box);
  await text("handoff", { done: ["Moved the invoices to S3"] });
  await text("handoff", { pitfall: ["The bucket is case-sensitive"] });
  const briefing = await text("context");
  assert.match(briefing, /Moved the invoices to S3/);
  assert.match(briefing, /The bucket is case-sensitive/);
  assert.match(briefing, /## Other work\n.*"Fix the refunds"/);
  assert.match(box.read("memory/pitfalls.md"), /case-sensitive.*source: agent/);
});
