// A scripted model behind an HTTP API on loopback. What differs between vendors is a Dialect.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Call {
  tool: string;
  input: object | string;
}

/** One answer of the model. */
export interface Reply {
  text?: string;
  calls?: Call[];
  /** For an agent that would otherwise make the calls one after another. */
  atOnce?: boolean;
  /** How full the model says its context is. Near the limit, the agent compacts. */
  inputTokens?: number;
  /** Answers with this HTTP error instead. */
  status?: number;
  /** Runs when the request arrives, which is then never answered. */
  instead?: () => void;
}

/** `turn` is the conversation, `summary` a compaction, and `aside` anything else, such as a request for a title. */
export type Purpose = "turn" | "summary" | "aside";

export type Script = Partial<Record<Purpose, Reply[]>>;

export interface Dialect {
  purposeOf(path: string, body: object): Purpose;
  /** The server-sent events of one answer. */
  stream(reply: Reply, body: object, purpose: Purpose): string;
}

export interface ModelRequest {
  purpose: Purpose;
  body: object;
  /** Every string in the request: hosts differ in where they put a hook's context. */
  strings: string[];
}

export async function startModel(dialect: Dialect, script: Script) {
  const requests: ModelRequest[] = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request).catch(() => "")) || "{}");
    const purpose = dialect.purposeOf(new URL(request.url, "http://127.0.0.1").pathname, body);
    const reply = script[purpose]?.[requests.filter((seen) => seen.purpose === purpose).length] ?? { text: "Done." };
    requests.push({ purpose, body, strings: stringsIn(body) });

    if (reply.instead) return reply.instead();
    response.writeHead(reply.status ?? 200, {
      "content-type": reply.status ? "application/json" : "text/event-stream",
    });
    const error = { type: "error", error: { type: "api_error", message: reply.text } };
    response.end(reply.status ? JSON.stringify(error) : dialect.stream(reply, body, purpose));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
