import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { openProject } from "../../memory/browse/browse.ts";
import { CarryoverError, errorCode } from "../../store/errors.ts";
import type { Site } from "./answers.ts";
import { LOOPBACK, SAFETY_HEADERS } from "./guard.ts";
import { respond } from "./respond.ts";

export interface Served {
  /** With the token in its fragment, which a browser sends to no one. */
  url: string;
  port: number;
  close: () => void;
}

const PORT_FAULTS: Record<string, string> = { EADDRINUSE: "is taken", EACCES: "may not be used by you" };

/** Without a port, on any that is free. */
export async function serve(site: Site, wanted = 0): Promise<Served> {
  // If there is nothing to show, the terminal is the place to say so.
  openProject(site);
  const token = randomBytes(24).toString("hex");
  const server = createServer(async (request, response) => {
    const { status, type, body } = await respond(site, token, request);
    response.writeHead(status, { ...SAFETY_HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(body);
  });
  await once(server.listen(wanted, LOOPBACK), "listening").catch((error: unknown) => {
    const fault = PORT_FAULTS[errorCode(error) ?? ""];
    throw fault ? new CarryoverError(`Port ${wanted} ${fault}. Give another, or leave out --port.`) : error;
  });
  const { port } = server.address() as AddressInfo;
  return { url: `http://${LOOPBACK}:${port}/#token=${token}`, port, close: () => server.close().closeAllConnections() };
}
