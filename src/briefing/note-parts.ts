// The briefing's notes: for each slot, the newest that are still true.
import { dirname } from "node:path";
import type { Catalogue } from "../notes/catalogue/catalogue.ts";
import { KEYS } from "../notes/catalogue/keys.ts";
import { currentBody, SCOPES, type Note, type Slot } from "../notes/note.ts";
import { noteGist, marksOf, noteLine, placeOf } from "../notes/present.ts";
import { labelIn } from "../notes/read/fields.ts";
import { listedPath } from "../notes/read/unfiled.ts";
import { isBinding, truthOf, withConflicts } from "../notes/truth.ts";
import { shownPath } from "../store/store.ts";
import { sumOf } from "../text/collections.ts";
import { replaceWikilinks } from "../text/links.ts";
import { withoutHeadingMarks } from "../text/markdown.ts";
import { code, compareText, oneLine, unique } from "../text/strings.ts";
import type { Line, Part } from "./fit.ts";
import { pageLines } from "./page-lines.ts";
import { hasAlready, SLOT_NAMES, SLOT_RULES, type Audience } from "./slot-rules.ts";

/** Of each slot, this many times the notes offered are looked at. */
const PATIENCE = 12;
const PROVENANCE = /^(?:status|evidence|confidence|history)$/;
const TELLING_DESCRIPTION = 50;

/** It adds to `settled` the notes that it gives, or has a reason to withhold. */
export function notePart(catalogue: Catalogue, slot: Slot, audience: Audience, settled: Set<Note>): Part {
  const [rule, { name, noun }] = [SLOT_RULES[slot], SLOT_NAMES[slot]];
  const chosen = new Set<Note>();
  const withheld: Note[] = [];
  const places = new Set<string>();
  let seen = 0;
  const isWorthReading = slot !== "pattern" || audience.change !== undefined;
  for (const note of catalogue.newest(KEYS.slot(slot))) {
    places.add(note.form === "page" ? `${dirname(note.path)}/` : listedPath(catalogue.store, note));
    if (!isWorthReading || chosen.size >= rule.most || ++seen > rule.most * PATIENCE) break;
    const isLoaded = hasAlready(audience, note);
    const isWanted = !isLoaded && (rule.wanted?.(note, catalogue, audience) ?? true);
    const truth = isWanted ? truthOf(catalogue, note) : undefined;
    if (truth && (isBinding(truth) || slot === "journal"))
      for (const one of withConflicts(catalogue, note)) chosen.add(one);
    else if (truth || isLoaded || slot !== "pattern") withheld.push(note);
  }

  const notes = [...chosen];
  const pages = rule.pages ? notes.sort(byPlace).map((note) => pageLines(catalogue, note, slot)) : undefined;
  const lines = pages?.flatMap((page) => page.lines) ?? entryLines(catalogue, notes, slot);
  const unseen = catalogue.count(KEYS.slot(slot)) - withheld.length - notes.filter((note) => note.slot === slot).length;
  const beyond = places.size > 0 && slot !== "journal" ? unseen : 0;
  const where = (pages && beyond === 0 && notes.length < 3 ? notes.map(({ path }) => path) : [...places])
    .slice(0, 2)
    .map((place) => code(oneLine(shownPath(catalogue.store, place)) + (place.endsWith("/") ? "/" : "")));
  const reason = slot === "pattern" && beyond > 0 ? "only patterns that fit the current change are briefed" : undefined;
  const unoffered = pages ? { page: beyond, line: sumOf(pages, (page) => page.beyond) } : { [noun]: beyond };
  for (const note of [...notes, ...withheld]) settled.add(note);
  return { name, slot, share: rule.share, lines, where: where.join(", "), beyond: unoffered, reason };
}

/** A page's time is often only that of its checkout, so pages go by name: a context comes before its progress. */
function byPlace(left: Note, right: Note): number {
  const rankOf = ({ scope, kind }: Note): number => SCOPES.indexOf(scope) * 2 + Number(kind !== "bridge");
  return rankOf(left) - rankOf(right) || compareText(left.path, right.path);
}

function byLine(left: Note, right: Note): number {
  const within = left.path === right.path ? left.lines[0] - right.lines[0] : 0;
  return Number(left.form === "page") - Number(right.form === "page") || within;
}

function entryLines(catalogue: Catalogue, notes: Note[], slot: Slot): Line[] {
  const [{ heading, noun }, { gist = 0, inOrder }] = [SLOT_NAMES[slot], SLOT_RULES[slot]];
  // The file that most entries are from is named once, in the heading.
  const common = notes.find(({ form }) => form !== "page");
  const asListed = (note: Note): Note => {
    const line = note.unfiled?.position ?? note.lines[0];
    return { ...note, path: listedPath(catalogue.store, note), lines: [line, line] };
  };
  const titled = common ? `${heading} (${placeOf(catalogue, asListed(common))})` : heading;
  const hasConflict = notes.some((note) => note.subject && truthOf(catalogue, note).conflicts.length > 0);
  const ordered =
    inOrder && !hasConflict ? notes.toSorted((one, other) => byLine(asListed(one), asListed(other))) : notes;
  const sections = unique(notes.map(({ section }) => section));
  return ordered.map((note) => {
    const options = {
      place: !common || asListed(note).path !== asListed(common).path,
      marks: marksOf(catalogue, note),
    };
    const isLabelled = ["hot", "index", "note"].includes(note.kind) && sections.length > 1 && note.section;
    const isWhole = noteGist(note, Math.max(gist, 1)).whole;
    const told = worthTelling(note, isWhole);
    const lineWith = (length: number): string =>
      `- ${note.listing && note.kind === "index" ? indexLine(note) : noteLine(catalogue, told, { ...options, length })}`;
    return {
      heading: titled,
      label: isLabelled ? withoutHeadingMarks(oneLine(note.section ?? "")) : undefined,
      text: lineWith(0),
      longer: gist > 0 && (note.body || note.description) ? lineWith(gist) : undefined,
      rank: notes.indexOf(note),
      noun,
      isNote: !note.listing,
      page: note.listing ? note.path : undefined,
      noteId: isWhole ? note.id : undefined,
    };
  });
}

/** Without what only says where it came from. */
function worthTelling(note: Note, isWhole: boolean): Note {
  // After a description that says enough, the first words of the text would only trail off.
  const isDescribed = !isWhole && (note.description?.length ?? 0) >= TELLING_DESCRIPTION;
  const isSaid = (line: string): boolean => !PROVENANCE.test(labelIn(line)?.[0] ?? "");
  const lines = isDescribed ? [] : currentBody(note).split("\n", 400).filter(isSaid);
  const source = note.source === note.fields.migrated_from ? undefined : note.source;
  return { ...note, body: lines.join("\n"), parted: undefined, source };
}

/** The link's target is what the agent needs. */
function indexLine({ title }: Note): string {
  return replaceWikilinks(title, ({ target, label }) => `${label ? `${label}: ` : ""}\`${target}.md\``);
}
