import { shownAnchor } from "../notes/anchors.ts";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import type { Note } from "../notes/note.ts";
import { dateOf, marksOf, noteJson } from "../notes/present.ts";
import { chainFrom, predecessorsOf, truthOf } from "../notes/truth.ts";
import { shownPath } from "../store/store.ts";
import { plainText } from "../text/strings.ts";
import type { Outcome } from "./command.ts";

export function showNote(catalogue: Catalogue, note: Note): Outcome {
  const truth = truthOf(catalogue, note);
  const replaced = chainFrom(note, (later) => predecessorsOf(catalogue, later));
  const replacedBy = chainFrom(note, (earlier) => truthOf(catalogue, earlier).replacedBy);
  const brief = (other: Note): string =>
    [`- ${other.id} "${other.title}"${dateOf(other) ? `, ${dateOf(other)}` : ""}`, ...marksOf(catalogue, other)].join(
      " ",
    );

  const { relations } = note;
  const facts = {
    Id: note.id,
    Kind: `${note.kind}, ${note.scope} scope`,
    Status: [truth.status, ...marksOf(catalogue, note, truth)].join(" "),
    Date: dateOf(note),
    Expires: note.expires,
    Source: note.source,
    Subject: note.subject,
    Phase: note.phase,
    Tags: note.tags.join(", "),
    Anchors: note.anchors.map(shownAnchor).join(", "),
    Extends: relations.extends.join(", "),
    "Derived from": relations.derivedFrom.join(", "),
    "Superseded by":
      truth.replacedBy.length === 0 && relations.supersededBy.map((missing) => `${missing} (not found)`).join(", "),
    File: `${shownPath(catalogue.store, note.path)}${note.form === "page" ? "" : `:${note.lines[0]}`}`,
  };
  const lists = { "Replaced by": replacedBy, Replaces: replaced, "Conflicts with": truth.conflicts };
  const text = [
    [
      `# ${note.title}`,
      ...Object.entries(facts).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : [])),
    ].join("\n"),
    !note.body.includes(note.description?.replace(/…$/, "") ?? "") && note.description,
    plainText(note.body),
    ...Object.entries(lists).map(([label, notes]) => notes.length > 0 && [`${label}:`, ...notes.map(brief)].join("\n")),
  ];

  const { description, body, source, subject, phase, tags, expires, invalidated } = note;
  const json = {
    ...noteJson(catalogue, note, truth),
    ...{ description, body, source, subject, phase, tags, expires, invalidated },
    anchors: note.anchors.map(shownAnchor),
    replaces: replaced.map((other) => noteJson(catalogue, other)),
    replacedBy: replacedBy.map((other) => noteJson(catalogue, other)),
    conflicts: truth.conflicts.map((other) => noteJson(catalogue, other)),
  };
  return { json, text: text.filter(Boolean).join("\n\n") };
}
