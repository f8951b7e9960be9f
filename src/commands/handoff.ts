import { currentBridge, handOff, shownPath, type HandoffRequest } from "../memory/memory.ts";
import { count, joined } from "../text/strings.ts";
import type { Verb } from "./command.ts";
import { WAS_REDACTED } from "./save.ts";

export const handoff: Verb<Omit<HandoffRequest, "source" | "conversation">> = {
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
  run({ options, store: open, conversation }) {
    const store = open();
    if (Object.values(options).flat().length === 0) {
      const { path, text } = currentBridge(store);
      const json = { path, added: 0, closed: [], notes: [], text };
      return { json, text: text ?? "There is no handoff yet. The first session that works here writes one." };
    }
    const source = conversation && "agent";
    const { bridge, added, closed, notes, redacted, deferred } = handOff(store, { ...options, conversation, source });
    const lines = [
      ...closed.map((text) => `Closed: ${text}`),
      added > 0 && `Added ${count(added, "item")} to ${shownPath(store, bridge)}.`,
      deferred && "The home folder is read-only here, so the next hook writes this. Nothing more is needed.",
      ...notes.map(({ id, path }) => `The pitfall is also note ${id} in ${shownPath(store, path)}.`),
      redacted && WAS_REDACTED,
    ];
    const json = { path: bridge, added, closed, notes: notes.map(({ id, path }) => ({ id, path })) };
    return { json, text: joined(lines) };
  },
};
