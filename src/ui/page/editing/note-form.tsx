import type { VNode } from "preact";
import type { Written } from "../../routes.ts";
import { Button } from "../components/button.tsx";
import { closeDialog, Dialog } from "../components/dialog.tsx";
import { Notice } from "../components/states.tsx";
import { announce, useAction } from "../state/action.ts";
import { ask } from "../state/server.ts";
import { ChangedMeanwhile } from "./changed-meanwhile.tsx";
import { noteOf, useDraft, type Draft, type Start } from "./draft.ts";
import { PlaceFields, RecallFields, WordFields } from "./note-fields.tsx";

interface NoteFormProps {
  /** Tells its draft from those of other forms. */
  name: string;
  title: string;
  verb: string;
  advice?: string;
  start: Start;
  /** The id of the note that is changed in its place. */
  edits?: string;
  without?: "place" | "recall";
  save: (draft: Draft, start: Start) => Promise<Written>;
  onSaved?: (written: Written) => void;
}

export function NoteForm(props: NoteFormProps): VNode {
  const { title, verb, advice, edits, without, save, onSaved } = props;
  const { start, draft, change, isRestored, discard } = useDraft(props.name, props.start);
  const { run, busy, failure } = useAction();
  const cancel = (): void => {
    discard();
    closeDialog();
  };
  const finish = (write: () => Promise<Written>): Promise<void> =>
    run(async () => {
      const written = await write();
      cancel();
      announce(written);
      onSaved?.(written);
    });
  const isOvertaken = edits !== undefined && (failure?.code === "changed" || failure?.code === "missing");

  return (
    <Dialog
      title={title}
      wide
      onSubmit={() => finish(() => save(draft, start))}
      buttons={
        <>
          <Button onClick={cancel}>Cancel</Button>
          <Button look="primary" busy={busy}>
            {verb}
          </Button>
        </>
      }
    >
      {advice && <p class="muted">{advice}</p>}
      {isRestored && !failure && (
        <Notice tone="info" lines={["This is what you typed before and did not save."]}>
          <Button onClick={discard}>Start over</Button>
        </Notice>
      )}
      {isOvertaken && (
        <ChangedMeanwhile
          id={edits}
          saveOver={(version) => finish(() => save(draft, { ...start, version }))}
          saveAsNew={() => finish(() => ask("createNote", noteOf(draft)))}
          giveUp={cancel}
        />
      )}
      {failure && !isOvertaken && <Notice tone="error" lines={[failure.message]} />}
      <WordFields draft={draft} change={change} />
      {without !== "place" && <PlaceFields draft={draft} change={change} />}
      {without !== "recall" && <RecallFields draft={draft} change={change} />}
    </Dialog>
  );
}
