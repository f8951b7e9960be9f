// Invented projects for `ui --demo`, with a home folder of their own. Hooks and commands make their memory.
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { edit, handOff, initProject, openStore, save, shownPath, type Store } from "../memory/memory.ts";
import { filled } from "../store/app.ts";
import { logFailure } from "../store/failures.ts";
import { runGit } from "../store/git.ts";
import { removePath } from "../store/held-files.ts";
import { machineOf, type Machine } from "../store/machine.ts";
import { commitAll, playSession, type DemoProject } from "./play-session.ts";
import { readStories, type Scene, type Story } from "./story.ts";
import { WRITERS } from "./transcripts.ts";

export type Demo = { machine: Machine; cwd: string; installedHosts: () => string[] };

/** A scene of today starts at least this long ago, whatever the hour. */
const LATEST_MS = 45 * 60_000;

/** It is removed when the process exits. */
export function makeDemo(real: Machine): Demo {
  const home = realpathSync(mkdtempSync(join(real.env.TMPDIR ?? tmpdir(), "carryover-demo-")));
  process.once("exit", () => removePath(home, { recursive: true, force: true }));
  // Nothing of the user's may reach it: no folder of an agent, no session and no settings of git.
  const { PATH, SystemRoot } = real.env;
  const env = { PATH, SystemRoot, HOME: home, TMPDIR: home, GIT_CONFIG_NOSYSTEM: "1" };
  const [cwd = home] = readStories().map((story) => {
    const clock = { time: 0 };
    const project = { machine: machineOf(env, () => new Date(clock.time)), cwd: join(home, "work", story.name), clock };
    playStory(project, story, real.now());
    return project.cwd;
  });
  return { machine: machineOf(env, real.now), cwd, installedHosts: () => Object.keys(WRITERS) };
}

function playStory(project: DemoProject, { init, scenes }: Story, now: Date): void {
  const { machine, cwd, clock } = project;
  const store = (): Store => openStore(cwd, machine);
  const links: Record<string, string> = {};
  mkdirSync(cwd, { recursive: true });
  runGit(cwd, ["init", "--initial-branch=main"], machine.env);
  for (const scene of scenes) {
    const { files = {}, notes = [], retire, session, next, failure } = scene;
    clock.time = Math.max(clock.time, startOf(scene, now));
    for (const [name, text] of Object.entries(files)) changeFile(join(cwd, name), text && filled(text, links));
    if (scene === scenes[0]) {
      if (init) initProject(store());
      commitAll(project, "Start");
    }
    if (session) playSession(project, session);
    for (const { key, body, ...note } of notes) {
      const { path } = save(store(), { source: "user", ...note, body: body && filled(body, links) });
      if (key) links[key] = shownPath(store(), path).replace(/\.md$/, "");
    }
    if (retire) edit(store(), retire, { retire: true });
    if (next) handOff(store(), { next });
    if (failure) logFailure(machine, failure, store().redact);
  }
}

function startOf({ daysAgo, at }: Scene, now: Date): number {
  const [hours, minutes] = at.split(":").map(Number);
  const start = new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo, hours, minutes);
  return Math.min(start.getTime(), now.getTime() - LATEST_MS);
}

function changeFile(path: string, text: string | null): void {
  if (text === null) return removePath(path);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
