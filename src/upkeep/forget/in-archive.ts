// An archive from before a `forget` still has what was erased.
import { sessionOfFile } from "../../conversations/files.ts";
import { turnsIn, withoutTurns } from "../../conversations/page.ts";
import { findBlock } from "../../handoff/journal/place-block.ts";
import { readStamp } from "../../handoff/record/stamp.ts";
import { conversationForgottenUntil, forgottenUntil, withoutForgotten, type Forgotten } from "../../notes/forgotten.ts";
import { readPage, textOf } from "../../text/front-matter.ts";
import { JOURNAL, quotesPrompts } from "../export/areas.ts";

/** A file without what sessions have lost since. Empty if none of it may come back. A saved note is left as it is. */
export function withoutForgottenHistory(forgotten: Forgotten, name: string, modified: number, text: string): string {
  const lostAt = (id: string): number => Math.max(forgottenUntil(forgotten, id), forgotten.revised[id] ?? 0);
  const session = sessionOfFile(name);
  if (session) {
    const until = conversationForgottenUntil(forgotten, session);
    const rest = withoutTurns(text, ({ at }) => at <= until || forgotten.turns.some(({ from }) => from === at));
    return turnsIn(rest.split("\n")).length > 0 ? withoutForgotten(forgotten, rest, modified) : "";
  }
  const lines = text.split("\n");
  if (JOURNAL.test(name)) {
    for (const { id, at } of lines.flatMap((line) => readStamp(line) ?? [])) {
      const [start = 0, end = 0] = (at <= lostAt(id) && findBlock(lines, id)) || [];
      lines.splice(start, end - start);
    }
  } else {
    // A bridge, or a candidate, is made of the sessions that it names.
    const { status, source } = readPage(text).fields;
    const naming = quotesPrompts(name) ? text : (textOf(status) === "candidate" && textOf(source)) || "";
    if (naming.match(/\bs-[a-z\d]{6}\b/g)?.some((id) => modified <= lostAt(id))) return "";
    if (!quotesPrompts(name)) return text;
  }
  return withoutForgotten(forgotten, lines.join("\n"), modified);
}
