import { hostOfSession } from "../../conversations/files.ts";
import { parseTurnId, titleOf } from "../../conversations/turn.ts";
import { headlineOf } from "../../handoff/record/headline.ts";
import { withCatalogue } from "../../notes/catalogue/catalogue.ts";
import { KEYS } from "../../notes/catalogue/keys.ts";
import { sessionOfBlock } from "../../notes/read/journal.ts";
import { MissingError } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import { keptTurns, turnData } from "../show-conversation.ts";
import { shownRecord, showSession } from "../show-session.ts";
import { AT_A_GLANCE } from "./freshness.ts";
import { pageOf } from "./paging.ts";
import type { Conversation } from "./shapes.ts";

const TURNS_IN_PAGE = 25;

/** A turn's id gives the page that has the turn. */
export function conversationOf(store: Store, reference: string, page?: number): Conversation {
  const { session: id = reference, number } = parseTurnId(reference) ?? {};
  const all = keptTurns(store, id);
  const position = Math.max(
    0,
    all.findIndex((turn) => turn.number === number),
  );
  const { items, ...paged } = pageOf(all, TURNS_IN_PAGE, page ?? Math.floor(position / TURNS_IN_PAGE) + 1);
  const told = all[0] ? { title: titleOf(all[0]), host: hostOfSession(store, id) } : retold(store, id);
  const turns = items.map((turn) => ({ ...turnData(id, turn), number: turn.number, title: titleOf(turn) }));
  return { id, ...told, ...paged, turns };
}

/** The journal outlasts a session's record. */
function retold(store: Store, id: string): Pick<Conversation, "title" | "host" | "summary"> {
  const record = shownRecord(store, id);
  if (record) return { title: headlineOf(record), host: record.host || undefined, summary: showSession(record).text };
  const journal = withCatalogue(store, (catalogue) => catalogue.find(KEYS.kind("journal")), AT_A_GLANCE);
  const blocks = journal.filter((block) => sessionOfBlock(block) === id).reverse();
  if (!blocks[0]) throw new MissingError(`Nothing is kept of the session ${id}. It may have been forgotten.`);
  return { title: blocks[0].title, summary: blocks.map(({ date, body }) => `## ${date}\n\n${body}`).join("\n\n") };
}
