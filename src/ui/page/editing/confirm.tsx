import type { ComponentChildren, VNode } from "preact";
import { Button } from "../components/button.tsx";
import { closeDialog, Dialog } from "../components/dialog.tsx";
import { Notice } from "../components/states.tsx";
import { useAction } from "../state/action.ts";

interface ConfirmProps {
  title: string;
  verb: string;
  look?: "primary" | "danger";
  /** Until it is given, there is nothing to confirm. */
  write?: () => Promise<void>;
  children: ComponentChildren;
}

export function Confirm({ title, verb, look = "primary", write, children }: ConfirmProps): VNode {
  const { run, busy, failure } = useAction();
  return (
    <Dialog
      title={title}
      wide={look === "danger"}
      onSubmit={write && (() => run(() => write().then(closeDialog)))}
      buttons={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button look={look} busy={busy || !write}>
            {verb}
          </Button>
        </>
      }
    >
      {children}
      {failure && <Notice tone="error" lines={[failure.message]} />}
    </Dialog>
  );
}
