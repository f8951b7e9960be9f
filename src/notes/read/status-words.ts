// A status as people write it: `Accepted`, `~~Accepted~~ Superseded by X`, `Accepted, deprecated in 2025`, `已废弃`.

const SYNONYMS: [RegExp, string][] = [
  [/^(?:superceded|replaced)$|取代|替代/, "superseded"],
  [/^(?:obsoleted?|outdated|retired)$|[废廢][弃棄]|[弃棄]用/, "deprecated"],
  [/^(?:withdrawn|declined|abandoned)$|拒[绝絕]|否[决決]/, "rejected"],
  [/[归歸][档檔]/, "archived"],
  [/候[选選]/, "candidate"],
  [/草[稿案]|提[议議]/, "proposed"],
  [/^needs[ _]deep[ _]session$/, "needs-deep-session"],
];
const STRUCK = /~~[^~]{1,200}~~/g;
const WORD = /needs[ _]deep[ _]session|[a-z]+(?:-[a-z]+)*|[\u3400-\u9fff]+/;
/** A further clause that ends the note. "Accepted (deprecated fields remain)" has none, nor has "partly superseded". */
const LATER_ENDING =
  /[,;.(>→—–-][ *_]{0,4}(?:(?:now|later|then) )?(?=(?:super[sc]eded|replaced|deprecated)[*_]{0,2}(?: (?:by|on|in|since)\b| \d|[).]?$))/i;

/** The part of a status that holds now. */
export function latestStatus(written: string): string {
  const standing = written.replace(STRUCK, "").trim();
  return (standing.split(LATER_ENDING).at(-1) ?? "").replace(/superceded/i, "superseded");
}

export function statusIn(written = ""): string | undefined {
  const word = WORD.exec(latestStatus(written).toLowerCase())?.[0];
  return word && (SYNONYMS.find(([pattern]) => pattern.test(word))?.[1] ?? word);
}
