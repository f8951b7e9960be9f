import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusContent } from "../state/keys.ts";
import { Shared } from "../state/shared.ts";
import { Button } from "./button.tsx";

/** It is kept apart from the views, so that nothing that happens to them takes away what is typed in it. */
export const openDialog = new Shared<VNode | undefined>(undefined);

export function closeDialog(): void {
  openDialog.set(undefined);
}

interface DialogProps {
  title: string;
  wide?: boolean;
  onSubmit?: () => void;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

const FOCUSABLE = "a[href], button, input, select, textarea, summary";

/** The focus starts on the element marked `autofocus`, or else on the button that closes it. */
export function Dialog({ title, wide, onSubmit, buttons, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, document.activeElement as HTMLElement | null];
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener?.isConnected) opener.focus({ preventScroll: true });
      else focusContent();
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.metaKey || event.ctrlKey))
      element.current?.querySelector("form")?.requestSubmit();
    if (event.key !== "Tab") return;
    // By itself, a modal dialog lets the focus out to the browser's own controls.
    const stops = [...(element.current?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
    const inOrder = (event.shiftKey ? stops.reverse() : stops).filter((stop) => stop.checkVisibility());
    if (document.activeElement !== inOrder.at(-1)) return;
    event.preventDefault();
    inOrder[0]?.focus();
  };

  return (
    <dialog ref={element} class={wide ? "wide" : ""} aria-label={title} onCancel={closeDialog} onKeyDown={onKeyDown}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <header>
          <h2>{title}</h2>
          <Button look="quiet" icon="close" label="Close" onClick={closeDialog} />
        </header>
        <div class="dialog-body">{children}</div>
        {buttons && <footer>{buttons}</footer>}
      </form>
    </dialog>
  );
}
