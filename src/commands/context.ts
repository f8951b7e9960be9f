import { omittedFrom, type Briefing } from "../briefing/briefing.ts";
import { renderLines, sizeOf, type FittedPart, type Size } from "../briefing/fit.ts";
import { previewBriefing } from "../sessions/preview-briefing.ts";
import type { Store } from "../store/store.ts";
import { count } from "../text/strings.ts";
import type { Command } from "./command.ts";

export const context: Command<{ explain?: boolean }> = {
  usage: "context",
  summary: "print the briefing that the next session will get",
  example: "carryover context --explain",
  flags: [{ flags: "--explain", help: "add each part's cost, and why it is in or out" }],
  run(call) {
    const store = call.store();
    const briefing = previewBriefing(store);
    const { text, tokens, bytes } = briefing;
    const parts = briefing.parts.map((part) => ({
      name: part.name,
      ...costOf(part),
      shown: part.shown.length,
      leftOut: omittedFrom(part),
      reason: reasonFor(part),
    }));
    return {
      json: { text, tokens, bytes, parts },
      text: call.options.explain ? `${text}\n\n${explain(store, briefing)}` : text,
    };
  },
};

function costOf({ shown }: FittedPart): Size {
  return sizeOf(renderLines(shown));
}

function reasonFor(part: FittedPart): string {
  const { lines, shown, where, reason } = part;
  if (lines.length === 0) return `out: ${reason ?? "nothing there"}`;
  const omitted = omittedFrom(part).join(" and ");
  const cause =
    shown.length < lines.length ? "over its share of the budget" : (reason ?? "only the first few are briefed");
  return `in: ${count(shown.length, "line")}${omitted ? `; left out ${omitted} (${cause})${where ? `, see ${where}` : ""}` : ""}`;
}

function explain({ config: { budget } }: Store, { parts, tokens, bytes }: Briefing): string {
  const frame = tokens - parts.reduce((sum, part) => sum + costOf(part).tokens, 0);
  const row = (name: string, cost: number | string, why: string): string =>
    `${name.padEnd(22)}${String(cost).padStart(6)}  ${why}`;
  return [
    "---",
    row("Part", "Tokens", "Why"),
    ...parts.map((part) => row(part.name, costOf(part).tokens, reasonFor(part))),
    row("opening and closing", Math.max(0, frame), "in: always"),
    row(
      "total",
      tokens,
      `of ${budget.briefingTokens} tokens (an estimate that errs high); ${bytes} of ${budget.briefingBytes} bytes`,
    ),
  ].join("\n");
}
