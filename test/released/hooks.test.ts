// The hook commands that stand in users' settings, as released. Add to the tables; never change or remove a row.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { execaSync } from "execa";
import { answered, asked, called } from "../hosts/copilot/lines.ts";
import { DIST, Sandbox } from "../support/sandbox.ts";
import { Session } from "../support/session.ts";
import { page } from "./memories.ts";

interface Row {
  event: string;
  hook: string;
  /** The tools that its matcher lets through. */
  tools?: string[];
  fields?: object;
  /** Where it is not the usual one of its hook. */
  answer?: string;
}

const RULE = "Amounts are whole cents";
const PITFALL = "ECONNREFUSED on port 5432 means that the Postgres container is down";
const BAN = "Never run `npm test` by itself";
const [FILE, ERROR] = ["src/db.ts", "Error: connect ECONNREFUSED 127.0.0.1:5432 (Postgres)"];
const PROMPT = { prompt: "Why is the Postgres container down with ECONNREFUSED?" };
const STARTUP = { source: "startup" };
const BASH = { tool_name: "Bash", tool_input: { command: "npm test" } };
const SUBAGENT = { agent_id: "a1", agent_type: "general-purpose" };

const ROWS: Record<string, Row[]> = {
  "claude-code": [
    { event: "SessionStart", hook: "session-start", fields: STARTUP },
    { event: "UserPromptSubmit", hook: "prompt", fields: PROMPT },
    {
      event: "PreToolUse",
      hook: "file",
      tools: ["Read", "Edit", "MultiEdit", "Write", "NotebookEdit"],
      fields: { tool_name: "Read", tool_input: { file_path: FILE } },
    },
    {
      event: "PostToolUseFailure",
      hook: "tool-failure",
      tools: ["Bash"],
      fields: { ...BASH, error: `Exit code 1\n${ERROR}` },
    },
    { event: "PreToolUse", hook: "command", tools: ["Bash"], fields: BASH },
    { event: "SubagentStart", hook: "subagent-start", fields: SUBAGENT },
    { event: "Stop", hook: "stop" },
    { event: "StopFailure", hook: "stop", fields: { error: "rate_limit" } },
    { event: "PreCompact", hook: "compact", fields: { trigger: "manual" } },
    { event: "PostCompact", hook: "compact", fields: { trigger: "manual", compact_summary: "" } },
    { event: "SessionEnd", hook: "session-end", fields: { reason: "prompt_input_exit" } },
  ],
  codex: [
    { event: "SessionStart", hook: "session-start", fields: STARTUP },
    { event: "UserPromptSubmit", hook: "prompt", fields: PROMPT },
    {
      event: "PreToolUse",
      hook: "file",
      tools: ["apply_patch"],
      fields: { tool_name: "apply_patch", tool_input: { command: `*** Update File: ${FILE}` } },
    },
    {
      event: "PostToolUse",
      hook: "tool-failure",
      tools: ["Bash"],
      fields: { ...BASH, tool_response: `${ERROR}\nTests: 1 failed, 1 total` },
    },
    { event: "PreToolUse", hook: "command", tools: ["Bash"], fields: BASH },
    { event: "SubagentStart", hook: "subagent-start", fields: SUBAGENT },
    { event: "Stop", hook: "stop" },
    { event: "PostToolUse", hook: "stop", tools: ["update_plan"], fields: { tool_name: "update_plan" } },
    { event: "PreCompact", hook: "compact", fields: { trigger: "manual" } },
    { event: "SessionEnd", hook: "session-end", fields: { reason: "other" } },
  ],
  gemini: [
    { event: "BeforeAgent", hook: "turn-start", fields: PROMPT },
    {
      event: "AfterTool",
      hook: "file",
      tools: ["read_file", "replace", "write_file"],
      fields: { tool_name: "read_file", tool_input: { file_path: FILE } },
    },
    {
      event: "AfterTool",
      hook: "tool-failure",
      tools: ["run_shell_command"],
      fields: {
        ...BASH,
        tool_name: "run_shell_command",
        tool_response: { llmContent: `Output: ${ERROR}\nExit Code: 1` },
      },
    },
    {
      event: "AfterTool",
      hook: "command",
      tools: ["run_shell_command"],
      fields: { ...BASH, tool_name: "run_shell_command" },
    },
    { event: "AfterAgent", hook: "stop" },
    { event: "SessionEnd", hook: "session-end", fields: { reason: "exit" } },
  ],
  copilot: [
    { event: "SessionStart", hook: "session-start", fields: { source: "new" } },
    { event: "UserPromptSubmit", hook: "turn-start", fields: PROMPT, answer: PITFALL },
    {
      event: "PostToolUse",
      hook: "file",
      tools: ["Read", "Edit", "Write"],
      fields: { tool_name: "Read", tool_input: { path: FILE } },
    },
    {
      event: "PostToolUse",
      hook: "tool-failure",
      tools: ["Bash", "powershell"],
      fields: { ...BASH, tool_result: { text_result_for_llm: `${ERROR}\n<shellId: 0 completed with exit code 1>` } },
    },
    { event: "PostToolUse", hook: "command", tools: ["Bash", "powershell"], fields: BASH },
    { event: "SubagentStart", hook: "subagent-start", fields: SUBAGENT },
    { event: "Stop", hook: "stop" },
    { event: "ErrorOccurred", hook: "stop" },
    { event: "PreCompact", hook: "compact", fields: { trigger: "manual" } },
    { event: "SessionEnd", hook: "session-end", fields: { reason: "user_exit" } },
  ],
  cursor: [
    { event: "sessionStart", hook: "session-start" },
    { event: "beforeSubmitPrompt", hook: "turn-start", fields: PROMPT, answer: PITFALL },
    {
      event: "postToolUse",
      hook: "file",
      tools: ["Read", "Write"],
      fields: { tool_name: "Read", tool_input: { file_path: FILE } },
    },
    { event: "postToolUse", hook: "command", tools: ["Shell"], fields: { ...BASH, tool_name: "Shell" } },
    {
      event: "postToolUseFailure",
      hook: "tool-failure",
      tools: ["Shell"],
      fields: { ...BASH, tool_name: "Shell", error_message: ERROR },
    },
    { event: "afterFileEdit", hook: "stop" },
    { event: "afterAgentResponse", hook: "stop" },
    { event: "stop", hook: "stop" },
    { event: "preCompact", hook: "compact" },
    { event: "sessionEnd", hook: "session-end" },
  ],
  opencode: [
    { event: "chat.message", hook: "session-start", fields: STARTUP },
    { event: "chat.message", hook: "prompt", fields: PROMPT },
    { event: "tool.execute.after", hook: "file", fields: { args: { filePath: FILE } } },
    { event: "tool.execute.after", hook: "tool-failure", fields: { args: { command: "npm test" }, output: ERROR } },
    { event: "tool.execute.after", hook: "command", fields: { args: { command: "npm test" } } },
    { event: "chat.message", hook: "subagent-start", fields: { agent: { id: "a1", name: "general" } } },
    { event: "session.idle", hook: "stop" },
    { event: "dispose", hook: "session-end" },
  ],
};

/** What each hook tells the model. The others print nothing, and record the session. */
const ANSWERS = {
  "session-start": RULE,
  "turn-start": RULE,
  "subagent-start": RULE,
  prompt: PITFALL,
  file: PITFALL,
  command: BAN,
  "tool-failure": PITFALL,
};

const box = new Sandbox();
box.run("install", ...Object.keys(ROWS).flatMap((host) => ["--host", host]));
const launcher = box.path("~/.carryover/bin/carryover-hook");

const INSTALLATIONS = {
  "Claude Code": { host: "claude-code", settings: "~/.claude/settings.json", command: `${launcher} claude-code` },
  Codex: { host: "codex", settings: "~/.codex/hooks.json", command: `${launcher} codex` },
  "Gemini CLI": {
    host: "gemini",
    settings: "~/.gemini/settings.json",
    command: `test ! -x ${launcher} || exec ${launcher} gemini`,
  },
  "Copilot CLI": {
    host: "copilot",
    settings: "~/.copilot/hooks/carryover.json",
    command: `test ! -x ${launcher} || exec ${launcher} copilot`,
  },
  Cursor: { host: "cursor", settings: "~/.cursor/hooks.json", command: `${launcher} cursor` },
  OpenCode: { host: "opencode", command: `sh ${launcher} opencode` },
  "the Claude Code plugin": {
    host: "claude-code",
    settings: join(DIST, "hooks/hooks.json"),
    command: 'sh "${CLAUDE_PLUGIN_ROOT}/hooks/plugin.sh" claude-code',
    guarded: ["PreToolUse", "UserPromptSubmit"],
    // It stands down in a home whose settings have the same hooks.
    env: { CLAUDE_PLUGIN_ROOT: DIST, CLAUDE_PLUGIN_DATA: box.home, CLAUDE_CONFIG_DIR: box.path("~/elsewhere") },
  },
};

/** The payload's fields that carry a turn in which `goal` is asked for and a file is edited. */
function turnOf(host: string, project: Sandbox, goal: string) {
  const timestamp = new Date().toISOString();
  const written = (lines: object[]) => ({
    transcript_path: project.write(
      `~/transcripts/${goal}.jsonl`,
      lines.map((line) => `${JSON.stringify({ timestamp, ...line })}\n`).join(""),
    ),
  });
  const codexItem = (item: object) => ({ type: "event_msg", payload: { type: "item_completed", item } });
  const turns = {
    "claude-code": () => ({ transcript_path: new Session(project).prompt(goal).edit("a.ts").say("Done.").transcript }),
    codex: () =>
      written([
        codexItem({ type: "UserMessage", content: [{ type: "text", text: goal }] }),
        codexItem({ type: "FileChange", changes: { [project.path("a.ts")]: { type: "update" } }, status: "completed" }),
        codexItem({ type: "AgentMessage", content: [{ type: "Text", text: "Done." }], phase: "final_answer" }),
      ]),
    gemini: () =>
      written([
        { id: "1", type: "user", content: [{ text: goal }] },
        {
          id: "2",
          type: "gemini",
          content: "",
          toolCalls: [{ id: "r", name: "replace", args: { file_path: "a.ts" }, status: "success" }],
        },
        { id: "3", type: "gemini", content: "Done." },
      ]),
    copilot: () => written([asked(goal), ...called("edit", { path: project.path("a.ts") }), ...answered("Done.")]),
    cursor() {
      const chat = { session_id: goal, workspace_roots: [project.dir] };
      project.hook("turn-start", { ...chat, hook_event_name: "beforeSubmitPrompt", prompt: goal }, { host });
      project.hook("stop", { ...chat, hook_event_name: "afterFileEdit", file_path: "a.ts" }, { host });
      return { workspace_roots: [project.dir], file_path: project.path("a.ts"), text: "Done.", status: "completed" };
    },
    opencode: () => ({
      lines: [
        { info: { role: "user" }, part: { type: "text", text: goal } },
        {
          info: { role: "assistant" },
          part: { type: "tool", tool: "edit", state: { status: "completed", input: { filePath: "a.ts" } } },
        },
        { info: { role: "assistant", finish: "stop" } },
      ].map((line) => ({ ...line, at: Date.now() })),
    }),
  };
  return turns[host]();
}

for (const [name, { host, settings, command, env, guarded = [] }] of Object.entries(INSTALLATIONS)) {
  if (settings)
    test(`${name} gets each released command on its event`, () => {
      const { hooks } = JSON.parse(box.read(settings));
      for (const { event, hook, tools } of ROWS[host]) {
        const written = `${command} ${hook}${guarded.includes(event) ? " ; exit 0" : ""}`;
        const isOurs = (entry) => (entry.type ?? "command") === "command" && entry.command === written;
        const group = hooks[event]?.find((one) => (one.hooks ?? [one]).some(isOurs));
        assert.ok(group, `${event} does not run ${command} ${hook}`);
        if (!tools) assert.equal(group.matcher, undefined, event);
        for (const tool of tools ?? []) assert.match(tool, new RegExp(`^(?:${group.matcher ?? ".*"})$`));
      }
    });

  test(`each released command of ${name} still runs and answers`, () => {
    const project = box.at(`../${name}`).makeRepository();
    project.run("init");
    project.run("save", "constraint", RULE);
    project.run("save", "pitfall", BAN);
    project.writeAll({
      [FILE]: "export {};\n",
      "wiki/research/postgres.md": page(PITFALL, { kind: "pitfall", files: FILE }),
    });

    ROWS[host].forEach(({ event, hook, fields, answer = ANSWERS[hook] }, index) => {
      const goal = `Mend importer ${index} for ${name}`;
      const place = host === "cursor" ? { workspace_roots: [project.dir] } : { cwd: project.dir };
      const turn = hook in ANSWERS ? {} : turnOf(host, project, goal);
      const input = JSON.stringify({ session_id: goal, ...place, hook_event_name: event, ...turn, ...fields });
      const run = execaSync("/bin/sh", ["-c", `${command} ${hook}`], project.options({ input, env }));
      assert.deepEqual([run.exitCode, run.stderr], [0, ""], hook);
      if (!(hook in ANSWERS)) {
        assert.equal(run.stdout, "", hook);
        return assert.ok(project.read("memory/session-bridge.md").includes(goal), `${event} recorded nothing`);
      }
      const { context, additional_context, hookSpecificOutput: output } = JSON.parse(run.stdout || "{}");
      const plain = { opencode: context, cursor: additional_context };
      assert.ok(
        (host in plain ? plain[host] : output?.additionalContext)?.includes(answer),
        `${hook} said: ${run.stdout}`,
      );
      if (!(host in plain)) assert.equal(output.hookEventName, event);
    });
  });
}

test("OpenCode gets a plugin that names the launcher and has each released callback", async () => {
  const source = box.read("~/.config/opencode/plugins/carryover.js");
  assert.ok(source.includes(launcher));
  const { Carryover } = await import(box.write("~/plugin.mjs", source));
  const callbacks = await Carryover({ client: {}, directory: box.dir });
  for (const name of [
    "event",
    "chat.message",
    "experimental.chat.system.transform",
    "tool.execute.after",
    "shell.env",
    "dispose",
  ])
    assert.equal(typeof callbacks[name], "function", name);
});

test("Gemini CLI's entries keep the name by which its settings turn them off", () => {
  const groups = Object.values(JSON.parse(box.read("~/.gemini/settings.json")).hooks).flat();
  assert.ok(groups.every(({ hooks }) => hooks.every(({ name }) => name === "carryover")));
});

test("the command stays where settings and MCP clients name it", () => {
  for (const command of [box.path("~/.carryover/bin/carryover"), join(DIST, "bin/carryover")]) {
    const { stdout } = execaSync(command, ["--version"], box.options({ env: { CLAUDE_PLUGIN_DATA: box.home } }));
    assert.equal(stdout, box.run("--version"), command);
  }
});

test("the plugin is still carryover@carryover", () => {
  const manifest = (file: string) => JSON.parse(readFileSync(join(DIST, ".claude-plugin", file), "utf8"));
  const { name, plugins } = manifest("marketplace.json");
  assert.deepEqual([manifest("plugin.json").name, plugins[0].name, name], ["carryover", "carryover", "carryover"]);
});
