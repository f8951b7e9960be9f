import type { VNode } from "preact";
import type { Review } from "../../../routes.ts";
import { Button } from "../../components/button.tsx";
import { Badge } from "../../components/labels.tsx";
import { useKeys } from "../../state/keys.ts";
import { ask } from "../../state/server.ts";
import type { Deciding } from "./deciding.ts";
import { Wording } from "./wording.tsx";

export function Conflict({ conflict, isCurrent, decide }: Deciding & { conflict: Review["conflicts"][number] }): VNode {
  const sides = conflict.notes.map((note, index) => ({
    note,
    key: String(index + 1),
    keep: () =>
      decide(() => ask("settleConflict", { keep: note.id, text: conflict.isOneNote ? index + 1 : undefined })),
  }));
  useKeys(isCurrent ? Object.fromEntries(sides.map(({ key, keep }) => [key, keep])) : {});
  return (
    <>
      <p class="facts">
        <Badge tone="error">Conflict</Badge>
        {conflict.isOneNote ? (
          <span>A merge left this note with several texts. The one that you keep replaces the rest.</span>
        ) : (
          <span>
            These disagree on <code>{conflict.subject}</code>. The one that you keep supersedes the rest.
          </span>
        )}
      </p>
      <div class="sides">
        {sides.map(({ note, key, keep }) => (
          <section key={key} aria-label={note.title}>
            <Wording note={note} />
            <Button icon="check" shortcut={key} onClick={keep}>
              Keep this one
            </Button>
          </section>
        ))}
      </div>
    </>
  );
}
