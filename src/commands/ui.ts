import { execa } from "execa";
import { makeDemo } from "../demo/demo.ts";
import { activeInstallations } from "../install/installations.ts";
import type { Store } from "../memory/memory.ts";
import { UsageError } from "../store/errors.ts";
import type { Machine } from "../store/machine.ts";
import { findProgram } from "../store/programs.ts";
import { serve } from "../ui/server/serve.ts";
import { countIn, type Outcome, type Verb, type VerbCall } from "./command.ts";

type Options = { port?: string; open?: boolean; demo?: boolean };

const LAST_PORT = 65_535;
const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

export const ui: Verb<Options> = {
  usage: "ui",
  summary: "see, search and correct the memory in your browser",
  example: "carryover ui --port 4700 --no-open",
  flags: [
    { flags: "--port <number>", help: "serve on this port; otherwise on any that is free" },
    { flags: "--no-open", help: "only print the address" },
    { flags: "--demo", help: "show an invented project, and touch no real memory" },
  ],
  run: (call) => void call.later?.(start(call, portIn(call.options.port))),
};

function portIn(written: string | undefined): number | undefined {
  const refusal = `--port is "${written}". Give a whole number from 1 to ${LAST_PORT}.`;
  const port = countIn(written, refusal);
  if (port && port > LAST_PORT) throw new UsageError(refusal);
  return port;
}

async function start({ machine, cwd, options }: VerbCall<Options>, wanted?: number): Promise<Outcome> {
  const { open, demo = false } = options;
  // A handler runs between two requests, so no write is cut short. The demo is removed on exit.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit());
  const place = demo ? makeDemo(machine) : { machine, cwd, installedHosts };
  const { url, port } = await serve({ ...place, demo }, wanted);
  if (open) openBrowser(url, machine);
  const what = demo ? "An invented project" : "Your memory";
  return { json: { url, port }, text: `${what} is at ${url}\nWhoever has that address can change it. Ctrl-C stops.` };
}

function installedHosts({ machine, project }: Store): string[] {
  return activeInstallations(machine, project.root)
    .filter((installation) => !installation.project || installation.project === project.root)
    .map(({ host }) => host);
}

/** Where none opens, the printed address is enough. */
function openBrowser(url: string, machine: Machine): void {
  const { env, platform } = machine;
  const [program, ...args] = env.BROWSER ? [env.BROWSER] : (OPENERS[platform] ?? ["xdg-open"]);
  // Node's own spawn throws on Windows for a BROWSER that is a batch file.
  const options = { env, extendEnv: false, stdio: "ignore", detached: true, reject: false } as const;
  execa(findProgram(machine, program) ?? program, [...args, url], options).unref();
}
