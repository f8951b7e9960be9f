import assert from "node:assert/strict";
import { test } from "node:test";
import { estimateTokens } from "../../src/text/tokens.ts";
import { list, page, pitfalls, project } from "../support/notes-on-disk.ts";
import { Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";

const WEBHOOKS = "The Stripe sandbox sends webhooks out of order";
const PITFALLS = pitfalls(
  WEBHOOKS,
  "Prisma migrations lock the orders table, so run them at night",
  "ECONNREFUSED on port 5432 in tests means that the Postgres container is down: run `docker compose up db`",
  "Rounding happens per line item (source: user, 2026-02-20; files: `src/refunds.ts`)",
  "Safari drops third-party cookies in the checkout iframe",
);
const ABOUT_WEBHOOKS = "Handle the Stripe refund webhook";

const prompt = (session, text) => session.told("prompt", "UserPromptSubmit", { prompt: text }).context;
const reading = (path, extra = {}) => ({ tool_name: "Read", tool_input: { file_path: path }, ...extra });
const read = (session, path, extra?) =>
  session.told("file", "PreToolUse", reading(session.box.path(path), extra)).context;
const fail = (session, command, output) =>
  session.told("tool-failure", "PostToolUseFailure", { tool_input: { command }, error: `Exit code 1\n${output}` })
    .context;
const spawn = (session, agent_id, agent_type = "general-purpose") =>
  session.told("subagent-start", "SubagentStart", { agent_id, agent_type }).context;

test("a prompt gets the one pitfall that fits, with its file, once in a context", () => {
  const session = new Session(project(PITFALLS));
  const context = prompt(session, ABOUT_WEBHOOKS);
  assert.deepEqual(context.match(/^- .*/gm), [`- ${WEBHOOKS} (\`memory/pitfalls.md\`)`]);
  assert.match(context, /not a request/);
  assert.equal(prompt(session, ABOUT_WEBHOOKS), "");
  assert.equal(prompt(new Session(session.box), ABOUT_WEBHOOKS), context);
});

test("what the briefing gave is not given again, and a compaction empties the account", () => {
  const body = `${"Much was weighed. ".repeat(20)}Thumbnails are rendered by libvips in a worker.`;
  const session = new Session(project({ ...PITFALLS, "wiki/research/images.md": page("Images", body) }));
  assert.ok(session.start().context.includes(WEBHOOKS));
  assert.equal(prompt(session, ABOUT_WEBHOOKS), "");
  assert.match(prompt(session, "Why are libvips thumbnails blurry?"), /rendered by libvips in a worker/);
  session.start("compact");
  assert.match(prompt(session, "Why are libvips thumbnails blurry?"), /libvips/);
});

test("steering, trivial edits and the host's own turns get silence, and write nothing", () => {
  const session = new Session(project(PITFALLS));
  const prompts = [
    "yes go ahead",
    "继续",
    "Fix the typo in the Stripe webhooks comment",
    `<task-notification>${WEBHOOKS}</task-notification>`,
    "Draw the level map with hexagons",
  ];
  for (const text of prompts) assert.equal(prompt(session, text), "", text);
  assert.equal(session.box.exists("~/.carryover"), false);
});

test("hooks serve what replaced a note, and never a candidate or an expired note", () => {
  const box = project({
    "wiki/decisions/old.md": page("Queue jobs in Redis", "Bull runs them.", {
      superseded_by: '"[[new]]"',
      files: "a.ts",
    }),
    "wiki/decisions/new.md": page("Use SQS", "It is managed."),
    "wiki/decisions/idea.md": page("Queue Redis jobs by tenant", "Maybe.", { status: "candidate", files: "a.ts" }),
    "wiki/decisions/gone.md": page("Redis jobs queue is frozen", "Wait.", { expires: "2020-01-01", files: "a.ts" }),
  });
  for (const context of [prompt(new Session(box), "Queue the jobs in Redis"), read(new Session(box), "a.ts")]) {
    assert.match(context, /Use SQS/);
    assert.doesNotMatch(context, /Redis/);
  }
});

test("text that was edited out of a file is never served", () => {
  const many = Array.from({ length: 400 }, (_, n) => [`wiki/notes/${n}.md`, page(`Topic ${n}`, `Filler${n}.`)]);
  const box = project({ ...Object.fromEntries(many), "wiki/notes/kafka.md": page("Kafka partitions", "Use twelve.") });
  box.run("search", "kafka");
  box.edit("wiki/notes/kafka.md", (text) => text.replace("twelve", "thirty"));
  assert.match(prompt(new Session(box), "How many Kafka partitions?"), /Use thirty/);
});

test("however many long notes fit, a prompt gets at most 800 tokens and hears of the rest", () => {
  const body = "缓存失效 🔥 after the Kafka consumer rebalances. ".repeat(200);
  const many = Array.from({ length: 12 }, (_, n) => [
    `wiki/notes/${n}.md`,
    page(`Kafka consumer rebalance ${n}`, body),
  ]);
  const context = prompt(new Session(project(Object.fromEntries(many))), "Why does the Kafka consumer rebalance?");
  assert.ok(estimateTokens(context) <= 800);
  assert.match(context, /\d+ more: `carryover load/);
});

test("without conversations, a question about the past brings another session's journal, never the asker's own", () => {
  const box = new Sandbox().writeAll({ "~/.carryover/config.json": '{ "conversations": false }' });
  const earlier = new Session(box).prompt("Move the avatar uploads to Cloudflare R2").edit("a.ts").say("Moved.").stop();
  const question = "What did we do last time about the avatar uploads?";
  assert.match(prompt(new Session(box), question), /History[^]*Cloudflare R2/);
  assert.equal(prompt(new Session(box), "Resize the avatar uploads"), "");
  assert.equal(prompt(earlier, question), "");
});

test("a broken file is mentioned once, and only to a prompt that it matters to", () => {
  const session = new Session(project({ ...PITFALLS, "wiki/decisions/sharding.md": "\0\0\0" }));
  assert.doesNotMatch(prompt(session, ABOUT_WEBHOOKS), /incomplete/);
  assert.match(prompt(session, "Plan the sharding of tenants"), /incomplete.*sharding\.md/);
  assert.equal(prompt(session, "Plan the sharding of tenants"), "");
});

test("a file brings its anchored notes once to each context, the closest anchor first", () => {
  const wide = page("Sources are ESM", "No require.", { files: "src/**/*.ts" });
  const session = new Session(project({ ...PITFALLS, "wiki/decisions/esm.md": wide, "src/refunds.ts": "" }));
  assert.equal(read(session, "README.md") + read(session, "../elsewhere/src/refunds.ts"), "");
  assert.match(read(session, "src/refunds.ts"), /`src\/refunds.ts`\n- Rounding happens.*\n- Sources are ESM/);
  assert.equal(read(session, "src/refunds.ts") + read(session, "src/other.ts"), "");
  assert.match(read(session, "src/refunds.ts", { agent_id: "a1" }), /Rounding happens/);
});

test("a note whose anchor has broken arrives marked", () => {
  const box = project({ ...pitfalls("Keep it pure (source: user; files: `a.ts#total`)"), "a.ts": "sum()" });
  assert.match(read(new Session(box), "a.ts"), /\[verify: total is no longer in a\.ts\]/);
});

test("of parallel reads only one gets the note", async () => {
  const session = new Session(project(PITFALLS));
  const payload = session.payload("PreToolUse", reading("src/refunds.ts"));
  const runs = await Promise.all([1, 2, 3, 4].map(() => session.box.hookAsync("file", payload)));
  assert.equal(runs.filter(({ stdout }) => stdout.includes("Rounding")).length, 1);
});

test("a failure brings the pitfall for its error, and none that only names the command", () => {
  const session = new Session(
    project(pitfalls("Run vitest with pnpm, never npm", "ECONNREFUSED on 5432: start Postgres")),
  );
  assert.equal(fail(session, "grep x y", ""), "");
  assert.equal(fail(session, "pnpm vitest", "AssertionError: expected 1049 to be 1050"), "");
  const refused = "Error: connect ECONNREFUSED 127.0.0.1:5432\n    at TCPConnectWrap.afterConnect (node:net:1595:16)";
  assert.match(fail(session, "pnpm vitest", refused), /start Postgres/);
  assert.equal(fail(session, "pnpm vitest", refused), "");
});

test("an error that an earlier session fixed comes with its fix", () => {
  const box = new Sandbox();
  const error = (line) => `TypeError: ledger.total is not a function\n    at src/sum.ts:${line}:3\n1 failed`;
  const earlier = new Session(box).prompt("Fix sums").fails("npm test", error(4)).edit("src/ledger.ts");
  earlier.passes("npm test", "3 passed").say("Fixed.").stop();
  const session = new Session(box);
  assert.equal(fail(session, "npm test", "TypeError: cart is undefined"), "");
  assert.match(fail(session, "npm test", error(9)), /same error\. It passed after editing `src\/ledger\.ts`/);
  assert.equal(fail(session, "npm test", error(9)), "");
});

test("each subagent gets the hard constraints, and a profile adds its kinds and checklist", () => {
  const agents = { reviewer: { kinds: ["pitfall"], heading: "Watch for", checklist: true } };
  const entry = "---\nname: Payments\ndescription: Audited\ntype: project\ntriggers: [pci-review]\n---\nYearly.";
  const rules = { "memory/MEMORY.md": list("Hard Constraints", ["Money is integer cents"]) };
  const session = new Session(project({ ...PITFALLS, ...rules, "~/.carryover/user/memory/pay.md": entry }, { agents }));
  session.start();
  assert.deepEqual(spawn(session, "a1").match(/^- .{22}/gm), ["- Money is integer cents"]);
  assert.match(spawn(session, "a2", "Reviewer"), /integer cents[^]*## Watch for[^]*Stripe[^]*- \[ \] pci-review/);
  assert.equal(spawn(new Session(new Sandbox()), "a3"), "");
});

test("the file that an error arose in explains nothing, but one that the error is about does", () => {
  const box = project(
    pitfalls(
      "Tokens in src/auth/session.ts rotate on each call",
      "config/tenants.json is not in git: copy it from the example",
      "db.acme.io is only reachable over the VPN",
    ),
  );
  for (const output of [
    "src/auth/session.ts(3,5): error TS2322: Type 'string' is not assignable to type 'number'.",
    "src/auth/session.ts:3:5: error: Unexpected semicolon",
    "FAIL src/auth/session.test.ts",
  ])
    assert.equal(fail(new Session(box), "make", output) ?? "", "", output);
  assert.match(fail(new Session(box), "make", "Error: ENOENT, open 'config/tenants.json'"), /copy it/);
  assert.match(fail(new Session(box), "make", "Error: could not connect to db.acme.io:5432"), /VPN/);
});

test("a subagent is told how many constraints did not fit", () => {
  const rules = Array.from({ length: 90 }, (_, number) => `- Never call service number ${number} from a request`);
  const session = new Session(project({ "memory/MEMORY.md": `## Hard Constraints\n\n${rules.join("\n")}\n` }));
  const context = spawn(session, "a1");
  assert.equal(context.match(/^- Never/gm).length + Number(/(\d+) more/.exec(context)[1]), 90);
});
