// Ends a note, and keeps it as history. Agents without Carryover obey the lists of memory/ as they stand, so an entry
// there also leaves its section.
import { basename, dirname, join } from "node:path";
import { addToSection } from "../../store/add-to-section.ts";
import type { Store } from "../../store/store.ts";
import { listOf } from "../../text/front-matter.ts";
import { CLOSING_DATED_LINK } from "../../text/links.ts";
import { headingIn } from "../../text/markdown.ts";
import { unique } from "../../text/strings.ts";
import type { Note } from "../note.ts";
import { hasEnded } from "../status.ts";
import { amendNote, rewriteInPlace } from "./amend.ts";
import { keepsOffLists } from "./branch.ts";
import { copiesToRevise } from "./copies.ts";
import type { Changes } from "./draft.ts";
import { editPointers, listingsBeside } from "./listings.ts";
import { appendUnder, pastSectionOf } from "./project-notes.ts";
import { openingOf, withKeys } from "./set-keys.ts";

export function supersedeNote(store: Store, old: Note, successor: string): void {
  const successors = unique([...old.relations.supersededBy, successor]);
  endNote(store, old, "superseded", { superseded_by: successors.length > 1 ? successors : successor });
}

export function endNote(store: Store, note: Note, status: "superseded" | "retired", further: Changes = {}): void {
  const changes = { status, invalidated: note.invalidated ?? store.today, ...further };
  if (standsInForce(store, note)) takeOutOfForce(store, note, changes);
  else amendNote(store, note, { ...changes, ...relistingKey(store, note) });
  markEndedInListings(store, note, status);
}

/** Tells a later fold that the lines for this page are out of date, and by which titles they may call it. */
export function relistingKey(store: Store, { layout, form, title, fields }: Note): Changes {
  const isLeft = layout === "project" && form === "page" && keepsOffLists(store);
  return isLeft ? { listed_as: unique([...listOf(fields.listed_as), title]) } : {};
}

export function markEndedInListings(store: Store, note: Note, status: "superseded" | "retired"): void {
  editPointers(store, note, listingsBeside(note), (line) => (line.endsWith(status) ? line : `${line} — ${status}`));
  const hot = note.scope === "project" ? [join(store.paths.wiki, "hot.md")] : [];
  editPointers(store, note, hot, (line) => (CLOSING_DATED_LINK.test(line) ? undefined : line));
}

/** Whether it is an entry in a section that tells a reader that it holds. */
export function standsInForce(store: Store, { path, form, slot, listing }: Note): boolean {
  const isList = dirname(path) === store.paths.memory && pastSectionOf(basename(path)) !== undefined;
  return isList && form !== "page" && slot !== undefined && !listing;
}

/** One write moves it, so it is never in both places or in neither. */
export function takeOutOfForce(store: Store, note: Note, changes: Changes = {}): void {
  const section = pastSectionOf(basename(note.path));
  if (!section) return;
  if (copiesToRevise(store, note).length > 0) return amendNote(store, note, changes);
  // Its heading no longer tells its kind.
  const keys = note.kind === "pitfall" ? changes : { kind: note.kind, ...changes };
  let entry: string[] = [];
  rewriteInPlace(
    store,
    note,
    ({ lines, raw }) => {
      if (entry.length === 0 || hasEnded(raw)) entry = withKeys(standingAlone(lines, raw), note, keys);
      return [];
    },
    (text) =>
      headingIn(entry[0] ?? "") ? appendUnder(text, section.heading, entry) : addToSection(text, section, entry),
  );
}

/** Among other entries, a paragraph, a row or a run of labels would run into its neighbour. */
function standingAlone(lines: string[], { form, title, fields }: Note): string[] {
  const [first = ""] = lines;
  if (form === "fields") return headingIn(first) ? lines : [`### ${title}`, "", ...lines];
  if (first.startsWith("|")) return withKeys([`- ${title}`], { form, id: "" }, fields as Changes);
  const { mark, titleLines } = openingOf(lines);
  const opening = lines.slice(0, titleLines).map((line) => line.trim());
  return [
    `${mark ? "" : "- "}${opening.join(" ")}`,
    ...lines.slice(titleLines).map((line) => (mark ? line : `  ${line}`)),
  ];
}
