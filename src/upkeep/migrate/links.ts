// Markdown links from a copy to what stays where it is: attachments, code and documents.
import { dirname, join, relative } from "node:path";
import { isInside, withSlashes } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { withMovedLinks } from "../../text/links.ts";
import { fencedLines } from "../../text/markdown.ts";

export function pathBetween(from: string, to: string): string {
  return withSlashes(relative(dirname(from), to));
}

/** A link to another note of the same folders is left as it is: that note is copied too, and found by its name. */
export function withLinksFrom(copy: { path: string; text: string }, original: { path: string; name: string }): string {
  const root = original.path.slice(0, -original.name.length - 1);
  const moved = (written: string): string | undefined => {
    const target = join(dirname(original.path), written);
    const isNote = isInside(root, target) && /\.(?:md|markdown)$/i.test(target);
    return isNote || !statOf(target) ? undefined : pathBetween(copy.path, target);
  };
  const lines = copy.text.split("\n");
  const fenced = fencedLines(lines);
  return lines.map((line, index) => (fenced[index] ? line : withMovedLinks(line, moved))).join("\n");
}
