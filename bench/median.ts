export function median(numbers: number[]): number {
  return numbers.toSorted((left, right) => left - right)[numbers.length >> 1];
}
