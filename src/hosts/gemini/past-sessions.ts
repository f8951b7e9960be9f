// The chats that Gemini CLI has kept, in a folder for each place that it was started in. Older versions name that
// folder by a hash of the path, and write a chat as one JSON document. An upgrade copies both and leaves the originals.
import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import type { Event, Memo } from "../../handoff/record/event.ts";
import { LIMITS } from "../../store/limits.ts";
import type { Machine } from "../../store/machine.ts";
import { namesIn, readUtf8 } from "../../store/read-file.ts";
import { glanceAt, parseObject } from "../../store/read-lines.ts";
import { groupBy } from "../../text/collections.ts";
import { unique } from "../../text/strings.ts";
import type { PastSession, PastSessions } from "../host.ts";
import { isWithinAny, keptBelow, pastSessionAt } from "../past-files.ts";
import { objectsOf } from "../payload.ts";
import { geminiFolder } from "./folder.ts";
import { transcript } from "./transcript.ts";

const HASH = /^[\da-f]{64}$/;
const CHAT_NAME = /^session-.*\.jsonl?$/;
const SESSION_ID = /"sessionId": ?"([^"]+)"/;
const OF_SUBAGENT = /"kind": ?"subagent"/;
const BYTES = { head: 512, path: 4096, document: LIMITS.transcriptBacklogBytes / 2 };

export const pastSessions: PastSessions = {
  list(machine, roots) {
    const files = foldersOf(machine, roots).flatMap(([chats, folder]) => chatsIn(chats, folder));
    return [...groupBy(files, ({ sessionId }) => sessionId).values()].flatMap(wholeOf);
  },

  holds: keptBelow(geminiFolder),
};

/** Where the chats are, and where they were held. */
function foldersOf(machine: Machine, roots: string[]): [chats: string, folder: string][] {
  const top = join(geminiFolder(machine), "tmp");
  const names = namesIn(top);
  const places = new Map<string, string>();
  for (const name of names) {
    const folder = glanceAt(join(top, name, ".project_root"), "start", BYTES.path).trim();
    if (folder && isWithinAny(roots, folder)) places.set(name, folder);
  }
  const candidates = names.some((name) => HASH.test(name)) ? unique([...roots, ...places.values()]) : [];
  for (const folder of candidates) places.set(createHash("sha256").update(folder).digest("hex"), folder);
  return [...places].map(([name, folder]) => [join(top, name, "chats"), folder]);
}

/** A name has only the start of the session's id. */
function chatsIn(chats: string, folder: string): PastSession[] {
  return namesIn(chats).flatMap((name) => {
    const head = CHAT_NAME.test(name) ? glanceAt(join(chats, name), "start", BYTES.head) : "";
    const sessionId = SESSION_ID.exec(head)?.[1];
    return sessionId && !OF_SUBAGENT.test(head) ? pastSessionAt(join(chats, name), sessionId, { folder }) : [];
  });
}

/** One session's files as one. A resumed document goes on as lines, and a compressed one as a second document. */
function wholeOf(files: PastSession[]): PastSession[] {
  const largestFirst = files.sort((left, right) => right.size - left.size);
  const lines = largestFirst.find(({ path }) => path.endsWith(".jsonl"));
  if (lines) return [lines];
  const names = unique(files.map(({ path }) => basename(path))).sort();
  const documents = names.flatMap((name) => largestFirst.find(({ path }) => basename(path) === name) ?? []);
  return documents.slice(-1).map((last) => ({ ...last, events: () => documents.flatMap(eventsIn) }));
}

function eventsIn({ path }: PastSession): Event[] {
  const memo: Memo = {};
  const messages = objectsOf(parseObject(readUtf8(path, BYTES.document))?.messages);
  return messages.flatMap((message) => transcript.eventsOf(message, memo));
}
