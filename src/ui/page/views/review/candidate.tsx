import type { VNode } from "preact";
import type { Review } from "../../../routes.ts";
import { Button } from "../../components/button.tsx";
import { Badge } from "../../components/labels.tsx";
import { NoteLinks } from "../../components/note-links.tsx";
import { editCandidate } from "../../editing/note-dialogs.tsx";
import { useKeys } from "../../state/keys.ts";
import { ask } from "../../state/server.ts";
import type { Deciding } from "./deciding.ts";
import { Wording } from "./wording.tsx";

export function Candidate({
  candidate,
  isCurrent,
  decide,
}: Deciding & { candidate: Review["candidates"][number] }): VNode {
  const { id, title, quote, wouldReplace } = candidate;
  const accept = (): void => decide(() => ask("acceptCandidate", { id }));
  const reject = (): void => decide(() => ask("rejectCandidate", { id }));
  const edit = (): void => editCandidate(candidate);
  useKeys(isCurrent ? { a: accept, r: reject, e: edit } : {});
  return (
    <>
      <Wording note={candidate} badge={<Badge tone="accent">Candidate</Badge>} />
      {quote && quote !== title && (
        <blockquote>
          <span class="overline">You said</span> {quote}
        </blockquote>
      )}
      <NoteLinks title="Would replace" notes={wouldReplace} />
      <div class="buttons">
        <Button look={isCurrent ? "primary" : "plain"} icon="check" shortcut="a" onClick={accept}>
          Accept
        </Button>
        <Button icon="edit" shortcut="e" onClick={edit}>
          Edit
        </Button>
        <Button icon="close" shortcut="r" onClick={reject}>
          Reject
        </Button>
      </div>
    </>
  );
}
