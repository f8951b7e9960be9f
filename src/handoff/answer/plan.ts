// A plan as a document.
import { clip } from "../../text/strings.ts";
import { worded } from "../../wording/phrases.ts";
import { linesOf } from "./lines.ts";

const TITLE_LENGTH = 120;
const OPENING_LENGTH = 2000;

/** Its first line, without a label that only says that it is a plan. */
export function planTitleOf(markdown: string): string {
  const [first] = linesOf(markdown.slice(0, OPENING_LENGTH));
  return clip(first?.text.replace(worded`^${"planLabel"} ?[:：] ?(?=.)`, "") ?? "", TITLE_LENGTH);
}
