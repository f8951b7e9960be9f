import { describeError } from "../store/errors.ts";

/** One finding of `doctor`. Only `fail` makes it exit with 1. */
export interface DoctorCheck {
  name: string;
  status: "ok" | "warn" | "fail";
  /** For a warning or a failure, the cause and the cure. */
  detail: string;
}

export type Verdict = Omit<DoctorCheck, "name">;

export const ok = (detail: string): Verdict => ({ status: "ok", detail });
export const warn = (detail: string): Verdict => ({ status: "warn", detail });
export const fail = (detail: string): Verdict => ({ status: "fail", detail });

/** A check that throws has failed, and the others still run. One that finds nothing to say is left out. */
export function check(name: string, find: () => Verdict | undefined): DoctorCheck[] {
  try {
    const finding = find();
    return finding ? [{ name, ...finding }] : [];
  } catch (error) {
    return [{ name, ...fail(describeError(error)) }];
  }
}
