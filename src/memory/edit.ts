import { captureAnchor, checkAnchor } from "../notes/anchors.ts";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { editNote, findEditable, versionOf, type Edited, type Revision } from "../notes/write/edit.ts";
import { holdsSecret } from "../store/redact.ts";
import type { Store } from "../store/store.ts";

export interface EditRequest extends Omit<Revision, "anchors"> {
  /** Anchors as they are typed. */
  files?: string[];
  /** Where relative anchors start. The project's top, unless given. */
  cwd?: string;
}

export type Editable = Required<Omit<EditRequest, "retire" | "keep" | "cwd">> & { id: string };

/** What can be edited of a note, as it is now. Given back to `edit` unchanged, it changes nothing. */
export function editable(store: Store, reference: string): Editable {
  const note = withCatalogue(store, (catalogue) => findEditable(catalogue, reference));
  const { id, title, body, anchors: files, tags, when } = note;
  return { id, title, body, files, tags, when, version: versionOf(note) };
}

export function edit(
  store: Store,
  reference: string,
  request: EditRequest,
): Edited & { warnings: string[]; redacted: boolean } {
  const { files, cwd = store.project.root, ...revision } = request;
  const anchors = files?.map((typed) => captureAnchor(store, typed, cwd));
  return {
    ...editNote(store, reference, { ...revision, anchors }),
    warnings: anchors?.flatMap((anchor) => checkAnchor(store, anchor) ?? []) ?? [],
    redacted: holdsSecret(revision, store.redact),
  };
}
