import { addToHandoff } from "../handoff/add-to-handoff.ts";
import { sessionOf } from "../hosts/hosts.ts";
import { captureAnchor, checkAnchor } from "../notes/anchors.ts";
import { noteJson, type NoteJson } from "../notes/present.ts";
import { saveOrDefer } from "../notes/write/deferred-notes.ts";
import type { Draft } from "../notes/write/draft.ts";
import { assertKind } from "../notes/write/kind-check.ts";
import type { Saved } from "../notes/write/save.ts";
import { similarTo } from "../recall/similar.ts";
import { withIndex, type WordIndex } from "../recall/word-index.ts";
import { finishDeferred } from "../sessions/finish-deferred.ts";
import { quietly } from "../store/errors.ts";
import { requestFolders } from "../store/inbox.ts";
import { holdsSecret } from "../store/redact.ts";
import type { Store } from "../store/store.ts";

export interface SaveRequest extends Omit<Draft, "anchors" | "id" | "date" | "fields"> {
  /** Anchors as they are typed: `path`, a glob, `path#name` or `path:10-24`. */
  files?: string[];
  /** Where relative anchors start. The project's top, unless given. */
  cwd?: string;
}

export interface SaveResult extends Saved {
  /** Current notes that it may repeat or contradict. */
  similar: NoteJson[];
  warnings: string[];
  redacted: boolean;
}

/** The save has just read every file. In a memory too large to index in this time, some notes go uncompared. */
const FRESHNESS = { files: 0, history: false, budgetMs: 1000 };

/** Without a session's variable, a script cannot be told from a person. */
export function sourceIn({ machine }: Store): string {
  return sessionOf(machine.env) ? "agent" : "command line";
}

export function save(store: Store, request: SaveRequest): SaveResult {
  const { files = [], cwd = store.project.root, ...draft } = request;
  assertKind(draft.kind, draft.title);
  const anchors = files.map((typed) => captureAnchor(store, typed, cwd));
  const [saved] = saveOrDefer(store, [{ ...draft, anchors, source: draft.source ?? sourceIn(store) }]) as [Saved];
  const session = sessionOf(store.machine.env);
  const remarks = [{ kind: "decision", text: `${saved.title} (${saved.id})` } as const];
  if (session && saved.kind === "decision" && saved.outcome === "saved")
    addToHandoff(store, { remarks, close: [], session });
  return {
    ...saved,
    similar: saved.outcome === "refused" ? [] : similarNotes(store, saved, draft.supersedes),
    warnings: anchors.flatMap((anchor) => checkAnchor(store, anchor) ?? []),
    redacted: holdsSecret(draft, store.redact),
  };
}

function similarNotes(store: Store, saved: Saved, replaced: string[] = []): NoteJson[] {
  const use = (index: WordIndex): NoteJson[] => similarTo(index, saved).map((note) => noteJson(index.catalogue, note));
  // What a candidate would replace is still current.
  return withIndex(store, use, FRESHNESS).filter(({ id }) => !replaced.includes(id));
}

/** Outside the sandbox, a command need not wait for a hook to finish what was saved inside it. */
export function finishSandboxed(store: Store): void {
  // What fails here fails in the next hook too, which reports it.
  if (requestFolders(store).length > 0) quietly(() => finishDeferred(store, () => {}));
}
