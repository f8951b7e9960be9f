// The sessions in OpenCode's database. Only its tables of sessions, messages and parts are read.
import { join, resolve } from "node:path";
import type { Event } from "../../handoff/record/event.ts";
import type { Machine } from "../../store/machine.ts";
import { parseObject } from "../../store/read-lines.ts";
import { compareText } from "../../text/strings.ts";
import type { PastSession, PastSessions } from "../host.ts";
import { isWithinAny } from "../past-files.ts";
import { objectOf, objectsOf, stringOf, timeOf } from "../payload.ts";
import { isTold, linesOf, slimmed } from "./lines.ts";
import type { Message, MessageWithParts, Part } from "./plugin-api.ts";
import { withDatabase, type Database, type Row } from "./sqlite.ts";
import { transcript } from "./transcript.ts";

export const pastSessions: PastSessions = {
  list(machine, roots) {
    const file = databaseFile(machine);
    const sessions = withDatabase(file, (database) => {
      const rows: Row[] = [];
      for (const row of database.rows("session"))
        if (row.directory && isWithinAny(roots, String(row.directory))) rows.push(row);
      return rows;
    });
    return (sessions ?? []).flatMap((session): PastSession[] => {
      const [sessionId, modified] = [String(session.id), timeOf(session.time_updated) ?? 0];
      const events = (): Event[] => withDatabase(file, (database) => eventsOf(database, session, sessions ?? [])) ?? [];
      const [path, folder] = [`${file}#${sessionId}`, String(session.directory)];
      return session.parent_id ? [] : [{ sessionId, path, size: modified, modified, folder, events }];
    });
  },

  holds: () => true,
};

function databaseFile({ env, home }: Machine): string {
  return resolve(env.XDG_DATA_HOME || join(home, ".local", "share"), "opencode", env.OPENCODE_DB || "opencode.db");
}

function eventsOf(database: Database, session: Row, all: Row[]): Event[] {
  const family = [session];
  for (const { id } of family) family.push(...all.filter((other) => other.parent_id === id && other !== session));
  const messages = family.map((member) => messagesOf(database, member));
  // An `/undo` takes its messages out only at the next prompt.
  const undone = parseObject(stringOf(session.revert))?.messageID;
  const end = messages[0]?.find(({ info }) => info.id === undone)?.info.time.created ?? Infinity;
  const events = messages
    .flatMap((some, member) => linesOf(some).map((line) => ({ ...line, delegated: member > 0 })))
    .filter(({ at }) => at < end)
    .sort((left, right) => left.at - right.at)
    .flatMap((line) => transcript.eventsOf(line, {}));
  return [{ type: "place", scripted: isScripted(session) }, ...events];
}

/** `opencode run` forbids the agent to ask questions. */
function isScripted({ permission }: Row): boolean {
  const rules = objectsOf(parseObject(`{"rules":${permission}}`)?.rules);
  return rules.some((rule) => rule.permission === "question" && rule.action === "deny");
}

function messagesOf(database: Database, session: Row): MessageWithParts[] {
  const messages = new Map<unknown, MessageWithParts>();
  for (const { id, data, time_created: stored } of database.rows("message", ["session_id", String(session.id)])) {
    const { role = "user", parentID, summary, finish, error, time } = parseObject(stringOf(data)) ?? {};
    const [created = Number(stored), completed] = [objectOf(time).created, objectOf(time).completed].map(timeOf);
    const info = { id, role, parentID, summary: summary === true, finish, error, time: { created, completed } };
    // A fork opens with a copy of its parent's messages.
    if (created >= Number(session.time_created)) messages.set(id, { info: info as Message, parts: [] });
  }
  for (const { id, message_id: message, data } of database.rows("part", ["session_id", String(session.id)])) {
    const part = { ...parseObject(stringOf(data)), id } as Part;
    if (isTold(part)) messages.get(message)?.parts.push(slimmed(part));
  }
  for (const { parts } of messages.values()) parts.sort((left, right) => compareText(left.id, right.id));
  return [...messages.values()];
}
