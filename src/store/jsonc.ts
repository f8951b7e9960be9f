import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import { CarryoverError } from "./errors.ts";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A settings file as people write it, with comments and trailing commas. An empty one holds no settings. */
export function parseSettings(text: string, path: string): JsonObject {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    data = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
    const [first] = errors;
    if (first) {
      const line = text.slice(0, first.offset).split("\n").length;
      throw new CarryoverError(
        `${path}:${line} is not valid JSON (${printParseErrorCode(first.error)}). Mend it there.`,
      );
    }
  }
  if (!isObject(data)) throw new CarryoverError(`${path} must hold a JSON object, such as {}.`);
  return data;
}
