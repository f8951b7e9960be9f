// A full and a read-only disk: a small tmpfs, in a mount namespace that ends with the trial.
import { mkdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { Sandbox } from "../../test/support/sandbox.ts";
import { Project } from "./project.ts";
import type { Trial } from "./trial.ts";

const PLACES = [".", "~/.carryover"];
const FREE_BLOCKS = [0, 1, 2, 3, 4, 6, 8, 12];

async function onTmpfs(trial: Trial, place: string, work: (project: Project, disk: string) => Promise<void>) {
  const box = new Sandbox({ git: false });
  const disk = box.path(place);
  mkdirSync(disk, { recursive: true });
  execaSync("mount", ["-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]);
  try {
    const project = new Project(trial, box.makeRepository());
    await project.play();
    await work(project, disk);
  } finally {
    execaSync("umount", ["--lazy", disk]);
  }
}

/** A session that began before the fault goes on through it. A save either works or says why not. */
async function endure(project: Project, cause: RegExp, begin: () => void, end: () => void): Promise<void> {
  const { trial } = project;
  const session = await project.start();
  project.work(session);
  begin();
  await project.hook("stop", session);
  for (const kind of ["pitfall", "feedback"]) {
    const { exitCode, stderr } = await project.save({}, kind);
    trial.expect("unhealed", exitCode === 0 || (exitCode === 1 && cause.test(stderr)), `save said: ${stderr}`);
  }
  const { printed } = await project.start();
  trial.expect("inTheWay", printed.includes("Rework the invoice"), `no handoff was given: ${printed.slice(0, 200)}`);
  project.checkWhole();
  end();
  await project.checkHealed();
}

export async function fullDisk(trial: Trial): Promise<void> {
  for (const place of trial.some(PLACES, 1)) {
    await onTmpfs(trial, place, async (project, disk) => {
      const ballast = join(disk, "ballast");
      for (const free of trial.some(FREE_BLOCKS, 1)) {
        trial.strike(`${place} had ${free} blocks free`);
        const fill = () => {
          const { bavail, bsize } = statfsSync(disk);
          writeFileSync(ballast, Buffer.alloc((bavail - free) * bsize));
        };
        await endure(project, /the disk is full/, fill, () => rmSync(ballast));
      }
    });
  }
}

export async function readOnlyStore(trial: Trial): Promise<void> {
  for (const place of trial.some(PLACES, 1)) {
    await onTmpfs(trial, place, (project, disk) => {
      trial.strike(`${place} was read-only`);
      const remount = (mode: string) => () => void execaSync("mount", ["-o", `remount,bind,${mode}`, disk]);
      return endure(project, /read-only/, remount("ro"), remount("rw"));
    });
  }
}
