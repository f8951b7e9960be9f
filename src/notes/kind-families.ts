// A kind may be any word. These are other words for a kind of ours: they keep their name, and take its place.
const OTHER_NAMES: Record<string, string[]> = {
  constraint: ["invariant", "guardrail", "policy", "requirement"],
  preference: ["convention", "style", "guideline", "habit", "correction"],
  pitfall: ["gotcha", "trap", "lesson", "learning", "caveat", "warning", "quirk", "footgun", "bug", "workaround"],
};

/** `pitfall` for `gotcha`. Any other kind is its own family. */
export function familyOf(kind: string): string {
  const singular = kind.replace(/s$/, "");
  return Object.keys(OTHER_NAMES).find((family) => OTHER_NAMES[family]?.includes(singular)) ?? kind;
}
