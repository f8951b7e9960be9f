// Hosts read the shared skills of both the user and the project, and list a skill that is in both twice.
import type { Copy } from "../hosts/setup.ts";
import type { Machine } from "../store/machine.ts";
import { staysInside, realPath } from "../store/paths.ts";
import { statOf } from "../store/read-file.ts";
import { planCopies, planCopyRemoval } from "./copies.ts";
import type { Installation } from "./receipts.ts";
import type { FileStep } from "./step.ts";

/** The copies that an installation needs, beside these others. */
export function copiesNeeded({ project, places }: Installation, all: Installation[]): Copy[] {
  return project && userHasThem(all) ? places.copies.filter(({ isShared }) => !isShared) : places.copies;
}

/** Takes projects' shared skills away when the user gets them, and gives them back when the user's go. */
export function planSharedSkills(machine: Machine, before: Installation[], after: Installation[]): FileStep[] {
  const copies = after.flatMap(({ project, places }) =>
    places.copies.filter(({ isShared, to }) => isShared && project && statOf(project) && staysInside(project, to)),
  );
  const needed = after.flatMap((one) => copiesNeeded(one, after));
  if (userHasThem(after)) return planCopyRemoval(unusedAmong(copies, needed));
  return userHasThem(before) ? planCopies(machine, copies) : [];
}

/** The copies whose folder is none of those in use, under any name. */
export function unusedAmong(copies: Copy[], used: Copy[]): Copy[] {
  const folders = used.map(({ to }) => realPath(to));
  return copies.filter(({ to }) => !folders.includes(realPath(to)));
}

function userHasThem(installations: Installation[]): boolean {
  return installations.some(({ project, places }) => !project && places.copies.some(({ isShared }) => isShared));
}
