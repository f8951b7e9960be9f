import { contextOf, type Context, type Store } from "../memory/memory.ts";
import { sumOf } from "../text/collections.ts";
import { columns } from "../text/columns.ts";
import type { Verb } from "./command.ts";

export const context: Verb<{ explain?: boolean }> = {
  usage: "context",
  summary: "print the briefing that the next session will get",
  example: "carryover context --explain",
  flags: [{ flags: "--explain", help: "add each part's cost, and why it is in or out" }],
  run({ options, store: open }) {
    const store = open();
    const found = contextOf(store);
    return { json: found, text: options.explain ? `${found.text}\n\n---\n${explain(store, found)}` : found.text };
  },
};

function explain({ config: { budget } }: Store, { parts, tokens, bytes }: Context): string {
  const frame = tokens - sumOf(parts, (part) => part.tokens);
  const limits = `of ${budget.briefingTokens} tokens (an estimate that errs high); ${bytes} of ${budget.briefingBytes} bytes`;
  const row = (name: string, cost: number | string, why: string): string[] => [name, String(cost).padStart(6), why];
  const rows = [
    row("Part", "Tokens", "Why"),
    ...parts.map((part) => row(part.name, part.tokens, part.reason)),
    row("opening and closing", Math.max(0, frame), "in: always"),
    row("total", tokens, limits),
  ];
  return columns(rows, { widths: [20] }).join("\n");
}
