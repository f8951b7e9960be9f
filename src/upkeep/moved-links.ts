import { dirname, join, relative } from "node:path";
import { withSlashes } from "../store/paths.ts";
import { statOf } from "../store/read-file.ts";
import { withMovedLinks } from "../text/links.ts";
import { fencedLines } from "../text/markdown.ts";

/** As a link in the one file names the other. */
export function pathBetween(from: string, to: string): string {
  return withSlashes(relative(dirname(from), to));
}

/** A text that is copied from one file to another, with links that still lead to what `stays` where it is. */
export function withLinksMoved(
  text: string,
  original: string,
  copy: string,
  stays: (target: string) => boolean = () => true,
): string {
  const moved = (written: string): string | undefined => {
    const target = join(dirname(original), written);
    return stays(target) && statOf(target) ? pathBetween(copy, target) : undefined;
  };
  const lines = text.split("\n");
  const fenced = fencedLines(lines);
  return lines.map((line, index) => (fenced[index] ? line : withMovedLinks(line, moved))).join("\n");
}
