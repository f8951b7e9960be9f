// Plays an invented session through the hooks, in this process.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { hostNamed } from "../hosts/hosts.ts";
import { SETUPS } from "../hosts/setups.ts";
import { fileHook } from "../lifecycle/file.ts";
import { promptHook } from "../lifecycle/prompt.ts";
import { respond, type Hook } from "../lifecycle/run-hook.ts";
import { sessionEndHook } from "../lifecycle/session-end.ts";
import { sessionStartHook } from "../lifecycle/session-start.ts";
import { stopHook } from "../lifecycle/stop.ts";
import { turnStartHook } from "../lifecycle/turn-start.ts";
import { runGit } from "../store/git.ts";
import { randomId } from "../store/hash.ts";
import type { Machine } from "../store/machine.ts";
import type { Run, StorySession } from "./story.ts";
import { WRITERS } from "./transcripts.ts";

/** `clock` is the machine's, in milliseconds. */
export type DemoProject = { machine: Machine; cwd: string; clock: { time: number } };

const STEP_MS = 47_000;

export function playSession(project: DemoProject, { host, branch = "main", turns }: StorySession): void {
  const { machine, cwd, clock } = project;
  const id = randomId(12);
  const session = { id, cwd, transcriptPath: join(machine.home, `${id}.jsonl`) };
  const setup = SETUPS.find(({ name }) => name === host);
  const writer = WRITERS[host]?.({ id, cwd, branch }, () => new Date((clock.time += STEP_MS)).toISOString());
  if (!setup || !writer) throw new Error(`The demo cannot play a session of ${host}.`);
  const write = (lines: object[] = []): void =>
    appendFileSync(session.transcriptPath, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  /** No host has every hook. */
  const fire = (hook: Hook, fields = {}): void => {
    const row = setup.hooks.find((one) => one.hook === hook.name);
    const payload = row && { ...setup.recording.payload(session, row.event), ...row.sample, ...fields };
    if (payload) respond(hook, hostNamed(host), machine, payload);
  };

  runGit(cwd, ["checkout", "-B", branch], machine.env);
  write(writer.start?.());
  fire(sessionStartHook);
  for (const { ask, edits = [], runs = [], commit, answer } of turns) {
    for (const hook of [turnStartHook, promptHook]) fire(hook, { prompt: ask });
    write(writer.ask(ask));
    for (const path of edits.map((file) => join(cwd, file))) {
      fire(fileHook, { tool_input: { file_path: path, command: `*** Update File: ${path}` } });
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, "\n");
      write(writer.edit(path));
    }
    for (const run of [...runs, ...(commit ? [commitAll(project, commit)] : [])]) write(writer.run(run));
    write(writer.answer(answer));
    fire(stopHook);
  }
  fire(sessionEndHook);
}

/** Where there is no git, the demo goes on without commits. */
export function commitAll({ machine, cwd }: DemoProject, subject: string): Run {
  const date = machine.now().toISOString();
  const env = { ...machine.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const settings = ["user.name=Demo", "user.email=demo@example.com", "maintenance.auto=false"].flatMap((one) => [
    "-c",
    one,
  ]);
  runGit(cwd, ["add", "--all"], env);
  const output = runGit(cwd, [...settings, "commit", "--allow-empty", "--message", subject], env);
  return { command: `git commit -am "${subject}"`, output: output ?? "", failed: output === undefined };
}
