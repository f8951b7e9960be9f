// What removed worktrees leave in the private state: a catalogue each, and a bridge or the copy of its hand-written lines.
import { basename, dirname, join } from "node:path";
import { readBridge } from "../handoff/bridge/read-bridge.ts";
import { moveToJournal } from "../handoff/journal/journal.ts";
import { handoffPathsOf } from "../handoff/paths.ts";
import { linkedWorktrees } from "../handoff/record/lanes.ts";
import { shortHash } from "../store/hash.ts";
import { removePath } from "../store/held-files.ts";
import { realPath } from "../store/paths.ts";
import { namesIn, readText, statOf } from "../store/read-file.ts";
import { privateFile, PRIVATE_FILES } from "../store/state-files.ts";
import { withProjectLock, type Store } from "../store/store.ts";

export function leftovers(store: Store): string[] {
  const { checkout, root } = store.project;
  if (!checkout) return [];
  const living = linkedWorktrees(store).filter(({ dotGit }) => statOf(dotGit));
  const others = (folder: string, kept: string[]): string[] =>
    namesIn(folder).flatMap((name) => (kept.includes(name) ? [] : join(folder, name)));
  const catalogues = [root, ...living.map(({ dotGit }) => realPath(dirname(dotGit)))].map((path) => shortHash(path, 8));
  const bridges = living.map(({ name }) => name);
  return [
    ...others(privateFile(store.project, "catalogues"), ["main", "turns", ...catalogues]),
    ...others(privateFile(store.project, "worktrees"), bridges),
  ];
}

/** What someone wrote into such a bridge goes to the journal. */
export function clearLeftovers(store: Store): void {
  for (const folder of leftovers(store)) {
    withProjectLock(store, () => {
      const bridges = [PRIVATE_FILES.bridge, PRIVATE_FILES.bridgeCopy].map((file) => join(folder, basename(file)));
      const hand = bridges.flatMap((bridge) => readBridge(readText(bridge) ?? "").hand);
      if (hand.length > 0) moveToJournal(store, handoffPathsOf(store).journal, hand);
      removePath(folder, { recursive: true, force: true });
    });
  }
}
