// A checkout leaves ignored files where they are, and another branch may not ignore them: one from before init.
import { rmdirSync } from "node:fs";
import { join } from "node:path";
import { quietly } from "../store/errors.ts";
import { isIgnored, setExcluded } from "../store/git-ignore.ts";
import { trackedAmong } from "../store/git.ts";
import { removePath } from "../store/held-files.ts";
import { staysInside } from "../store/paths.ts";
import { readConsent, readFile, type Store } from "../store/store.ts";
import { keepHandLines } from "./bridge/lasting-copy.ts";
import { readBridge, type Bridge } from "./bridge/read-bridge.ts";
import { isInStep, keepJournalCopy, pagesIn } from "./journal/lasting-copy.ts";
import { namesInGit, treePaths, type HandoffPaths } from "./paths.ts";

/** Has git ignore the bridge and the journal on every branch, or on none if they are shared. */
export function excludeHandoff(store: Store, isShared: boolean): void {
  const { checkout, root } = store.project;
  if (checkout) setExcluded(checkout, namesInGit(store, root), !isShared);
}

/** Where a branch's own rules take that back, the files leave the work tree until they are ignored again. */
export function keepOutOfGit(store: Store, paths: HandoffPaths): void {
  const { project, machine } = store;
  const { checkout, root } = project;
  if (!checkout || readConsent(store)?.share !== false) return;
  const { bridge, journal } = treePaths(store, root);
  // Without the project's settings, only our stamp tells that this folder is the memory.
  if (!store.initialised && !stampedBridgeAt(store, bridge)) return;
  // If the git folder cannot be written, the rules of the branch decide.
  quietly(() => excludeHandoff(store, false));

  const [bridgeName, journalName] = namesInGit(store, root);
  const isExposed = (name: string): boolean =>
    !isIgnored(checkout, name, machine.env) && trackedAmong(checkout, [name], machine.env).length === 0;
  const isLeft = paths.journal !== journal && pagesIn(journal).length > 0 && staysInside(root, journal);
  if (isLeft && isExposed(journalName)) withdrawJournal(store, journal, paths.copies.journal);
  const left = paths.bridge === bridge ? undefined : stampedBridgeAt(store, bridge);
  if (!left || !isExposed(bridgeName)) return;
  keepHandLines(store, paths.copies.bridge, left.hand);
  removePath(bridge);
}

function stampedBridgeAt(store: Store, path: string): Bridge | undefined {
  const bridge = readBridge(quietly(() => readFile(store, path)) ?? "");
  return bridge.stamps.length > 0 ? bridge : undefined;
}

function withdrawJournal(store: Store, journal: string, copy: string): void {
  keepJournalCopy(store, journal, copy);
  for (const folder of ["archive", ""]) {
    for (const name of pagesIn(join(journal, folder))) {
      const page = join(journal, folder, name);
      if (isInStep(page, join(copy, folder, name))) removePath(page);
    }
    quietly(() => rmdirSync(join(journal, folder)));
  }
}
