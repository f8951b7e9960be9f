// When a note matters: what someone would be doing, or seeing.
import { listOf, type Fields } from "../../text/front-matter.ts";
import { clip, oneLine, unique } from "../../text/strings.ts";
import { isPlaceholder } from "../../wording/placeholders.ts";
import { valuesOf } from "./aspects.ts";

const MOST_PHRASES = 50;
const PHRASE_LENGTH = 1000;
/** How `save` writes a list after a label. */
export const QUOTED_LIST = /^`[^`]+`(?:, `[^`]+`)*$/;

/** A phrase may have commas in it, so only a list is taken apart. */
export function occasionsIn(fields: Fields): string[] {
  const phrases = valuesOf(fields, "occasion").flatMap((value) => {
    if (typeof value !== "string") return listOf(value);
    return QUOTED_LIST.test(value) ? value.slice(1, -1).split("`, `") : [value];
  });
  const filled = phrases.slice(0, MOST_PHRASES).filter((phrase) => !isPlaceholder(phrase));
  return unique(filled.map((phrase) => clip(oneLine(phrase), PHRASE_LENGTH)));
}
