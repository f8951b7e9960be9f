// Saving: the note first, then the notes that it replaces, then the lists that point at it.
import { assertDecodable, shownPath, withProjectLock, type Store } from "../../store/store.ts";
import { joined, unique } from "../../text/strings.ts";
import { withCatalogue, type Catalogue } from "../catalogue/catalogue.ts";
import { KEYS } from "../catalogue/keys.ts";
import { EVERY_FILE, type Freshness } from "../catalogue/refresh.ts";
import { isRefused } from "../forgotten.ts";
import type { Note } from "../note.ts";
import { INDEX_FILE } from "../read/index-lines.ts";
import { isUser } from "../status.ts";
import { truthOf } from "../truth.ts";
import { amendNote, removeNote } from "./amend.ts";
import { keepsOffLists } from "./branch.ts";
import { prepare, type Draft, type Prepared } from "./draft.ts";
import { supersedeNote } from "./end.ts";
import { fold } from "./fold.ts";
import { capHot } from "./hot.ts";
import { kindNamed } from "./kinds.ts";
import { appendToLog, linkTo, LISTED_FOLDERS, pointAt, syncFolder, wikiListings } from "./listings.ts";
import { syncPrivateIndex, writePrivateNote } from "./private-notes.ts";
import { savedAt, writeProjectNote } from "./project-notes.ts";
import { planFor, isExpired, isMarkable, type SavePlan } from "./save-plan.ts";
import { completeTwin } from "./twin.ts";
import { capIndex } from "./wiki-index.ts";
import { basename, dirname, join } from "node:path";

export interface Saved extends Pick<Note, "path" | "title" | "kind" | "scope"> {
  /** Empty for a proposal that the user has turned down before. */
  id: string;
  outcome: "saved" | "proposed" | "known" | "refused";
  /** The ids of the notes that it replaced. */
  superseded: string[];
  /** The ids of current notes that say something else on its subject. */
  conflicts: string[];
  notice?: string;
}

export function saveNote(store: Store, draft: Draft, freshness?: Freshness): Saved {
  return saveNotes(store, [draft], freshness)[0] as Saved;
}

/** Nothing is written unless every draft is valid. */
export function saveNotes(store: Store, drafts: Draft[], freshness = EVERY_FILE): Saved[] {
  const notes = drafts.map((draft) => prepare(store, draft));
  const listingsFor = ({ scope, propose }: Prepared): string[] => {
    if (propose) return [];
    return scope === "project" ? wikiListings(store) : [join(store.paths[scope], INDEX_FILE)];
  };
  assertDecodable(store, unique(notes.flatMap(listingsFor)));
  return withProjectLock(store, () => {
    const planAll = (catalogue: Catalogue): SavePlan[] =>
      notes.map((note, index) => planFor(catalogue, note, drafts[index] as Draft));
    let plans = withCatalogue(store, planAll, freshness);
    const isShared = notes.some(({ scope, propose }) => scope === "project" && !propose);
    if (isShared && fold(store, freshness)) plans = withCatalogue(store, planAll, freshness);
    const earlier = new Map<string, Saved>();
    const results = plans.map((plan) => {
      const key = JSON.stringify([plan.note.scope, plan.note.kind, plan.note.title, plan.note.body, plan.note.status]);
      const known = earlier.get(key);
      if (known) return { ...known, outcome: "known" as const };
      return earlier.set(key, carryOut(store, plan)).get(key) as Saved;
    });
    updateListings(store, plans, results);

    // This also spares the next hook from parsing the new notes.
    const judged = (catalogue: Catalogue): Saved[] =>
      results.map((saved, index) => (plans[index]?.note.subject ? amongPeers(catalogue, saved) : saved));
    return withCatalogue(store, judged, { ...freshness, files: 0 });
  });
}

/** Adds how the note stands to the others on its subject. */
function amongPeers(catalogue: Catalogue, saved: Saved): Saved {
  const [note] = catalogue.find(KEYS.name(saved.id.toLowerCase()));
  if (!note?.subject) return saved;
  const { conflicts, overruledBy } = truthOf(catalogue, note);
  const peers = catalogue.find(KEYS.subject(note.subject));
  const overruled = peers.filter((other) => truthOf(catalogue, other).overruledBy === note).map(({ id }) => id);
  const notice =
    joined([
      saved.notice,
      overruledBy &&
        `It will not be served here: ${overruledBy.id} has more authority on this subject. If it replaces that, save it again with --supersedes ${overruledBy.id}.`,
      overruled.length > 0 && `It overrules ${overruled.join(", ")}, of less authority on this subject.`,
    ]) || undefined;
  return { ...saved, notice, conflicts: conflicts.map(({ id }) => id) };
}

function carryOut(store: Store, { note, twin, replaced, settled }: SavePlan): Saved {
  const { title, kind, scope, notice, propose } = note;
  const saved = { title, kind, scope, notice, superseded: [], conflicts: [] };
  if (propose && (twin?.status === "rejected" || isRefused(store, title)))
    return { ...saved, id: "", path: "", outcome: "refused" };
  if (propose && twin && twin.status !== "candidate")
    return { ...saved, id: twin.id, path: twin.path, scope: twin.scope, outcome: "known" };
  if (propose && twin) renewCandidate(store, twin, note);

  const completed = twin && completeTwin(store, twin, note);
  const id = twin?.id ?? note.id;
  const path = twin?.path ?? (propose || scope !== "project" ? writePrivateNote : writeProjectNote)(store, note);
  // A candidate in the user's words replaces other candidates at once, and current notes only when it is accepted.
  const ended = propose ? replaced.filter(({ status }) => status === "candidate" && isUser(note.source)) : replaced;
  for (const old of ended.filter((one) => isMarkable(one, note))) markSuperseded(store, old, { ...note, id });
  const superseded = ended.map((old) => old.id);
  if (propose)
    return { ...saved, id, path, scope: twin?.scope ?? scope, outcome: twin ? "known" : "proposed", superseded };
  for (const candidate of settled) removeNote(store, candidate);
  return {
    ...saved,
    id,
    path,
    outcome: twin ? "known" : "saved",
    superseded,
    notice: joined([completed, notice]) || undefined,
  };
}

/** What the user says again is the newest of their words, even if it was an agent's idea at first. */
function renewCandidate(store: Store, twin: Note, note: Prepared): void {
  if (!isUser(note.source)) return;
  if (note.fields?.doubted) return amendNote(store, twin, { doubted: note.fields.doubted });
  const source = twin.source && isUser(twin.source) ? twin.source : note.source;
  amendNote(store, twin, { source, date: note.date, saved: savedAt(store, note), doubted: "" });
}

function markSuperseded(store: Store, old: Note, { id, validFrom = "" }: Prepared): void {
  // The old note holds until the new one does, and the new one's `updates` ends it then.
  if (validFrom > store.today || old.relations.supersededBy.includes(id)) return;
  // On a branch the successor is the whole change, and the fold marks the old note.
  if (old.layout !== "project" || !keepsOffLists(store)) supersedeNote(store, old, id);
}

function updateListings(store: Store, plans: SavePlan[], results: Saved[]): void {
  const written = results.filter(({ outcome }) => outcome === "saved" || outcome === "known");
  for (const scope of ["local", "user"] as const) {
    if (written.some((saved) => saved.scope === scope)) syncPrivateIndex(store, store.paths[scope]);
  }
  if (!written.some(({ scope }) => scope === "project") || plans.every(({ note }) => note.propose)) return;

  const pages = Object.keys(LISTED_FOLDERS).flatMap((folder) => syncFolder(store, folder));
  const fresh = results.filter(({ outcome, scope }) => outcome === "saved" && scope === "project");
  const repaired = pages.filter(({ path }) => !fresh.some((saved) => saved.path === path));
  for (const saved of fresh) {
    const [heading, note] = [kindNamed(saved.kind).hot, plans[results.indexOf(saved)]?.note];
    if (!heading || note?.date !== store.today || note.status || isExpired(store, note)) continue;
    const block = note.spec.place?.form === "bullet" ? saved.id : undefined;
    pointAt(store, heading, linkTo(store, saved.path, saved.title, block), store.today);
  }
  const listed = repaired.map(({ path }) => `list ${basename(dirname(path))} | +${shownPath(store, path)}`);
  const eventOf = ({ kind, id, path, superseded }: Saved): string =>
    `save ${kind} ${[id, ...superseded].join(" replacing ")} | +${shownPath(store, path)}`;
  appendToLog(store, [...listed, ...fresh.map(eventOf)]);
  capHot(store);
  capIndex(store);
}
