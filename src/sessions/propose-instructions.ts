import { unconfirmedNotes } from "../briefing/lesson-parts.ts";
import { doubtEarlierRules } from "../handoff/lessons/demands.ts";
import type { Rule } from "../handoff/lessons/rules.ts";
import type { Request, SessionRecord } from "../handoff/record/record.ts";
import { withCatalogue } from "../notes/catalogue/catalogue.ts";
import { saveNotes } from "../notes/write/save.ts";
import type { HookCall } from "./hook-call.ts";

const FRESHNESS = { files: 0, history: false, budgetMs: 500 };

/** Turns the outright rules that sessions have heard into candidates. Scripted runs propose nothing. */
export function proposeInstructions({ store, report }: HookCall, records: SessionRecord[]): void {
  const drafts = records.flatMap((record) => {
    // A turn that is still under way may turn out to be another project's, or excluded.
    if (record.turn && !record.ended) return [];
    const heard = record.instructions.splice(0);
    const draft = { kind: "feedback", scope: "local", propose: true, source: `user, session ${record.id}` } as const;
    if (record.scripted) return [];
    return heard.map(({ title, quote, isDoubted }) => ({
      ...draft,
      title,
      fields: { quote, doubted: isDoubted ? "yes" : undefined },
    }));
  });
  try {
    if (drafts.length > 0) saveNotes(store, drafts, FRESHNESS);
  } catch (error) {
    report(error);
  }
}

/** Holds a session's new requests against the unconfirmed rules, which the user may have changed their mind about. */
export function doubtUnconfirmed({ store, report }: HookCall, record: SessionRecord, requests: Request[]): void {
  let rules: Rule[] | undefined;
  const served = (): Rule[] =>
    (rules ??= withCatalogue(store, unconfirmedNotes, FRESHNESS).map(({ title }) => ({ title, quote: title })));
  try {
    for (const { text } of requests) doubtEarlierRules(record, text, served);
  } catch (error) {
    report(error);
  }
}
