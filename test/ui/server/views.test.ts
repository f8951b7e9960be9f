import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "../../../src/text/collections.ts";
import { dayOf } from "../../../src/text/dates.ts";
import { ORJSON, pastSession, recalledFor, triedOrjson, withSettings } from "../../support/conversations.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { Session } from "../../support/session.ts";
import { served, titlesOf } from "./served.ts";

const markedIn = ({ text, ranges }) => ranges.map(([start, end]) => text.slice(start, end));

function withNote(box: Sandbox, title: string) {
  box.run("save", "pitfall", title);
  return box;
}

test("every view of a project without memory is empty, and looking writes nothing", async (t) => {
  const { box, ask } = await served(t, new Sandbox());
  assert.deepEqual((await ask("now")).waiting, []);
  assert.deepEqual([(await ask("timeline")).total, (await ask("notes")).total], [0, 0]);
  assert.deepEqual((await ask("search", { query: "anything" })).results, []);
  assert.deepEqual(await ask("review"), { candidates: [], conflicts: [] });
  assert.equal((await ask("health")).totals.error, 0);
  assert.deepEqual(await ask("stamp"), await ask("stamp"));
  assert.deepEqual(box.snapshot("~/.carryover"), {});
});

test("the user's other projects can be opened and searched, until they are excluded", async (t) => {
  const here = withNote(new Sandbox(), "The walrus cache is cold");
  const other = withNote(here.at("../other").makeRepository(), "The walrus queue is slow");
  here.run("save", "feedback", "Mind the walrus");
  const { ask } = await served(t, here);
  const { projects } = await ask("projects");
  const project = projects[1].id;
  assert.deepEqual(
    projects.map(({ name }) => name),
    ["app", "other"],
  );
  assert.deepEqual(titlesOf((await ask("notes", { project, scope: "local" })).notes), ["The walrus queue is slow"]);
  const found = async (allProjects: boolean) =>
    (await ask("search", { query: "walrus", allProjects })).results.map((match) => match.project.name).sort();
  assert.deepEqual(
    [await found(false), await found(true)],
    [
      ["app", "app"],
      ["app", "app", "other"],
    ],
  );

  withSettings(here, { exclude: [other.dir] });
  assert.equal((await ask("projects")).projects.length, 1);
  assert.deepEqual(await found(true), ["app", "app"]);
  await assert.rejects(ask("notes", { project }), { status: 404 });
});

test("started in an excluded folder, or in one that is no project, it shows the others", async (t) => {
  const box = withNote(new Sandbox(), "The cache is cold");
  const excluded = withNote(box.at("../secret").makeRepository(), "The merger is off");
  withSettings(box, { exclude: [excluded.dir] });
  for (const start of [excluded, box.at("../downloads")]) {
    const { ask } = await served(t, start);
    assert.deepEqual(
      (await ask("projects")).projects.map(({ name }) => name),
      ["app"],
    );
    assert.deepEqual(titlesOf((await ask("notes")).notes), ["The cache is cold"]);
  }
  withSettings(box, { exclude: [excluded.dir, box.dir] });
  await assert.rejects(served(t, excluded), /"exclude" in your settings covers/);
});

test("now has the briefing that `context` prints, and the lines that did not fit", async (t) => {
  const { box, ask } = await served(t, withSettings(new Sandbox(), { budget: { briefingTokens: 500 } }));
  for (const number of range(12))
    box.run("save", "constraint", `Rule ${number}: ${"keep the books balanced ".repeat(4)}`);
  const { text, budget, parts } = (await ask("now")).briefing;
  assert.deepEqual([text, budget], [box.json("context").text, 500]);
  const [{ lines, share, reason }] = parts.filter((part) => part.lines.length > 0);
  assert.deepEqual([lines.length, share], [12, 1]);
  assert.match(reason, /over its share/);
  assert.ok(lines.some(({ shown }) => shown) && lines.some(({ shown }) => !shown));
  for (const line of lines) assert.equal(text.includes(line.text), line.shown);
});

test("now lists what hooks gave, with its notes and turns", async (t) => {
  const { box, ask } = await served(t);
  const { id } = box.json("save", "constraint", "Money is integer cents");
  const earlier = triedOrjson(box);
  const session = new Session(box);
  assert.match(recalledFor(session, "Switch the transcript parser to orjson, a faster JSON library"), /surrogates/);
  session.start();
  const { tokens, recent } = (await ask("now")).injected;
  assert.deepEqual(
    recent.map(({ by, session }) => [by, session]),
    [
      ["session-start", session.id],
      ["prompt", session.id],
    ],
  );
  assert.ok(recent[0].held.some((held) => held.id === id));
  assert.ok(recent[1].held.some((held) => held.id === `${earlier.id}-t1`));
  assert.equal(tokens, recent[0].tokens + recent[1].tokens);
});

test("the stamp changes with a turn, a note, an edit by hand and a branch, and not by looking", async (t) => {
  const { box, ask } = await served(t);
  const session = new Session(box);
  const changes = [
    () => session.prompt("Add payouts").say("Added.").stop(),
    () => session.prompt("Now the zebra").say("Done.").stop(),
    () => box.write("wiki/research/rates.md", "# Rates\n"),
    () => box.write("wiki/research/rates.md", "# Rates of the walrus\n"),
    () => box.git("checkout", "-qb", "payouts"),
  ];
  for (const change of changes) {
    const before = await ask("stamp");
    for (const view of ["now", "timeline", "notes", "review", "health"] as const) await ask(view);
    assert.deepEqual(await ask("stamp"), before);
    change();
    assert.notEqual((await ask("stamp")).stamp, before.stamp, String(change));
  }
  for (const query of ["zebra", "walrus"]) assert.notDeepEqual((await ask("search", { query })).results, []);
});

test("the timeline comes in pages, and its activity follows every filter but the dates", async (t) => {
  const { box, ask } = await served(t, new Sandbox());
  const sessions = range(32).map((age) =>
    pastSession(box, age + 1)
      .prompt(`Write part ${age}`)
      .edit(age < 3 ? "api/a.ts" : "b.ts")
      .say(`Wrote ${age}.`),
  );
  const [first, second] = [await ask("timeline"), await ask("timeline", { page: 2 })];
  const ids = [...first.days, ...second.days].flatMap((day) => day.sessions.map(({ id }) => id));
  assert.deepEqual(
    ids,
    sessions.map(({ id }) => id),
  );
  assert.deepEqual([first.pages, first.activity.length, first.hosts], [2, 32, [{ value: "claude-code", count: 32 }]]);

  const day = dayOf(sessions[1].time);
  const some = await ask("timeline", { file: "./api/", since: day, until: day });
  assert.deepEqual([some.total, some.days[0].sessions[0].goal, some.activity.length], [1, "Write part 1", 3]);
  for (const filter of [{ host: "codex" }, { branch: "other" }]) assert.equal((await ask("timeline", filter)).total, 0);
});

test("a turn's id opens the page of its conversation that has it", async (t) => {
  const { box, ask } = await served(t);
  const session = new Session(box);
  for (const number of range(27, 1)) session.prompt(`Request ${number}`).say(`<b>Answer</b> ${number}`);
  session.stop();
  const { title, host, page, turns } = await ask("conversation", { id: `${session.id}-t26` });
  assert.deepEqual([title, host, page, turns.length], ["Request 1", "claude-code", 2, 2]);
  assert.deepEqual(turns[0].passages[1], { speaker: "Agent", text: "<b>Answer</b> 26" });
});

test("with conversations off, a session is told from its record", async (t) => {
  const { box, ask } = await served(t, withSettings(new Sandbox(), { conversations: false }));
  const { id } = triedOrjson(box);
  const { keepsConversations, total } = await ask("timeline");
  const { turns, summary } = await ask("conversation", { id });
  assert.deepEqual([keepsConversations, total, turns], [false, 1, []]);
  assert.ok(summary.includes(ORJSON.request));
});

test("search marks other forms, completions, parts of names and unspaced words", async (t) => {
  const { box, ask } = await served(t);
  const title = "😀 Retried webhooks call parseInvoiceTotal at the café: 缓存问题";
  box.run("save", "pitfall", title);
  const cases = {
    retry: ["Retried"],
    "retry webh": ["Retried", "webhooks"],
    invoice: ["Invoice"],
    cafe: ["café"],
    缓存: ["缓存"],
  };
  for (const [query, marked] of Object.entries(cases)) {
    const [match] = (await ask("search", { query })).results;
    assert.deepEqual([match.title.text, markedIn(match.title)], [title, marked]);
  }
});

test("search can keep to notes or to turns", async (t) => {
  const { box, ask } = await served(t);
  const { id } = triedOrjson(box);
  box.run("save", "pitfall", "Lone surrogates break the parser");
  const [turn, ...more] = (await ask("search", { query: "surrogates", only: "turns" })).results;
  assert.deepEqual([turn.session, markedIn(turn.snippet), more], [id, ["surrogates"], []]);
  const { results } = await ask("search", { query: "surrogates", only: "notes" });
  assert.deepEqual(
    results.map(({ kind }) => kind),
    ["pitfall"],
  );
});

test("search finds a session that no hook has seen", async (t) => {
  const { box, ask } = await served(t);
  const { id } = pastSession(box).prompt(ORJSON.request).say(ORJSON.answer);
  assert.equal((await ask("search", { query: "orjson" })).results[0].session, id);
});

test("notes come in pages, and each count is what its filter then lists", async (t) => {
  const { box, ask } = await served(t);
  for (const number of range(51)) box.write(`wiki/research/${number}.md`, `# Finding ${number}\n`);
  box.run("save", "feedback", "Be brief", "--propose");
  box.run("edit", box.json("save", "pitfall", "Staging sleeps").id, "--retire");
  triedOrjson(box);
  const { total, pages, facets } = await ask("notes");
  assert.deepEqual([total, pages, (await ask("stamp")).notes], [53, 2, 53]);
  assert.equal((await ask("notes", { page: 9 })).notes.length, 3);
  assert.ok(facets.kind.some(({ value }) => value === "journal"));
  for (const [facet, values] of Object.entries(facets))
    for (const { value, count } of values) assert.equal((await ask("notes", { [facet]: value })).total, count, value);
});

test("a note's links lead to notes, in each spelling, and come back as backlinks", async (t) => {
  const { box, ask } = await served(t);
  box.writeAll({
    "wiki/research/the queue.md": "# Queue\n",
    "wiki/research/a.md": "# A\n\n[[wiki/research/the queue#Why|this]], [[nowhere]]\n",
    "wiki/research/b.md": "# B\n\n[that](the%20queue.md)\n",
    "wiki/research/c.md": "# C\n\nIt only says the queue.\n",
  });
  const queue = await ask("note", { id: "Queue" });
  const target = { id: queue.id, title: "Queue" };
  assert.deepEqual((await ask("note", { id: "A" })).links, { "wiki/research/the queue#Why": target });
  assert.deepEqual((await ask("note", { id: "B" })).links, { "the%20queue.md": target });
  assert.deepEqual(titlesOf(queue.backlinks).sort(), ["A", "B"]);
});
