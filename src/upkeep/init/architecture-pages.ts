// A wiki page for the architecture notes of each instruction file.
import { join } from "node:path";
import { isRefused } from "../../notes/forgotten.ts";
import { idFor } from "../../notes/note.ts";
import { shortHash } from "../../store/hash.ts";
import { shownPath, type Store } from "../../store/store.ts";
import { withFields } from "../../text/front-matter.ts";
import { slugOf } from "../../text/strings.ts";
import { withLinksMoved } from "../moved-links.ts";
import type { ArchitectureNotes } from "../survey/architecture.ts";

export interface ArchitecturePage {
  /** As it is shown. */
  from: string;
  path: string;
  text: string;
}

/** Without those that the user has forgotten. `wiki` is the wiki's absolute path. */
export function architecturePages(store: Store, wiki: string, found: ArchitectureNotes[]): ArchitecturePage[] {
  return found.flatMap(({ path: original, sections }) => {
    const from = shownPath(store, original);
    const title = `Architecture, from ${from}`;
    if (isRefused(store, title)) return [];
    const id = idFor("architecture", shortHash(from, 6));
    const path = join(wiki, "architecture", `from-${slugOf(from, 80)}.md`);
    const body = withLinksMoved(`${[`# ${title}`, ...sections].join("\n\n")}\n`, original, path);
    // The host loads the file itself, so the page is given only to those who search for it.
    const fields = { type: "wiki", updated: store.today, id, source: from, briefing: "on request" };
    return { from, path, text: withFields(body, fields) };
  });
}
