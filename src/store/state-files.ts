// Every file and folder that Carryover keeps under $CARRYOVER_HOME. Their names are part of the stored format.
import { join } from "node:path";

/** The version of everything that Carryover stores. */
export const FORMAT_VERSION = 1;

/** From $CARRYOVER_HOME. */
export const HOME_FILES = {
  config: "config.json",
  failures: "log",
  projects: "projects",
  userNotes: "user/memory",
  /** To `sync`, the folder around it is a private folder in form, and this is its state. */
  userState: "user/state",
  userConflicts: "user/conflicts",
  userLock: "user/lock",
  userForgotten: "user/forgotten.json",
  userMigrated: "user/migrated.json",
  userMigrations: "user/migrations.json",
  disabledSessions: "disabled-sessions",
  /** Named by the launcher, which reads them. */
  cueLists: "cues",
  claimedCalls: "calls",
  hostsSeen: "hosts-seen",
  unreadable: "unreadable",
  /** It is there once the user has been told that conversations are kept. */
  conversationsTold: "conversations-told",
  /** The day on which `conversationDays` was last applied to every project. */
  conversationsExpired: "conversations-expired",
  app: "app",
  builds: "builds",
  /** On Windows, in place of the link `app`: it holds the name of the build that runs. */
  currentBuild: "builds/current",
  launchers: "bin",
  settingsBackups: "backups",
  receipts: "installed.json",
  installLock: "install-lock",
  syncState: "sync/state.json",
  syncLock: "sync/lock",
  /** A bare copy of the remote's latest commit. */
  syncMirror: "sync/mirror",
};

/** In the folder of the launchers. Every hook command names it. */
export const HOOK_LAUNCHER = "carryover-hook";

/** From a project's private folder, `projects/NAME-ID`. */
export const PRIVATE_FILES = {
  owner: "project.json",
  consent: "consent.json",
  forgotten: "forgotten.json",
  lock: "lock",
  recallLock: "recall-lock",
  notes: "memory",
  skills: "skills",
  conversations: "conversations",
  importConflicts: "conflicts",
  records: "state/sessions",
  /** For each conversation, how far its transcript has been read. */
  readings: "state/readings",
  /** What hooks without a transcript were told while the lock was busy. */
  waitingCalls: "state/waiting",
  turnKeys: "state/turn-keys",
  /** The day on which all past transcripts were last found to be taken in. */
  caughtUp: "state/caught-up",
  pastTranscripts: "state/past-transcripts.json",
  knownErrors: "state/known-errors.json",
  injections: "state/given",
  sessionCount: "state/session-count",
  catalogues: "state/catalogue",
  migrated: "state/migrated.json",
  migrations: "state/migrations.json",
  /** The ids that tombstones stand for which name a line in git. */
  tombstoneIds: "state/tombstone-ids.json",
  gitStatus: "state/git-status.json",
  gitLog: "state/git-log.json",
  gitCommits: "state/git-commits.json",
  /** What `sync` last saw here. It is lost together with the files, so that their loss is not taken for a deletion. */
  syncLedger: "state/sync.json",
  // Until init, these are here and not in the repository.
  journal: "state/journal",
  change: "state/current-feature.md",
  bridge: "state/session-bridge.md",
  bridgeStamp: "state/bridge-stamp",
  // After init, these outlast `git clean`: the project's journal, and what was written into its bridge by hand.
  journalCopy: "state/journal-copy",
  bridgeCopy: "state/bridge-copy.md",
  /** A folder for each linked worktree, with its own bridge, stamp and copies. */
  worktrees: "state/worktrees",
};

export function homeFile({ carryoverHome }: { carryoverHome: string }, name: keyof typeof HOME_FILES): string {
  return join(carryoverHome, HOME_FILES[name]);
}

export function privateFile({ privateDir }: { privateDir: string }, name: keyof typeof PRIVATE_FILES): string {
  return join(privateDir, PRIVATE_FILES[name]);
}
