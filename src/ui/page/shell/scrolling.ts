import { useLayoutEffect } from "preact/hooks";
import { address } from "../state/address.ts";
import { focusContent } from "../state/keys.ts";

const positions = new Map<string, number>();

/** A new address starts at the top, and one that the back button returns to starts where it was left. */
export function useScrollMemory(): void {
  const { visit } = address.value;
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    scrollTo(0, positions.get(visit) ?? 0);
    if (document.activeElement === document.body) focusContent();
    const remember = (): void => void positions.set(visit, scrollY);
    addEventListener("scroll", remember, { passive: true });
    return () => removeEventListener("scroll", remember);
  }, [visit]);
}
