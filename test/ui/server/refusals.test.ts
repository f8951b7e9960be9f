import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { LIMITS } from "../../../src/store/limits.ts";
import { served } from "./served.ts";

const SECRET_PLAN = "The launch moves to March";

/** `fetch` would set the host itself, and tidy the path. */
async function raw(url: string, { path = "/api/notes", method = "POST", body = "{}", headers = {} } = {}) {
  const { hostname, port, hash } = new URL(url);
  const all = Object.entries({ authorization: `Bearer ${hash.replace("#token=", "")}`, ...headers });
  const sent = request({ hostname, port, path, method, headers: Object.fromEntries(all.filter(([, value]) => value)) });
  const [response] = await once(sent.end(method === "POST" ? body : undefined), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("only a request with the token, to our host and from our origin, reads or writes", async (t) => {
  const { box, url, port } = await served(t);
  const { id } = box.json("save", "decision", SECRET_PLAN);
  const token = url.replace(/.*=/, "");
  const refused: [number, object][] = [
    [401, { authorization: "" }],
    [401, { authorization: "Bearer " }],
    [401, { authorization: `Bearer ${token.slice(0, -1)}x` }],
    [401, { authorization: `Bearer ${token}0` }],
    [401, { authorization: "", cookie: `token=${token}` }],
    [403, { host: `rebound.example:${port}` }],
    [403, { host: `127.0.0.1.rebound.example:${port}` }],
    [403, { host: "127.0.0.1" }],
    [403, { origin: "https://elsewhere.example" }],
    [403, { origin: `http://127.0.0.1:${port + 1}` }],
    [403, { origin: "null" }],
  ];
  for (const [status, headers] of refused) {
    for (const path of ["/api/note", "/api/forget", `/api/note?token=${token}`]) {
      const reply = await raw(url, { path, headers, body: JSON.stringify({ id }) });
      assert.equal(reply.status, status, JSON.stringify(headers));
      assert.ok(!reply.body.includes(SECRET_PLAN) && !reply.body.includes(token));
    }
  }
  for (const host of [`127.0.0.1:${port}`, `localhost:${port}`])
    assert.match((await raw(url, { headers: { host, origin: `http://${host}` } })).body, new RegExp(SECRET_PLAN));
});

test("another host does not get the page's files, and another origin no leave to ask", async (t) => {
  const { url } = await served(t);
  assert.equal((await raw(url, { method: "GET", path: "/", headers: { host: "rebound.example" } })).status, 403);
  const preflight = await raw(url, { method: "OPTIONS", headers: { origin: "https://elsewhere.example" } });
  assert.deepEqual([preflight.status, preflight.headers["access-control-allow-origin"]], [403, undefined]);
});

test("each launch has its own token", async (t) => {
  const first = await served(t);
  const second = await served(t, first.box);
  assert.match(first.url, /^http:\/\/127\.0\.0\.1:\d+\/#token=[\da-f]{48}$/);
  assert.equal((await raw(first.url.replace(`:${first.port}`, `:${second.port}`))).status, 401);
});

test("no path leads to a file, and no GET to a route", async (t) => {
  const { url } = await served(t);
  for (const path of ["/package.json", "/../package.json", "/%2e%2e/package.json", "/api/notes", "//page.js"]) {
    assert.equal((await raw(url, { method: "GET", path })).status, 404, path);
    assert.equal((await raw(url, { method: "GET", path, headers: { authorization: "" } })).status, 401, path);
  }
  for (const path of ["/api/constructor", "/api/", "/"]) assert.equal((await raw(url, { path })).status, 404, path);
});

test("an id that is a path finds no file", async (t) => {
  const { box, ask } = await served(t);
  const path = box.write("private.md", "# Not a note\n");
  for (const id of [path, "../private.md", "s-../../private"]) {
    for (const route of ["note", "conversation", "previewForget", "forget"] as const)
      await assert.rejects(ask(route, { id }), { status: 404 }, `${route} ${id}`);
  }
  await assert.rejects(ask("notes", { project: box.dir }), { status: 404 });
  await assert.rejects(ask("createNote", { kind: "pitfall", title: "Out", files: ["../home/.gitconfig:1"] }), {
    status: 400,
    message: /not in the project/,
  });
});

test("every reply forbids remote sources, frames, caching and sniffing", async (t) => {
  const { url } = await served(t);
  for (const { headers } of [await raw(url), await raw(url, { headers: { authorization: "" } })]) {
    assert.match(headers["content-security-policy"], /^default-src 'none';.*frame-ancestors 'none'/);
    assert.doesNotMatch(headers["content-security-policy"], /http|\*|unsafe/);
    const others = ["cache-control", "x-content-type-options", "referrer-policy"].map((name) => headers[name]);
    assert.deepEqual(others, ["no-store", "nosniff", "no-referrer"]);
  }
});

test("a bad input is named, and nothing is written", async (t) => {
  const { box, url } = await served(t);
  const before = box.snapshot("wiki");
  const cases: [string, unknown, RegExp][] = [
    ["createNote", "{", /not a JSON object/],
    ["createNote", "null", /not a JSON object/],
    ["createNote", { kind: "decision" }, /needs "title"/],
    ["createNote", { kind: "decision", title: " " }, /title/],
    ["createNote", { kind: "decision", title: "A", text: "B" }, /no input "text"/],
    ["createNote", { kind: "decision", title: "A", tags: [1] }, /"tags.0" is wrong/],
    ["createNote", { kind: "decision", title: "A", scope: "team" }, /"scope" is wrong/],
    ["createNote", { kind: "decision", title: "A", body: "x".repeat(LIMITS.noteBytes) }, /over the limit of 2 MB/],
    ["editNote", { id: "d-aaaaaa", title: "A" }, /needs "version"/],
    ["closeItem", { id: "the" }, /waiting item/],
    ["notes", { page: 0 }, /"page" is wrong/],
    ["timeline", { since: "March" }, /not a day/],
    ["timeline", { since: "2026-03-02", until: "2026-03-01" }, /is after/],
    ["search", { query: "a", limit: 1e6 }, /"limit" is wrong/],
  ];
  for (const [route, input, message] of cases) {
    const body = typeof input === "string" ? input : JSON.stringify(input);
    const reply = await raw(url, { path: `/api/${route}`, body });
    assert.equal(reply.status, 400, String(message));
    assert.match(JSON.parse(reply.body).error, message);
  }
  assert.deepEqual(box.snapshot("wiki"), before);
});
