import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog, openDialog } from "../components/dialog.tsx";
import { createNote } from "../editing/note-dialogs.tsx";
import { address, go, linkTo } from "../state/address.ts";
import { focusContent, focusRow, isShortcut, useKeys } from "../state/keys.ts";
import { focusSearch } from "../views/search/search-view.tsx";
import { VIEWS } from "./views.ts";

const HELP: Record<string, [keys: string, does: string][]> = {
  "Go to": VIEWS.map(({ key, label }) => [`g ${key}`, label]),
  Anywhere: [
    ["/", "Search"],
    ["j k", "Next, previous in a list"],
    ["c", "New note"],
    ["?", "This help"],
    ["Esc", "Leave a field or dialog"],
  ],
  Review: [
    ["a", "Accept the candidate"],
    ["e", "Edit it, then accept"],
    ["r", "Reject it"],
    ["1 2", "Keep that side of a conflict"],
  ],
  Notes: [
    ["e", "Edit the open note"],
    ["Ctrl Enter", "Save (or ⌘ Enter)"],
  ],
};

export function showHelp(): void {
  openDialog.set(<Help />);
}

function Help(): VNode {
  return (
    <Dialog title="Keyboard shortcuts" wide>
      <div class="help" tabIndex={0}>
        {Object.entries(HELP).map(([group, shortcuts]) => (
          <section>
            <h3 class="overline">{group}</h3>
            <dl>
              {shortcuts.map(([keys, does]) => (
                <div>
                  <dt>{does}</dt>
                  <dd>
                    {keys.split(" ").map((key) => (
                      <kbd>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

export function useShortcuts(): void {
  const search = (): void => (address.value.view === "search" ? focusSearch() : go(linkTo("search")));
  useKeys({ "/": search, "?": showHelp, c: createNote, Escape: focusContent });
  useKeys({ j: () => focusRow(1), k: () => focusRow(-1) }, { repeats: true });

  useLayoutEffect(() => {
    let isAfterG = false;
    const onKey = (event: KeyboardEvent): void => {
      if (!isShortcut(event)) return;
      const view = isAfterG ? VIEWS.find(({ key }) => key === event.key) : undefined;
      if (isAfterG && event.key.length === 1) event.preventDefault();
      isAfterG = event.key === "g";
      if (view) go(linkTo(view.name));
    };
    // It captures, so that the `r` of `g r` rejects nothing.
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);
}
