// The keys by which the catalogue finds notes without reading them all.
import { withSlashes } from "../../store/paths.ts";
import { targetOf } from "../../text/links.ts";
import { comparable, unique, caseless } from "../../text/strings.ts";
import { anchorKeyOf } from "../anchors.ts";
import { isPlainNote, isWorkingNote, TURN, type Note, type Slot } from "../note.ts";
import { recordName, recordNumberOf } from "../read/record-numbers.ts";
import { nameOf } from "../shell/invocation.ts";
import { hasEnded } from "../status.ts";

/** A path is known by up to this many of its last parts. */
const NAME_PARTS = 3;

export function pathNameOf({ path }: Note): string {
  return caseless(withSlashes(path)).replace(/\.md$/, "");
}

/** What a reference to a note may say. */
export function noteNames(note: Note): string[] {
  const parts = note.form === "page" ? pathNameOf(note).split("/").slice(-NAME_PARTS) : [];
  const [paths, number] = [parts.map((_, index) => parts.slice(index).join("/")), recordNumberOf(note)];
  return unique([
    note.id.toLowerCase(),
    ...paths,
    nameIn(note.title),
    ...(number === undefined ? [] : [recordName(number)]),
  ]);
}

export function nameIn(reference: string): string {
  return targetOf(reference).split("/").slice(-NAME_PARTS).join("/").slice(0, 200);
}

export const KEYS = {
  name: (name: string): string => `name ${name}`,
  /** Notes that say they update the named one. */
  updates: (name: string): string => `updates ${name}`,
  /** Notes that say the named one superseded them. */
  supersededBy: (name: string): string => `by ${name}`,
  subject: (subject: string): string => `subject ${comparable(subject)}`,
  /** Without the notes that say they are past. */
  slot: (slot: Slot): string => `slot ${slot}`,
  kind: (kind: string): string => `kind ${kind}`,
  domain: (domain: string): string => `domain ${domain}`,
  registry: (domain: string): string => `registry ${domain}`,
  /** By the file or folder that an anchor names, or that its glob starts in. */
  anchor: (path: string): string => `anchor ${path}`,
  /** By the program of a command that they have something to say about, or by a long flag that they name alone. */
  command: (name: string): string => `command ${name}`,
  /** Turns, by a file that they edited. */
  edited: (path: string): string => `edited ${path}`,
  candidate: "candidate",
  plain: "plain",
  /** What a search can find, but for our own working notes: also history, and what is past. */
  held: "held",
  /** Only these can be in a conflict. */
  withSubject: "with subject",
  /** Entries that are unfiled, or whose id has another text in their file. */
  unsettled: "unsettled",
  /** Pages that were ended or given another title on a branch. */
  relisted: "relisted",
  /** Without history and listings. */
  scope: (scope: string): string => `scope ${scope}`,
  layout: (layout: string): string => `layout ${layout}`,
};

/** Whether a turn can have this key. */
export function isOfTurns(key: string): boolean {
  return key === KEYS.kind(TURN.kind) || key.startsWith(KEYS.edited(""));
}

export function keysOf(note: Note): string[] {
  const { relations, subject, slot, domain, listing } = note;
  if (note.layout === TURN.layout) return [KEYS.kind(note.kind), ...note.anchors.map(KEYS.edited)];
  const isBriefed = slot !== undefined && !hasEnded(note) && note.status !== "candidate";
  const keys = [
    ...noteNames(note).map(KEYS.name),
    ...relations.updates.map(nameIn).map(KEYS.updates),
    ...relations.supersededBy.map(nameIn).map(KEYS.supersededBy),
    ...note.anchors.map(anchorKeyOf).map(KEYS.anchor),
    ...(note.commands ?? []).map((one) => one.stance !== "remedy" && KEYS.command(nameOf(one))),
    (note.unfiled || note.isDisputed) && KEYS.unsettled,
    note.layout === "project" && note.fields.listed_as !== undefined && KEYS.relisted,
    subject && KEYS.subject(subject),
    subject && KEYS.withSubject,
    isPlainNote(note) && KEYS.plain,
    !listing && !(isWorkingNote(note) && ["project", "private"].includes(note.layout)) && KEYS.held,
    isBriefed && KEYS.slot(slot),
    domain && (slot === "domain" ? KEYS.registry(domain) : KEYS.domain(domain)),
    // Another tool's candidates are decided in that tool.
    note.status === "candidate" && ["project", "private"].includes(note.layout) && KEYS.candidate,
    !listing && KEYS.kind(note.kind),
    !listing && KEYS.layout(note.layout),
    !listing && note.authority <= 1 && KEYS.scope(note.scope),
  ];
  return unique(keys.filter((key) => typeof key === "string" && key !== "") as string[]);
}
