import { basename, join } from "node:path";
import { keptSince } from "../../../conversations/expire.ts";
import { allConversationFiles, conversationsFolder, sessionOfFile } from "../../../conversations/files.ts";
import { turnsIn, withoutTurns } from "../../../conversations/page.ts";
import { conversationForgottenUntil, withoutForgotten } from "../../../notes/forgotten.ts";
import { decode } from "../../../store/encoding.ts";
import type { Area } from "./area.ts";
import { unlessItRuns } from "./notes.ts";

interface Conversation {
  head: string;
  turns: { number: number; at: number; text: string }[];
}

export const conversations: Area = {
  noun: "conversation",
  holds: (name) => name === `conversations/${basename(name)}` && sessionOfFile(name) !== undefined,
  folder: (store) => (store.config.conversations ? conversationsFolder(store) : undefined),
  files: (store) => new Map(allConversationFiles(store).map((path) => [`conversations/${basename(path)}`, path])),
  pathOf: (_store, folder, name) => join(folder, basename(name).charAt(2), basename(name)),
  pack: ({ redact }, name, bytes) => Buffer.from(redact(unlessItRuns(decode(bytes, name).text))),
  unpack(store, text, old) {
    const since = keptSince(store);
    const kept = since > 0 ? withoutTurns(text, ({ at }) => at <= since) : text;
    return old !== undefined || parsed(kept).turns.length > 0 ? kept : undefined;
  },
  merge(newer, older) {
    const [one, other] = [parsed(newer), parsed(older)];
    const turns = new Map(one.turns.map((turn) => [turn.number, turn]));
    // A turn grows while it is under way.
    for (const turn of other.turns) {
      const rival = turns.get(turn.number);
      if (!rival || turn.text.startsWith(rival.text)) turns.set(turn.number, turn);
    }
    const isAhead = (other.turns.at(-1)?.number ?? 0) > (one.turns.at(-1)?.number ?? 0);
    return written({ ...(isAhead ? other : one), turns: [...turns.values()].sort((a, b) => a.number - b.number) });
  },
  // Turns that have expired here stay for the machines that keep them longer.
  update(mine, earlier) {
    const { head, turns } = parsed(mine);
    const expired = parsed(earlier).turns.filter(({ number }) => number < (turns[0]?.number ?? Infinity));
    return expired.length > 0 ? written({ head, turns: [...expired, ...turns] }) : mine;
  },
  withoutForgotten(forgotten, name, text) {
    const { head, turns } = parsed(text);
    const session = sessionOfFile(name) ?? "";
    const until = conversationForgottenUntil(forgotten, session);
    const kept = turns
      .filter(({ at }) => at > until && !forgotten.turns.some((one) => one.session === session && one.from === at))
      .map((turn) => ({ ...turn, text: withoutForgotten(forgotten, turn.text, turn.at) }));
    if (turns.every((turn, place) => turn.text === kept[place]?.text)) return text;
    return kept.length > 0 ? written({ head, turns: kept }) : undefined;
  },
};

function parsed(text: string): Conversation {
  const lines = text.split("\n");
  const turns = turnsIn(lines);
  const part = (start: number, end?: number): string => lines.slice(start, end).join("\n").trimEnd();
  return {
    head: part(0, turns[0]?.start),
    turns: turns.map(({ number, at, start, end }) => ({ number, at, text: part(start, end) })),
  };
}

function written({ head, turns }: Conversation): string {
  return `${[head, ...turns.map(({ text }) => text)].join("\n\n")}\n`;
}
