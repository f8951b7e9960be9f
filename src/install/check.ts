import { describeError } from "../store/errors.ts";

/** One finding of `doctor`. Only `fail` makes it exit with 1. */
export interface Check {
  name: string;
  status: "ok" | "warn" | "fail";
  /** For a warning or a failure, the cause and the cure. */
  detail: string;
}

export type Finding = Omit<Check, "name">;

export const ok = (detail: string): Finding => ({ status: "ok", detail });
export const warn = (detail: string): Finding => ({ status: "warn", detail });
export const fail = (detail: string): Finding => ({ status: "fail", detail });

/** A check that throws has failed, and the others still run. One that finds nothing to say is left out. */
export function check(name: string, find: () => Finding | undefined): Check[] {
  try {
    const finding = find();
    return finding ? [{ name, ...finding }] : [];
  } catch (error) {
    return [{ name, ...fail(describeError(error)) }];
  }
}
