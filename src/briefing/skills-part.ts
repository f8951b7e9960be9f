import { repositorySkills, type RepositorySkill } from "../notes/skills.ts";
import { shownPath, type Store } from "../store/store.ts";
import { withLowerHeadings } from "../text/markdown.ts";
import { code } from "../text/strings.ts";
import type { Part } from "./fit.ts";

export function skillText(store: Store, { name, path, text }: RepositorySkill): string {
  return `### ${name} (${code(shownPath(store, path))})\n${withLowerHeadings(text)}`;
}

/** Each whole where it fits, else by name and path. */
export function skillsPart(store: Store): Part {
  const lines = repositorySkills(store).map((skill) => {
    const text = `- ${skill.name}: read ${code(shownPath(store, skill.path))} before you start`;
    return { heading: "Repository skills", text, longer: skillText(store, skill), noun: "skill" };
  });
  return { name: "repository skills", share: 0.2, lines, where: code(`${shownPath(store, store.paths.skills)}/`) };
}
