import type { VNode } from "preact";
import type { NoteDetail } from "../../../routes.ts";
import { Button } from "../../components/button.tsx";
import { openDialog } from "../../components/dialog.tsx";
import { ForgetDialog } from "../../editing/forget-dialog.tsx";
import { editNote, supersedeNote } from "../../editing/note-dialogs.tsx";
import { MoveDialog, RetireDialog } from "../../editing/place-dialogs.tsx";
import { goInPlace } from "../../state/address.ts";
import { useKeys } from "../../state/keys.ts";

/** `list` is where to go once the note is gone. */
export function NoteActions({ note, list }: { note: NoteDetail; list: string }): VNode | null {
  useKeys({ e: note.readOnly ? undefined : () => editNote(note) });
  if (note.readOnly) return null;
  const holds = note.standing === "current" || note.standing === "background";
  const forget = <ForgetDialog id={note.id} what="note" onForgotten={() => goInPlace(list)} />;
  return (
    <div class="buttons">
      <Button icon="edit" shortcut="e" onClick={() => editNote(note)}>
        Edit
      </Button>
      {holds && (
        <>
          <Button look="quiet" icon="replace" onClick={() => supersedeNote(note)}>
            Supersede
          </Button>
          <Button look="quiet" icon="move" onClick={() => openDialog.set(<MoveDialog note={note} />)}>
            Move
          </Button>
          <Button look="quiet" icon="retire" onClick={() => openDialog.set(<RetireDialog note={note} />)}>
            Retire
          </Button>
        </>
      )}
      <Button look="quiet" icon="erase" onClick={() => openDialog.set(forget)}>
        Forget
      </Button>
    </div>
  );
}
