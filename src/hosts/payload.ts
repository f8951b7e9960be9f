// Payloads and transcripts come from other programs, so no field is trusted to be there or to have its type.
import { isObject, type JsonObject } from "../store/jsonc.ts";

const YEAR_10000 = 253_402_300_800_000;

export function stringOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function objectsOf(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

export function stringsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.flatMap((item) => stringOf(item) ?? []) : [];
}

/** A string, or the text of a list of blocks. */
export function textIn(content: unknown): string {
  if (typeof content === "string") return content;
  return objectsOf(content)
    .flatMap(({ text }) => stringOf(text) ?? [])
    .join("\n");
}

export function timeOf(value: unknown): number | undefined {
  const time = typeof value === "number" ? value : Date.parse(stringOf(value) ?? "");
  return time > 0 && time < YEAR_10000 ? time : undefined;
}
