import assert from "node:assert/strict";
import { readdirSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { searchProject, searchIn } from "../../src/conversations/search.ts";
import { withIndex } from "../../src/recall/word-index.ts";
import { page, pitfalls, project } from "../support/notes-on-disk.ts";
import { Sandbox } from "../support/sandbox.ts";
import { worked } from "../support/session.ts";

const titles = (box, query, options = {}) =>
  searchProject(box.store("2026-06-01"), query, options).results.map(({ title }) => title);

const WORDINGS = {
  我们修复了缓存问题: ["缓存", "存", "缓存的问题是怎么修复的"],
  重启redis之后: ["redis", "ＲＥＤＩＳ", "重启"],
  データベースの接続がタイムアウトする: ["タイムアウト", "接続", "ﾃﾞｰﾀﾍﾞｰｽ"],
  "캐시를 삭제해야 합니다": ["캐시", "캐시가", "삭제"],
  "Configuração do café na Straße": ["configuracao", "CAFÉ", "cafe\u0301", "strasse"],
  "Очередь платежей": ["очередь"],
  "Call getUserProfile once": ["getUserProfile", "get_user_profile", "profile", "getuserprofile"],
  "See src/billing/tax-rates.ts": ["tax-rates.ts", "src/billing", "rate"],
  "Retries were bought dearly": ["retrying", "buy"],
  "C++ needs protobuf 3.15.0": ["c++", "3.15.0"],
  "Authentication by Kerberos": ["auth", "kerberso"],
};

test("a note is found however its words are inflected, joined, accented or scripted", () => {
  const box = project(pitfalls(...Object.keys(WORDINGS)));
  for (const [title, queries] of Object.entries(WORDINGS))
    for (const query of queries) assert.equal(titles(box, query)[0], title, query);
  for (const query of ["zebra", "the", "(*[", "constructor toString"]) assert.deepEqual(titles(box, query), []);
});

test("every scope and past turns are searched, and the JSON has the documented fields", () => {
  const box = project({
    ...pitfalls("Kafka drops keys"),
    "~/.carryover/user/memory/k.md": page("Kafka taste", "Few."),
  });
  box.write(join(box.store().paths.local, "k.md"), page("Kafka login", "Ask Ann."));
  worked(box, "Upgrade Kafka");
  const { results } = box.json("search", "kafka");
  for (const place of ["project pitfall", "user note", "local note", "local turn"])
    assert.ok(
      results.some(({ scope, kind }) => `${scope} ${kind}` === place),
      place,
    );
  for (const field of ["id", "path", "title", "scope", "kind", "status", "score", "snippet"])
    assert.ok(
      results.every((result) => result[field]),
      field,
    );
});

const DATABASES = {
  "wiki/decisions/mongo.md": page("Database: MongoDB", "Documents.", {
    date: "2025-01-10",
    superseded_by: '"[[mysql]]"',
  }),
  "wiki/decisions/mysql.md": page("MySQL", "Joins.", { date: "2025-06-01", superseded_by: '"[[postgres]]"' }),
  "wiki/decisions/postgres.md": page("Postgres", "JSONB.", { date: "2026-02-01" }),
  "wiki/research/trial.md": page("Oracle trial", "Free.", { expires: "2026-01-01" }),
};

test("a hit on what is past yields what holds now, unless the past is asked for", () => {
  const box = project(DATABASES);
  assert.deepEqual(titles(box, "mongodb"), ["Postgres"]);
  assert.match(box.run("search", "oracle"), /No current note matches[^]*1 outdated note.*--history/);
  assert.deepEqual(titles(box, "oracle", { history: true }), ["Oracle trial"]);
  assert.match(
    box.run("search", "what did we use before Postgres?"),
    /MySQL \[superseded 2026-02-01 by [^]*2025-06-01/,
  );
  assert.ok(titles(box, "why did we switch the database").includes("Database: MongoDB"));
  assert.deepEqual(titles(box, "back up MongoDB before the release"), ["Postgres"]);
});

test("a current note is found behind any number of past ones", () => {
  const past = Array.from({ length: 60 }, (_, n) => [`wiki/${n}.md`, page("Kafka", "Kafka.", { status: "rejected" })]);
  const box = project({ ...Object.fromEntries(past), "wiki/now.md": page("Queues", "We run Kafka and more.") });
  assert.deepEqual(titles(box, "kafka"), ["Queues"]);
});

test("both sides of a conflict are shown, the newer first, and doubts are marked", () => {
  const box = project({
    "wiki/a.md": page("Indent with tabs", "", { subject: "indent", date: "2026-01-01", files: "gone.ts" }),
    "wiki/b.md": page("Two spaces", "", { subject: "indent", date: "2026-02-01" }),
    "wiki/c.md": page("Wider tabs", "", { status: "candidate" }),
  });
  const text = box.run("search", "tabs");
  assert.match(text, /Two spaces \[conflict[^]*Indent with tabs \[conflict.*\[verify: gone\.ts no longer exists/);
  assert.match(text, /Wider tabs \[candidate: not binding\]/);
});

test("filters narrow by kind, scope, date and number, and a wrong one is refused", () => {
  const box = project({
    "wiki/decisions/a.md": page("Kafka one", "", { date: "2026-01-01" }),
    "wiki/research/b.md": page("Kafka two", "", { date: "2026-03-01" }),
    "~/.carryover/user/memory/c.md": page("Kafka three", ""),
  });
  const found = (...flags) => box.json("search", "kafka", ...flags).results.map(({ title }) => title.slice(6));
  assert.deepEqual(found("--kind", "Decision"), ["one"]);
  assert.deepEqual(found("--scope", "user"), ["three"]);
  assert.deepEqual(found("--since", "2026-03-01"), ["two"]);
  assert.deepEqual(found("--until", "2026-02-28"), ["one"]);
  assert.equal(found("--limit", "2").length, 2);
  for (const flags of [
    ["--limit", "0"],
    ["--since", "soon"],
    ["--scope", "world"],
  ])
    assert.equal(box.cli(["search", "kafka", ...flags]).exitCode, 2);
});

test("words decide, and only a near tie goes to recency, the phase, the kind or a named date", () => {
  const note = (title, fields) => page(title, "Rotate the signing keys.", { date: "2025-01-01", ...fields });
  const first = (fields, query = "signing keys", settings = {}) => {
    const files = { "wiki/x.md": note("Aa", fields), "wiki/y.md": note("Bb", { date: "2025-02-01" }) };
    return titles(project({ ...files, "memory/current-feature.md": "# Work\n- [ ] one" }, settings), query)[0];
  };
  assert.equal(first({}), "Bb");
  assert.equal(first({ phase: "apply" }), "Aa");
  assert.equal(first({ type: "pitfall" }), "Aa");
  assert.equal(first({ phase: "apply" }, "signing keys", { recall: { phase: 0 } }), "Bb");
  assert.equal(first({ date: "2019-01-01", tags: "signing" }), "Aa");
  assert.equal(first({ date: "2024-03-05" }, "signing keys in March 2024"), "Aa");
});

test("a snippet is the part of a long note that matches", () => {
  const filler = "Nothing of interest stands in this line.\n\n".repeat(50);
  const box = project({ "wiki/a.md": page("Ops", `${filler}The pager rotates on Mondays.\n\n${filler}`) });
  const [{ snippet }] = box.json("search", "pager", "rotation").results;
  assert.match(snippet, /^…The pager rotates on Mondays\./);
  assert.ok(snippet.length <= 240);
});

function indexed(notes = 60) {
  const pages = Array.from({ length: notes }, (_, n) => [`wiki/${n}.md`, page(`Topic ${n}`, `Shared word${n}x.`)]);
  const box = project(Object.fromEntries(pages));
  const folder = join(box.store().paths.state, "catalogue/main");
  const files = () => readdirSync(folder).flatMap((name) => (name.endsWith(".words") ? [join(folder, name)] : []));
  return { box, files };
}

test("an edit, a new file and a deletion count at once", () => {
  const { box } = indexed();
  assert.deepEqual(titles(box, "word7x"), ["Topic 7"]);
  box.edit("wiki/7.md", (text) => text.replace("word7x", "zebras"));
  box.write("wiki/deep/new.md", page("Zebra crossing", ""));
  rmSync(box.path("wiki/8.md"));
  assert.deepEqual(titles(box, "word7x word8x"), []);
  assert.deepEqual(titles(box, "zebra"), ["Zebra crossing", "Topic 7"]);
});

test("an index that is missing, cut or garbled is rebuilt without a word", () => {
  const { box, files } = indexed();
  const expected = box.run("search", "word7x");
  const garble = (file) =>
    box.write(
      file,
      Buffer.from(box.snapshot(join(file, ".."))[file.split("/").at(-1)].replaceAll("word", "ward"), "latin1"),
    );
  for (const damage of [rmSync, (file) => truncateSync(file, 100), garble]) {
    assert.ok(files().length > 0);
    files().forEach((file) => damage(file));
    const { stdout, stderr } = box.cli(["search", "word7x"]);
    assert.deepEqual([stdout, stderr], [expected, ""]);
  }
});

test("with no time to spare, each call indexes some more, and the result is the same in the end", () => {
  const { box, files } = indexed(160);
  const expected = searchProject(box.store(), "shared word150x", { limit: 200 }).results;
  files().forEach((file) => rmSync(file));
  const step = () =>
    withIndex(box.store(), ({ size, complete }) => [size, complete], { files: 0, history: false, budgetMs: 0 });
  assert.deepEqual(step(), [50, false]);
  assert.deepEqual([step(), step(), step()].at(-1), [160, true]);
  assert.deepEqual(
    withIndex(box.store(), (index) => searchIn(index, "shared word150x", { limit: 200 })).results,
    expected,
  );
});

test("a project without memory has no results, and gets no files", () => {
  const box = new Sandbox();
  assert.deepEqual(box.json("search", "anything").results, []);
  assert.equal(box.exists("~/.carryover"), false);
});

test("a note that fits its snippet is given whole, with its list items apart", () => {
  const body = "## Context\n\nAn XSS audit.\n\n## Decision\n\nA cookie.\n\n## Options\n\n- localStorage\n- a table";
  const box = project({ "wiki/decisions/a.md": page("Where tokens live", body) });
  assert.match(box.json("search", "cookie").results[0].snippet, /XSS audit.*A cookie.*localStorage; a table$/);
});

test("when the filters leave nothing, search and list say that it is the filters", () => {
  const box = project({ "wiki/decisions/a.md": page("Use Redis", "For the queue.") });
  assert.match(box.run("search", "redis", "--kind", "decisions"), /within the filters.*project decision/);
  assert.match(box.run("search", "kafka", "--kind", "decision"), /Try other words/);
  assert.match(box.run("list", "--kind", "decisions"), /fits these filters.*decision/);
  assert.equal(box.cli(["search", "redis", "--since", "2026-02-01", "--until", "2026-01-01"]).exitCode, 2);
});

test("the bridge is found by what it says, and not by its empty sections", () => {
  const box = new Sandbox();
  box.json("init");
  box.json("handoff", "--next", "Rotate the webhook keys");
  const kinds = (query) => box.json("search", query).results.map(({ kind }) => kind);
  assert.ok(kinds("rotate").includes("bridge"));
  assert.ok(!kinds("pitfalls discoveries none").includes("bridge"));
});
