// Makes a Note of what a reader found, whatever spelling its keys and values have.
import { shortHash } from "../../store/hash.ts";
import { isObject } from "../../store/jsonc.ts";
import { DAY_IN_NAME, parseDay } from "../../text/dates.ts";
import { listOf, textOf, type Fields, type FieldValue } from "../../text/front-matter.ts";
import { clip, oneLine, unique } from "../../text/strings.ts";
import { isJust, says } from "../../wording/phrases.ts";
import { AUTHORITY, idFor, type Note, type Relations } from "../note.ts";
import { latestStatus, statusIn } from "../status.ts";
import { occasionsIn } from "./occasions.ts";
import { withRecordNames } from "./record-numbers.ts";
import type { SourceFile } from "./source.ts";

/** What a reader knows. The rest comes from `fields`. */
export type NoteParts = Pick<Note, "kind" | "title" | "body" | "lines" | "form"> & Partial<Note>;

export const TITLE_LENGTH = 500;
const PINNED = 1e14;
const MOST_ITEMS = 50;
const ID = /^[^\s[\]|#]{1,100}$/;

const VALIDITY_KEYS = ["expires", "valid_until", "valid_from"];
const NO_END = /^(?:never|permanent|forever)$/i;

/** Kiro's key for the files on which a page is due. Some people part its globs with bars. */
export const PATTERN_KEY = "filematchpattern";
export const ANCHOR_KEYS = ["files", "file", "anchors", "anchor", "related_files", PATTERN_KEY];
export const RELATION_KEYS: Record<keyof Relations, string[]> = {
  supersededBy: ["superseded_by", "supersededby", "replaced_by"],
  updates: ["updates", "supersedes", "replaces"],
  extends: ["extends"],
  derivedFrom: ["derived_from"],
  related: ["related", "history"],
};

export function buildNote(file: SourceFile, found: NoteParts): Note {
  const written = found.fields ?? {};
  // Claude Code nests some keys under `metadata`.
  const fields: Fields = { ...(isObject(written.metadata) ? (written.metadata as Fields) : {}), ...written };
  const text = (...keys: string[]): string | undefined => keys.map((key) => bare(textOf(fields[key]))).find(Boolean);
  const list = (...keys: string[]): string[] =>
    unique(keys.flatMap((key) => itemsIn(fields[key]))).slice(0, MOST_ITEMS);
  const day = (...keys: string[]): string | undefined => keys.map((key) => parseDay(text(key) ?? "")).find(Boolean);

  const title = clip(oneLine(found.title), TITLE_LENGTH);
  const stated = day("date", "created", "created_date", "since", "saved", "generated");
  const date = stated ?? found.date ?? parseDay(DAY_IN_NAME.exec(file.name)?.[1] ?? "");
  const [updated, validFrom] = [day("updated", "last_updated", "modified"), day("valid_from")];
  const time = Date.parse(text("saved") ?? "") || Date.parse(date ?? validFrom ?? updated ?? "");
  const order = (time || (found.form === "page" ? Math.floor(file.modified) : 0)) + found.lines[0] / 1000;
  const ownId = text("id");
  const place = `${file.layout} ${file.source.scope} ${file.source.variant ?? ""} ${file.name}`;

  const hashed = (): string => idFor(found.kind, shortHash(found.form === "page" ? place : `${place} ${title}`, 6));
  return {
    id: ownId && ID.test(ownId) ? ownId : hashed(),
    scope: file.source.scope,
    layout: file.layout,
    path: file.path,
    description: text("description", "summary"),
    updated,
    validFrom,
    expires: day("expires", "valid_until"),
    invalidated: day("invalidated") ?? text("invalidated"),
    order: order + (/^(?:true|yes)$/i.test(text("pinned") ?? "") && found.form === "page" ? PINNED : 0),
    status: statusIn(text("status")),
    tags: list("tags", "tag").flatMap((tag) => (tag.startsWith("#") ? tag.split(/ ?#/).filter(Boolean) : [tag])),
    when: occasionsIn(fields),
    phase: text("phase"),
    subject: text("subject"),
    source: text("source", "from", "change", "source_change", "evidence"),
    anchors: list(...ANCHOR_KEYS).flatMap((anchor) => (fields[PATTERN_KEY] ? anchor.split("|") : anchor)),
    relations: relationsIn(list, text("status")),
    authority: AUTHORITY.notes,
    // Passed over in silence, such a date would keep a note true for ever.
    warnings: VALIDITY_KEYS.filter((key) => text(key) && !day(key) && !NO_END.test(text(key) ?? "")).map(
      (key) => `${key} "${clip(text(key) ?? "", 30)}" is not a clear date, and is ignored; write YYYY-MM-DD`,
    ),
    ...found,
    title,
    date,
    fields,
  };
}

function relationsIn(list: (...keys: string[]) => string[], status = ""): Relations {
  const entries = Object.entries(RELATION_KEYS).map(([name, keys]) => {
    // Wingman writes `Relation: updates ID`, and a decision record `Status: Superseded by X`.
    const stated = [...list("relation", "relations"), latestStatus(status)].flatMap((phrase) => {
      const [, verb = "", target] = /^\W*(\w+(?:[ _](?:by|from))?):? +`?([^`]+)/i.exec(phrase) ?? [];
      return target && keys.includes(verb.toLowerCase().replace(" ", "_")) ? [target] : [];
    });
    const references = [...list(...keys), ...stated];
    if (name !== "supersededBy" && name !== "updates") return [name, unique(references)];
    // A record of which only a part was replaced still holds.
    const whole = says(withoutLinks(references.join(", ")), "inPart") ? [] : references;
    return [name, unique(whole.flatMap(withRecordNames))];
  });
  return Object.fromEntries(entries) as Relations;
}

/** What qualifies a reference stands beside its link or number. */
function withoutLinks(reference: string): string {
  return /\]\(|\]\]|\bADR/i.test(reference) ? reference.replace(/\[[^\]]*\]+(?:\([^)]*\))?/g, "") : "";
}

function bare(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const value = clip(oneLine(text), 1000).replace(/^`([^`]*)`\.?$/, "$1");
  return /^(?:false|no|~|-)?\.?$/i.test(value) || isJust(value.replace(/\.$/, ""), "noValue") ? undefined : value;
}

function itemsIn(value: FieldValue | undefined): string[] {
  const quoted = typeof value === "string" && value.startsWith("`") ? value.match(/`[^`]+`/g) : undefined;
  return (quoted ?? listOf(value)).flatMap((item) => bare(item) ?? []);
}
