import type { VNode } from "preact";
import type { Params } from "../../state/address.ts";
import { NoteList } from "./note-list.tsx";
import { OpenNote } from "./open-note.tsx";

export function NotesView({ params }: { params: Params }): VNode {
  return (
    <div class={params.id ? "notes split" : "notes"}>
      <NoteList params={params} />
      {params.id && <OpenNote key={params.id} id={params.id} />}
    </div>
  );
}
