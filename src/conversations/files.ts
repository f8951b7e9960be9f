// Where conversations are kept. They are spread over folders by the first sign of their id, so that a hook that looks
// for changes lists a few files and not thousands.
import { join } from "node:path";
import { namesIn, readText, statOf } from "../store/read-file.ts";
import { privateFile } from "../store/state-files.ts";
import type { Store } from "../store/store.ts";
import { sumOf } from "../text/collections.ts";
import { unique } from "../text/strings.ts";
import { hostIn, turnsIn } from "./page.ts";
import type { Turn } from "./turn.ts";

const FILE_NAME = /(?:^|[\\/])(s-[a-z0-9]{6})(?:\.\d+)?\.md$/;

export function conversationsFolder({ project }: Store): string {
  return privateFile(project, "conversations");
}

/** A very long conversation goes on in a second file, `ID.2.md`. */
export function conversationFile(store: Store, session: string, part = 1): string {
  return join(conversationsFolder(store), session.charAt(2), `${session}${part > 1 ? `.${part}` : ""}.md`);
}

export function sessionOfFile(path: string): string | undefined {
  return FILE_NAME.exec(path)?.[1];
}

export function filesOfSession(store: Store, session: string): string[] {
  const files: string[] = [];
  for (let file; statOf((file = conversationFile(store, session, files.length + 1)));) files.push(file);
  return files;
}

export function allConversationFiles(store: Store): string[] {
  const root = conversationsFolder(store);
  const paths = namesIn(root).flatMap((folder) => namesIn(join(root, folder)).map((name) => join(root, folder, name)));
  return paths.filter(sessionOfFile);
}

export function readConversation(store: Store, session: string): Turn[] {
  return filesOfSession(store, session).flatMap((file) => turnsIn((readText(file) ?? "").split("\n")));
}

export function hostOfSession(store: Store, session: string): string | undefined {
  return hostIn(readText(conversationFile(store, session)) ?? "");
}

export function sizeOfConversations(store: Store): { sessions: number; bytes: number } {
  const files = allConversationFiles(store);
  return { sessions: unique(files.map(sessionOfFile)).length, bytes: sumOf(files, (file) => statOf(file)?.size ?? 0) };
}
