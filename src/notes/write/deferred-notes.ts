// A note that a sandbox keeps from its place waits in the inbox, where it is found like any other.
import { join } from "node:path";
import * as v from "valibot";
import { isReadOnly, quietly } from "../../store/errors.ts";
import { removePath } from "../../store/held-files.ts";
import { isInInbox, leaveRequest } from "../../store/inbox.ts";
import { redactAll } from "../../store/redact.ts";
import type { Store } from "../../store/store.ts";
import { joined } from "../../text/strings.ts";
import { withCatalogue } from "../catalogue/catalogue.ts";
import { SCOPES } from "../note.ts";
import { findNote } from "../truth.ts";
import { prepare, type Draft } from "./draft.ts";
import { privatePageOf } from "./private-notes.ts";
import { planFor } from "./save-plan.ts";
import { saveNote, saveNotes, type Saved } from "./save.ts";

export const DEFERRED_NOTE = v.object({ note: v.looseObject({ kind: v.string(), title: v.string() }) });

const FRESHNESS = { files: 0, history: false, budgetMs: 500 };
const WAITS = "Its own folder is read-only here, so the next hook moves it there. Nothing more is needed.";

export function saveOrDefer(store: Store, given: Draft[]): Saved[] {
  // The id that is told now is the one that the note will have.
  const drafts = given.map((draft) => ({ ...draft, id: prepare(store, draft).id }));
  let saved: Saved[];
  try {
    saved = saveNotes(store, drafts);
  } catch (error) {
    if (!isReadOnly(error)) throw error;
    return drafts.map((draft) => {
      const deferred = defer(store, draft);
      if (!deferred) throw error;
      return deferred;
    });
  }
  // What was added to a note that waits must wait too.
  return saved.map((one, index) => (isInInbox(store, one.path) && defer(store, drafts[index] as Draft)) || one);
}

function defer(store: Store, draft: Draft): Saved | undefined {
  const { note, twin } = withCatalogue(store, (catalogue) => planFor(catalogue, prepare(store, draft), draft));
  const { title, kind, scope, propose, supersedes, phase } = note;
  const id = twin?.id ?? note.id;
  const page = `${propose ? "local" : scope}.md`;
  const request = { note: { ...redactAll(draft, store.redact), id, scope, supersedes, phase } };
  const folder = leaveRequest(store, request, twin ? {} : { [page]: store.redact(privatePageOf(store, note)) });
  if (!folder) return undefined;

  const fresh = propose ? "proposed" : "saved";
  const notice = joined([note.notice, !twin && WAITS]) || undefined;
  const saved = { title, kind, scope, notice, superseded: propose ? [] : supersedes, conflicts: [] };
  return { ...saved, id, path: twin?.path ?? join(folder, page), outcome: id === note.id ? fresh : "known" };
}

export function finishNote(store: Store, folder: string, draft: Draft): void {
  // It would be taken for the note itself.
  for (const scope of SCOPES) removePath(join(folder, `${scope}.md`), { force: true });
  const isStillThere = (id: string): unknown =>
    quietly(() => withCatalogue(store, (catalogue) => findNote(catalogue, id), FRESHNESS));
  saveNote(store, { ...draft, supersedes: draft.supersedes?.filter(isStillThere) }, FRESHNESS);
}
