import { otherProjects } from "../store/other-projects.ts";
import { isExcluded, type Store } from "../store/store.ts";

/** This project first. Those that the user's settings exclude are left out. */
export function storesOfAll(here: Store): Store[] {
  return [here, ...otherProjects(here).flatMap(({ store, path }) => (isExcluded(store, path) ? [] : [store]))];
}
