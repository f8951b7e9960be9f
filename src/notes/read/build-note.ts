// Makes a Note of what a reader found, whatever spelling its keys and values have.
import { shortHash } from "../../store/hash.ts";
import { isObject } from "../../store/jsonc.ts";
import { DAY_IN_NAME, parseDay } from "../../text/dates.ts";
import type { Fields } from "../../text/front-matter.ts";
import { clip, oneLine } from "../../text/strings.ts";
import { AUTHORITY, idFor, type Note } from "../note.ts";
import { statusIn } from "../status.ts";
import { listAt, textAt } from "./field-values.ts";
import { occasionsIn } from "./occasions.ts";
import { relationsIn } from "./relations.ts";
import type { SourceFile } from "./source.ts";

/** What a reader knows. The rest comes from `fields`. */
export type NoteParts = Pick<Note, "kind" | "title" | "body" | "lines" | "form"> & Partial<Note>;

export const TITLE_LENGTH = 500;
const PINNED = 1e14;
const ID = /^[^\s[\]|#]{1,100}$/;

const VALIDITY_KEYS = ["expires", "valid_until", "valid_from"];
const NO_END = /^(?:never|permanent|forever)$/i;

/** Kiro's key for the files on which a page is due. Some people part its globs with bars. */
export const PATTERN_KEY = "filematchpattern";
export const ANCHOR_KEYS = ["files", "file", "anchors", "anchor", "related_files", PATTERN_KEY];
export function buildNote(file: SourceFile, found: NoteParts): Note {
  const written = found.fields ?? {};
  // Claude Code nests some keys under `metadata`.
  const fields: Fields = { ...(isObject(written.metadata) ? (written.metadata as Fields) : {}), ...written };
  const text = (...keys: string[]): string | undefined => textAt(fields, keys);
  const list = (...keys: string[]): string[] => listAt(fields, keys);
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
    relations: relationsIn(fields),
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
