// Where the bridge and the journal are written: in the repository only with this user's consent, else in their home.
import { basename, join } from "node:path";
import { quietly } from "../store/errors.ts";
import { checkoutAt, trackedAmong, type Checkout } from "../store/git.ts";
import { staysInside } from "../store/paths.ts";
import { hasSettings } from "../store/project.ts";
import { readText } from "../store/read-file.ts";
import { privateFile, PRIVATE_FILES } from "../store/state-files.ts";
import { readConsent, type Store } from "../store/store.ts";
import { laneOf } from "./record/lanes.ts";

export interface HandoffPaths {
  bridge: string;
  /** A copy of the bridge's stamp, always in the private folder. */
  stamp: string;
  journal: string;
  /** Git may bring other versions of the bridge. */
  shared: boolean;
}

/** corgispec v4 validates the fields of its own bridge. */
const OTHER_TOOLS_BRIDGE = /^## Delivery Pointer/m;

export function privateHandoffPaths(store: Store): HandoffPaths {
  const { worktree } = laneOf(store);
  const own = (name: "bridge" | "bridgeStamp"): string =>
    worktree
      ? join(privateFile(store.project, "worktrees"), worktree, basename(PRIVATE_FILES[name]))
      : privateFile(store.project, name);
  return {
    bridge: own("bridge"),
    stamp: own("bridgeStamp"),
    journal: privateFile(store.project, "journal"),
    shared: false,
  };
}

export function handoffPathsOf(store: Store): HandoffPaths {
  const { project, config, machine } = store;
  const home = privateHandoffPaths(store);
  const consent = store.initialised ? readConsent(store) : undefined;
  if (!consent) return home;

  const files = ["session-bridge.md", "journal/"].map((name) => `${config.memoryDir}/${name}`);
  const usableIn = (root: string, checkout: Checkout | undefined): (string | undefined)[] => {
    const tracked = !consent.share && checkout ? trackedAmong(checkout, files, machine.env) : [];
    return files.map((file) => {
      const path = join(root, file).replace(/[\\/]$/, "");
      return !tracked.includes(file) && staysInside(root, path) ? path : undefined;
    });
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
