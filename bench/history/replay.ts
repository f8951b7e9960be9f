// Plays a history through the installed hooks, with no `save`, and then asks its questions.
import { randomUUID } from "node:crypto";
import { appendFileSync, chmodSync, mkdirSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { execa } from "execa";
import { claudeSlug } from "../../src/notes/layouts/claude-code-folders.ts";
import { readFailures } from "../../src/store/failures.ts";
import { machineOf } from "../../src/store/machine.ts";
import { commandsIn, SETTINGS } from "../../test/support/installed.ts";
import { Sandbox } from "../../test/support/sandbox.ts";
import { callsOf } from "./calls.ts";
import { PROJECT_ROOT, type History, type Question } from "./sessions.ts";

type Injection = { file: string; line: number; text: string };
type Answers = Record<"question" | "search" | "load" | "hook", string>;

/** All that the product printed. */
export interface Printed {
  /** By the session's file. */
  briefings: Record<string, string>;
  prompts: (Injection & { prompt: string })[];
  failures: (Injection & { command: string })[];
  questions: Answers[];
  tasks: Answers[];
  candidates: string;
}

const HOUR_MS = 3_600_000;
/** The product's clock is `new Date()`, and this sets it to the transcript's time. */
const CLOCK = `const now = Number(process.env.REPLAY_NOW);
if (now) globalThis.Date = new Proxy(Date, { construct: (Real, args) => new Real(...(args.length ? args : [now])) });`;

export async function replay(history: History): Promise<Printed> {
  const { host } = history;
  const box = new Sandbox({ project: history.name }).built();
  box.commitAll("Start");
  box.run("install", "--host", host);
  const commands = commandsIn(box, host === "codex" ? "~/.codex/hooks.json" : SETTINGS);
  const node = box.write(
    "~/node",
    `#!/bin/sh\nexec "${process.execPath}" -r "${box.write("~/clock.cjs", CLOCK)}" "$@"\n`,
  );
  chmodSync(node, 0o755);
  box.write("~/.carryover/bin/node-path", `${node}\n`);

  let now = 0;
  const local = (text: string): string => text.replaceAll(PROJECT_ROOT, box.dir);
  const run = async (file: string, args: string[], input = "", env = {}): Promise<string> =>
    (await execa(file, args, box.options({ input, env: { ...env, REPLAY_NOW: String(now) } }))).stdout;
  const cli = (...args: string[]): Promise<string> => run(box.path("~/.local/bin/carryover"), args);
  const transcriptOf = (id: string): string =>
    box.path(
      host === "codex"
        ? `~/.codex/sessions/rollout-${id}.jsonl`
        : `~/.claude/projects/${claudeSlug(box.dir)}/${id}.jsonl`,
    );
  const attended = {
    CLAUDE_CODE_ENTRYPOINT: "cli",
    CLAUDE_CODE_SESSION_ATTENDED: "1",
    CLAUDE_PID: String(process.pid),
  };
  const fire = async (id: string, event: string, fields: object): Promise<string> => {
    const payload = {
      session_id: id,
      transcript_path: transcriptOf(id),
      cwd: box.dir,
      hook_event_name: event,
      ...fields,
    };
    const env = host === "codex" ? {} : { ...attended, CLAUDE_PROJECT_DIR: box.dir };
    const output = await run("/bin/sh", ["-c", commands[event][0]], local(JSON.stringify(payload)), env);
    return JSON.parse(output || "{}").hookSpecificOutput?.additionalContext ?? "";
  };

  const printed: Printed = { briefings: {}, prompts: [], failures: [], questions: [], tasks: [], candidates: "" };
  const written = new Map<string, number>();
  let branch = "main";
  for (const { session, lines, at, event, payload } of callsOf(history.sessions, host)) {
    now = at;
    const [transcript, from] = [transcriptOf(session.id), written.get(session.file) ?? 0];
    if (lines > from) {
      const added = session.lines.slice(from, lines).flatMap(({ text }) => (text ? [`${local(text)}\n`] : []));
      mkdirSync(dirname(transcript), { recursive: true });
      appendFileSync(transcript, added.join(""));
      utimesSync(transcript, new Date(at), new Date(at));
      written.set(session.file, lines);
    }
    const named =
      session.lines.slice(0, lines + 1).findLast((line) => line.branch) ?? session.lines.find((line) => line.branch);
    if (named?.branch && ![branch, "HEAD"].includes(named.branch)) box.git("checkout", "-qB", (branch = named.branch));

    const injection = { file: session.file, line: lines + 1, text: await fire(session.id, event, payload) };
    if (event === "SessionStart" && payload.source !== "compact") printed.briefings[session.file] = injection.text;
    if (event === "UserPromptSubmit")
      printed.prompts.push({ ...injection, prompt: String(payload.prompt).slice(0, 400) });
    if (event === "PostToolUseFailure") printed.failures.push({ ...injection, command: payload.tool_input.command });
  }

  // Each question is the first prompt of a session of its own.
  now += HOUR_MS;
  printed.candidates = await cli("review", "--json");
  const ask = async ({ question }: Question): Promise<Answers> => ({
    question,
    search: await cli("search", question, "--limit", "5"),
    load: await cli("load", question),
    hook: await fire(randomUUID(), "UserPromptSubmit", { prompt: question }),
  });
  for (const set of ["questions", "tasks"] as const) for (const one of history[set]) printed[set].push(await ask(one));
  // A hook that fails is silent, and silence scores well.
  const [failure] = readFailures(machineOf(box.env));
  if (failure) throw new Error(`${history.name}: ${failure.what}`);
  return printed;
}
