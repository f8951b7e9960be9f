import { BULLET, fencedLines, withoutMarkup } from "../../text/markdown.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";

const HEADING_OR_FIELD = /^\s*(?:#|[-*] \*\*(?:id|date|status|source|files|tags|phase)\W)/i;

/** The pieces in which a Markdown text gets quoted. Its code is not its own: any session may run the same. */
export function sentencesIn(markdown: string): string[] {
  const lines = markdown.split("\n");
  const fenced = fencedLines(lines);
  return lines
    .filter((line, index) => !fenced[index] && !HEADING_OR_FIELD.test(line) && !isPlaceholder(line))
    .flatMap((line) => sentencesOf(withoutMarkup(line.replace(BULLET, ""))))
    .filter((sentence) => !/^`[^`]*`\W*$/.test(sentence));
}
