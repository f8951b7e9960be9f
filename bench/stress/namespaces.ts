// Writers that all have pid 1, as in agents' sandboxes and in containers, while a person adds lines by hand.
import { appendFileSync } from "node:fs";
import { OWN_PIDS, READ_ONLY_HOME, skip } from "../../test/support/read-only-home.ts";
import { Session } from "../../test/support/session.ts";
import { Project } from "./project.ts";
import type { Trial } from "./trial.ts";

const WRITERS = 100;
const HAND_EDIT_MS = 250;
const SHARED_KINDS = ["pitfall", "constraint", "contract", "decision"];

export async function acrossNamespaces(trial: Trial): Promise<void> {
  if (skip) return void (trial.result.skipped = skip);
  const project = new Project(trial);
  const { box } = project;
  const container = Object.assign(Object.create(box), { env: { ...box.env, HOME: box.at("../container").dir } });
  const saving = async (...args: Parameters<Project["save"]>): Promise<void> => {
    const { exitCode, stderr } = await project.save(...args);
    trial.expect("unhealed", exitCode === 0, `save: ${stderr}`);
  };
  const writers = [
    () => saving({ launcher: OWN_PIDS }),
    () => saving({ launcher: READ_ONLY_HOME }),
    () => saving({ launcher: OWN_PIDS, box: container }, SHARED_KINDS[trial.below(SHARED_KINDS.length)]),
    async () => {
      const session = new Session(box);
      project.work(session);
      await project.hook("stop", session, { launcher: OWN_PIDS });
    },
  ];

  const byHand: string[] = [];
  const editor = setInterval(() => {
    byHand.push(`- Typed as line ${byHand.length} by hand\n`);
    appendFileSync(box.path("memory/MEMORY.md"), byHand.at(-1));
  }, HAND_EDIT_MS);
  project.isCrowded = true;
  const all = Array.from({ length: trial.quick ? writers.length : WRITERS }, (_, index) => {
    trial.strike("writers ran at once, each in a PID namespace");
    return writers[index % writers.length]();
  });
  await Promise.all(all).finally(() => clearInterval(editor));
  project.isCrowded = false;

  const rules = box.read("memory/MEMORY.md");
  for (const line of byHand) trial.expect("lost", rules.includes(line), line.trim());
  project.checkWhole();
  await project.checkHealed();
}
