// `conversationDays`: turns that have grown too old leave their files.
import { removePath } from "../store/held-files.ts";
import { otherProjects } from "../store/other-projects.ts";
import { readUtf8 } from "../store/read-file.ts";
import { glanceAt } from "../store/read-lines.ts";
import { homeFile, privateFile } from "../store/state-files.ts";
import { removeFile, updateFile, withProjectLock, type Store } from "../store/store.ts";
import { writeAtomic } from "../store/write-file.ts";
import { DAY_MS } from "../text/dates.ts";
import { allConversationFiles, filesOfSession, readConversation, sessionOfFile } from "./files.ts";
import { turnsIn, withoutTurns } from "./page.ts";

const OPENING_BYTES = 1024;

/** No turn that began up to this time is kept. 0 if all are. */
export function keptSince({ config, machine }: Store): number {
  return config.conversationDays > 0 ? machine.now().getTime() - config.conversationDays * DAY_MS : 0;
}

/** Once a day in the user's other projects too, since no hook may ever run there again. */
export function expireConversations(store: Store): void {
  const since = keptSince(store);
  if (since === 0) return;
  expireIn(store, since);
  const [mark, stamp] = [homeFile(store.machine, "conversationsExpired"), stampOf(store)];
  if (readUtf8(mark) === stamp) return;
  for (const { store: other } of otherProjects(store)) {
    if (other.frozen || allConversationFiles(other).length === 0) continue;
    expireIn(other, since);
    // An index drops a turn when it is next read, which may be never.
    if (allConversationFiles(other).length === 0)
      withProjectLock(other, () => removeFile(other, privateFile(other.project, "catalogues")));
  }
  writeAtomic(mark, stamp, { rebuildable: true });
}

/** For work that is due again on the next day, or when the setting changes. */
export function stampOf({ today, config }: Store): string {
  return `${today} ${config.conversationDays}`;
}

function expireIn(store: Store, since: number): void {
  for (const file of allConversationFiles(store)) {
    const [first] = turnsIn(glanceAt(file, "start", OPENING_BYTES).split("\n"));
    if (!first || first.at > since) continue;
    const session = sessionOfFile(file) ?? "";
    withProjectLock(store, () => {
      if (readConversation(store, session).some(({ at }) => at > since))
        updateFile(store, file, (text) => text && withoutTurns(text, ({ at }) => at <= since));
      else for (const part of filesOfSession(store, session)) removePath(part);
    });
  }
}
