// `conversationDays`: turns that have grown too old leave their files.
import { rmSync } from "node:fs";
import { glanceAt } from "../store/read-lines.ts";
import { updateFile, withProjectLock, type Store } from "../store/store.ts";
import { DAY_MS } from "../text/dates.ts";
import { allConversationFiles, filesOfSession, readConversation, sessionOfFile } from "./files.ts";
import { turnsIn } from "./page.ts";

const OPENING_BYTES = 1024;

/** No turn that began up to this time is kept. 0 if all are. */
export function keptSince({ config, machine }: Store): number {
  return config.conversationDays > 0 ? machine.now().getTime() - config.conversationDays * DAY_MS : 0;
}

export function expireConversations(store: Store): void {
  const since = keptSince(store);
  for (const file of since > 0 ? allConversationFiles(store) : []) {
    const [first] = turnsIn(glanceAt(file, "start", OPENING_BYTES).split("\n"));
    if (!first || first.at > since) continue;
    const session = sessionOfFile(file) ?? "";
    withProjectLock(store, () => {
      if (readConversation(store, session).some(({ at }) => at > since))
        updateFile(store, file, (text) => text && withoutTurnsUntil(text, since));
      else for (const part of filesOfSession(store, session)) rmSync(part);
    });
  }
}

function withoutTurnsUntil(text: string, since: number): string {
  const lines = text.split("\n");
  for (const { at, start, end } of turnsIn(lines).reverse()) if (at <= since) lines.splice(start, end - start);
  return lines.join("\n");
}
