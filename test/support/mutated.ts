import fc from "fast-check";

const ODD_VALUES = [
  undefined,
  null,
  0,
  -1,
  1e300,
  true,
  "",
  "__proto__",
  "constructor",
  "a\n## b",
  "\0",
  [],
  [null],
  {},
];
const ONE_IN = [5, 20, 100];

/** Plain data with some of its values, at any depth, replaced by odd ones. */
export function mutated<T>(data: T): fc.Arbitrary<T> {
  return fc.tuple(fc.integer({ min: 1, max: 2 ** 30 }), fc.constantFrom(...ONE_IN)).map(([seed, oneIn]) => {
    let state = seed;
    const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
    const odd = (key: string, value: unknown) =>
      key && below(oneIn) === 0 ? structuredClone(ODD_VALUES[below(ODD_VALUES.length)]) : value;
    return JSON.parse(JSON.stringify(data, odd));
  });
}

const MARKS = [..."\n\n\n   #-*>|`\"'\\()[]:;=&$^<.\t缓😀"];

/** Text made of these pieces, of words and of Markdown's marks. */
export function soupOf(...pieces: string[]): fc.Arbitrary<string> {
  const piece = fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...MARKS), fc.constantFrom("refund", "a.ts", "7"));
  return fc.array(piece, { maxLength: 40, size: "max" }).map((parts) => parts.join(""));
}
