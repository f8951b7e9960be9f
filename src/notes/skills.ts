import { join } from "node:path";
import { describeError } from "../store/errors.ts";
import { namesIn, readText, statOf } from "../store/read-file.ts";
import type { Store } from "../store/store.ts";
import { readPage } from "../text/front-matter.ts";
import { compareText, oneLine, plainText } from "../text/strings.ts";
import { layoutsOf } from "./layouts/layouts.ts";
import { isClosed } from "./layouts/migrated.ts";

/** The user's own instructions for one repository. */
export interface RepositorySkill {
  name: string;
  path: string;
  /** Without front matter. */
  text: string;
}

/** Sorted by name. Of two with one name, that of the first layout counts. */
export function repositorySkills(store: Store): RepositorySkill[] {
  const found = new Map<string, RepositorySkill>();
  const folders = layoutsOf(store).flatMap((layout) => layout.skills?.(store) ?? []);
  for (const folder of folders.filter((root) => statOf(root) && !isClosed(store, { root, scope: "local" }))) {
    for (const name of namesIn(folder).filter((one) => !found.has(one))) {
      const path = join(folder, name, "SKILL.md");
      const text = instructionsIn(store, path);
      if (text) found.set(name, { name: oneLine(name), path, text });
    }
  }
  return [...found.values()].sort((left, right) => compareText(left.name, right.name));
}

function instructionsIn({ redact }: Store, path: string): string {
  try {
    return plainText(readPage(redact(readText(path) ?? "")).body).trim();
  } catch (error) {
    return describeError(error);
  }
}
