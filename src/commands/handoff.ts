import { bridgePath } from "../handoff/paths.ts";
import { handOff, type HandoffRequest } from "../memory/remember.ts";
import { readFile, shownPath, type Store } from "../store/store.ts";
import { count } from "../text/strings.ts";
import type { Command, Outcome } from "./command.ts";

export const handoff: Command<HandoffRequest> = {
  usage: "handoff",
  summary: "add to the bridge what no transcript shows; without flags, print the bridge",
  example: `carryover handoff --next "Backfill the old refunds" --close w3k9`,
  flags: [
    { flags: "--done <text>", help: "something that is finished", repeats: true },
    { flags: "--next <text>", help: "something that is waiting", repeats: true },
    { flags: "--pitfall <text>", help: "a trap; it is also saved as a note", repeats: true },
    { flags: "--discovery <text>", help: "a finding that matters for the next few sessions", repeats: true },
    { flags: "--close <id>", help: "close a waiting item, by its id or its words", repeats: true },
  ],
  run: ({ options, store, conversation }) =>
    runHandoff(store(), { ...options, conversation, source: conversation && "agent" }),
};

/** With nothing to add or close, it gives the bridge. */
function runHandoff(store: Store, request: HandoffRequest): Outcome {
  if (![request.done, request.next, request.pitfall, request.discovery, request.close].some((texts) => texts?.length)) {
    const path = bridgePath(store);
    const text = readFile(store, path)?.replace(/^<!-- carryover .*\n/m, "");
    const shown = text && store.redact(text);
    return {
      json: { path, added: 0, closed: [], notes: [], text: shown },
      text: shown ?? "There is no handoff yet. The first session that works here writes one.",
    };
  }
  const { bridge, added, closed, notes } = handOff(store, request);
  const lines = [
    ...closed.map((text) => `Closed: ${text}`),
    ...(added > 0 ? [`Added ${count(added, "item")} to ${shownPath(store, bridge)}.`] : []),
    ...notes.map(({ id, path }) => `The pitfall is also note ${id} in ${shownPath(store, path)}.`),
  ];
  return {
    json: { path: bridge, added, closed, notes: notes.map(({ id, path }) => ({ id, path })) },
    text: lines.join("\n"),
  };
}
