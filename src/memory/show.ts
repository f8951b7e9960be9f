import { parseTurnId } from "../conversations/turn.ts";
import { RECORD_ID } from "../handoff/record/schema.ts";
import { shownAnchor } from "../notes/anchors.ts";
import { withCatalogue, type Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import type { Note } from "../notes/note.ts";
import { noteJson, type NoteJson } from "../notes/present.ts";
import { findNote, chainFrom, predecessorsOf, textsOf, truthOf } from "../notes/truth.ts";
import { versionOf } from "../notes/write/edit.ts";
import { UsageError } from "../store/errors.ts";
import { shownPath, type Store } from "../store/store.ts";
import { plainText, joined } from "../text/strings.ts";
import { storesOfAll } from "./all-projects.ts";
import { hasConversation, notKept, showConversation, showOutline, showTurn } from "./show-conversation.ts";
import { shownRecord, showSession } from "./show-session.ts";

export interface ShowOptions {
  /** For a session: its whole conversation. */
  full?: boolean;
  /** From 1. */
  page?: number;
  /** Looks for a session or a turn in the user's other projects too. */
  allProjects?: boolean;
}

/** A note with its history, a turn, or a session: its fields, and the same as a Markdown page. */
export function showById(here: Store, written: string, options: ShowOptions = {}): { json: object; text: string } {
  const { full, page, allProjects } = options;
  const id = /^s-/i.test(written) ? written.toLowerCase() : written;
  const turn = parseTurnId(id);
  const session = turn?.session ?? (RECORD_ID.test(id) ? id : undefined);
  const holds = (store: Store): boolean => session !== undefined && hasConversation(store, session);
  const store = (allProjects && storesOfAll(here).find(holds)) || here;
  const more = store === here ? "" : " --all-projects";
  if (turn) return showTurn(store, turn.session, turn.number, page, more);
  if (session && (full || page)) return showConversation(store, session, page, more);
  if (full || page) throw new UsageError(`--full and --page are for a session, such as s-7f3a9k, and "${id}" is none.`);

  const record = shownRecord(store, id);
  const outline = holds(store) ? showOutline(store, id, more) : undefined;
  const withTurns = ({ json, text }: { json: object; text: string }): { json: object; text: string } =>
    outline ? { json: { ...json, turns: outline.json.turns }, text: `${text}\n\n${outline.list}` } : { json, text };
  if (record) return withTurns(showSession(record));
  return withCatalogue(store, (catalogue) => {
    // The journal outlasts a session's record.
    const days = id.startsWith("s-") ? catalogue.find(KEYS.kind("journal")) : [];
    const day = days.find((note) => note.id.startsWith(id));
    if (day) return withTurns(showNote(catalogue, day));
    if (session && !outline && catalogue.find(KEYS.name(id)).length === 0) throw notKept(store, session);
    return outline ?? showNote(catalogue, findNote(catalogue, written));
  });
}

/** Its file as it is shown, with the line if the note is one of several in it. */
export function placeOf(store: Store, { path, form, lines }: Note): string {
  return `${shownPath(store, path)}${form === "page" ? "" : `:${lines[0]}`}`;
}

function numberedTexts(catalogue: Catalogue, note: Note): string | undefined {
  const texts = textsOf(catalogue, note).map(({ title, body, tags, anchors, path, lines }, index) => {
    const heading = `Text ${index + 1}, at ${shownPath(catalogue.store, path)}:${lines[0]}: ${title}`;
    return joined([heading, plainText(body), [...tags, ...anchors.map(shownAnchor)].join(", ")]);
  });
  const cure = `Keep one with \`carryover edit ${note.id} --keep NUMBER\`.`;
  return texts.length > 1 ? [...texts, cure].join("\n\n") : undefined;
}

function showNote(catalogue: Catalogue, note: Note): { json: NoteJson; text: string } {
  const { description, body, source, subject, phase, tags, when, expires, invalidated, relations } = note;
  const truth = truthOf(catalogue, note);
  const summaries = (notes: Note[]): NoteJson[] => notes.map((other) => noteJson(catalogue, other));
  const json = {
    ...noteJson(catalogue, note),
    ...{ description, body, source, subject, phase, tags, when, expires, invalidated },
    anchors: note.anchors.map(shownAnchor),
    version: versionOf(note),
    replaces: summaries(chainFrom(note, (later) => predecessorsOf(catalogue, later))),
    replacedBy: summaries(chainFrom(note, (earlier) => truthOf(catalogue, earlier).replacedBy)),
    conflicts: summaries(truth.conflicts),
  };
  const facts = {
    Id: note.id,
    Kind: `${note.kind}, ${note.scope} scope`,
    Status: [json.status, ...json.marks].join(" "),
    Date: json.date,
    Expires: expires,
    Source: source,
    Subject: subject,
    Phase: phase,
    Tags: tags.join(", "),
    When: when.join("; "),
    Anchors: json.anchors.join(", "),
    Extends: relations.extends.join(", "),
    "Derived from": relations.derivedFrom.join(", "),
    "Superseded by":
      truth.replacedBy.length === 0 && relations.supersededBy.map((missing) => `${missing} (not found)`).join(", "),
    File: placeOf(catalogue.store, note),
  };
  const lists = { "Replaced by": json.replacedBy, Replaces: json.replaces, "Conflicts with": json.conflicts };
  const stated = Object.entries(facts).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  const line = ({ id, title, date, marks }: NoteJson): string =>
    [`- ${id} "${title}"${date ? `, ${date}` : ""}`, ...marks].join(" ");
  const text = [
    [`# ${note.title}`, ...stated].join("\n"),
    !body.includes(description?.replace(/…$/, "") ?? "") && description,
    plainText(body),
    numberedTexts(catalogue, note),
    ...Object.entries(lists).map(([label, notes]) => notes.length > 0 && [`${label}:`, ...notes.map(line)].join("\n")),
  ];
  return { json, text: joined(text, "\n\n") };
}
