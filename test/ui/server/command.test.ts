// `carryover ui` as a process of the build.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { KINDS } from "../../../src/notes/write/kinds.ts";
import { writeScript } from "../../support/installed.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { clientOf } from "../../support/ui-client.ts";
import { served } from "./served.ts";

async function launched(t: TestContext, box: Sandbox, ...flags: string[]) {
  const BROWSER = writeScript(box, "~/browser", 'echo "$1" > "$HOME/opening"; mv "$HOME/opening" "$HOME/opened"');
  const command = box.cliAsync(["ui", ...flags], { env: { BROWSER } });
  t.after(() => command.kill());
  const [printed] = await once(command.stdout, "data");
  const stop = () => (command.kill("SIGINT"), command);
  return { printed: String(printed), stop };
}

test("it opens the address that it prints, and ends quietly on Ctrl-C", async (t) => {
  const box = new Sandbox();
  const { printed, stop } = await launched(t, box);
  const [url] = /http\S+/.exec(printed);
  while (!box.exists("~/opened")) await sleep(20);
  assert.equal(box.read("~/opened"), `${url}\n`);
  assert.equal((await clientOf(url)("projects")).projects[0].name, "app");
  const { exitCode, stderr } = await stop();
  assert.deepEqual([exitCode, stderr], [0, ""]);
});

test("the page's own files need no token", async (t) => {
  const { printed } = await launched(t, new Sandbox(), "--no-open", "--json");
  for (const [path, type] of Object.entries({ "/": "html", "/page.js": "javascript", "/page.css": "css" })) {
    const { status, headers } = await fetch(new URL(path, JSON.parse(printed).url));
    assert.deepEqual([status, headers.get("content-type")], [200, `text/${type}; charset=utf-8`]);
    assert.match(headers.get("content-security-policy"), /script-src 'self'/);
  }
});

test("a port that is taken, or is none, gets a clear error", async (t) => {
  const { box, port } = await served(t, new Sandbox());
  const { exitCode, stderr } = await box.cliAsync(["ui", "--no-open", "--port", String(port)]);
  assert.deepEqual([exitCode, stderr], [1, `carryover: Port ${port} is taken. Give another, or leave out --port.`]);
  for (const bad of ["0", "65536", "http"]) {
    const refused = box.cli(["ui", "--no-open", "--port", bad]);
    assert.deepEqual([refused.exitCode, /from 1 to 65535/.test(refused.stderr)], [2, true]);
  }
});

test("the demo has something for every view, touches no real memory and leaves nothing behind", async (t) => {
  const box = new Sandbox();
  box.env.CARRYOVER_HOME = box.path("~/.carryover");
  box.run("save", "feedback", "Mind the walrus");
  const real = () => [box.snapshot("~/.carryover"), box.snapshot()];
  const before = real();
  const { printed, stop } = await launched(t, box, "--demo", "--no-open", "--json");
  const { url, port } = JSON.parse(printed);
  assert.equal(new URL(url).port, String(port));
  const ask = clientOf(url);

  const { projects, demo } = await ask("projects");
  assert.deepEqual([demo, projects.map(({ name }) => name)], [true, ["ledger", "status-page"]]);
  assert.deepEqual((await ask("search", { query: "walrus", allProjects: true })).results, []);
  const { notes } = await ask("notes");
  assert.deepEqual(
    KINDS.filter(({ name }) => !notes.some(({ kind }) => kind === name)),
    [],
  );
  const [now, timeline, review, health] = [
    await ask("now"),
    await ask("timeline"),
    await ask("review"),
    await ask("health"),
  ];
  assert.deepEqual([timeline.hosts.length, review.conflicts.length], [3, 1]);
  for (const standing of ["current", "background", "past", "history"])
    assert.ok((await ask("notes", { standing })).total > 0, standing);
  const stale = notes.filter((note) => note.stale.length > 0);
  for (const some of [now.waiting, now.injected.recent, review.candidates, health.findings, stale]) assert.ok(some[0]);
  // The story has one. A second would be a hook that failed in earnest.
  assert.equal(health.failures.length, 1);
  await ask("createNote", { kind: "feedback", title: "Made in the demo" });

  await stop();
  assert.deepEqual([real(), readdirSync(box.env.TMPDIR), box.exists("~/opened")], [before, [], false]);
});
