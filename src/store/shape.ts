/**
 * A sample of the data that is expected. A list holds one sample for all its items. An object's key may end in `?`,
 * and `*` stands for all its keys.
 */
export type Shape = string | number | boolean | [Shape] | { [key: string]: Shape };

/** Guards the code that reads a state file from one that is garbled and still parses. */
export function hasShape(value: unknown, shape: Shape): boolean {
  if (typeof shape !== "object") return typeof value === typeof shape;
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((item) => hasShape(item, shape[0]));
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  if (shape["*"]) return hasShape(Object.values(value), [shape["*"]]);
  for (const key in shape) {
    const isOptional = key.endsWith("?");
    const own = (value as Record<string, unknown>)[isOptional ? key.slice(0, -1) : key];
    if (!(isOptional && own === undefined) && !hasShape(own, shape[key] as Shape)) return false;
  }
  return true;
}
