// SIGKILL at a random point. Three in four fall on a step of the writing, which a kill by the clock seldom hits.
import { strToU8, zipSync } from "fflate";
import { Project, type Fate } from "./project.ts";
import type { Trial } from "./trial.ts";

interface Run {
  signal?: string;
  exitCode?: number;
  stderr: unknown;
  durationMs: number;
}

/** Sets up some work, and gives a way to run it, which may be called again. */
type Victim = (project: Project) => Promise<(fate: Fate) => Promise<Run>>;

const KILLS_IN_PROJECT = 50;
/** Kills pile up between two heals, so that a process also dies while it clears up after another. */
const KILLS_TO_HEAL = 5;
const PAGES = 4;

export function killing(victim: Victim, kills: number) {
  return async (trial: Trial): Promise<void> => {
    // Each run that outlives its fate narrows these, and each kill widens them.
    let [steps, milliseconds] = [24, 200];
    let project = new Project(trial);
    while (trial.result.strikes < (trial.quick ? 3 : kills)) {
      const run = await victim(project);
      const byClock = trial.below(4) === 0;
      const fate = byClock ? { killAfterMs: 1 + trial.below(milliseconds) } : { killAtStep: 1 + trial.below(steps) };
      const { signal, durationMs } = await run(fate);
      if (!signal) {
        [steps, milliseconds] = [fate.killAtStep ?? steps, durationMs];
        continue;
      }
      steps++;
      trial.strike(`a kill with ${JSON.stringify(fate)}`);
      project.checkWhole();
      const { strikes } = trial.result;
      if (strikes % (trial.quick ? 3 : KILLS_TO_HEAL) !== 0) continue;
      const again = await run({});
      trial.expect("unhealed", again.exitCode === 0, `the same run again: ${again.stderr}`);
      await project.checkHealed();
      if (strikes % KILLS_IN_PROJECT === 0) project = new Project(trial);
    }
  };
}

export const hooks: Victim = async (project) => {
  const names = ["stop", "stop", "compact", "session-end", "session-start", "prompt"] as const;
  const name = names[project.trial.below(names.length)];
  const session = await project.start();
  project.work(session);
  const fields = { source: "resume", prompt: "Why does the ledger round down?" };
  return (fate) => project.hook(name, session, fate, fields);
};

export const saves: Victim = async (project) => (fate) => project.save(fate);

/** Pages that no index lists, and so many pitfalls that some must move to the archive. */
export const lintFix: Victim = async (project) => {
  for (const [title, file, text] of pagesFor(project, "decisions")) {
    project.box.write(file, text);
    project.keep(title, "It holds");
    project.box.edit("memory/pitfalls.md", (list) => list.replace(/^## Active\n\n/m, `$&- ${title} bites\n  > Hard\n`));
    project.keep(`${title} bites`, "Hard");
  }
  return (fate) => project.cli(["lint", "--fix"], fate);
};

/** New pages, and a list that has to be merged with the project's own. */
export const imports: Victim = async (project) => {
  const pages = pagesFor(project, "research");
  const files = Object.fromEntries(pages.map(([, file, text]) => [file, strToU8(text)]));
  const list = strToU8(`# Pitfalls\n\n## Active\n\n- ${pages[0][0]} bites\n  > Hard\n`);
  const zip = project.box.write("../memory.zip", zipSync({ ...files, "memory/pitfalls.md": list }));
  return async (fate) => {
    const run = await project.cli(["import", zip], fate);
    if (run.exitCode !== 0) return run;
    for (const [title] of pages) project.keep(title, "It holds");
    project.keep(`${pages[0][0]} bites`, "Hard");
    return run;
  };
};

function pagesFor({ trial }: Project, folder: string): [title: string, file: string, text: string][] {
  return Array.from({ length: PAGES }, () => {
    const name = `tariff${trial.below(1e9)}`;
    const head = `---\ntype: wiki\ncreated: 2026-01-01\nupdated: 2026-01-01\nstatus: accepted\n---\n`;
    return [`The ${name}`, `wiki/${folder}/${name}.md`, `${head}\n# The ${name}\n\nIt holds for ${name}.\n`];
  });
}
