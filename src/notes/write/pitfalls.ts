import { addToSection } from "../../store/add-to-section.ts";
import { blocksOf, sectionsOf, type Block } from "../../text/markdown.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { pastEndMark } from "../read/bullet.ts";
import { hasRole } from "../read/headings.ts";

export const ARCHIVE_SECTION = { heading: "Archive", matches: { test: (own: string) => hasRole(own, "archive") } };

/** The bullets of pitfalls.md that are not in its Archive, the oldest first. */
export function activePitfalls(lines: string[]): Block[] {
  let isArchive = false;
  return sectionsOf(lines).flatMap((section) => {
    if (section.level <= 2) isArchive = hasRole(section.heading, "archive");
    const bullets = isArchive || section.level === 0 ? [] : blocksOf(lines, section);
    return bullets.filter((block) => block.isBullet && !isPlaceholder(block.lines.join(" ")));
  });
}

/** Over the cap, the oldest move to Archive, half a cap at a time. They stay current, and searchable. */
export function rotatePitfalls(text: string, cap: number): string {
  const lines = text.split("\n");
  const active = activePitfalls(lines);
  if (active.length <= cap) return text;
  const step = Math.max(1, Math.floor(cap / 2));
  const leaving = active.slice(0, Math.ceil((active.length - cap) / step) * step);
  const moved = leaving.reverse().map(({ start, end }) => lines.splice(start, pastEndMark(lines, end) - start));
  return addToSection(lines.join("\n"), ARCHIVE_SECTION, moved.reverse().flat());
}
