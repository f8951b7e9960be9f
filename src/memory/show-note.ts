import { shownAnchor } from "../notes/anchors.ts";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import type { Note } from "../notes/note.ts";
import { noteJson, type NoteJson } from "../notes/present.ts";
import { chainFrom, predecessorsOf, truthOf } from "../notes/truth.ts";
import { shownPath } from "../store/store.ts";
import { plainText } from "../text/strings.ts";

export function showNote(catalogue: Catalogue, note: Note): { json: NoteJson; text: string } {
  const { description, body, source, subject, phase, tags, expires, invalidated, relations } = note;
  const truth = truthOf(catalogue, note);
  const summaries = (notes: Note[]): NoteJson[] => notes.map((other) => noteJson(catalogue, other));
  const json = {
    ...noteJson(catalogue, note),
    ...{ description, body, source, subject, phase, tags, expires, invalidated },
    anchors: note.anchors.map(shownAnchor),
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
    Anchors: json.anchors.join(", "),
    Extends: relations.extends.join(", "),
    "Derived from": relations.derivedFrom.join(", "),
    "Superseded by":
      truth.replacedBy.length === 0 && relations.supersededBy.map((missing) => `${missing} (not found)`).join(", "),
    File: `${shownPath(catalogue.store, note.path)}${note.form === "page" ? "" : `:${note.lines[0]}`}`,
  };
  const lists = { "Replaced by": json.replacedBy, Replaces: json.replaces, "Conflicts with": json.conflicts };
  const stated = Object.entries(facts).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  const line = ({ id, title, date, marks }: NoteJson): string =>
    [`- ${id} "${title}"${date ? `, ${date}` : ""}`, ...marks].join(" ");
  const text = [
    [`# ${note.title}`, ...stated].join("\n"),
    !body.includes(description?.replace(/…$/, "") ?? "") && description,
    plainText(body),
    ...Object.entries(lists).map(([label, notes]) => notes.length > 0 && [`${label}:`, ...notes.map(line)].join("\n")),
  ];
  return { json, text: text.filter(Boolean).join("\n\n") };
}
