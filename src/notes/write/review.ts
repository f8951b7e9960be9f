// A person's decision on a candidate.
import { CarryoverError } from "../../store/errors.ts";
import { withProjectLock, type Store } from "../../store/store.ts";
import { textOf } from "../../text/front-matter.ts";
import { withCatalogue, type Catalogue } from "../catalogue/catalogue.ts";
import { refuse } from "../forgotten.ts";
import { SCOPES, type Note, type Scope } from "../note.ts";
import { isBackground } from "../status.ts";
import { findNote, resolveAll } from "../truth.ts";
import { amendNote, assertOwnLayout, removeNote } from "./amend.ts";
import { prepare, type Draft } from "./draft.ts";
import { assertKind } from "./kind-check.ts";
import { isWorkingKind } from "./kinds.ts";
import { unlist } from "./listings.ts";
import { defaultDescription, isMeantForProject, writePrivateNote } from "./private-notes.ts";
import { saveNote, type Saved } from "./save.ts";

type Decision = "accept" | "reject" | "edit";
export type Edits = Partial<Pick<Draft, "title" | "body" | "scope" | "kind">>;

export interface Reviewed extends Omit<Saved, "outcome"> {
  outcome: "accepted" | "rejected" | "edited";
}

/** The scope that a candidate goes to once it is accepted. */
export function destinationOf({ fields, scope }: Note): Scope {
  return SCOPES.find((one) => one === textOf(fields.scope)) ?? scope;
}

/** The notes that a candidate replaces once it is accepted. One that is gone since is no obstacle. */
export function wouldReplace(catalogue: Catalogue, note: Note): Note[] {
  return resolveAll(catalogue, note.relations.updates, note);
}

export function reviewNote(store: Store, reference: string, decision: Decision, edits: Edits = {}): Reviewed {
  return withProjectLock(store, () => {
    const { note, supersedes } = withCatalogue(store, (catalogue) => {
      const found = findNote(catalogue, reference);
      return { note: found, supersedes: wouldReplace(catalogue, found).map(({ id }) => id) };
    });
    assertOwnLayout(store, note);
    const isWaiting = isBackground(note) || (note.status === "rejected" && decision === "accept");
    const cure = "To replace it use `save --supersedes`, and to erase it `forget`.";
    if (!isWaiting) throw new CarryoverError(`${note.id} is not waiting for review. ${cure}`);
    const { id, path, title, kind } = note;
    const asItIs = {
      id,
      path,
      title,
      kind,
      scope: destinationOf(note),
      notice: undefined,
      superseded: [],
      conflicts: [],
    };
    if (decision === "reject") {
      refuse(store, [title], asItIs.scope === "user");
      amendNote(store, note, { status: "rejected" });
      return { ...asItIs, outcome: "rejected" };
    }

    const changed = Object.fromEntries(Object.entries(edits).filter(([, value]) => value !== undefined));
    // A draft that someone wrote into the memory is in its place already.
    if (decision === "accept" && note.fields.scope === undefined && Object.keys(changed).length === 0) {
      amendNote(store, note, { status: kind === "decision" ? "accepted" : "current" });
      return { ...asItIs, superseded: supersedes, outcome: "accepted" };
    }
    if (edits.kind !== undefined) assertKind(edits.kind, title);
    // Without init it stays local all the same, and init will offer to share it.
    const meant = !store.initialised &&
      asItIs.scope === "local" &&
      isMeantForProject(note) && { scope: "project" as const };
    const draft = { ...draftOf(note, edits.scope), ...meant, supersedes, ...changed, propose: decision === "edit" };
    const written = decision === "accept" ? saveNote(store, draft) : proposedAgain(store, draft);
    if (written.path !== path || written.id !== id) {
      removeNote(store, note);
      unlist(store, note);
    }
    // The first wording would otherwise be proposed again.
    if (written.title !== title) refuse(store, [title], false);
    // Spread over `asItIs`, the keys keep one order whatever the decision.
    return { ...asItIs, ...written, outcome: decision === "accept" ? "accepted" : "edited" };
  });
}

function proposedAgain(store: Store, draft: Draft): Omit<Saved, "outcome"> {
  const note = prepare(store, draft);
  const { id, title, kind, scope, notice } = note;
  return { id, path: writePrivateNote(store, note), title, kind, scope, notice, superseded: [], conflicts: [] };
}

function draftOf(note: Note, scope = destinationOf(note)): Draft {
  const { title, body, anchors, tags, when, subject, phase, expires, validFrom, source, date, fields } = note;
  return {
    // An entry's copy may go to the same file, where the two must differ until the old one is removed.
    id: note.form === "page" ? note.id : undefined,
    kind: isWorkingKind(note.kind) ? "reference" : note.kind,
    scope,
    domain: note.domain ?? textOf(fields.domain),
    description: note.description === defaultDescription(note) ? undefined : note.description,
    fields: { quote: scope === "project" ? undefined : textOf(fields.quote) },
    ...{ title, body, anchors, tags, when, subject, phase, expires, validFrom, source, date },
  };
}
