// The caps, the briefing's budget, and private state that nothing needs.
import { omittedFrom } from "../../briefing/briefing.ts";
import { clearLeftovers, leftovers } from "../../sessions/leftovers.ts";
import { previewBriefing } from "../../sessions/preview-briefing.ts";
import { CAPS, type Cap } from "../caps.ts";
import type { Problem, LintRule } from "./rule.ts";
import type { MemorySnapshot } from "./snapshot.ts";

const MERELY_NOTED: Cap["setting"][] = ["activePitfalls", "journalDays"];

export const SIZE_RULES: LintRule[] = [
  ...CAPS.map(ruleFor),
  { name: "briefing-budget", severity: "warning", check: cutFromBriefing },
  { name: "leftover-state", severity: "info", check: leftoverState },
];

function ruleFor({ rule, setting, label, unit, read }: Cap): LintRule {
  const check = (memory: MemorySnapshot): Problem[] => {
    const cap = memory.store.config.caps[setting];
    return read(memory)
      .filter(({ used }) => used > cap)
      .map(({ path, used, enforce }) => {
        const cure = enforce ? "" : ` Move some of it elsewhere, or raise caps.${setting}.`;
        return { path, message: `${used} ${unit} (${label}), over the cap of ${cap}.${cure}`, fix: enforce };
      });
  };
  return { name: rule, severity: MERELY_NOTED.includes(setting) ? "info" : "warning", check };
}

/** A briefing always fits. What matters is what it had to cut. */
function cutFromBriefing({ store, tree }: MemorySnapshot): Problem[] {
  const { parts } = previewBriefing(store);
  const cut = parts.filter(({ shown, lines }) => shown.length < lines.length);
  const path = tree.get("memory/MEMORY.md")?.path ?? store.paths.local;
  // Other lists are briefed only in part by design. A constraint that is left out counts, whatever the reason.
  const rules = parts.filter((part) => part.slot === "constraint" && omittedFrom(part).length > 0);
  const omitted = (rules.length > 0 ? rules : cut)
    .flatMap((part) => omittedFrom(part).map((amount) => (part.where ? `${amount} (${part.where})` : amount)))
    .join(", ");
  const message = `The briefing has no room for ${omitted}. \`carryover context --explain\` shows what to shorten.`;
  return omitted ? [{ path, message, severity: rules.length > 0 ? "warning" : "info" }] : [];
}

function leftoverState({ store }: MemorySnapshot): Problem[] {
  return leftovers(store).map((path) => ({ path, message: "Its worktree is gone.", fix: () => clearLeftovers(store) }));
}
