import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { claudeSlug } from "../../../src/notes/layouts/claude-code-folders.ts";
import { hooksOf, jsonLines } from "../../hosts/recorded.ts";
import { configure } from "../../support/layouts.ts";
import { Sandbox } from "../../support/sandbox.ts";
import { briefing, section, Session } from "../../support/session.ts";

/** Two repositories side by side, and the folder above them. */
function neighbours() {
  const box = new Sandbox({ git: false });
  return { parent: box, api: box.at("api").makeRepository(), web: box.at("web").makeRepository() };
}

/** A session whose shell can move, while its hooks still know where it was started. */
function startedIn(box: Sandbox, env = {}) {
  return new Session(box.at("."), { CLAUDE_PROJECT_DIR: box.dir, ...env });
}

const keptFor = (box: Sandbox) => Object.values(box.snapshot(box.store().project.privateDir)).join("\n");
const conversationsOf = (box: Sandbox) =>
  Object.values(box.snapshot(`${box.store().project.privateDir}/conversations`)).join("\n");
const keptAnywhere = (box: Sandbox) => Object.values(box.snapshot("~/.carryover")).join("\n");

test("from a parent folder, each repository gets the turns that changed it, and the parent gets all", () => {
  const { parent, api, web } = neighbours();
  const session = startedIn(parent).prompt("Add paging to the orders").edit("api/orders.js");
  session.fails("npm --prefix api test", "AssertionError: expected 20 rows").say("Paged them.").stop();
  session.prompt("Restyle the banner").edit("web/banner.css").say("Restyled it.").stop();
  session.prompt("What is a good name for a cat?").say("Whiskers.").stop().end();

  assert.match(briefing(api), /Add paging[^]*still uncommitted: `orders\.js`[^]*expected 20 rows/);
  assert.match(briefing(web), /Restyle the banner[^]*still uncommitted: `banner\.css`/);
  assert.doesNotMatch(keptFor(api), /banner|Whiskers|a cat/i);
  assert.doesNotMatch(keptFor(web), /paging|20 rows|Whiskers/i);
  assert.match(briefing(parent), /still uncommitted: `api\/orders\.js`, `web\/banner\.css`/);
});

test("after moving to another repository, its turns are filed there and not where the session began", () => {
  const { api, web } = neighbours();
  const session = startedIn(api).prompt("Add paging to the orders").edit("orders.js").say("Paged them.").stop();
  session.box.dir = web.dir;
  session.prompt("Restyle the banner").edit("banner.css").say("Restyled it.").stop();
  session.prompt("Why is the mascot purple?").say("The brand book says so.").stop();
  session.box.dir = api.dir;
  session.prompt("Cap the page size").edit("limits.js").say("Capped it.").stop().end();

  assert.match(briefing(api), /Add paging[^]*Cap the page size[^]*`orders\.js`, `limits\.js`/);
  assert.match(conversationsOf(api), /Add paging[^]*Paged them[^]*Cap the page size[^]*Capped it/);
  assert.match(conversationsOf(web), /Restyle the banner[^]*`banner\.css`[^]*mascot[^]*brand book/);
  assert.doesNotMatch(keptFor(api), /banner|mascot|brand book/i);
  assert.doesNotMatch(keptFor(web), /paging|page size|limits\.js/i);
});

test("a turn that changes two repositories gives each its own files, commits and checks", () => {
  const { api, web } = neighbours();
  const session = startedIn(api).prompt("Rename the total field").edit("total.js").edit("../web/cart.js");
  session.passes("git -C ../web commit -am Rename", "[main abc1234] Rename in the cart");
  session.fails("cd ../web && npm test", "TypeError: total is undefined").passes("npm test").say("Renamed.").stop();
  const [here, there] = [briefing(api), briefing(web)];
  for (const text of [here, there]) assert.match(text, /Rename the total field/);
  assert.match(there, /abc1234[^]*`cart\.js`[^]*total is undefined/);
  assert.doesNotMatch(there, /total\.js|passing check/);
  assert.doesNotMatch(here, /cart\.js|abc1234|is undefined/);
});

test("a go-ahead takes the request with it, and a word of thanks follows the turn before it", () => {
  const { api, web } = neighbours();
  const session = startedIn(api).prompt("How would we restyle the banner?").say("With a grid. Shall I?").stop();
  session.prompt("yes").edit("../web/banner.css").say("Restyled it.").stop();
  session.prompt("ok").say("The banner is live.").stop();
  assert.match(briefing(web), /restyle the banner/);
  assert.match(conversationsOf(web), /With a grid[^]*The banner is live/);
  assert.doesNotMatch(keptFor(api), /banner/);
});

test("a past session's turn in another repository is taken into that one's conversations", () => {
  const { api, web } = neighbours();
  const session = startedIn(api);
  session.transcript = api.path(`~/.claude/projects/${claudeSlug(api.dir)}/${session.sessionId}.jsonl`);
  session.prompt("Add paging to the orders").edit("orders.js").say("Paged them.");
  session.prompt("Restyle the banner").edit("../web/banner.css").say("Restyled it.");
  briefing(api);
  assert.match(conversationsOf(api), /Add paging/);
  assert.match(conversationsOf(web), /Restyle the banner/);
  assert.doesNotMatch(keptFor(api), /banner/);
  assert.doesNotMatch(keptFor(web), /paging/);
});

test("looking at another repository, or running its tests, files nothing there", () => {
  const { api, web } = neighbours();
  const session = startedIn(api).prompt("How does the shop page its orders?");
  session.passes("cd ../web && git log && npm test").tool("Read", { file_path: web.path("cart.js") });
  session.say("By cursor.").stop();
  assert.match(briefing(api), /How does the shop page/);
  assert.equal(keptFor(web), "");
});

test("a plan or a setting that is written to a repository of dotfiles leaves the turn where it is", () => {
  const { api } = neighbours();
  const dotfiles = api.at(api.path("~/dotfiles")).makeRepository();
  mkdirSync(dotfiles.path("config"));
  symlinkSync(dotfiles.path("config"), api.path("~/.config"));
  startedIn(api).prompt("Plan the paging").edit("~/.config/agent/notes.md").say("Planned.").stop();
  assert.match(briefing(api), /Plan the paging/);
  assert.equal(keptFor(dotfiles), "");
});

test("work in a submodule is filed in it and in the project, whose other turns and notes stay out of it", () => {
  const { api, web } = neighbours();
  api.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", web.dir, "vendor/lib");
  api.run("save", "constraint", "Money is integer cents");
  const session = startedIn(api).prompt("Add paging to the orders").edit("orders.js").say("Paged them.").stop();
  session.prompt("Bump the parser").edit("vendor/lib/parser.js").say("Bumped it.").stop();
  assert.match(briefing(api), /Bump the parser[^]*still uncommitted: `orders\.js`, `vendor\/lib\/parser\.js`/);
  const inside = briefing(api.at("vendor/lib"));
  assert.match(inside, /Bump the parser[^]*still uncommitted: `parser\.js`/);
  assert.doesNotMatch(inside, /paging|integer cents/);
});

test("a killed session's last turn reaches the repository that it changed, at the next start", () => {
  const { api, web } = neighbours();
  const session = startedIn(api, { CLAUDE_PID: String(spawnSync("true").pid) });
  session.start();
  session.prompt("Restyle the banner").edit("../web/banner.css");
  assert.doesNotMatch(briefing(api), /banner/);
  assert.match(briefing(web), /cut off[^]*Restyle the banner/);
});

test("a session that is resumed in another repository brings no earlier turn along", () => {
  const { api, web } = neighbours();
  const session = startedIn(api).prompt("Why do orders come in pages?").say("For speed.").stop().end();
  session.env.CLAUDE_PROJECT_DIR = session.box.dir = web.dir;
  session.prompt("Restyle the banner").edit("banner.css").say("Restyled it.").stop();
  session.prompt("Cap the page size").edit("../api/limits.js").say("Capped it.").stop();
  assert.match(briefing(web), /Restyle the banner/);
  assert.match(briefing(api), /Cap the page size/);
  assert.doesNotMatch(keptFor(web), /orders|page size/);
  assert.doesNotMatch(keptFor(api), /banner/);
});

test("a long turn keeps its request, however late it shows where it belongs", () => {
  const { parent, api } = neighbours();
  const session = startedIn(parent).prompt("Add paging to the orders");
  for (let page = 0; page < 600; page++) session.tool("WebFetch", {});
  session.edit("api/orders.js").say("Paged them.").stop();
  assert.equal(section(briefing(api), "Goal"), '- "Add paging to the orders"');
});

test("a session that has ended is not open in the other repository", () => {
  const { api, web } = neighbours();
  const session = startedIn(api, { CLAUDE_PID: String(process.pid) });
  session.prompt("Restyle the banner").edit("../web/banner.css").say("Restyled it.").stop();
  assert.match(briefing(web), /still open in another terminal/);
  session.end();
  assert.doesNotMatch(briefing(web), /still open in another terminal/);
});

test("OpenCode, which tells a turn piece by piece, has it moved once an edit shows where it belongs", () => {
  const { api, web } = neighbours();
  let at = Date.now() - 1000;
  const send = (role: string, part: object) =>
    api.hook("stop", { session_id: "o", lines: [{ at: at++, info: { role }, part }] }, { host: "opencode" });
  send("user", { type: "text", text: "Restyle the banner" });
  assert.match(keptFor(api), /banner/);
  const state = { status: "completed", input: { filePath: web.write("banner.css", "") } };
  send("assistant", { type: "tool", tool: "write", state });
  send("assistant", { type: "text", text: "Restyled it." });
  assert.equal(section(briefing(web), "Goal"), '- "Restyle the banner"');
  assert.doesNotMatch(keptFor(api), /banner/);
});

test("Gemini CLI, whose transcript names no folder, has only the turn that changed a repository filed there", () => {
  const { parent, api } = neighbours();
  const write = { id: "c", name: "write_file", args: { file_path: "api/orders.js" }, status: "success" };
  const lines = [
    { id: "1", type: "user", content: "What is a good name for a cat?" },
    { id: "2", type: "gemini", content: "Whiskers." },
    { id: "3", type: "user", content: "Add paging to the orders" },
    { id: "4", type: "gemini", content: "Paged them.", toolCalls: [write] },
  ];
  hooksOf(parent, "gemini", jsonLines(lines)).call("stop", { hook_event_name: "AfterAgent" });
  assert.match(briefing(api), /Add paging[^]*`orders\.js`/);
  assert.doesNotMatch(keptFor(api), /a cat|Whiskers/);
});

test("a note on a file arrives from the repository that holds it, once", () => {
  const { parent, api } = neighbours();
  api.writeAll({ "pool.js": "" }).run("save", "pitfall", "Close the pool before a fork", "--file", "pool.js");
  const session = startedIn(parent);
  const read = () => session.told("file", "PreToolUse", { tool_input: { file_path: api.path("pool.js") } }).context;
  assert.match(read(), /Close the pool/);
  assert.equal(read(), "");
  configure(parent, { exclude: [api.dir] });
  assert.equal(startedIn(parent).hook("file", "PreToolUse", { tool_input: { file_path: api.path("pool.js") } }), "");
});

function withClient() {
  const box = configure(new Sandbox(), { exclude: ["~/clients/**"] });
  const client = box.at(box.path("~/clients/initech")).makeRepository().writeAll({ "deal.md": "" });
  client.git("worktree", "add", "-q", box.path("../deal-tree"));
  return { box, client };
}

const VISITS: Record<string, (session: Session, client: Sandbox) => unknown> = {
  "its shell is there": (session, client) => (session.box.dir = client.dir),
  "it edits a file there": (session, client) => session.edit(client.path("deal.js")),
  "it reads a file there": (session, client) => session.tool("Read", { file_path: client.path("deal.md") }),
  "it searches there": (session, client) => session.tool("Grep", { pattern: "price", path: client.dir }),
  "a command goes there and back": (session) => session.passes("cd ~/clients/initech && ls; cd -"),
  "a command names files there": (session) => session.passes('grep price "$HOME"/clients/initech/*.md'),
  "it edits a worktree of that repository": (session) => session.edit("../deal-tree/deal.js"),
  "the prompt attaches a file there": (session) => session.prompt("yes, see @~/clients/initech/deal.md."),
  "a subagent reads there"(session, client) {
    const file = session.transcript.replace(".jsonl", "/subagents/agent-1.jsonl");
    session.tool("Read", { file_path: client.path("deal.md") }, "ok", { file, isSidechain: true });
  },
};

for (const [how, visit] of Object.entries(VISITS)) {
  test(`a turn is not kept if ${how}, in an excluded folder`, () => {
    const { box, client } = withClient();
    const session = startedIn(box).prompt("Fix my header").edit("header.js").say("Fixed it.").stop();
    if (!how.includes("prompt")) session.prompt("Model the merger");
    visit(session, client);
    session.todos({ "Value the merger": "pending" }).say("The merger is modelled.").stop();
    session.box.dir = box.dir;
    session.prompt("go on").say("The merger closes in May.").stop();
    session.prompt("Fix my footer").edit("footer.js").todos({ "Value the merger": "pending", "Test it": "pending" });
    session.say("Fixed that too.").stop();
    session.hook("compact", "PostCompact", { compact_summary: "Next steps:\n- Sign the merger" });
    assert.match(briefing(box), /Fix my header[^]*Fix my footer[^]*Test it/);
    assert.match(conversationsOf(box), /Fix my header[^]*Fix my footer[^]*Fixed that too/);
    assert.doesNotMatch(keptAnywhere(box), /merger|initech/i);
  });
}

test("a request that was recorded in mid-turn is taken back when the turn enters an excluded folder", () => {
  const { box, client } = withClient();
  const session = startedIn(box).prompt("Model the merger. From now on, always value the merger in euros.");
  session.hook("compact", "PreCompact");
  assert.match(keptAnywhere(box), /merger/);
  session.edit(client.path("deal.js")).say("Modelled.").stop();
  assert.doesNotMatch(keptAnywhere(box), /merger|initech/i);
});

test("in Codex, a command in an excluded folder costs only its own turn", () => {
  const { box, client } = withClient();
  const item = (fields: object) => ({ type: "event_msg", payload: { type: "item_completed", item: fields } });
  const said = (type: string, text: string) => item({ type, content: [{ type: "text", text }] });
  const lines = [
    { type: "session_meta", payload: { id: "t", cwd: box.dir } },
    said("UserMessage", "Model the merger"),
    item({ type: "CommandExecution", command: ["ls"], cwd: client.dir, exit_code: 0 }),
    said("AgentMessage", "The merger is modelled."),
    said("UserMessage", "Why is my footer blue?"),
    said("AgentMessage", "The theme says so."),
  ];
  hooksOf(box, "codex", jsonLines(lines)).call("stop", { hook_event_name: "Stop" });
  assert.match(briefing(box), /footer blue/);
  assert.doesNotMatch(keptAnywhere(box), /merger|initech/i);
});

test("a turn is left out that names an excluded file by its line, deletes one, or lists some by a glob", () => {
  const { box, client } = withClient();
  const session = startedIn(box);
  session
    .prompt(`Explain the merger at ${client.path("deal.js")}:12`)
    .say("It is a sum.")
    .stop();
  session
    .prompt("Drop the merger draft")
    .fails(`rm ${client.path("old/draft.md")}`, "No such file")
    .say("Gone.")
    .stop();
  session
    .prompt("List the merger papers")
    .tool("Glob", { pattern: client.path("**/*.md") })
    .say("Two.")
    .stop();
  session.prompt("Why is /api/footer slow?").say("It has no cache.").stop();
  assert.match(briefing(box), /footer slow/);
  assert.doesNotMatch(keptAnywhere(box), /merger|initech/i);
});
