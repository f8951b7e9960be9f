// Decides what becomes of each file of an archive. It writes nothing.
import { accessSync, constants } from "node:fs";
import { dirname, join, parse } from "node:path";
import { readBridge } from "../../handoff/bridge/read-bridge.ts";
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import { isRefused, readForgotten } from "../../notes/forgotten.ts";
import { schemaWarnings } from "../../notes/layouts/private-scopes.ts";
import type { Note } from "../../notes/note.ts";
import { pageNote } from "../../notes/read/page.ts";
import { hasEnded } from "../../notes/status.ts";
import { isSafeToRewrite } from "../../notes/write/move-blocks.ts";
import { decode } from "../../store/encoding.ts";
import { CarryoverError } from "../../store/errors.ts";
import { shortHash } from "../../store/hash.ts";
import { ancestorsOf, isInside } from "../../store/paths.ts";
import { readBytes, statOf } from "../../store/read-file.ts";
import { privateFile } from "../../store/state-files.ts";
import { assertOurs, type Store } from "../../store/store.ts";
import { dayOf, parseDay } from "../../text/dates.ts";
import { readPage, textOf } from "../../text/front-matter.ts";
import { hasMergeConflict } from "../../text/markdown.ts";
import { frontMatterFault } from "../../text/strict-front-matter.ts";
import { comparable, compareText } from "../../text/strings.ts";
import { areasOf, CONVERSATIONS, isCarried, isGarbled, withText, type Area } from "../export/areas.ts";
import { withoutForgottenHistory } from "../forget/in-archive.ts";
import { foldersOf } from "../init/folders.ts";
import { firstPages } from "../init/pages.ts";
import { surveyProject } from "../survey/survey.ts";
import { CHANGE_FILE, reasonAgainstChange, withoutChangePointer } from "./change.ts";
import { isList, loses, mergeLists } from "./merge.ts";
import { limitFor, type ZipEntry } from "./zip.ts";

export interface ImportStep {
  /** As it is named in the zip. */
  name: string;
  /** `kept`: the file that is here wins. */
  outcome: "added" | "same" | "replaced" | "merged" | "kept" | "skipped";
  path?: string;
  remarks: string[];
  /** The ids of its notes that had been forgotten. */
  revived?: string[];
  write?: { bytes: Buffer; modified?: number };
  /** Each version that says something which the result does not. */
  losers: { path: string; bytes: Buffer }[];
}

interface Version {
  bytes: Buffer;
  text: string;
  modified: number;
}

type Resolution = Pick<ImportStep, "outcome" | "write" | "losers">;

const DATE_KEYS = ["updated", "invalidated", "saved", "date", "created"];
const ENTRY_ID = /(?: \^|\*\*ID\*\*: `?)([\w:-]+)`?$/gm;

export function planImport(store: Store, entries: ZipEntry[], withPrivate: boolean): ImportStep[] {
  const notes = withCatalogue(store, (catalogue) => catalogue.all()).filter(({ listing }) => !listing);
  const byId = new Map(notes.filter(({ form, fields }) => form === "page" && fields.id).map((note) => [note.id, note]));
  const present = new Set(notes.map(({ id }) => id));
  const onSubject = notes.filter((note) => note.subject && !hasEnded(note));
  const isUntouched = untouchedSinceInit(store);
  const [areas, forgotten] = [areasOf(store), readForgotten(store)];
  const placeOf = (name: string): { area?: Area; path: string } => {
    const [top, ...inner] = name.split("/");
    const area = inner.length > 0 ? areas.find((one) => one.name === top) : undefined;
    return { area, path: join(area?.root ?? "", ...inner) };
  };
  const claimed = new Set(entries.map(({ name }) => placeOf(name).path));
  const againstChange = reasonAgainstChange(store, entries, notes);
  const offered = againstChange ? entries.map(withoutChangePointer) : entries;

  return offered.map(({ name, bytes: raw, modified }): ImportStep => {
    const skipped = (reason: string): ImportStep => ({ name, outcome: "skipped", remarks: [reason], losers: [] });
    const { area, path: usual } = placeOf(name);
    if (!area || name.includes("/.") || !isCarried(name)) return skipped("not a part of a memory");
    if (area.isPrivate && !withPrivate) return skipped("private; --private brings it in");
    if (area.name === CONVERSATIONS && !store.config.conversations)
      return skipped('your settings have "conversations": false');
    if (name === CHANGE_FILE && againstChange) return skipped(againstChange);
    if (isGarbled({ name, bytes: raw })) return skipped("not text in UTF-8; save it as that, and export again");
    const redacted = withText(name, raw, store.redact);
    const bytes = withText(name, redacted, (text) => withoutForgottenHistory(forgotten, name, modified, text));
    if (bytes.length === 0 && redacted.length > 0) return skipped("it tells of what you had forgotten");
    const incoming = versionOf(name, bytes, modified);

    const file = { source: { root: "", scope: "project" as const }, layout: "", path: usual, name, modified };
    const note = pageNote({ ...file, text: incoming.text });
    // The same note may have another file name here.
    const twin = byId.get(note.id)?.path;
    const path = twin && isInside(area.root, twin) && !statOf(usual) && !claimed.has(twin) ? twin : usual;
    claimed.add(path);
    assertWritable(store, path);
    const remarks = [...(redacted === raw ? [] : ["redacted"]), ...remarksOn(name, note, onSubject, path)];
    if (bytes !== redacted) remarks.push("without what you had forgotten");
    const fault = frontMatterFault(incoming.text);
    if (fault) remarks.push(`line ${fault.line}: ${fault.message}`);
    if (hasMergeConflict(incoming.text)) remarks.push("it has merge markers");

    const old = readBytes(path, limitFor(name));
    const revived = forgottenIn(store, name, note, incoming.text).filter((id) => !present.has(id));
    if (revived.length > 0) remarks.push(`it has what you had forgotten: ${revived.join(", ")}`);
    if (!old) return { name, outcome: "added", path, remarks, revived, write: incoming, losers: [] };
    if (old.equals(bytes) || withText(name, old, store.redact).equals(bytes))
      return { name, outcome: "same", path, remarks, losers: [] };
    const here = versionOf(name, old, statOf(path)?.mtimeMs ?? 0);
    return {
      name,
      path,
      remarks,
      revived,
      ...resolveClash(store, name, here, incoming, isUntouched(name, path, here.text)),
    };
  });
}

function versionOf(name: string, bytes: Buffer, modified: number): Version {
  return { bytes, modified, text: /\.(?:md|markdown)$/i.test(name) ? decode(bytes).text : "" };
}

/** The ids of its notes that were erased here. An archive is also a backup, so they are named and not withheld. */
function forgottenIn(store: Store, name: string, page: Note, text: string): string[] {
  const ids = isList(name) ? [...text.matchAll(ENTRY_ID)].map(([, id = ""]) => id) : [page.id];
  return ids.filter((id) => isRefused(store, id));
}

function remarksOn(name: string, note: Note, onSubject: Note[], path: string): string[] {
  const isEntry = /^(?:local|user)\/(?!MEMORY\.md)/.test(name);
  const subject = hasEnded(note) ? undefined : note.subject && comparable(note.subject);
  const rivals = onSubject.filter((other) => other.path !== path && comparable(other.subject ?? "") === subject);
  const warnings = isEntry ? schemaWarnings(note) : note.warnings;
  return [...warnings, ...rivals.map(({ id }) => `on the same subject as ${id}`)];
}

function resolveClash(store: Store, name: string, here: Version, incoming: Version, isUntouched: boolean): Resolution {
  const [winner, loser] = isUntouched || isNewer(incoming, here) ? [incoming, here] : [here, incoming];
  const merges = isList(name) && isSafeToRewrite(winner.text) && isSafeToRewrite(loser.text);
  const bytes = merges ? withText(name, winner.bytes, (text) => mergeLists(name, text, loser.text)) : winner.bytes;
  if (bytes.length > limitFor(name))
    throw new CarryoverError(`${name} would be too large once merged. Split it first.`);
  const isLost = !(isUntouched && loser === here) && (!merges || loses(loser.text, decode(bytes).text));
  const { dir, name: stem, ext } = parse(name);
  const kept = `${stem}.${shortHash(loser.bytes.toString("latin1"), 6)}${ext}`;
  const path = join(privateFile(store.project, "importConflicts"), dir, kept);
  const losers = isLost ? [{ path, bytes: loser.bytes }] : [];
  if (bytes === here.bytes) return { outcome: "kept", losers };
  if (bytes === incoming.bytes) return { outcome: "replaced", write: incoming, losers };
  return { outcome: "merged", write: { bytes }, losers };
}

/** By the dates that the notes state, since a checkout gives every file a new time; then by the files' times. */
function isNewer(one: Version, other: Version): boolean {
  const dayIn = ({ text, modified }: Version): string => {
    const { fields } = readPage(text);
    const days = DATE_KEYS.map((key) => parseDay(textOf(fields[key]) ?? "") ?? "");
    return days.sort().at(-1) || dayOf(modified);
  };
  const isEnded = ({ text }: Version): number => Number(readPage(text).fields.superseded_by !== undefined);
  return (compareText(dayIn(one), dayIn(other)) || isEnded(one) - isEnded(other) || one.modified - other.modified) > 0;
}

/** A file that is still as init made it is new, and yet older than any note. */
function untouchedSinceInit(store: Store): (name: string, path: string, text: string) => boolean {
  const undated = (text: string): string => text.replace(/^(?:updated|created): .*/gm, "");
  const pages = firstPages(surveyProject(store), foldersOf(store), store.today);
  const blank = new Map(pages.map(({ file, text }) => [join(store.project.root, file), undated(text)]));
  return (name, path, text) => {
    if (name !== "memory/session-bridge.md") return blank.get(path) === undated(text);
    const { stamps, hand } = readBridge(text);
    return hand.length === 0 && stamps.every(({ id }) => id === "-");
  };
}

function assertWritable(store: Store, path: string): void {
  assertOurs(store, path);
  const folder = ancestorsOf(dirname(path)).find(statOf) ?? "";
  const refusal = `${folder} is a file where the archive has a folder, so nothing was imported. Move it away.`;
  if (!statOf(folder)?.isDirectory()) throw new CarryoverError(refusal);
  accessSync(folder, constants.W_OK);
}
