// The notes that a note says it replaces, was replaced by, or builds on.
import type { Fields } from "../../text/front-matter.ts";
import { unique } from "../../text/strings.ts";
import { says, worded } from "../../wording/phrases.ts";
import type { Relations } from "../note.ts";
import { latestStatus } from "../status.ts";
import { listAt, namesNothing, textAt } from "./field-values.ts";
import { withRecordNames } from "./record-numbers.ts";

export const RELATION_KEYS: Record<keyof Relations, string[]> = {
  supersededBy: ["superseded_by", "supersededby", "replaced_by"],
  updates: ["updates", "supersedes", "replaces"],
  extends: ["extends"],
  derivedFrom: ["derived_from"],
  related: ["related", "history"],
};

const VERB_AND_TARGET = /^\W*(\w+(?:[ _](?:by|from))?):? +`?([^`]+)/i;
/** As in "Accepted (supersedes ADR-8; amended in May)". */
const SUPERSEDES_CLAUSE = /(?<=[(;,] ?)supersedes [^;]+/i;
/** A link, or a record's number. */
const REFERENCE = /\[[^\]]*\]+(?:\([^)]*\))?|\bADR[-_ #]{0,2}\d+/gi;
/** In a text whose references are each an @. */
const JOINED_REFERENCES = /@(?: \S{1,3} @)+/g;
const WORDS_AT_REFERENCE = /[a-z]{2} @|@(?:['’]s| [a-z])/;

export function relationsIn(fields: Fields): Relations {
  const status = textAt(fields, ["status"]) ?? "";
  // Wingman writes `Relation: updates ID`, and a decision record `Status: Superseded by X`.
  const phrases = [
    ...listAt(fields, ["relation", "relations"]),
    latestStatus(status),
    ...(SUPERSEDES_CLAUSE.exec(status) ?? []),
  ];
  const entries = Object.entries(RELATION_KEYS).map(([name, keys]) => {
    const stated = phrases.flatMap((phrase) => {
      const [, verb = "", target] = VERB_AND_TARGET.exec(phrase) ?? [];
      return target && keys.includes(verb.toLowerCase().replace(" ", "_")) ? [target] : [];
    });
    const filled = keys.filter((key) => fields[key] !== undefined && !namesNothing(textAt(fields, [key]) ?? ""));
    const references = [...listAt(fields, filled), ...stated];
    if (name !== "supersededBy" && name !== "updates") return [name, unique(references)];
    const isWhole = !isAboutPart(references.join(", "), name);
    return [name, isWhole ? unique(references.flatMap(withRecordNames)) : []];
  });
  return Object.fromEntries(entries) as Relations;
}

/** A record of which only a part was replaced still holds: "Supersedes the retry rule of ADR-7", "ADR-7's limits". */
function isAboutPart(references: string, relation: "supersededBy" | "updates"): boolean {
  const masked = references.replace(REFERENCE, "@");
  if (masked === references) return false;
  if (says(masked, "inPart")) return true;
  const beside = masked
    .replace(JOINED_REFERENCES, "@")
    .split(worded`${"besideWhole"}`)
    .join(",");
  return relation === "updates" && WORDS_AT_REFERENCE.test(beside);
}
