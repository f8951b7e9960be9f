// A status as people write it: `Accepted`, `~~Accepted~~ Superseded by X`, `Accepted, deprecated in 2025`, `已废弃`.
import { meaningIn, worded } from "../../wording/phrases.ts";

const STRUCK = /~~[^~]{1,200}~~/g;
const WORD = /[a-z]+(?:-[a-z]+)*|[\u3400-\u9fff]+/;

/** The part of a status that holds now. */
export function latestStatus(written: string): string {
  const standing = written.replace(STRUCK, "").trim();
  // A further clause can end the note. "Accepted (deprecated fields remain)" has none, nor has "partly superseded".
  const laterEnding = worded`[,;.(>→—–-][ *_]{0,4}(?:${"later"} )?(?=${"endedStatus"}[*_]{0,2}(?: ${"afterStatus"}| \d|[).]?$))`;
  return (standing.split(laterEnding).at(-1) ?? "").replace(/superceded/i, "superseded");
}

export function statusIn(written = ""): string | undefined {
  const word = WORD.exec(
    latestStatus(written)
      .toLowerCase()
      .replace(/needs[ _]deep[ _]/, "needs-deep-"),
  )?.[0];
  return word && (meaningIn(word, "statuses") ?? word);
}
