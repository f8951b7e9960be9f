import { addToHandoff } from "../handoff/additions.ts";
import { bridgePath } from "../handoff/places.ts";
import { sessionOf } from "../hosts/hosts.ts";
import { readFile, shownPath } from "../store/store.ts";
import { count } from "../store/text.ts";
import type { Command } from "./command.ts";

const KINDS = ["done", "next", "pitfall", "discovery"] as const;

export const handoff: Command<Record<(typeof KINDS)[number] | "close", string[]>> = {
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
  run({ options, store: open, machine }) {
    const store = open();
    const remarks = KINDS.flatMap((kind) => options[kind].map((text) => ({ kind, text })));
    if (remarks.length + options.close.length === 0) {
      const path = bridgePath(store);
      const text = readFile(store, path)?.replace(/^<!-- carryover .*\n/m, "");
      return {
        json: { path, added: 0, closed: [], text },
        text: text ?? "There is no handoff yet. The first session that works here writes one.",
      };
    }

    const { bridge, closed } = addToHandoff(store, { remarks, close: options.close, session: sessionOf(machine.env) });
    const lines = [
      ...closed.map((text) => `Closed: ${text}`),
      ...(remarks.length > 0 ? [`Added ${count(remarks.length, "item")} to ${shownPath(store, bridge)}.`] : []),
    ];
    return { json: { path: bridge, added: remarks.length, closed }, text: lines.join("\n") };
  },
};
