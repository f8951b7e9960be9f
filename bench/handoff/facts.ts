// What a briefing must hold of a session.
import type { Work } from "./work.ts";

export interface Fact {
  kind: "request" | "file" | "todo" | "commit";
  text: string;
}

/** Plan mode writes there. It is no file of the project. */
const HOSTS_PLANS = "/.claude/plans/";

export function factsOf({ requests, files, todos, commits }: Work): Fact[] {
  const opening = (request: string): string => request.split(/\\?\n/)[0].replace(/\s+/g, " ").trim().slice(0, 100);
  const facts = {
    request: [...new Set([...requests.slice(0, 1), ...requests.slice(-1)])].map(opening),
    file: [...new Set(files.toReversed())].filter((file) => !file.includes(HOSTS_PLANS)).slice(0, 5),
    todo: todos.filter(({ status }) => status !== "completed").map(({ text }) => text),
    commit: commits.slice(-3),
  };
  return Object.entries(facts).flatMap(([kind, texts]) => texts.map((text) => ({ kind, text }) as Fact));
}
