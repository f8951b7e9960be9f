// What happens around Carryover: crowds, clocks, transcripts and rebases.
import { readFileSync, rmSync } from "node:fs";
import { DAY_MS } from "../../src/text/dates.ts";
import { Project } from "./project.ts";
import type { Trial } from "./trial.ts";

/** Sessions at once, spread over that many worktrees. */
export function crowd(worktrees: number) {
  return async (trial: Trial): Promise<void> => {
    const project = new Project(trial);
    const boxes = [project.box];
    while (boxes.length < worktrees) {
      project.box.git("worktree", "add", "-q", `../tree-${boxes.length}`);
      boxes.push(project.box.at(`../tree-${boxes.length}`));
    }
    for (let round = 0; round < (trial.quick ? 1 : 3); round++) {
      project.isCrowded = true;
      const sessions = Array.from({ length: trial.quick ? 4 : 20 }, async (_, index) => {
        trial.strike("sessions ran at once");
        // A note of the project stays in its worktree until git merges it.
        const { saved } = await project.play(boxes[index % worktrees], index % worktrees ? "feedback" : undefined);
        trial.expect("unhealed", saved.exitCode === 0, `save: ${saved.stderr}`);
      });
      await Promise.all(sessions);
      project.isCrowded = false;
      project.checkWhole();
      await project.checkHealed();
    }
  };
}

export async function jumpingClock(trial: Trial): Promise<void> {
  for (const days of trial.some([400, -400, 1 / 24, -1 / 24, 40, -9000], 1)) {
    const project = new Project(trial);
    const { session } = await project.play();
    trial.strike(`the clock jumped ${days.toFixed(2)} days`);
    project.clockShiftMs = Math.round(days * DAY_MS);
    project.work(session);
    await project.hook("stop", session);
    await project.checkHealed();
    trial.strike(`the clock came back from ${days.toFixed(2)} days`);
    project.clockShiftMs = 0;
    await project.checkHealed();
    project.checkWhole();
  }
}

const REWRITES: Record<string, (text: string) => string | undefined> = {
  deleted: () => undefined,
  emptied: () => "",
  "cut inside its last line": (text) => `${text.slice(0, -20)}\n`,
  "given a new first line": (text) => `{"type":"summary"}\n${text}`,
  "written twice": (text) => text + text,
  "cut to its second half": (text) => text.slice(text.indexOf("\n", text.length / 2) + 1),
  "overwritten with noise": (text) => `${"\0\ufffd{".repeat(text.length)}\n`,
};

export async function changedTranscript(trial: Trial): Promise<void> {
  const project = new Project(trial);
  for (const [how, rewrite] of trial.some(Object.entries(REWRITES), 2)) {
    const { session } = await project.play();
    trial.strike(`a transcript was ${how}`);
    const text = rewrite(project.box.read(session.transcript));
    if (text === undefined) rmSync(session.transcript);
    else project.box.write(session.transcript, text);
    await project.hook("stop", session);
    project.work(session);
    await project.hook("stop", session);
    project.checkWhole();
    await project.checkHealed();
  }
}

export async function midRebase(trial: Trial): Promise<void> {
  for (const backend of trial.some(["--merge", "--apply"], 1)) {
    const project = new Project(trial);
    const { box } = project;
    box.git("branch", "topic");
    for (const branch of ["main", "topic"]) {
      box.git("switch", "-q", branch);
      await project.save({}, "pitfall");
      box.writeAll({ "src/total.ts": `${branch}\n`, "wiki/research/total.md": `# Total\n\nAs on ${branch}.\n` });
      box.commitAll();
    }
    trial.strike(`a rebase with ${backend} stopped at a conflict`);
    trial.expect("unhealed", !succeeds(() => box.git("rebase", backend, "main")), "the rebase did not stop");

    const index = readFileSync(box.path(".git/index"));
    await project.play(box, "decision");
    const { printed } = await project.start();
    trial.expect("inTheWay", printed.includes("topic"), "the briefing does not name the branch");
    trial.expect("inTheWay", index.equals(readFileSync(box.path(".git/index"))), "git's index was written");
    box.writeAll({ "src/total.ts": "both\n", "wiki/research/total.md": "# Total\n\nAs on both.\n" }).git("add", "-A");
    const goesOn = succeeds(() => box.git("-c", "core.editor=true", "rebase", "--continue"));
    trial.expect("inTheWay", goesOn, "the rebase cannot go on");
    project.checkWhole();
    await project.checkHealed();
  }
}

function succeeds(work: () => unknown): boolean {
  try {
    return work() !== undefined;
  } catch {
    return false;
  }
}
