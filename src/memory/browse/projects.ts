import { recordsFolder } from "../../handoff/record/record-files.ts";
import { HOSTS } from "../../hosts/hosts.ts";
import { CarryoverError, MissingError } from "../../store/errors.ts";
import { shortHash } from "../../store/hash.ts";
import type { Machine } from "../../store/machine.ts";
import { pathWithin } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { isExcluded, openStore, type Store } from "../../store/store.ts";
import { storesOfAll } from "../all-projects.ts";
import { finishSandboxed } from "../save.ts";
import type { ProjectSummary } from "./shapes.ts";

/** Where someone started to browse. */
export type Start = { machine: Machine; cwd: string };

export function projectId({ project }: Store): string {
  return shortHash(project.privateDir, 8);
}

export function listProjects(start: Start): ProjectSummary[] {
  return storesToBrowse(start).map((store) => {
    const { name, root } = store.project;
    const fromHome = pathWithin(store.machine.home, root);
    const path = fromHome === undefined ? root : `~/${fromHome}`;
    return { id: projectId(store), name, path, initialised: store.initialised };
  });
}

/** Without an id, the first. A store is opened for each call, since a page outlives the day, the branch and the settings. */
export function openProject(start: Start, id?: string): Store {
  const here = openHere(start);
  const isWanted = (store: Store): boolean => id === undefined || projectId(store) === id;
  const store = isWanted(here) && isOffered(here) ? here : storesToBrowse(start).find(isWanted);
  if (!store) throw new MissingError("That project has no memory on this machine, or your settings exclude it.");
  finishSandboxed(store);
  return store;
}

/** The project of the start, then the others by their latest work. */
export function storesToBrowse(start: Start): Store[] {
  const here = openHere(start);
  const others = storesOfAll(here).slice(1);
  others.sort((left, right) => lastActive(right) - lastActive(left));
  if (isOffered(here)) return [here, ...others];
  if (others.length > 0) return others;
  if (!isExcluded(here, here.folder)) return [here];
  throw new CarryoverError(`"exclude" in your settings covers ${start.cwd}, and no other project has a memory.`);
}

/** Whoever browses is a person, even if an agent started the command. */
function openHere({ machine, cwd }: Start): Store {
  const noSession = Object.fromEntries(HOSTS.map(({ sessionVariable = "" }) => [sessionVariable, undefined]));
  return openStore(cwd, { ...machine, env: { ...machine.env, ...noSession } });
}

/** A folder that is no repository and has no memory, such as the home folder, is only where the command was typed. */
function isOffered(here: Store): boolean {
  const { checkout, privateDir } = here.project;
  return !isExcluded(here, here.folder) && Boolean(checkout || here.initialised || statOf(privateDir));
}

function lastActive(store: Store): number {
  return statOf(recordsFolder(store))?.mtimeMs ?? 0;
}
