// An archive from before a `forget` still has what was erased.
import { sessionOfFile } from "../../conversations/files.ts";
import { turnsIn } from "../../conversations/page.ts";
import { findBlock } from "../../handoff/journal/place-block.ts";
import { readStamp, type Stamp } from "../../handoff/record/stamp.ts";
import { forgottenUntil, withoutForgotten, type Forgotten } from "../../notes/forgotten.ts";
import { JOURNAL, quotesPrompts } from "../export/areas.ts";

/** A file of the history without what has been forgotten since. Empty if none of it may come back. */
export function historyWithoutForgotten(forgotten: Forgotten, name: string, text: string): string {
  const session = sessionOfFile(name);
  if (!session && !quotesPrompts(name)) return text;
  const lines = text.split("\n");
  const turnsOf = (id: string): Forgotten["turns"] => forgotten.turns.filter((turn) => turn.session === id);
  const isBarred = ({ id, at }: Stamp): boolean =>
    at <= forgottenUntil(forgotten, id) || turnsOf(id).some((turn) => at >= turn.from && at <= turn.erasedAt);
  const barred = lines.flatMap((line) => readStamp(line) ?? []).filter(isBarred);
  if (!session && barred.length > 0 && !JOURNAL.test(name)) return "";

  for (const { id } of session ? [] : barred) {
    const [start = 0, end = 0] = findBlock(lines, id) ?? [];
    lines.splice(start, end - start);
  }
  for (const { at, start, end } of session ? turnsIn(lines).reverse() : []) {
    if (at <= forgottenUntil(forgotten, session ?? "") || turnsOf(session ?? "").some(({ from }) => from === at))
      lines.splice(start, end - start);
  }
  return withoutForgotten(forgotten, lines.join("\n"), 0);
}
