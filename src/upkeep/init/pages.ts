import { addToSection } from "../../store/add-to-section.ts";
import { fromTemplate } from "../../store/app.ts";
import type { Survey } from "../survey/survey.ts";
import type { Folders } from "./folders.ts";

type Fill = (template: string, survey: Survey) => string;

const INDEXED_FOLDERS = ["architecture", "patterns", "research", "sessions", "decisions", "questions", "meta"];
const WIKI_PAGES = ["hot.md", "index.md", "schema.md", "log.md", "architecture/implicit-contracts.md"];

/** Every memory file but the bridge, which the handoff renders. */
const PAGES: Record<keyof Folders, string[]> = {
  memory: ["MEMORY.md", "pitfalls.md"],
  wiki: [...WIKI_PAGES, ...INDEXED_FOLDERS.map((folder) => `${folder}/_index.md`)],
};

const FILLS: Record<string, Fill> = {
  "MEMORY.md": (template, { purpose, stack, constraints, preferences }) => {
    const identified = withValues(template, { Purpose: purpose, Stack: stack.join(", ") });
    return withBullets(withBullets(identified, "Hard Constraints", constraints), "Preferences", preferences);
  },
  "hot.md": (template, { stable, evolving, legacy }) =>
    withValues(template, { Stable: stable.join(", "), Evolving: evolving.join("; "), Legacy: legacy.join("; ") }),
  "architecture/_index.md": (template, { documents }) =>
    withBullets(template, "Elsewhere in the Repository", documents),
};

export function firstPages(survey: Survey, folders: Folders, today: string): { file: string; text: string }[] {
  return (["memory", "wiki"] as const).flatMap((tree) =>
    PAGES[tree].map((page) => {
      const template = fromTemplate(`${tree}/${page}`, { ...folders, today, name: survey.name });
      return { file: `${folders[tree]}/${page}`, text: FILLS[page]?.(template, survey) ?? template };
    }),
  );
}

/** Replaces the placeholder of each `- **Label**:` line that has a value. */
function withValues(text: string, values: Record<string, string | undefined>): string {
  return text.replace(/^(- \*\*(\w+)\*\*: ).*/gm, (line, start: string, label: string) =>
    values[label] ? start + values[label] : line,
  );
}

function withBullets(text: string, heading: string, items: string[]): string {
  const bullets = items.map((item) => `- ${item}`);
  return bullets.length > 0 ? addToSection(text, { heading }, bullets) : text;
}
