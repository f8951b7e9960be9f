// Writes a note into a private scope, and keeps that scope's index in step with its files.
import { basename, join } from "node:path";
import { fromTemplate } from "../../store/app.ts";
import { namesIn } from "../../store/read-file.ts";
import { updateFile, type Store } from "../../store/store.ts";
import { withFields } from "../../text/front-matter.ts";
import { indexedFile, markdownLink } from "../../text/links.ts";
import { BULLET, isFence } from "../../text/markdown.ts";
import { clip, oneLine, slugOf } from "../../text/strings.ts";
import type { Note } from "../note.ts";
import { INDEX_FILE } from "../read/index-lines.ts";
import { hasEnded } from "../status.ts";
import { createPage } from "./create-page.ts";
import { commonFields, type Prepared } from "./draft.ts";
import { kindNamed } from "./kinds.ts";
import { readPageNote } from "./listings.ts";
import { savedAt } from "./project-notes.ts";

const INDEXABLE = /^(?!\.)[^()<>\n]+\.md$/;
const CANDIDATES = "candidates";
const DESCRIPTION_LENGTH = 150;

/** A candidate waits in the local scope, whichever scope it is meant for, so that no one else sees it. */
export function writePrivateNote(store: Store, note: Prepared): string {
  const { id, title, propose } = note;
  const folder = propose ? join(store.paths.local, CANDIDATES) : store.paths[note.scope === "user" ? "user" : "local"];
  const slug = slugOf(title);
  const name = slug === "" || `${slug}.md` === INDEX_FILE.toLowerCase() ? slugOf(id) : slug;
  return createPage(store, folder, name, privatePageOf(store, note));
}

export function privatePageOf(store: Store, note: Prepared): string {
  const { id, title, body, spec, date, source, phase, change, domain, propose } = note;
  const named = { name: title, description: note.description ?? defaultDescription(note), type: spec.type };
  const kind = spec.name === spec.type ? undefined : spec.name;
  const origin = { id, date, saved: savedAt(store, note), source, phase, change, domain };
  const waiting = propose && { status: "candidate", scope: note.scope };
  const fields = { ...named, kind, ...origin, meant_for: note.meantFor, ...commonFields(note), ...waiting };
  return withFields(`${[`# ${title}`, body].filter(Boolean).join("\n\n")}\n`, fields);
}

export function defaultDescription({ title, body }: Pick<Prepared, "title" | "body">): string {
  const opening = body.split("\n").find((line) => line.trim() && !line.trimStart().startsWith("#") && !isFence(line));
  return clip(oneLine(opening ?? title), DESCRIPTION_LENGTH);
}

/** For a note in the local scope: whether it is there only because the project had no memory. */
export function isMeantForProject({ fields, kind }: Note): boolean {
  return fields.saved !== undefined && (fields.meant_for ?? kindNamed(kind).scope) === "project";
}

export function indexLineOf(note: Note): string {
  const about = hasEnded(note) ? "superseded" : clip(note.description ?? note.title, DESCRIPTION_LENGTH);
  return `- ${markdownLink(basename(note.path), note.title)} — ${about}`;
}

/** Adds a line for each entry that the index lacks. */
export function syncPrivateIndex(store: Store, folder: string): boolean {
  return updateFile(store, join(folder, INDEX_FILE), (old) => {
    const listed = new Set(old?.split("\n").map((line) => indexedFile(line.replace(BULLET, ""))));
    const names = namesIn(folder).filter((name) => INDEXABLE.test(name) && name !== INDEX_FILE && !listed.has(name));
    const added = names.flatMap((name) => {
      const note = readPageNote(store, join(folder, name));
      return note ? [indexLineOf(note)] : [];
    });
    if (added.length === 0) return undefined;
    const text = (old ?? fromTemplate("notes/private-index.md")).trimEnd();
    return `${text}${BULLET.test(text.slice(text.lastIndexOf("\n") + 1)) ? "\n" : "\n\n"}${added.join("\n")}\n`.trimStart();
  });
}
