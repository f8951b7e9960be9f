// Where the bridge and the journal are written: in the repository only with this user's consent, and only where git
// ignores them or is meant to carry them. Else in their home.
import { basename, join } from "node:path";
import { quietly } from "../store/errors.ts";
import { isIgnored } from "../store/git-ignore.ts";
import { checkoutAt, trackedAmong, type Checkout } from "../store/git.ts";
import { pathWithin, realPath, staysInside } from "../store/paths.ts";
import { hasSettings } from "../store/project.ts";
import { readText } from "../store/read-file.ts";
import { privateFile, PRIVATE_FILES } from "../store/state-files.ts";
import { readConsent, type Store } from "../store/store.ts";
import { worktreeOf } from "./record/lanes.ts";

export interface HandoffPaths {
  bridge: string;
  /** A copy of the bridge's stamp, always in the private folder. */
  stamp: string;
  journal: string;
  /** What outlasts the project's own files, always in the private folder. */
  copies: { bridge: string; journal: string };
  /** Git may bring other versions of the bridge. */
  shared: boolean;
}

/** corgispec v4 validates the fields of its own bridge. */
const OTHER_TOOLS_BRIDGE = /^## Delivery Pointer/m;

export function privateHandoffPaths(store: Store): HandoffPaths {
  return {
    bridge: worktreeFile(store, "bridge"),
    stamp: worktreeFile(store, "bridgeStamp"),
    journal: privateFile(store.project, "journal"),
    copies: { bridge: worktreeFile(store, "bridgeCopy"), journal: privateFile(store.project, "journalCopy") },
    shared: false,
  };
}

function worktreeFile(store: Store, name: keyof typeof PRIVATE_FILES): string {
  const worktree = worktreeOf(store);
  return worktree
    ? join(privateFile(store.project, "worktrees"), worktree, basename(PRIVATE_FILES[name]))
    : privateFile(store.project, name);
}

/** Where they are, or would be, in the work tree at `root`. */
export function treePaths({ config }: Store, root: string): { bridge: string; journal: string } {
  const memory = join(root, config.memoryDir);
  return { bridge: join(memory, "session-bridge.md"), journal: join(memory, "journal") };
}

/** As git knows them: from the top, and by their real place. */
export function namesInGit(store: Store, root: string): [bridge: string, journal: string] {
  const { bridge, journal } = treePaths(store, root);
  const nameOf = (path: string): string => pathWithin(root, realPath(path)) ?? pathWithin(root, path) ?? path;
  return [nameOf(bridge), `${nameOf(journal)}/`];
}

export function handoffPathsOf(store: Store): HandoffPaths {
  const { project, machine } = store;
  const home = privateHandoffPaths(store);
  const consent = store.initialised ? readConsent(store) : undefined;
  if (!consent) return home;

  const usableIn = (root: string, checkout: Checkout | undefined): (string | undefined)[] => {
    const names = namesInGit(store, root);
    const tracked = !consent.share && checkout ? trackedAmong(checkout, names, machine.env) : [];
    const isAllowed = (name = ""): boolean =>
      consent.share || !checkout || (!tracked.includes(name) && isIgnored(checkout, name, machine.env));
    const { bridge, journal } = treePaths(store, root);
    return [bridge, journal].map((path, index) =>
      staysInside(root, path) && isAllowed(names[index]) ? path : undefined,
    );
  };
  const [bridge, ownJournal] = usableIn(project.root, project.checkout);
  const isOurs = bridge && canHoldBridge(bridge);
  // An ignored journal would vanish with its worktree.
  const { mainRoot } = project;
  const staysHere = consent.share || project.root === mainRoot;
  const [, mainJournal] = !staysHere && hasSettings(mainRoot) ? usableIn(mainRoot, checkoutAt(mainRoot)) : [];
  const journal = staysHere ? ownJournal : mainJournal;
  return {
    bridge: isOurs ? bridge : home.bridge,
    stamp: home.stamp,
    journal: journal ?? home.journal,
    copies: consent.share ? { ...home.copies, journal: worktreeFile(store, "journalCopy") } : home.copies,
    shared: Boolean(isOurs) && consent.share,
  };
}

/** One that cannot be read is left as it is, and the catalogue names it. */
function canHoldBridge(path: string): boolean {
  return quietly(() => OTHER_TOOLS_BRIDGE.test(readText(path) ?? "")) === false;
}

export function bridgePath(store: Store): string {
  return handoffPathsOf(store).bridge;
}
