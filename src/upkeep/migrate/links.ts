// Markdown links from a copy to what stays where it is: attachments, code and documents.
import { dirname, join, relative } from "node:path";
import { isInside, withSlashes } from "../../store/paths.ts";
import { statOf } from "../../store/read-file.ts";
import { fencedLines } from "../../text/markdown.ts";

/** Inline code is skipped first. Group 1 is the path. */
const RELATIVE_LINK = /`[^`\n]{1,500}`|\]\((?![/#]|\w+:)([^()<>#\s]{1,400})(?=[)#\s])/g;

export function linkTarget(from: string, to: string): string {
  return withSlashes(relative(dirname(from), to)).replace(/[ ()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

/** A link to another note of the same folders is left as it is: that note is copied too, and found by its name. */
export function withLinksFrom(copy: { path: string; text: string }, original: { path: string; name: string }): string {
  const root = original.path.slice(0, -original.name.length - 1);
  const moved = (link: string, written?: string): string => {
    if (!written) return link;
    const target = join(dirname(original.path), written.replaceAll("%20", " "));
    const isNote = isInside(root, target) && /\.(?:md|markdown)$/i.test(target);
    return isNote || !statOf(target) ? link : `](${linkTarget(copy.path, target)}`;
  };
  const lines = copy.text.split("\n");
  const fenced = fencedLines(lines);
  return lines.map((line, index) => (fenced[index] ? line : line.replace(RELATIVE_LINK, moved))).join("\n");
}
