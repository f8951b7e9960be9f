import type { Input, Refusal, Result, RouteName } from "../../routes.ts";
import { address } from "./address.ts";
import { storedToken } from "./token.ts";

export class Failure extends Error {
  constructor(
    readonly code: Refusal["code"] | "stopped",
    message: string,
  ) {
    super(message);
  }
}

const NO_ANSWER = "The server does not answer. Run `carryover ui` again, and open the address that it prints.";
const NO_TOKEN = "Open the whole address that `carryover ui` printed. Its token is new at each launch.";

/** About the project that is shown. It throws only a `Failure`. */
export async function ask<Name extends RouteName>(name: Name, input: Input<Name>): Promise<Result<Name>> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api/${name}`, {
      method: "POST",
      headers: { authorization: `Bearer ${storedToken()}`, "content-type": "application/json" },
      body: JSON.stringify({ project: address.value.params.project, ...input }),
    });
    answer = await response.json();
  } catch {
    throw new Failure("stopped", NO_ANSWER);
  }
  if (response.ok) return answer as Result<Name>;
  const { code, error } = answer as Refusal;
  throw new Failure(code, code === "token" ? NO_TOKEN : error);
}

/** Whether it says nothing about what was asked, since nothing would be answered. */
export function isCutOff(failure: Failure | undefined): boolean {
  return failure?.code === "stopped" || failure?.code === "token";
}
