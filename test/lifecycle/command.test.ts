import assert from "node:assert/strict";
import { test } from "node:test";
import { page, pitfalls, project } from "../support/notes-on-disk.ts";
import { Session } from "../support/session.ts";

const BAN = "Never run `npm run build` here; use `make dist`";
const CAVEAT = "`npm test` fails with ECONNREFUSED unless the Postgres container is up";

const bash = (command: string, extra = {}) => ({ tool_name: "Bash", tool_input: { command }, ...extra });
const run = (session: Session, command: string, extra?: object) =>
  session.told("command", "PreToolUse", bash(command, extra)).context;

test("the reply holds the note and no decision, once in each context", () => {
  const session = new Session(project(pitfalls(BAN)));
  const { hookSpecificOutput, ...others } = JSON.parse(session.hook("command", "PreToolUse", bash("npm run build")));
  assert.deepEqual([Object.keys(hookSpecificOutput), others], [["hookEventName", "additionalContext"], {}]);
  assert.deepEqual(hookSpecificOutput.additionalContext.match(/^- .*/gm), [`- ${BAN} (\`memory/pitfalls.md\`)`]);
  assert.equal(run(session, "npm run build"), "");
  assert.match(run(session, "npm run build", { agent_id: "a1" }), /make dist/);
  session.start("compact");
  assert.match(run(session, "npm run build"), /make dist/);
});

test("a warning comes though the briefing gave it, and a mere remark does not", () => {
  const session = new Session(project(pitfalls(BAN, CAVEAT)));
  assert.match(session.start().context, /(?=[^]*make dist)[^]*Postgres/);
  assert.equal(run(session, "npm test"), "");
  assert.match(run(session, "npm run build"), /make dist/);
  assert.equal(run(session, "npm run build"), "");
});

test("what came with the command does not come again with its error", () => {
  const box = project(pitfalls(CAVEAT));
  const failure = bash("npm test", { error: "Exit code 1\nError: ECONNREFUSED from Postgres" });
  const fail = (session: Session) => session.told("tool-failure", "PostToolUseFailure", failure).context;
  const session = new Session(box);
  assert.match(run(session, "npm test"), /Postgres/);
  assert.equal(fail(session), "");
  assert.match(fail(new Session(box)), /Postgres/);
});

test("a warning that came with the error does not come again with the same command", () => {
  const session = new Session(project(pitfalls("Never run `npm test` without Postgres: it fails with ECONNREFUSED")));
  const failure = bash("npm test", { error: "Exit code 1\nError: ECONNREFUSED from Postgres" });
  assert.match(session.told("tool-failure", "PostToolUseFailure", failure).context, /Postgres/);
  assert.equal(run(session, "npm test"), "");
});

test("one call gives three notes, the warnings first, and counts the rest", () => {
  const remarks = ["Redis", "Kafka", "MinIO", "Vault"].map((service) => `\`npm test\` needs ${service}`);
  const context = run(new Session(project(pitfalls("Never run `npm test` on the CI host", ...remarks))), "npm test");
  assert.equal(context.match(/^- /gm).length, 3);
  assert.match(context, /command\n- Never run[^]*\n2 more/);
});

test("a long page is shown by the words that name the command, with the remedy after them", () => {
  const body = `${"Much was weighed. ".repeat(60)}\n\nDo not run \`make clean\`. Remove only the cache folder.`;
  const context = run(new Session(project({ "wiki/research/build.md": page("Build", body) })), "make clean");
  assert.match(context, /^- Build — Do not run `make clean`\. Remove only the cache folder\. \(/m);
});

test("only what binds comes, and the user's own candidate with its mark", () => {
  const box = project({
    "wiki/research/old.md": page("Never run `make clean`", "", { status: "superseded" }),
    "wiki/research/over.md": page("Never run `make dist`", "", { expires: "2020-01-01" }),
  });
  box.run("save", "pitfall", "Never run `make docs`", "--propose");
  box.run("save", "feedback", "Never run `make lint`", "--propose", "--source", "user", "--scope", "local");
  const context = run(new Session(box), "make clean && make dist && make docs && make lint");
  assert.match(context, /command\n- Never run `make lint`.*\[unconfirmed\]$/);
});
