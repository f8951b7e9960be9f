import { join } from "node:path";
import { removePath } from "../store/held-files.ts";
import { readText, statOf } from "../store/read-file.ts";
import { updateFile, withProjectLock, type Store } from "../store/store.ts";
import { readPage } from "../text/front-matter.ts";
import { keepJournalCopy, pagesIn } from "./journal/lasting-copy.ts";
import { excludeHandoff } from "./keep-out-of-git.ts";
import { handoffPathsOf, privateHandoffPaths } from "./paths.ts";
import { refreshBridge } from "./save-handoff.ts";

/** After init: brings the bridge and the journal gathered in the user's home into the project, and renders the bridge. */
export function moveHandoffIntoProject(store: Store, isShared: boolean): void {
  withProjectLock(store, () => {
    excludeHandoff(store, isShared);
    const [from, to] = [privateHandoffPaths(store), handoffPathsOf(store)];
    if (from.journal !== to.journal) {
      keepJournalCopy(store, to.journal, to.copies.journal);
      for (const folder of ["", "archive"]) moveDays(store, join(from.journal, folder), join(to.journal, folder));
      keepJournalCopy(store, to.journal, to.copies.journal);
    }
    if (from.bridge === to.bridge) return;

    // A bridge that is there already is someone's file, and init overwrites nothing. The next hook adds to it.
    if (!statOf(to.bridge)) refreshBridge(store, { always: true });
  });
}

function moveDays(store: Store, from: string, to: string): void {
  for (const name of pagesIn(from)) {
    const text = readText(join(from, name)) ?? "";
    const { body } = readPage(text);
    updateFile(store, join(to, name), (there) => {
      if (there === undefined) return text;
      return there.includes(body) ? undefined : `${there.trimEnd()}\n${body.replace(/^\s*# .*\n/, "")}`;
    });
    removePath(join(from, name));
  }
}
