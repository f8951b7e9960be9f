const SHORTEST_CORRECTED = 5;

/** One letter added, dropped or changed, or two swapped. */
export function isSlip(typed: string, known: string): boolean {
  if (Math.min(typed.length, known.length) < SHORTEST_CORRECTED) return false;
  const at = [...typed, ""].findIndex((letter, index) => letter !== known[index]);
  const restsMatch = (own: number, other: number): boolean => typed.slice(at + own) === known.slice(at + other);
  const isSwap = typed[at] === known[at + 1] && typed[at + 1] === known[at] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}
