// What a program may rely on in a JSON value. More fields, and more values of a choice, are always allowed.
import assert from "node:assert/strict";

/** A type's name, a choice of strings, a list of one shape, or fields. `name?` may be absent, and `*` is any key. */
export type Shape = "string" | "number" | "boolean" | Set<string> | [Shape] | Fields;
export type Fields = { [name: string]: Shape };

export const oneOf = (...values: string[]) => new Set(values);

export function isFields(shape: Shape): shape is Fields {
  return typeof shape === "object" && !Array.isArray(shape) && !(shape instanceof Set);
}

/**
 * Every sample has the shape, and together they show all of it: each optional field, an item of each list and each
 * value of a choice. Otherwise one of those could go unnoticed.
 */
export function assertShape(shape: Shape, samples: unknown[]) {
  assert.deepEqual(breaches(shape, samples, "$"), []);
}

function breaches(shape: Shape, values: unknown[], path: string): string[] {
  if (values.length === 0) return [`${path} never appears`];
  const wrong = values.map(typeOf).find((type) => type !== typeWanted(shape));
  if (wrong) return [`${path} is ${wrong}, not ${typeWanted(shape)}`];
  if (typeof shape === "string") return [];
  if (shape instanceof Set)
    return [...shape].filter((value) => !values.includes(value)).map((value) => `${path} is never "${value}"`);
  if (Array.isArray(shape)) return breaches(shape[0], values.flat(), `${path}[]`);
  return Object.entries(shape).flatMap(([key, inner]) => {
    const name = key.replace(/\?$/, "");
    const found = values.flatMap((value) => (name === "*" ? Object.values(value) : [value[name]]));
    return breaches(inner, key === name ? found : found.filter((one) => one !== undefined), `${path}.${name}`);
  });
}

function typeOf(value: unknown) {
  if (value === null) return "null";
  return Array.isArray(value) ? "list" : typeof value;
}

function typeWanted(shape: Shape) {
  if (typeof shape === "string") return shape;
  return shape instanceof Set ? "string" : typeOf(shape);
}
