// SIGKILL at a random point. Three in four fall on a step of the writing, which a kill by the clock seldom hits.
import { rmSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import type { Session } from "../../test/support/session.ts";
import { Project, type Fate } from "./project.ts";
import type { Trial } from "./trial.ts";

interface Run {
  signal?: string;
  exitCode?: number;
  stderr: unknown;
  durationMs: number;
}

/** Some work that is set up, and a way to run it, which may be called again. */
interface Work {
  /** Work of one name takes about as many steps each time. */
  name: string;
  run: (fate: Fate) => Promise<Run>;
}

type Victim = (project: Project) => Promise<Work>;

const KILLS_IN_PROJECT = 20;
/** Kills pile up between two heals, so that a process also dies while it clears up after another. */
const KILLS_TO_HEAL = 5;
const PAGES = 4;

/** With `killFrom`, every kill falls on a step from the first write to such a path on. */
export function killing(victim: Victim, kills: number, killFrom?: string) {
  return async (trial: Trial): Promise<void> => {
    // Each run that outlives its fate narrows these, and each kill widens them.
    const reaches = new Map<string, { steps: number; milliseconds: number }>();
    const newProject = (): Project => Object.assign(new Project(trial), { isSparing: true });
    let project = newProject();
    while (trial.result.strikes < (trial.quick ? 3 : kills)) {
      const { name, run } = await victim(project);
      const reach = reaches.get(name) ?? { steps: 24, milliseconds: 200 };
      reaches.set(name, reach);
      const byClock = !killFrom && trial.below(4) === 0;
      const fate: Fate = byClock
        ? { killAfterMs: 1 + trial.below(reach.milliseconds) }
        : { killAtStep: 1 + trial.below(reach.steps), killFrom };
      const { signal, durationMs } = await run(fate);
      if (!signal) {
        Object.assign(reach, { steps: fate.killAtStep ?? reach.steps, milliseconds: durationMs });
        continue;
      }
      reach.steps++;
      trial.strike(`a kill of ${name} with ${JSON.stringify(fate)}`);
      project.checkWhole();
      const { strikes } = trial.result;
      if (strikes % (trial.quick ? 3 : KILLS_TO_HEAL) !== 0) continue;
      const again = await run({});
      trial.expect("unhealed", again.exitCode === 0, `the same run again: ${again.stderr}`);
      await project.checkHealed();
      if (strikes % KILLS_IN_PROJECT !== 0) continue;
      await checkAfterCleaning(project);
      rmSync(project.box.base, { recursive: true });
      project = newProject();
    }
  };
}

/** The kills have left the journal's copy whole too. */
async function checkAfterCleaning(project: Project): Promise<void> {
  project.box.commitAll();
  project.box.git("clean", "-fdxq");
  await project.start();
  project.checkKept();
}

export const hooks: Victim = async (project) => {
  const names = ["stop", "stop", "compact", "session-end", "session-start", "prompt"] as const;
  const name = names[project.trial.below(names.length)];
  const session = await project.start();
  project.work(session);
  const fields = { source: "resume", prompt: "Why does the ledger round down?" };
  return { name, run: (fate) => project.hook(name, session, fate, fields) };
};

const talking = new WeakMap<Project, Session>();

/** Most turns go on in the session of the last kill, so that a conversation is added to after a torn write. */
export const turns: Victim = async (project) => {
  const session = (project.trial.below(4) > 0 && talking.get(project)) || (await project.start());
  const name = project.trial.below(4) > 0 ? "stop" : "session-end";
  if (name === "stop") talking.set(project, session);
  else talking.delete(project);
  project.work(session);
  return { name, run: (fate) => project.hook(name, session, fate) };
};

export const saves: Victim = async (project) => ({ name: "save", run: (fate) => project.save(fate) });

/** Pages that no index lists, and so many pitfalls that some must move to the archive. */
export const lintFix: Victim = async (project) => {
  for (const [title, file, text] of pagesFor(project, "decisions")) {
    project.box.write(file, text);
    project.keep(title, "It holds");
    project.box.edit("memory/pitfalls.md", (list) => list.replace(/^## Active\n\n/m, `$&- ${title} bites\n  > Hard\n`));
    project.keep(`${title} bites`, "Hard");
  }
  return { name: "lint", run: (fate) => project.cli(["lint", "--fix"], fate) };
};

/** New pages, and a list that has to be merged with the project's own. */
export const imports: Victim = async (project) => {
  const pages = pagesFor(project, "research");
  const files = Object.fromEntries(pages.map(([, file, text]) => [file, strToU8(text)]));
  const list = strToU8(`# Pitfalls\n\n## Active\n\n- ${pages[0][0]} bites\n  > Hard\n`);
  const zip = project.box.write("../memory.zip", zipSync({ ...files, "memory/pitfalls.md": list }));
  const importAll = async (fate: Fate): Promise<Run> => {
    const run = await project.cli(["import", zip], fate);
    if (run.exitCode !== 0) return run;
    for (const [title] of pages) project.keep(title, "It holds");
    project.keep(`${pages[0][0]} bites`, "Hard");
    return run;
  };
  return { name: "import", run: importAll };
};

function pagesFor({ trial }: Project, folder: string): [title: string, file: string, text: string][] {
  return Array.from({ length: PAGES }, () => {
    const name = `tariff${trial.below(1e9)}`;
    const head = `---\ntype: wiki\ncreated: 2026-01-01\nupdated: 2026-01-01\nstatus: accepted\n---\n`;
    return [`The ${name}`, `wiki/${folder}/${name}.md`, `${head}\n# The ${name}\n\nIt holds for ${name}.\n`];
  });
}
