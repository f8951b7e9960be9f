import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Projects, ProjectSummary } from "../../routes.ts";

/** `current` is missing if the address names a project that is not there. */
type KnownProjects = Projects & { current?: ProjectSummary };

export const ProjectsContext = createContext<KnownProjects>({ projects: [], kinds: [], demo: false });

export function useProjects(): KnownProjects {
  return useContext(ProjectsContext);
}
