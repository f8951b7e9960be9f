// Changes what a note says, in its place. Its id stays, and so does its file's name, by which it is linked.
import { basename } from "node:path";
import { CarryoverError, ChangedError, UsageError } from "../../store/errors.ts";
import { shortHash } from "../../store/hash.ts";
import { isInInbox } from "../../store/inbox.ts";
import { REDACTED } from "../../store/redact.ts";
import { assertDecodable, shownPath, withProjectLock, type Store } from "../../store/store.ts";
import { listOf } from "../../text/front-matter.ts";
import { markdownLink, withLabel } from "../../text/links.ts";
import { withCatalogue, type Catalogue } from "../catalogue/catalogue.ts";
import { nameIn } from "../catalogue/keys.ts";
import type { Note } from "../note.ts";
import { keysFor } from "../read/aspects.ts";
import { ANCHOR_KEYS } from "../read/build-note.ts";
import { hasEnded } from "../status.ts";
import { findNote, textsOf } from "../truth.ts";
import { assertAmendable, assertOwnLayout, rewriteNote } from "./amend.ts";
import type { Written } from "./copies.ts";
import { checkedContent, type Changes, type Content } from "./draft.ts";
import { endNote, relistingKey } from "./end.ts";
import { fold } from "./fold.ts";
import { keepOneText } from "./keep-text.ts";
import {
  appendToLog,
  editPointers,
  labelFor,
  linkToNote,
  listingsBeside,
  readPageNote,
  wikiListings,
} from "./listings.ts";
import { pointersTo, referById, rewriteLinks, type Pointer } from "./pointers.ts";
import { defaultDescription, indexLineOf } from "./private-notes.ts";
import { withFilesLine } from "./project-notes.ts";
import { reworded } from "./reword.ts";
import { withKeys } from "./set-keys.ts";
import { saysAll } from "./twin.ts";

/** What is given takes the place of what the note has. What is empty clears it. */
export interface Revision extends Partial<Content> {
  /** Ends it without a successor. */
  retire?: boolean;
  /** Of several texts under its id, the one that holds. From 1. */
  keep?: number;
  /** The edit is refused if the note is no longer at this one. */
  version?: string;
}

export interface Edited extends Pick<Note, "id" | "path" | "title" | "kind" | "scope"> {
  outcome: "edited" | "retired" | "unchanged";
  changed: (keyof Content)[];
  version: string;
}

/** Under each of these keys a note may have the list. The first is the one that `save` writes. */
const LIST_KEYS = { anchors: ANCHOR_KEYS, tags: ["tags", "tag"], when: ["when"] };
/** A note that was written by hand may state these in its text. They outlast a new body. */
const LASTING_KEY =
  /^(?:id|status|date|since|expires|valid_from|invalidated|super.*|updates|subject|source|tags|files)$/;
/** Kept by other commands, from what a session or a change records. */
const KEPT_BY: Record<string, string> = { bridge: "handoff", journal: "handoff", change: "change step" };

/** It changes whenever the note does, and not when its neighbours do. */
export function versionOf({ scope, title, body, fields }: Note): string {
  return shortHash(JSON.stringify([scope, title, body, fields]), 10);
}

/** The note, if Carryover may rewrite it. */
export function findEditable(catalogue: Catalogue, reference: string): Note {
  const [{ store }, note] = [catalogue, findNote(catalogue, reference)];
  assertOwnLayout(store, note);
  assertAmendable(store, note);
  if (Object.hasOwn(KEPT_BY, note.kind))
    throw new CarryoverError(`${note.id} is kept by \`carryover ${KEPT_BY[note.kind]}\`. Use that, or edit its file.`);
  if (isInInbox(store, note.path))
    throw new CarryoverError(`${note.id} was saved in a sandbox, and waits for the next hook. Try again after that.`);
  return note;
}

export function editNote(store: Store, reference: string, { retire, version, keep, ...given }: Revision): Edited {
  const wanted = checkedContent(store, given);
  return withProjectLock(store, () => {
    const read = (catalogue: Catalogue, name = reference): { note: Note; texts: Note[]; pointers: Pointer[] } => {
      const note = findEditable(catalogue, name);
      const pointers = wanted.title === undefined ? [] : pointersTo(catalogue, note);
      return { note, texts: textsOf(catalogue, note), pointers };
    };
    const found = withCatalogue(store, read);
    if (version !== undefined && version !== versionOf(found.note))
      throw new ChangedError(`${found.note.id} has changed since you read it, so it is left alone. Read it again.`);
    const wasSettled = keepOneText(store, found.texts, { ...wanted, keep, retire });
    const { note, pointers } = wasSettled ? withCatalogue(store, (catalogue) => read(catalogue, found.note.id)) : found;
    if (retire && note.status === "candidate")
      throw new UsageError(
        `${note.id} is only a candidate. Turn it down with \`carryover review ${note.id} --reject\`.`,
      );
    assertDecodable(store, [...listingsBeside(note), ...(note.scope === "project" ? wikiListings(store) : [])]);

    const differs = (key: keyof Content): boolean =>
      JSON.stringify(wanted[key] ?? note[key]) !== JSON.stringify(note[key]);
    const changed = (["title", "body", "anchors", "tags", "when"] as const).filter(differs);
    if (changed.length > 0) revise(store, note, Object.fromEntries(changed.map((key) => [key, wanted[key]])), pointers);
    const reread = (): Note => withCatalogue(store, (catalogue) => findNote(catalogue, note.id));
    const ends = retire && !hasEnded(note);
    if (ends) endNote(store, reread(), "retired");

    const outcome = (ends && "retired") || (changed.length > 0 || wasSettled ? "edited" : "unchanged");
    const event = `${ends ? "retire" : "edit"} ${note.kind} ${note.id} | ${shownPath(store, note.path)}`;
    if (outcome !== "unchanged" && note.scope === "project") {
      if (!note.unfiled && (ends || changed.length > 0)) appendToLog(store, [event]);
      fold(store);
    }
    const now = reread();
    const { id, path, title, kind, scope } = now;
    return { id, path, title, kind, scope, outcome, changed, version: versionOf(now) };
  });
}

function revise(store: Store, note: Note, content: Partial<Content>, pointers: Pointer[]): void {
  const listed = note.form === "page" ? readPageNote(store, note.path) : undefined;
  rewriteNote(store, note, (written) => revisedLines(store, note, written, content));
  const { title = note.title } = content;
  if (title !== note.title) {
    const isTitle = (name: string): boolean => name === nameIn(note.title);
    referById(store, pointers, note.id, isTitle);
    rewriteLinks(store, pointers, ({ written, label = "" }) => {
      if (isTitle(nameIn(written))) return note.scope === "project" ? linkToNote(store, { ...note, title }) : note.id;
      const isOld = label === note.title || label === labelFor(note.title);
      return isOld ? withLabel(written, labelFor(title)) : written;
    });
  }
  const now = note.scope !== "project" && readPageNote(store, note.path);
  if (!listed || !now) return;
  const [before, after] = [listed, now].map((one) => markdownLink(basename(note.path), one.title)) as [string, string];
  editPointers(store, note, listingsBeside(note), (line) =>
    line === indexLineOf(listed) ? indexLineOf(now) : line.replace(before, () => after),
  );
}

/** The first way to write it that reads back as what was asked for. */
function revisedLines(store: Store, note: Note, { lines, raw, readAs }: Written, content: Partial<Content>): string[] {
  const place = shownPath(store, note.path);
  const { title = raw.title, body: given = raw.body, anchors } = content;
  if (
    (raw.body !== note.body && content.body?.includes(REDACTED)) ||
    (raw.title !== note.title && content.title?.includes(REDACTED))
  )
    throw new CarryoverError(
      `${note.id} has text that is shown as ${REDACTED}, which would be lost. Edit ${place} itself.`,
    );
  const isRow = note.form === "bullet" && lines[0]?.trimStart().startsWith("|");
  if (isRow) throw new CarryoverError(`${note.id} is a row of a table. Edit ${place} itself.`);

  const words = { title, body: anchors ? withFilesLine(given, raw.anchors, anchors) : given };
  const old = { ...raw, id: note.id };
  const keys = {
    ...listKeysFor(raw, content),
    ...followingKeys(store, raw, words),
    ...(title !== raw.title && relistingKey(store, raw)),
  };
  for (const isGuarded of [false, true]) {
    const worded = reworded(lines, old, words, isGuarded);
    const left = readAs(worded)?.fields ?? {};
    const lost = Object.entries(raw.fields).filter(([key]) => LASTING_KEY.test(key) && !(key in left));
    const kept = lost.map(([key, value]) => [key, typeof value === "string" ? value : listOf(value)] as const);
    const changes = { ...Object.fromEntries(kept), ...keys };
    const revised = Object.keys(changes).length > 0 ? withKeys(worded, old, changes) : worded;
    const read = readAs(revised);
    const isSame = read && [note.id, raw.id].includes(read.id) && !read.unclosed;
    if (isSame && read.title === title && (words.body === raw.body || saysAll(read, words.body))) return revised;
  }
  throw new CarryoverError(
    `${note.id} would not read back as it was given, so it is left alone. Edit ${place} itself.`,
  );
}

/** A list stays under the key that it has, and leaves the others. */
function listKeysFor({ fields, form }: Note, content: Partial<Content>): Changes {
  const changes: Changes = {};
  for (const [name, keys] of Object.entries(LIST_KEYS)) {
    const list = content[name as keyof typeof LIST_KEYS];
    if (!list) continue;
    const present = name === "when" ? keysFor(fields, "occasion") : keys.filter((key) => fields[key] !== undefined);
    // In an entry, "Applies When" and "Symptoms" are part of the text, and stay.
    const inText = name === "when" && form !== "page" ? present.filter((key) => key !== name) : [];
    const [own = keys[0] ?? name, ...others] = present.filter((key) => !inText.includes(key));
    changes[own] = list.filter((item) => !inText.some((key) => fields[key] === item));
    for (const key of others) changes[key] = [];
  }
  return changes;
}

/** What `save` took from the words, and the day of the last change. */
function followingKeys({ today }: Store, old: Note, words: Pick<Note, "title" | "body">): Changes {
  const isTaken = old.form === "page" && old.fields.description === defaultDescription(old);
  return {
    ...(isTaken && { description: defaultDescription(words) }),
    ...(old.form === "page" && old.fields.updated !== undefined && { updated: today }),
  };
}
