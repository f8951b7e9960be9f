import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { joined } from "../../../text/strings.ts";
import { Button } from "../components/button.tsx";
import { Notice } from "../components/states.tsx";
import { useQuery } from "../state/query.ts";

interface WaysOn {
  id: string;
  /** Is given the version that the user has been shown. */
  saveOver: (version: string) => void;
  saveAsNew: () => void;
  giveUp: () => void;
}

export function ChangedMeanwhile({ id, saveOver, saveAsNew, giveUp }: WaysOn): VNode {
  const { data: note, pending } = useQuery("note", { id });
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [pending]);
  const what = note || pending ? "has changed" : "was removed or renamed";
  return (
    <div ref={element}>
      <Notice tone="error" lines={[`Not saved: this note ${what} since you opened it. What you typed is still below.`]}>
        {note && (
          <>
            <p class="overline">It now says</p>
            <pre class="their-words" tabIndex={0}>
              {joined([note.title, note.body], "\n\n")}
            </pre>
          </>
        )}
        <div class="buttons">
          {note && <Button onClick={() => saveOver(note.version)}>Save my changes over it</Button>}
          <Button onClick={saveAsNew}>Save mine as a new note</Button>
          <Button onClick={giveUp}>Discard mine</Button>
        </div>
      </Notice>
    </div>
  );
}
