import type { VNode } from "preact";
import type { NoteSummary } from "../../routes.ts";
import { dayLabel } from "../format.ts";
import { Sentence } from "../markdown/sentence.tsx";
import { linkToKept } from "../state/address.ts";
import { Doubts } from "./labels.tsx";

/** Without notes it is left out. */
export function NoteLinks({ title, notes }: { title: string; notes: NoteSummary[] }): VNode | null {
  if (notes.length === 0) return null;
  return (
    <section class="note-links" aria-label={title}>
      <h3 class="overline">{title}</h3>
      <ul>
        {notes.map((note) => (
          <li key={note.id}>
            <a href={linkToKept(note)}>
              <Sentence text={note.title} />
            </a>
            <Doubts note={note} />
            {note.date && <span class="muted">{dayLabel(note.date)}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
