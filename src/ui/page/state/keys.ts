import { useLayoutEffect, useRef } from "preact/hooks";

const TYPED_IN = "input:not([type=checkbox], [type=radio]), textarea, select";

/** Whether a key is meant for the page, and not for a field, a dialog or the browser. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const isTyped = event.isComposing || (event.key !== "Escape" && (event.target as Element).matches(TYPED_IN));
  return !isTyped && !document.querySelector("dialog[open]");
}

/** A key that is held acts once, unless it `repeats`. */
export function useKeys(keys: Record<string, (() => void) | undefined>, { repeats = false } = {}): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const act = latest.current[event.key];
      if (!act || !isShortcut(event)) return;
      event.preventDefault();
      if (repeats || !event.repeat) act();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [repeats]);
}

/** Moves the focus among the elements marked `data-row`, from the one that has it or else from the current one. */
export function focusRow(step: number): void {
  const rows = [...document.querySelectorAll<HTMLElement>("[data-row]")];
  const from = document.activeElement?.closest("[data-row]") ?? rows.find((row) => row.ariaCurrent === "true");
  const next = rows[from ? rows.indexOf(from as HTMLElement) + step : 0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

export function focusContent(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}
