import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { claudeSlug } from "../../src/notes/layouts/claude-code-folders.ts";
import { dayOf } from "../../src/text/dates.ts";
import { initialised } from "../support/notes.ts";
import { FIXTURES, Sandbox } from "../support/sandbox.ts";
import { briefing, bridgeOf, journalOf, Session, worked } from "../support/session.ts";

const ANSWER = "The zanzibar ledger is rewritten and balances again.\n\nNext steps:\n- Backfill the zanzibar refunds";

/** Every file of the sandbox by its path, but git's, the hosts' and the sources that a session edited. */
function filesOf(box: Sandbox, folders = [".", "~/.carryover"]): Record<string, string> {
  const entries = folders.flatMap((folder) =>
    Object.entries(box.snapshot(folder))
      .filter(([name]) => !/^\.git\/|\.ts$/.test(name))
      .map(([name, text]) => [join(box.path(folder), name), text]),
  );
  return Object.fromEntries(entries);
}

function holding(box: Sandbox, word: string, folders?: string[]) {
  return Object.entries(filesOf(box, folders)).flatMap(([path, text]) =>
    new RegExp(word, "i").test(path + text) ? path : [],
  );
}

/** Forgets, and checks that the dry run named just the files that then changed. */
function forget(box: Sandbox, what: string, folders?: string[]) {
  box.run("search", "anything");
  const { paths } = box.json("forget", what, "--dry-run");
  const before = filesOf(box, folders);
  assert.deepEqual(box.json("forget", what).paths, paths);
  const after = filesOf(box, folders);
  const changed = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  const covers = (listed: string, path: string) => path === listed || path.startsWith(`${listed}/`);
  assert.deepEqual(
    changed.filter((path) => !paths.some((listed) => covers(listed, path))),
    [],
  );
  assert.deepEqual(
    paths.filter((listed) => !changed.some((path) => covers(listed, path))),
    [],
  );
}

function inHostsFolder(box: Sandbox) {
  const session = new Session(box);
  session.transcript = box.path(`~/.claude/projects/${claudeSlug(box.dir)}/${session.sessionId}.jsonl`);
  return session;
}

function threeTurns(box: Sandbox) {
  const session = inHostsFolder(box);
  session.prompt("Speed up the okapi export").edit("okapi.ts").say("The okapi export is quick now.").stop();
  session.prompt("Rewrite the zanzibar ledger. From now on always call it zanzibar.");
  session.todos({ "Audit zanzibar": "pending" }).edit("zanzibar.ts").fails("npm test", "Error: zanzibar is off");
  session.edit("zanzibar.ts").passes("npm test").say(ANSWER).stop();
  return session;
}

function forkOf(box: Sandbox, parent: Session, copy = (lines: string) => lines) {
  const fork = inHostsFolder(box);
  writeFileSync(fork.transcript, copy(readFileSync(parent.transcript, "utf8")));
  return fork;
}

test("a dry run changes no file", () => {
  const box = initialised();
  const session = threeTurns(box);
  const { id } = box.json("save", "decision", "Rewrite the zanzibar ledger");
  box.run("search", "anything");
  // Any reader may bring the catalogue up to date.
  const stored = () => Object.entries(filesOf(box)).filter(([path]) => !path.includes("/catalogue/"));
  const before = stored();
  for (const what of [id, `${session.id}-t2`, session.id, "--project"]) box.run("forget", what, "--dry-run");
  assert.deepEqual(stored(), before);
});

for (const [where, sandbox] of Object.entries({ "after init": initialised, "without init": () => new Sandbox() })) {
  test(`a forgotten turn leaves every file, and the turns around it stay, ${where}`, () => {
    const box = sandbox();
    const session = threeTurns(box);
    session.prompt("Document the tapir flag").edit("tapir.md").say("Documented.").stop();
    forget(box, `${session.id}-t2`);
    assert.deepEqual(holding(box, "zanzibar"), []);
    for (const text of [journalOf(box), readFileSync(bridgeOf(box), "utf8"), box.run("show", session.id, "--full")])
      assert.match(text, /okapi[^]*tapir|tapir[^]*okapi/);
    assert.match(box.run("show", `${session.id}-t3`), /tapir/);
    assert.match(box.cli(["forget", `${session.id}-t2`]).stderr, /No turn has the id/);
  });
}

for (const [what, idOf] of Object.entries({
  turn: (id: string) => `${id}-t2`,
  session: (id: string) => id,
  project: () => "--project",
})) {
  test(`nothing brings a forgotten ${what} back: no Stop, fork, rewritten transcript, lost state or import`, () => {
    const box = initialised();
    const session = threeTurns(box);
    forkOf(box, session).prompt("Try it another way").edit("b.ts").say("Tried.").stop();
    box.run("export", box.path("../before.zip"), "--private", "--conversations");
    forget(box, idOf(session.id));
    const later = new Date(Date.now() + 60_000).toISOString();
    const attempts = {
      "at once": () => {},
      "a Stop": () => session.stop(),
      "a fork": () => forkOf(box, session).prompt("And another").say("Tried.").stop(),
      "a fork with new times": () =>
        forkOf(box, session, (lines) => lines.replace(/(?<="timestamp":")[^"]+/g, later)).stop(),
      "a rewritten transcript": () => {
        writeFileSync(session.transcript, readFileSync(session.transcript, "utf8").replaceAll('"uuid"', ' "uuid"'));
        session.stop();
      },
      "lost state": () => {
        for (const folder of ["state", "conversations"])
          rmSync(join(box.store().project.privateDir, folder), { recursive: true, force: true });
        box.run("migrate", "--transcripts");
      },
      "an import": () => box.run("import", box.path("../before.zip"), "--private"),
    };
    for (const [name, attempt] of Object.entries(attempts)) {
      attempt();
      briefing(box);
      box.run("search", "ledger");
      assert.deepEqual(holding(box, "zanzibar"), [], name);
    }
  });
}

test("a forgotten request can be made again, and is then kept", () => {
  const box = initialised();
  const first = worked(box, "Rewrite the zanzibar ledger", ANSWER);
  box.run("forget", first.id);
  const again = worked(box, "Rewrite the zanzibar ledger", "This time it went another way, through the new gateway.");
  assert.match(box.run("show", `${again.id}-t1`), /new gateway/);
});

test("a prompt of one word leaves what the reader of Gemini CLI's transcript remembers", () => {
  const box = new Sandbox();
  const lines = readFileSync(join(FIXTURES, "gemini/gemini.jsonl"), "utf8");
  const transcript = box.write("../chat.jsonl", lines.replaceAll("MARK_stop write the handoff", "zanzibar"));
  const payload = { session_id: "a", transcript_path: transcript, cwd: box.dir, hook_event_name: "AfterAgent" };
  box.hook("stop", payload, { host: "gemini" });
  box.run("forget", box.json("search", "zanzibar").results.find(({ kind }) => kind === "turn").id);
  assert.deepEqual(holding(box, "zanzibar"), []);
});

test("forgetting a fork leaves its parent's turns", () => {
  const box = initialised();
  const parent = threeTurns(box);
  const fork = forkOf(box, parent);
  fork.prompt("Try the tapir way").edit("b.ts").say("Tried.").stop();
  box.run("forget", fork.id);
  assert.deepEqual(holding(box, "tapir"), []);
  assert.match(box.run("show", parent.id, "--full") + journalOf(box), /zanzibar[^]*# Journal[^]*zanzibar/);
});

test("a session that only a conversation knows can be forgotten", () => {
  const box = new Sandbox();
  const session = inHostsFolder(box).prompt("Rewrite the zanzibar ledger").say(ANSWER);
  assert.match(box.run("search", "ledger"), /zanzibar/);
  box.run("forget", session.id);
  box.run("search", "ledger");
  assert.deepEqual(holding(box, "zanzibar"), []);
});

test("what was written by hand below a forgotten session's block stays", () => {
  const box = initialised();
  const session = worked(box, "Rewrite the zanzibar ledger");
  box.edit(`memory/journal/${dayOf(Date.now())}.md`, (text) => `${text}\nLunch with the auditors.\n`);
  box.run("forget", session.id);
  assert.match(journalOf(box), /# Journal \S+\n\nLunch with the auditors\.\n$/);
});

for (const title of ["Migrations", "Database migrations", "数据库"]) {
  test(`forgetting a note called "${title}" leaves those words in other sentences and paths`, () => {
    const box = initialised();
    const session = new Session(box).prompt(`Fix the database migrations for refunds, 修复数据库连接`);
    session.edit("src/database-migrations/a.js").say("Migrations are reversible now.").stop();
    const { id } = box.json("save", "decision", title, "--body", "npm test");
    forget(box, id);
    rmSync(box.store().paths.state, { recursive: true });
    session.stop();
    assert.deepEqual(holding(box, "\\[forgotten"), []);
  });
}

test("a forgotten note leaves conversations, however it was marked up, wrapped or cut", () => {
  const box = initialised();
  const sentence = "The zanzibar account is held under the name of the founder's cousin in another country entirely";
  const answer = "Noted: **Zanzibar** is the codename. The okapi export is untouched.";
  const session = worked(box, `Look: ${sentence.replace(" under ", "\nunder ")}.`, answer);
  forget(box, box.json("save", "decision", "Zanzibar is the codename", "--body", `${sentence}.`).id);
  assert.deepEqual(holding(box, "zanzibar"), []);
  assert.match(box.run("show", `${session.id}-t1`), /\[forgotten\]\. The okapi export is untouched/);
  session.prompt("Go further").edit("b.ts").say("Ok.").stop();
  assert.equal(journalOf(box).match(/^- "Look: /gm).length, 1);
});

test("a note of the user scope leaves other projects, even one whose folder is gone", () => {
  const box = initialised();
  const { id } = box.json("save", "feedback", "Zanzibar is my home town");
  for (const name of ["shop", "gone"]) {
    box.git("init", "-q", `../${name}`);
    worked(box.at(`../${name}`), "Remember, zanzibar is my home town. Fix the okapi page");
  }
  rmSync(box.path("../gone"), { recursive: true });
  forget(box, id);
  assert.deepEqual(holding(box, "zanzibar"), []);
  assert.match(briefing(box.at("../shop")), /Fix the okapi page/);
});

test("a note, a session and a project leave the other worktrees", () => {
  const box = initialised();
  const { id } = box.json("save", "decision", "Zanzibar is the codename");
  box.git("add", "-A");
  box.git("commit", "-qm", "Memory");
  box.git("worktree", "add", "-q", "../side");
  const side = box.at("../side");
  const folders = [".", "../side", "~/.carryover"];
  const session = worked(side, "Fix the tapir page, since zanzibar is the codename");
  forget(box, id, folders);
  const left = ["decisions/_index.md", "hot.md", "log.md"].map((name) => side.path(`wiki/${name}`));
  assert.deepEqual(holding(box, "zanzibar", folders), left, "a branch's shared lists wait for a fold");
  side.run("lint", "--fold");
  assert.deepEqual(holding(box, "zanzibar", folders), []);
  forget(box, session.id, folders);
  assert.deepEqual(holding(box, "tapir", folders), []);
  worked(side, "Fix the okapi page");
  forget(box, "--project", folders);
  assert.deepEqual(holding(box, "okapi", folders), []);
});

test("`lint --fix` applies today's rules to notes, conversations and the handoff, and leaves private text in its file", () => {
  const box = initialised();
  const session = worked(box, "Bill ACME-4711 for the okapi export", "ACME-4711 is billed.");
  box.run("save", "pitfall", "ACME-4711 pays late");
  box.write("wiki/research/own.md", "# Own\n\n<private>my salary</private>\n");
  box.run("search", "okapi");
  box.write("~/.carryover/config.json", JSON.stringify({ redact: ["ACME-\\d+"] }));
  assert.match(box.cli(["lint"]).stdout, /conversations\S+ warning secret/);
  box.cli(["lint", "--fix"]);
  assert.deepEqual(holding(box, "ACME-4711"), []);
  assert.match(box.read("wiki/research/own.md"), /my salary/);
  session.prompt("Go further").edit("b.ts").say("Ok.").stop();
  assert.equal(journalOf(box).match(/^- "Bill \[redacted\]/gm).length, 1);
});
