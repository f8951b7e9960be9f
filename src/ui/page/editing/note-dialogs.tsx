// Each use of the note form.
import { clip, oneLine } from "../../../text/strings.ts";
import type { NoteDetail, NoteText, Written } from "../../routes.ts";
import { openDialog } from "../components/dialog.tsx";
import { address, go, goInPlace, linkToKept, linkWith } from "../state/address.ts";
import { ask } from "../state/server.ts";
import { changesOf, draftOf, noteOf } from "./draft.ts";
import { NoteForm } from "./note-form.tsx";

const LONGEST_TITLE = 120;

const showNote = (written: Written): void => go(linkToKept(written));

/** A write can give the open note another id. */
export function followNote({ id }: Written): void {
  goInPlace(linkWith({ id, page: address.value.params.page }));
}

export function createNote(): void {
  openDialog.set(
    <NoteForm
      name="new"
      title="New note"
      verb="Save note"
      start={{ draft: draftOf({}) }}
      save={(draft) => ask("createNote", noteOf(draft))}
      onSaved={showNote}
    />,
  );
}

export function editNote(note: NoteDetail): void {
  const { id } = note;
  openDialog.set(
    <NoteForm
      name={`edit ${id}`}
      title="Edit note"
      verb="Save changes"
      edits={id}
      without="place"
      start={{ draft: draftOf(note), version: note.version }}
      save={(draft, start) => ask("editNote", { id, version: start.version ?? "", ...changesOf(start.draft, draft) })}
      onSaved={followNote}
    />,
  );
}

export function supersedeNote(note: NoteDetail): void {
  openDialog.set(
    <NoteForm
      name={`supersede ${note.id}`}
      title="Supersede note"
      verb="Supersede"
      advice="Write what holds now. The old note stays as history, and agents are no longer told it."
      start={{ draft: draftOf(note) }}
      save={(draft) => ask("supersedeNote", { id: note.id, ...noteOf(draft) })}
      onSaved={showNote}
    />,
  );
}

export function keepPassage(turn: string, passage: string): void {
  const [firstLine = ""] = passage.trim().split("\n");
  const title = clip(oneLine(firstLine), LONGEST_TITLE);
  openDialog.set(
    <NoteForm
      name={`keep ${turn} ${passage.length} ${title}`}
      title="Keep as a note"
      verb="Save note"
      advice="A turn is evidence, and a note is a rule. A private note names this turn as its source."
      start={{ draft: draftOf({ title, body: title === passage.trim() ? "" : passage }) }}
      save={(draft) => ask("keepPassage", { turn, ...noteOf(draft) })}
    />,
  );
}

export function editCandidate(candidate: NoteText): void {
  openDialog.set(
    <NoteForm
      name={`accept ${candidate.id}`}
      title="Edit and accept"
      verb="Accept"
      without="recall"
      start={{ draft: draftOf(candidate) }}
      save={(draft, start) => ask("acceptCandidate", { id: candidate.id, ...changesOf(start.draft, draft) })}
    />,
  );
}
