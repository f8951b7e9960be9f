import { join } from "node:path";
import { allConversationFiles, sessionOfFile } from "../../conversations/files.ts";
import { rememberForgottenTurns, updateForgotten } from "../../notes/forgotten.ts";
import { quietly } from "../../store/errors.ts";
import { isInside } from "../../store/paths.ts";
import { namesIn, statOf } from "../../store/read-file.ts";
import { PRIVATE_FILES } from "../../store/state-files.ts";
import { removeFile, type Store } from "../../store/store.ts";
import { unique } from "../../text/strings.ts";
import { historyFiles } from "../history-files.ts";
import { turnsOfSession } from "./doomed-turns.ts";
import { trackedOf } from "./tracked.ts";

/** These say whose folder it is and what must not come back. */
const KEPT = [PRIVATE_FILES.owner, PRIVATE_FILES.consent, PRIVATE_FILES.lock, PRIVATE_FILES.forgotten];
/** One time bars all that was said before it, but not a fork's copy with a new time. Forks are of recent sessions. */
const FORKABLE_SESSIONS = 50;

/** Gives the files of the handoff that stay, since git tracks them. */
export function eraseProject(store: Store): string[] {
  const { privateDir } = store.project;
  const inTrees = historyFiles(store).filter(
    ({ kind, path }) => (kind === "bridge" || kind === "journal") && !isInside(privateDir, path),
  );
  const tracked = trackedOf(
    store,
    inTrees.map(({ path }) => path),
  );
  const turns = latestSessions(store).flatMap((id) => quietly(() => turnsOfSession(store, id)) ?? []);
  updateForgotten(store, (forgotten) => void (forgotten.everything = store.machine.now().getTime()));
  rememberForgottenTurns(store, turns);
  for (const name of namesIn(privateDir)) if (!KEPT.includes(name)) removeFile(store, join(privateDir, name));
  for (const file of inTrees) if (!tracked.includes(file.path)) removeFile(file.store, file.path);
  return tracked;
}

function latestSessions(store: Store): string[] {
  const files = allConversationFiles(store).map((path) => ({ path, time: statOf(path)?.mtimeMs ?? 0 }));
  const ids = files.sort((left, right) => right.time - left.time).flatMap(({ path }) => sessionOfFile(path) ?? []);
  return unique(ids).slice(0, FORKABLE_SESSIONS);
}
