// The one place that decides what is still true. It reads only the notes that bear on the one asked about.
import { dirname } from "node:path";
import { CarryoverError, MissingError } from "../store/errors.ts";
import { targetOf, referencesIn } from "../text/links.ts";
import { comparable, unique } from "../text/strings.ts";
import type { Catalogue } from "./catalogue/catalogue.ts";
import { KEYS, nameIn, noteNames, pathNameOf } from "./catalogue/keys.ts";
import { isHistory, newestFirst, type Note } from "./note.ts";
import { endingOf, isBackground, isUnconfirmed } from "./status.ts";

export interface Truth {
  /** Only a current note binds. History is the journal and `sessions/`: what happened, whatever its status. */
  standing: "current" | "background" | "past" | "history";
  /** One word for the standing, such as `accepted`, `candidate`, `superseded`, `expired` or `upcoming`. */
  status: string;
  /** It is a candidate in the user's own words, which has not ended. */
  isUnconfirmed?: boolean;
  /** The notes that directly replace it. */
  replacedBy: Note[];
  /** A current note on the same topic that has more authority. */
  overruledBy?: Note;
  /** The other texts of its id, and current notes of equal authority that say something else on its subject. */
  conflicts: Note[];
}

/** On one subject, or of one name, more notes than this are not compared. */
const MOST_PEERS = 25;
const MOST_IDS = 10;
const LONGEST_TEXT = 20_000;
const MOST_REFERENCES = 30;

/** A note is an object of one catalogue, so its truth lasts as long as it does. */
const judged = new WeakMap<Note, Truth>();

export function truthOf(catalogue: Catalogue, note: Note): Truth {
  return judged.get(note) ?? (judged.set(note, judge(catalogue, note)).get(note) as Truth);
}

function judge(catalogue: Catalogue, note: Note): Truth {
  const own = standingOf(catalogue, note);
  if (own.standing !== "current" || note.listing) return { ...own, conflicts: [] };

  const otherTexts = textsOf(catalogue, note).filter((other) => other !== note);
  const onSubject = note.subject ? catalogue.find(KEYS.subject(note.subject), MOST_PEERS) : [];
  const alike = note.scope === "user" ? notesCalled(catalogue, note.title) : [];
  const namesakes = alike.filter(({ scope }) => scope !== "user");
  const peers = unique([...onSubject, ...namesakes]).filter((other) => {
    const isRival =
      other !== note &&
      !otherTexts.includes(other) &&
      !other.listing &&
      standingOf(catalogue, other).standing === "current";
    return isRival && !extendsOther(catalogue, note, other) && !extendsOther(catalogue, other, note);
  });
  const overruledBy = peers.find((other) => rankOf(other) < rankOf(note));
  const disagrees = (other: Note): boolean => rankOf(other) === rankOf(note) && contentOf(other) !== contentOf(note);
  return { ...own, overruledBy, conflicts: overruledBy ? [] : [...otherTexts, ...peers.filter(disagrees)] };
}

/** The note, or each of its texts if a merge has left several under its id. */
export function textsOf(catalogue: Catalogue, note: Note): Note[] {
  return catalogue.settled.texts.get(note) ?? [note];
}

/** A conflict is shown whole, the newer note first. */
export function withConflicts(catalogue: Catalogue, note: Note): Note[] {
  return [note, ...truthOf(catalogue, note).conflicts].sort(newestFirst);
}

/** Whether it may be served as fact. */
export function isBinding({ standing, overruledBy }: Truth): boolean {
  return standing === "current" && !overruledBy;
}

/** Whether it may reach an agent unasked: as fact, or marked as unconfirmed. */
export function isServed(truth: Truth): boolean {
  return isBinding(truth) || truth.isUnconfirmed === true;
}

function standingOf(catalogue: Catalogue, note: Note): Omit<Truth, "conflicts"> {
  const { today } = catalogue.store;
  if (isHistory(note)) return { standing: "history", status: "history", replacedBy: [] };
  const named = resolveAll(catalogue, note.relations.supersededBy, note);
  // A successor that is only proposed, was turned down or is not yet valid replaces nothing.
  const claimants = pointingAt(catalogue, note, "updates").filter(
    (other) => !isBackground(other) && other.status !== "rejected" && (other.validFrom ?? today) <= today,
  );
  const replacedBy = unique([...named, ...claimants]);

  const ending = endingOf(note, today) ?? (claimants.length > 0 ? "superseded" : endOfDomain(catalogue, note));
  if (ending) return { standing: "past", status: ending, replacedBy };
  if ((note.validFrom ?? today) > today) return { standing: "background", status: "upcoming", replacedBy };
  const standing = isBackground(note) ? "background" : "current";
  return { standing, status: note.status ?? "current", isUnconfirmed: isUnconfirmed(note), replacedBy };
}

/** A domain ends when the registry has only past rows for it. */
function endOfDomain(catalogue: Catalogue, { domain, layout, slot }: Note): string | undefined {
  if (!domain || slot === "domain") return undefined;
  const rows = catalogue.find(KEYS.registry(domain)).filter((row) => row.layout === layout);
  const endings = rows.map((row) => endingOf(row, catalogue.store.today));
  return endings.every(Boolean) ? endings[0] : undefined;
}

/** On one topic, the repository's note beats the user-wide one. */
function rankOf({ authority, scope }: Note): number {
  return scope === "user" ? 1.5 : authority;
}

function contentOf({ title, body }: Note): string {
  return comparable(`${title} ${body}`);
}

function extendsOther(catalogue: Catalogue, note: Note, other: Note): boolean {
  return note.relations.extends.some((reference) => resolve(catalogue, reference, note) === other);
}

function notesCalled(catalogue: Catalogue, reference: string): Note[] {
  return catalogue.find(KEYS.name(nameIn(reference)), MOST_PEERS);
}

/** The note that an id, a link, a path or a title means. Among several, the one nearest to `from`. */
export function resolve(catalogue: Catalogue, reference: string, from?: Note): Note | undefined {
  const target = targetOf(reference);
  const closeness = (note: Note): number => {
    const signs = [
      note.id.toLowerCase() === target,
      note.form === "page" && pathNameOf(note).endsWith(`/${target}`),
      !note.listing,
      from !== undefined && dirname(note.path) === dirname(from.path),
      note.layout === from?.layout && note.scope === from.scope,
    ];
    return signs.reduce((sum, sign) => sum * 2 + Number(sign), 0);
  };
  const named = notesCalled(catalogue, reference).filter((note) => note !== from);
  return named.sort((left, right) => closeness(right) - closeness(left))[0];
}

/** Without the references that lead nowhere. */
export function resolveAll(catalogue: Catalogue, references: string[], from: Note): Note[] {
  return references.flatMap((reference) => resolve(catalogue, reference, from) ?? []);
}

export function notesNamedIn(catalogue: Catalogue, text: string, from: Note): Note[] {
  const references = unique(referencesIn(text.slice(0, LONGEST_TEXT))).slice(0, MOST_REFERENCES);
  return unique(resolveAll(catalogue, references, from));
}

export function notesLinkedFrom(catalogue: Catalogue, note: Note): Note[] {
  const { related, extends: extended, derivedFrom } = note.relations;
  const stated = resolveAll(catalogue, [...extended, ...related, ...derivedFrom], note);
  return unique([...stated, ...notesNamedIn(catalogue, `${note.title}\n${note.source ?? ""}\n${note.body}`, note)]);
}

function pointingAt(catalogue: Catalogue, note: Note, relation: "updates" | "supersededBy"): Note[] {
  const { updatedNames } = catalogue;
  if (relation === "updates" && updatedNames.size === 0) return [];
  const names = noteNames(note).filter((name) => relation !== "updates" || updatedNames.has(name));
  const suspects = unique(names.flatMap((name) => catalogue.find(KEYS[relation](name))));
  const texts = textsOf(catalogue, note);
  const pointsHere = (other: Note): boolean =>
    resolveAll(catalogue, other.relations[relation], other).some((meant) => texts.includes(meant));
  return suspects.filter(pointsHere);
}

/** The notes that it directly replaced. */
export function predecessorsOf(catalogue: Catalogue, note: Note): Note[] {
  const updated = resolveAll(catalogue, note.relations.updates, note);
  const replaced = updated.filter((old) => standingOf(catalogue, old).replacedBy.includes(note));
  return unique([...replaced, ...pointingAt(catalogue, note, "supersededBy")]);
}

/** Every note that can be reached by `step`, the nearest first. A cycle ends the way. */
export function chainFrom(note: Note, step: (note: Note) => Note[]): Note[] {
  const reached = new Set([note]);
  for (const next of reached) for (const further of step(next)) reached.add(further);
  return [...reached].slice(1);
}

/** What holds in a note's place: itself if it is served, else the current notes at the end of its chain. */
export function currentFor(catalogue: Catalogue, note: Note): Note[] {
  const onward = (from: Note): Note[] => {
    const { replacedBy, overruledBy } = truthOf(catalogue, from);
    return overruledBy ? [overruledBy] : replacedBy;
  };
  return [note, ...chainFrom(note, onward)].filter((other) => isServed(truthOf(catalogue, other)));
}

/** The note that a user names by id, path or title. */
export function findNote(catalogue: Catalogue, reference: string): Note {
  const named = notesCalled(catalogue, reference).filter(({ listing }) => !listing);
  const best = resolve(catalogue, reference);
  if (!best || best.listing) throw new MissingError(whyNotFound(catalogue, reference));
  const isExact = best.id.toLowerCase() === targetOf(reference) || targetOf(reference).includes("/");
  if (isExact || named.length < 2) return best;
  const ids = named.map(({ id }) => id).join(", ");
  throw new CarryoverError(`Several notes are called "${reference}". Give one of their ids: ${ids}.`);
}

function whyNotFound(catalogue: Catalogue, reference: string): string {
  const ending = `/${targetOf(reference)}`;
  const held = catalogue.all().filter((note) => !note.listing && pathNameOf(note).endsWith(ending));
  const unknown = `No note has the id "${reference}". \`carryover list\` and \`carryover search\` show ids.`;
  if (held.length === 0) return [unknown, ...catalogue.problems().slice(0, 3)].join("\n");
  const ids = held.slice(0, MOST_IDS).map(({ id }) => id);
  return `"${reference}" is a file of notes. Give the id of one: ${ids.join(", ")}${held.length > MOST_IDS ? " and more" : ""}.`;
}
