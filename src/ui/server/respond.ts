// From a request to its reply.
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { appDir } from "../../store/app.ts";
import { CarryoverError, ChangedError, describeError, MissingError, UsageError } from "../../store/errors.ts";
import { LIMITS, megabytes } from "../../store/limits.ts";
import { readBytes } from "../../store/read-file.ts";
import type { Refusal } from "../routes.ts";
import { answer, type Site } from "./answers.ts";
import { hasToken, isFromOwnPage } from "./guard.ts";
import { isRoute } from "./inputs.ts";

export type Reply = { status: number; type: string; body: string | Buffer };

/** The same for every user, and all that needs no token: a browser that loads a page sends none. */
const FILES = new Map([
  ["/", { name: "index.html", type: "text/html" }],
  ["/page.js", { name: "page.js", type: "text/javascript" }],
  ["/page.css", { name: "page.css", type: "text/css" }],
]);

const STATUSES = { token: 401, origin: 403, input: 400, missing: 404, changed: 409, refused: 422, failed: 500 };
/** The most general is the last. */
const CODES = [
  [UsageError, "input"],
  [MissingError, "missing"],
  [ChangedError, "changed"],
  [CarryoverError, "refused"],
] as const;

export async function respond(site: Site, token: string, request: IncomingMessage): Promise<Reply> {
  if (!isFromOwnPage(request)) return refusal("origin", "Only the page at the printed address may ask.");
  const [path = ""] = (request.url ?? "").split("?");
  const file = request.method === "GET" && FILES.get(path);
  if (!file && !hasToken(request, token)) return refusal("token", "Open the address that `carryover ui` printed last.");
  try {
    if (file) return { status: 200, type: file.type, body: pageFile(file.name) };
    const name = /^\/api\/(\w+)$/.exec(path)?.[1] ?? "";
    if (request.method !== "POST" || !isRoute(name)) return refusal("missing", "There is no such route.");
    return json(200, answer(site, name, await bodyOf(request)));
  } catch (error) {
    return refusal(CODES.find(([kind]) => error instanceof kind)?.[1] ?? "failed", describeError(error));
  }
}

function pageFile(name: string): Buffer {
  const bytes = readBytes(join(appDir(), "ui", name));
  if (!bytes) throw new Error(`The page's file ${name} is missing. Install Carryover again.`);
  return bytes;
}

/** What is over the limit is read and dropped, so that the sender hears why. */
async function bodyOf(request: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request) if ((length += chunk.length) <= LIMITS.noteBytes) chunks.push(chunk);
  if (length > LIMITS.noteBytes)
    throw new UsageError(`The request is over the limit of ${megabytes(LIMITS.noteBytes)}. Send less.`);
  return Buffer.concat(chunks).toString();
}

function refusal(code: Refusal["code"], error: string): Reply {
  return json(STATUSES[code], { error, code } satisfies Refusal);
}

function json(status: number, value: unknown): Reply {
  return { status, type: "application/json", body: JSON.stringify(value) };
}
