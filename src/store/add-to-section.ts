import { blocksOf, sectionsOf } from "../text/markdown.ts";
import { isPlaceholder } from "../wording/placeholders.ts";

export interface Addition {
  /** Written if no section fits. */
  heading: string;
  matches?: { test: (heading: string) => boolean };
  first?: boolean;
}

/** Adds lines to a section in place of its placeholder, and makes the section if it is missing. */
export function addToSection(text: string, { heading, matches, first }: Addition, added: string[]): string {
  const lines = text.split("\n");
  const sections = sectionsOf(lines).filter(({ level }) => level > 1);
  const section =
    sections.find((found) => found.heading.toLowerCase() === heading.toLowerCase()) ??
    sections.find((found) => matches?.test(found.heading));
  if (!section) return `${text.trimEnd()}\n\n## ${heading}\n\n${added.join("\n")}\n`.trimStart();

  const blocks = blocksOf(lines, section);
  const placeholder = blocks.find((block) => isPlaceholder(block.lines.join(" ")) && !block.lines[0]?.startsWith("**"));
  const firstBullet = blocks.find((block) => block.isBullet);
  if (placeholder && (blocks.length === 1 || !firstBullet)) {
    lines.splice(placeholder.start, placeholder.end - placeholder.start, ...added);
  } else if (first && firstBullet) {
    lines.splice(firstBullet.start, 0, ...added);
  } else {
    const end = lines.slice(0, section.end).findLastIndex((line) => line.trim() !== "") + 1;
    lines.splice(end, 0, ...(blocks.at(-1)?.isBullet ? [] : [""]), ...added);
  }
  return `${lines.join("\n").trimEnd()}\n`;
}

/** The text, an empty line, and the addition. No byte of the text is lost. */
export function appended(text: string, addition: string): string {
  if (text === "" || text.endsWith("\n\n")) return text + addition;
  return `${text}${text.endsWith("\n") ? "\n" : "\n\n"}${addition}`;
}
