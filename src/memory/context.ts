import { omittedFrom } from "../briefing/briefing.ts";
import { renderLines, sizeOf, type FittedPart, type Size } from "../briefing/fit.ts";
import { previewBriefing } from "../sessions/preview-briefing.ts";
import type { Store } from "../store/store.ts";
import { count } from "../text/strings.ts";

export interface Context extends Size {
  text: string;
  parts: (Size & { name: string; shown: number; leftOut: string[]; reason: string })[];
}

/** The briefing that the next session will get, with each part's cost and why it is in or out. */
export function contextOf(store: Store): Context {
  const { text, tokens, bytes, parts } = previewBriefing(store);
  return { text, tokens, bytes, parts: parts.map(accountOf) };
}

export function accountOf(part: FittedPart): Context["parts"][number] {
  const { name, shown } = part;
  return {
    name,
    ...sizeOf(renderLines(shown)),
    shown: shown.length,
    leftOut: omittedFrom(part),
    reason: reasonFor(part),
  };
}

function reasonFor(part: FittedPart): string {
  const { lines, shown, where, reason } = part;
  if (lines.length === 0) return `out: ${reason ?? "nothing there"}`;
  const omitted = omittedFrom(part).join(" and ");
  const kept = `in: ${count(shown.length, "line")}`;
  const cause = shown.length < lines.length ? "over its share of the budget" : reason;
  if (!omitted) return kept;
  return `${kept}; left out ${omitted} (${cause ?? "only the first few are briefed"})${where ? `, see ${where}` : ""}`;
}
