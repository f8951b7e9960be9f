// Changes that leave a note's words as they are.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NoteDetail, Scope, Written } from "../../routes.ts";
import { SCOPES } from "../format.ts";
import { Sentence } from "../markdown/sentence.tsx";
import { announce } from "../state/action.ts";
import { useProjects } from "../state/projects.ts";
import { ask } from "../state/server.ts";
import { Confirm } from "./confirm.tsx";
import { followNote } from "./note-dialogs.tsx";

function done(written: Written): void {
  announce(written);
  followNote(written);
}

export function MoveDialog({ note }: { note: NoteDetail }): VNode {
  const { current } = useProjects();
  const [chosen, setChosen] = useState<Scope>();
  const obstacleTo = (scope: Scope): string | undefined => {
    if (scope === note.scope) return "It is here now";
    return scope === "project" && !current?.initialised ? "Run `carryover init` first" : undefined;
  };
  return (
    <Confirm
      title="Move note"
      verb="Move"
      write={chosen && (() => ask("moveNote", { id: note.id, scope: chosen }).then(done))}
    >
      <p class="subject">
        <Sentence text={note.title} />
      </p>
      <div class="choices" role="radiogroup" aria-label="Scope">
        {(Object.keys(SCOPES) as Scope[]).map((scope) => (
          <label>
            <input type="radio" name="scope" disabled={Boolean(obstacleTo(scope))} onChange={() => setChosen(scope)} />
            <strong>{SCOPES[scope].label}</strong>
            <span class="muted">
              <Sentence text={obstacleTo(scope) ?? SCOPES[scope].seenBy} />
            </span>
          </label>
        ))}
      </div>
    </Confirm>
  );
}

export function RetireDialog({ note: { id, title, version } }: { note: NoteDetail }): VNode {
  return (
    <Confirm title="Retire this note?" verb="Retire" write={() => ask("retireNote", { id, version }).then(done)}>
      <p class="subject">
        <Sentence text={title} />
      </p>
      <p>Agents will no longer be told it. It stays in the memory as a past note.</p>
    </Confirm>
  );
}
