// Asks the page's server as the page does, over real HTTP.
import type { Input, Result, RouteName } from "../../src/ui/routes.ts";

/** A refusal is thrown, with its `status` and `code`. */
export function clientOf(url: string) {
  const { origin, hash } = new URL(url);
  const headers = { Authorization: `Bearer ${hash.replace("#token=", "")}` };
  return async <Name extends RouteName>(name: Name, input?: Input<Name>): Promise<Result<Name>> => {
    const response = await fetch(`${origin}/api/${name}`, {
      method: "POST",
      headers,
      body: JSON.stringify(input ?? {}),
    });
    const body = await response.json();
    if (response.ok) return body;
    throw Object.assign(new Error(body.error), { status: response.status, code: body.code });
  };
}
