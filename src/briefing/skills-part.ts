import { repositorySkills } from "../notes/skills.ts";
import { shownPath, type Store } from "../store/store.ts";
import { code } from "../text/strings.ts";
import type { Part } from "./fit.ts";

/** Each whole where it fits, else by name and path. */
export function skillsPart(store: Store): Part {
  const lines = repositorySkills(store).map(({ name, path, text }) => {
    const place = code(shownPath(store, path));
    const whole = `### ${name} (${place})\n${text.replace(/^#{1,3} /gm, "#### ")}`;
    return {
      heading: "Repository skills",
      text: `- ${name}: read ${place} before you start`,
      longer: whole,
      noun: "skill",
    };
  });
  return { name: "repository skills", share: 0.2, lines, where: code(`${shownPath(store, store.paths.skills)}/`) };
}
